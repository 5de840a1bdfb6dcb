#include <glm/geometric.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <set>

#include "parlor/core/random.hpp"
#include "render/redraw/cover.hpp"
#include "render/redraw/tile_map.hpp"
#include "render/simplify.hpp"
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

Region random_region(Random& random) {
    const glm::ivec2 from{random.below(150), random.below(150)};
    return {from, from + glm::ivec2{random.below(30), random.below(30)}};
}

Item item(int mesh, Layer layer = Layer::piece) {
    return {.mesh = static_cast<MeshId>(mesh), .layer = layer};
}

}  // namespace

TEST_CASE("the regions of a tile map cover all that is missing, and none is left once they are drawn") {
    Random random(GENERATE(1, 2, 3));
    const std::array whole{Region{{}, {184, 184}}};
    TileMap tiles(whole[0].to);
    tiles.set(whole[0], Grade::draft);
    Pixels damaged;
    for (int count = 0; count < 8; ++count) {
        const Region region = random_region(random);
        tiles.set(region, Grade::missing);
        cover(damaged, region);
    }
    const Regions missing = tiles.below(Grade::draft, whole);
    Pixels drawn;
    for (const Region& region : missing.all()) {
        cover(drawn, region);
        tiles.set(region, Grade::fine);
    }
    CHECK(std::ranges::includes(drawn, damaged));
    CHECK(tiles.below(Grade::draft, whole).empty());
    CHECK_FALSE(tiles.bounds_below(Grade::fine, whole).empty());
}

TEST_CASE("cutting holes leaves every other pixel, once") {
    Random random(GENERATE(1, 2, 3));
    std::vector<Region> left{{{10, 10}, {120, 120}}};
    Pixels expected;
    cover(expected, left.front());
    for (int count = 0; count < 12; ++count) {
        const Region hole = random_region(random);
        left = without(left, hole);
        std::erase_if(expected, [&](const auto& pixel) {
            return hole.meets({{pixel.first, pixel.second}, {pixel.first + 1, pixel.second + 1}});
        });
    }
    Pixels found;
    int area = 0;
    for (const Region& region : left) {
        cover(found, region);
        area += region.area();
    }
    CHECK((found == expected));
    CHECK(area == std::ssize(expected));
}

TEST_CASE("only a large, plain and opaque panel hides the scene") {
    const auto hidden_by = [](float side, std::uint32_t rgba, float texture_span) {
        Overlay overlay{.indices = {0, 1, 2, 0, 2, 3},
                        .batches = {{{0, 0, 500, 500}, white_texture, 0, 6, 0}}};
        for (const glm::vec2 corner : {glm::vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}})
            overlay.vertices.push_back({100.0F + side * corner, corner * texture_span, rgba});
        return opaque_regions(overlay, {500, 500});
    };
    CHECK(hidden_by(200, 0xFF202020, 0) == std::vector<Region>{{{101, 204}, {299, 396}}});
    CHECK(hidden_by(200, 0xFE202020, 0).empty());
    CHECK(hidden_by(200, 0xFF202020, 1).empty());
    CHECK(hidden_by(20, 0xFF202020, 0).empty());
}

TEST_CASE("a slanting shape covers only what lies inside it") {
    const Outline diamond{{100, 0}, {200, 100}, {100, 200}, {0, 100}};
    CHECK(covered_part({{0, 51}, {200, 120}}, diamond) == Region{{51, 51}, {149, 120}});
    CHECK(covered_part({{0, 150}, {200, 250}}, diamond).empty());
}

TEST_CASE("a simplified mesh has far fewer triangles, and keeps its size") {
    Assets assets;
    const Mesh& die = assets[assets.model("die").parts.front().mesh];
    const Mesh coarse = simplified(die, 0.02F);
    CHECK(coarse.indices.size() * 2 < die.indices.size());
    CHECK(glm::distance(bounds_of(coarse).high, bounds_of(die).high) < 0.02F);
    CHECK(glm::distance(bounds_of(coarse).low, bounds_of(die).low) < 0.02F);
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
    CHECK(changed_items({item(1)}, {item(1), item(2, Layer::held), item(3, Layer::effect)}).empty());
}

TEST_CASE("what is behind the eye touches no pixel, and what reaches past it only its own side") {
    constexpr glm::ivec2 size{200, 200};
    const glm::mat4 lens = glm::perspective(1.0F, 1.0F, 1.0F, 100.0F);
    CHECK(project({{-1, -1, 2}, {1, 1, 4}}, lens, size).empty());
    const Box floor{{-50, -1, -10}, {50, -1, 10}};
    const Region seen = project(floor, lens, size);
    CHECK(seen.from == glm::ivec2{0, 0});
    CHECK(seen.to.y == Approx(83).margin(2));
    const Region band{{0, 10}, {200, 70}};
    CHECK(covered_part(band, outline_of(floor, lens, size)) == band);
}
