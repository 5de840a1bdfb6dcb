// Where things lie on the board, in squares' widths from its centre. x runs right and y toward the viewer.
// Square 0 is the near right corner, and play runs clockwise.
#pragma once

#include <glm/vec2.hpp>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly::layout {

inline constexpr float square_depth = 1.6F;
inline constexpr float field_half = 4.5F;                       ///< The middle of the board.
inline constexpr float track_half = field_half + square_depth;  ///< To the squares' outer edge.
inline constexpr float board_half = track_half + 0.34F;         ///< The rim carries the owners' markers.
inline constexpr float band_depth =
    0.34F;  ///< A street's colour, along its inner edge; buildings stand on it.

/// Along the squares' outer edge. Tokens stand there, so nothing is printed on it.
inline constexpr float kerb_depth = 0.26F;

inline constexpr glm::vec2 tray_centre{0, 1.75F};
inline constexpr glm::vec2 card_size{1.4F, 2.0F};

constexpr glm::vec2 deck_centre(Deck deck) {
    return {deck == Deck::chance ? -3.4F : 3.4F, 2.2F};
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

/// The cell is the inner part of the jail square; visitors stand on the strip along its two outer edges.
inline constexpr float cell_size = 1.08F;
inline constexpr glm::vec2 cell_centre{-field_half - cell_size / 2, field_half + cell_size / 2};

}  // namespace parlor::monopoly::layout
