// The quarters of the miniature town: where their lots are, and what stands on each as the game goes.
#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <string_view>
#include <vector>

#include "monopoly/feed/view.hpp"

namespace parlor::monopoly::town {

inline constexpr int quarter_count = 8;
/// Phase 0 has no owner, 1 is a whole group, and the last has every hotel.
inline constexpr int phase_count = 6;

enum class Building : std::uint8_t {
    garden,
    orchard,
    cottage,
    house,
    shop,
    merchant,
    mansion,
    belfry,
    rotunda,
    palace
};
/// The models' names, by Building.
inline constexpr std::array<std::string_view, 10> building_names{
    "garden", "orchard", "cottage", "house", "shop", "merchant", "mansion", "belfry", "rotunda", "palace"};

struct Lot {
    glm::vec3 at;
    float turn;
    float size;
    std::array<Building, phase_count> buildings;
};

/// The quarters are in the order of the groups of streets, and each is as near to its own as it can be.
std::vector<Lot> lots_of(int quarter);

int phase_of(const Rules& rules, const TableView& state, SquareSet streets);

}  // namespace parlor::monopoly::town
