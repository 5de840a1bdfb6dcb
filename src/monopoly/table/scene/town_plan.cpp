#include "monopoly/table/scene/town_plan.hpp"

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::monopoly::town {
namespace {

using enum Building;

// The levels of the ground in tools/assets/models/town/plan.py.
constexpr float quay = 0.13F;
constexpr float terrace = 0.38F;

// In both plans x runs away from the middle of the board, and the belfry stands for the quarter's landmark.

/// At the head of the bay. The last row stays low, or it would hide the far squares.
constexpr std::array<Lot, 8> hill_lots{{
    {{-0.56F, quay, 0.72F}, 0, 1, {shop, shop, shop, merchant, merchant, merchant}},
    {{0, quay, 0.68F}, 0, 1, {garden, cottage, house, house, shop, shop}},
    {{0.55F, quay, 0.72F}, 0, 1, {house, house, house, shop, merchant, mansion}},
    {{-0.55F, terrace, -0.04F}, 0, 1, {cottage, house, merchant, merchant, mansion, mansion}},
    {{0.01F, terrace, -0.02F}, 0, 0.97F, {house, merchant, mansion, belfry, belfry, belfry}},
    {{0.56F, terrace, -0.06F}, 0, 1, {orchard, cottage, shop, shop, merchant, merchant}},
    {{-0.3F, terrace, -0.68F}, 0, 0.85F, {garden, garden, cottage, cottage, house, house}},
    {{0.3F, terrace, -0.7F}, 0, 0.85F, {cottage, cottage, cottage, house, house, shop}},
}};

/// Along an arm of the bay, turned a little toward the water.
constexpr std::array<Lot, 6> shore_lots{{
    {{-0.56F, quay, 0.42F}, -0.3F, 1, {shop, shop, shop, shop, merchant, merchant}},
    {{0.02F, quay, 0.5F}, -0.1F, 1, {garden, cottage, house, house, shop, mansion}},
    {{0.54F, quay, 0.46F}, 0, 0.9F, {cottage, cottage, cottage, house, house, shop}},
    {{-0.58F, quay, -0.4F}, -0.3F, 1, {house, house, merchant, merchant, mansion, mansion}},
    {{-0.02F, quay, -0.3F}, -0.1F, 1.06F, {cottage, merchant, mansion, belfry, belfry, belfry}},
    {{0.52F, quay, -0.36F}, 0, 0.9F, {orchard, orchard, house, shop, merchant, merchant}},
}};

struct Site {
    glm::vec2 centre;
    bool on_hill;
    Building landmark;
};

constexpr std::array<Site, quarter_count> sites{{{{3.47F, 1.58F}, false, belfry},
                                                 {{-3.47F, 1.58F}, false, rotunda},
                                                 {{-3.47F, -0.36F}, false, palace},
                                                 {{-3.32F, -2.76F}, true, belfry},
                                                 {{-1.44F, -2.76F}, true, rotunda},
                                                 {{1.44F, -2.76F}, true, palace},
                                                 {{3.32F, -2.76F}, true, rotunda},
                                                 {{3.47F, -0.36F}, false, palace}}};

}  // namespace

std::vector<Lot> lots_of(int quarter) {
    const Site& site = sites.at(quarter);
    std::vector<Lot> lots = site.on_hill ? std::vector(hill_lots.begin(), hill_lots.end())
                                         : std::vector(shore_lots.begin(), shore_lots.end());
    // Neighbours differ in the order of their front rows.
    if (quarter % 2 == 1) std::swap(lots.at(0).buildings, lots.at(site.on_hill ? 2 : 1).buildings);
    const float side = site.centre.x < 0 ? -1 : 1;
    auto wobble = static_cast<float>(quarter);
    for (Lot& lot : lots) {
        wobble += 2.4F;
        lot.at = {site.centre.x + side * lot.at.x, lot.at.y,
                  site.centre.y + lot.at.z + 0.03F * std::cos(wobble)};
        lot.turn = side * lot.turn + 0.09F * std::sin(wobble);
        std::ranges::replace(lot.buildings, belfry, site.landmark);
    }
    return lots;
}

int phase_of(const Rules& rules, const TableView& state, SquareSet streets) {
    const Seat owner = state.owner(streets.front());
    if (owner == Seat::none || !state.players[owner].deeds.includes(streets)) return 0;
    int built = 0;
    for (const Square street : streets) built += state.level(street);
    if (built == 0) return 1;
    return 2 + (phase_count - 3) * built / (streets.size() * rules.options.hotel_level());
}

}  // namespace parlor::monopoly::town
