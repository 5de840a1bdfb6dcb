// The sea round islands of any shape.
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

#include "app/catan/maps.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/scene/land.hpp"
#include "catan/table/scene/sea.hpp"
#include "catan/table/sea/field.hpp"
#include "catan/table/sea/sea_picture.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

/// Forests with a harbor on about one in `rarity` edges of the coast, as far as they share no corner.
Island island_on(const std::vector<Axial>& land, int rarity = 3, Random random = Random(1)) {
    const auto grid = std::make_shared<const Grid>(land);
    Tiles tiles;
    for (const Hex hex : grid->hexes()) tiles[hex] = {Terrain::forest, 5};
    Harbors harbors;
    CornerSet taken;
    for (const Edge edge : grid->edges()) {
        const CornerSet ends = grid->ends_of({edge});
        if ((*grid)[edge].hexes.size() != 1 || taken.meets(ends) || random.below(rarity) != 0 ||
            std::ssize(harbors) == most_harbors)
            continue;
        taken |= ends;
        harbors.push_back({edge});
    }
    return {grid, tiles, harbors};
}

/// Rows are parted by slashes, and every second one lies half a hex to the east. It is far from the origin.
std::vector<Axial> land_drawn(std::string_view rows) {
    std::vector<Axial> land;
    int row = 0;
    int column = 0;
    for (const char mark : rows) {
        if (mark == '#') land.push_back({40 + column - row / 2, row - 30});
        column = mark == '/' ? 0 : column + 1;
        row += mark == '/' ? 1 : 0;
    }
    return land;
}

Island ragged_island(std::uint64_t seed) {
    Random random(seed);
    std::vector<Axial> land{{0, 0}};
    for (const int size = random.between(2, 45); std::ssize(land) < size;) {
        const Axial next = hexes_round(land[random.below(static_cast<int>(land.size()))]).at(random.below(6));
        if (std::ranges::count(land, next) == 0) land.push_back(next);
    }
    return island_on(land, 3, random);
}

constexpr std::string_view ring_round_a_pond = ".##/#.#/.##";

/// The shipped ones, the awkward ones, and some that are grown at random.
std::vector<Island> many_islands() {
    std::vector<Island> all;
    for (const std::string& id : shipped_map_ids()) all.push_back(shipped_island(id));
    for (const std::string_view rows :
         {"#", "##..##/##..##", "###########", "#/#/#/#/#/#/#/#", "####/#/####/#/####"})
        all.push_back(island_on(land_drawn(rows)));
    all.push_back(island_on(land_drawn(ring_round_a_pond), 1));
    for (std::uint64_t seed = 1; seed <= 12; ++seed) all.push_back(ragged_island(seed));
    return all;
}

bool holds(const Area& area, glm::vec2 point) {
    const glm::vec2 off = glm::abs(point - area.centre);
    return off.x <= area.reach.x && off.y <= area.reach.y;
}

struct Room {
    render::Assets assets;
    audio::Mixer mixer{audio::Output::none, resource_path("assets")};
    scene::Stage stage{assets, mixer, {}};

    std::vector<render::Item> items_of(const Island& island) {
        render::DrawList list;
        IslandSea(stage, island).draw(list);
        return list.items;
    }
};

}  // namespace

TEST_CASE("each piece of land and each lake has a shore, whose beach lies off the tiles") {
    const auto [rows, shores, lakes] = GENERATE(table<std::string_view, int, int>(
        {{"", 0, 0}, {"#", 1, 0}, {"#.#", 2, 0}, {ring_round_a_pond, 2, 1}, {".####/#.#.#/.####", 3, 2}}));
    const Grid grid(land_drawn(rows));
    const Coast coast = coast_of(grid);
    CHECK(std::ssize(coast) == shores);
    CHECK(std::ranges::count(coast, true, &Shore::lake) == lakes);
    for (const Shore& shore : coast) {
        for (const CoastPoint& point : shore.points) {
            CHECK(std::abs(distance_from_tiles(grid, point.land)) < 0.001F);
            CHECK(distance_from_tiles(grid, point.water) > 0.02F);
        }
    }
}

TEST_CASE("the distance from the waterline is right in bays and lakes") {
    const Grid grid(land_drawn(".####/#.#/.##..#"));
    const Coast coast = coast_of(grid);
    Lattice lattice{bounds_of(grid).low() - 2.0F, 0.23F, 60, 40};
    measure_offshore(lattice, coast);
    float worst = 0;
    int wrong_side = 0;
    for (int row = 0; row < lattice.rows; ++row) {
        for (int column = 0; column < lattice.columns; ++column) {
            const glm::vec2 at = lattice.place(column, row);
            float nearest = 100;
            for (const Shore& shore : coast) {
                for (const CoastPoint& point : shore.points)
                    nearest = std::min(nearest, glm::distance(at, point.water));
            }
            const float out = lattice.at(column, row);
            worst = std::max(worst, std::abs(std::abs(out) - nearest));
            const float off_tiles = distance_from_tiles(grid, at);
            wrong_side += (off_tiles < 0 && out > 0) || (off_tiles > 0.5F && out < 0) ? 1 : 0;
        }
    }
    // The coast's points are up to twice this far apart.
    CHECK(worst < 0.2F);
    CHECK(wrong_side == 0);
}

