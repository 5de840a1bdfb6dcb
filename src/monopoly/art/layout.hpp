// Where things lie on the board, in squares' widths from its centre. x runs right and y toward the viewer.
// Square 0 is the near right corner, and play runs clockwise.
#pragma once

#include <glm/vec2.hpp>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly::layout {

inline constexpr float square_depth = 2;
inline constexpr float field_half = 4.5F;                       ///< The middle of the board.
inline constexpr float track_half = field_half + square_depth;  ///< To the squares' outer edge.
inline constexpr float board_half = track_half + 0.16F;
/// A street's colour lies along its inner edge, and buildings stand on it.
inline constexpr float band_depth = 0.44F;

inline constexpr glm::vec2 tray_centre{0, 2.9F};
inline constexpr float die_edge = 0.35F;  ///< The tray's size follows from it.
inline constexpr glm::vec2 card_size{1.12F, 1.6F};

constexpr glm::vec2 deck_centre(Deck deck) {
    return {deck == Deck::chance ? -3.3F : 3.3F, 3.48F};
}

constexpr bool is_corner(Square square) {
    return square % 10 == 0;
}

/// The unit vector from the middle of the board toward the side that a square is on.
constexpr glm::vec2 outward(Square square) {
    switch (square / 10) {
        case 0: return {0, 1};
        case 1: return {-1, 0};
        case 2: return {0, -1};
        default: return {1, 0};
    }
}

/// The direction of travel out of a square.
constexpr glm::vec2 forward(Square square) {
    return {-outward(square).y, outward(square).x};
}

constexpr glm::vec2 centre(Square square) {
    const float middle = field_half + square_depth / 2;
    const float along = is_corner(square) ? -middle : static_cast<float>(square % 10 - 5);
    return {outward(square).x * middle + forward(square).x * along,
            outward(square).y * middle + forward(square).y * along};
}

constexpr glm::vec2 size(Square square) {
    if (is_corner(square)) return {square_depth, square_depth};
    return outward(square).x == 0 ? glm::vec2{1, square_depth} : glm::vec2{square_depth, 1};
}

/// The point on a side square's middle line that is `depth` from its inner edge.
constexpr glm::vec2 point_on(Square square, float depth) {
    return centre(square) + outward(square) * (depth - square_depth / 2);
}

constexpr bool is_far(Square square) {
    return outward(square).y < 0;
}

/// An owner's tag covers the printed price. A token hides what is behind it, so on the far side the tag lies
/// by the band, and on the others by the rim.
inline constexpr glm::vec2 tag_size{0.93F, 0.8F};
constexpr glm::vec2 tag_centre(Square square) {
    return point_on(square, is_far(square) ? 0.92F : outward(square).x == 0 ? 1.7F : 1.72F);
}

/// Houses that stand one behind another are hard to count, so a tag has their number on its shoulder.
inline constexpr glm::vec2 house_count_size{0.36F, 0.42F};
constexpr glm::vec2 house_count_centre(Square street) {
    return tag_centre(street) + glm::vec2{0.33F, -0.24F};
}

/// The middle of the part of a side square that has its name, where tokens stand.
constexpr glm::vec2 standing_centre(Square square) {
    return point_on(square, is_far(square) ? 1.72F : outward(square).x == 0 ? 0.86F : 0.73F);
}

/// The cell is the inner part of the jail square; visitors stand on the strip along its two outer edges.
inline constexpr float cell_size = 1.32F;
inline constexpr glm::vec2 cell_centre{-field_half - cell_size / 2, field_half + cell_size / 2};
/// The jail stands at the back of the cell, behind its name.
inline constexpr glm::vec2 jail_centre{cell_centre.x, cell_centre.y - 0.14F};

}  // namespace parlor::monopoly::layout
