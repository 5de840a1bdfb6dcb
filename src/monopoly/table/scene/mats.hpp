// Where the seats' and the Bank's things lie, on mats along the near and far edges of the board. In the units
// of art/layout.hpp; Seat::none is the Bank.
#pragma once

#include <glm/vec3.hpp>

#include "monopoly/art/layout.hpp"
#include "monopoly/feed/view.hpp"

namespace parlor::monopoly::mats {

inline constexpr float depth = 1.3F;
inline constexpr float seat_width = 6.26F;
inline constexpr float bank_width = 3.3F;
/// The distance from the middle of the board to a mat's outer edge.
inline constexpr float reach = layout::board_half + 0.22F + depth;
inline constexpr glm::vec2 bill_size{0.38F, 0.836F};
inline constexpr glm::vec2 deed_size{0.52F, 0.67F};

constexpr float width(Seat seat) {
    return seat == Seat::none ? bank_width : seat_width;
}
glm::vec2 centre(Seat seat, int seats);

// Each is a point of the table, and a height above the mat.
glm::vec3 symbol_spot(Seat seat, int seats);
/// The middle of a pile of bills.
glm::vec3 pile_spot(Seat seat, int seats, int rank);
/// A deed lies in its group's fan on its owner's mat, or on the Bank's pile.
glm::vec3 deed_spot(const Board& board, const TableView& state, Square deed);

}  // namespace parlor::monopoly::mats