TEST_CASE("the sea's picture is sand under the land, pale in a pond, and dark far out") {
    const Grid grid(land_drawn(ring_round_a_pond));
    const Area sea{bounds_of(grid).centre + glm::vec2{2.5F, 0}, {5, 0.5F}};
    const render::Image picture = paint_sea(sea, coast_of(grid), {});
    const auto color_at = [&](float east_of_pond) {
        const auto x = static_cast<int>((east_of_pond + 2.5F) / 10 * static_cast<float>(picture.width));
        const std::uint8_t* pixel =
            &picture.pixels[std::size_t{4} * (picture.height / 2 * picture.width + x)];
        return glm::ivec3{pixel[0], pixel[1], pixel[2]};
    };
    CHECK(color_at(1.7F).r > color_at(1.7F).b + 40);
    CHECK(color_at(0).b > color_at(0).r + 40);
    CHECK(color_at(0).g > color_at(7.2F).g + 30);
}

TEST_CASE("on any island the ships, the tray and the ornaments float clear of the land and of each other") {
    int count = 0;
    for (const Island& island : many_islands()) {
        CAPTURE(count++);
        const Grid& grid = island.grid();
        const Chart chart = chart_of(island);
        const Area tray{chart.tray.centre, glm::vec2{5.45F, 3.95F} * chart.tray.die_edge};
        CHECK((holds(chart.sea, tray.low()) && holds(chart.sea, tray.high())));
        for (const Corner corner : grid.corners()) {
            CHECK_FALSE(holds({tray.centre, tray.reach + 0.3F}, layout::centre(grid, corner)));
            CHECK(holds({chart.sea.centre, chart.sea.reach - 1.0F}, layout::centre(grid, corner)));
        }
        REQUIRE(chart.berths.size() == island.harbors().size());
        for (std::size_t at = 0; at < chart.berths.size(); ++at) {
            const Berth& ship = chart.berths[at];
            for (const float along : {-0.34F, 0.4F}) {
                const glm::vec2 end = ship.at + glm::vec2{along * ship.size, 0};
                CHECK(distance_from_tiles(grid, end) > 0.12F);
                CHECK_FALSE(holds(tray, end));
            }
            CHECK(glm::distance(ship.at, layout::centre(grid, island.harbors()[at].edge)) < 0.6F + ship.size);
            for (std::size_t before = 0; before < at; ++before) {
                const Berth& other = chart.berths[before];
                CHECK_FALSE(holds({ship.at, glm::vec2{0.36F, 0.14F} * (ship.size + other.size)}, other.at));
            }
        }
        CHECK(chart.compass);
        CHECK_FALSE(chart.skerries.empty());
        std::vector<glm::vec2> ornaments = chart.skerries;
        ornaments.push_back(chart.compass.value_or(glm::vec2{}));
        for (const glm::vec2 place : ornaments) {
            CHECK(distance_from_tiles(grid, place) > 1);
            CHECK(holds(chart.sea, place));
            CHECK_FALSE(holds(tray, place));
        }
    }
}

TEST_CASE("a canvas keeps its sea and its view, whatever is painted on it") {
    Room room;
    const Area canvas{layout::centre(Axial{42, -29}), {12, 8}};
    const scene::Extent blank = IslandSea(room.stage, island_on({}), canvas).extent();
    CHECK(blank.lamp.centre == canvas.centre);
    for (const std::string_view rows : {"", "#", "#..##/#"}) {
        const IslandSea sea(room.stage, island_on(land_drawn(rows)), canvas);
        CHECK((sea.extent().centre == blank.centre && sea.extent().reach == blank.reach));
        CHECK(sea.extent().lamp == blank.lamp);
        render::DrawList list;
        sea.draw(list);
        REQUIRE_FALSE(list.items.empty());
        for (const render::Item& item : list.items) CHECK_FALSE(room.assets[item.mesh].indices.empty());
    }
}

TEST_CASE("painting a hex changes the carving of no other") {
    Room room;
    const auto drawn = [&](const Island& island) {
        render::DrawList list;
        IslandLand(room.stage, island).draw(list, Hex{most_hexes}, 0);
        return list.items;
    };
    const std::vector<render::Item> after = drawn(island_on(land_drawn("###/###")));
    for (const render::Item& item : drawn(island_on(land_drawn(".##/###"))))
        CHECK(std::ranges::count(after, item) == 1);
}

TEST_CASE("a shuffle shares the sea of its shape, and a shape's sea goes with its last island") {
    Room room;
    const auto counts = [&] {
        room.assets.release_unheld();
        return std::pair{room.assets.mesh_count(), room.assets.texture_count()};
    };
    room.items_of(shipped_island("classic"));
    const auto bare = counts();
    {
        const IslandSea kept(room.stage, shipped_island("large", 1));
        const auto with_one = counts();
        CHECK(with_one.first > bare.first);
        CHECK(with_one.second == bare.second + 1);
        const IslandSea shuffled(room.stage, shipped_island("large", 2));
        CHECK(counts() == with_one);
    }
    for (const std::string& id : shipped_map_ids()) room.items_of(shipped_island(id));
    CHECK(counts() == bare);
}
