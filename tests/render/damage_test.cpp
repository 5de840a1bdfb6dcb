#include "render/damage.hpp"

#include <set>

#include "parlor/core/random.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::render;

namespace {

using Pixels = std::set<std::pair<int, int>>;

void cover(Pixels& pixels, const Region& region) {
    for (int x = region.from.x; x < region.to.x; ++x) {
        for (int y = region.from.y; y < region.to.y; ++y) pixels.emplace(x, y);
    }
}

Item item(int mesh, Layer layer = Layer::piece) {
    return {.mesh = static_cast<MeshId>(mesh), .layer = layer};
}

}  // namespace

TEST_CASE("regions taken bit by bit cover all that was added") {
    Random random(GENERATE(1, 2, 3));
    Regions regions;
    Pixels added;
    for (int count = 0; count < 8; ++count) {
        const glm::ivec2 from{random.below(150), random.below(150)};
        const Region region{from, from + glm::ivec2{random.below(30), random.below(30)}};
        regions.add(region);
        cover(added, region);
    }
    Pixels taken;
    while (!regions.empty()) cover(taken, regions.take(random.below(900)));
    CHECK(std::ranges::includes(taken, added));
}

TEST_CASE("far regions stay apart, and near ones are joined") {
    Regions regions;
    regions.add({{0, 0}, {50, 50}});
    regions.add({{500, 500}, {550, 550}});
    regions.add({{40, 0}, {90, 50}});
    CHECK(regions.all() == std::vector<Region>{{{500, 500}, {550, 550}}, {{0, 0}, {90, 50}}});
}

TEST_CASE("only items that come or go count as changed, wherever they stand in the list") {
    CHECK(changed_items({item(1), item(2), item(2), item(3)}, {item(3), item(4), item(2), item(1)}) ==
          std::vector{item(4), item(2)});
    CHECK(changed_items({item(1)}, {item(1), item(2, Layer::held)}).empty());
}
