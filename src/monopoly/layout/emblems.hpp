// The marks and pictures that stand for groups and cards, wherever they are drawn.
#pragma once

#include <glm/vec2.hpp>

#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "monopoly/rules/edition.hpp"

namespace parlor::monopoly::art {

/// An outline's points lie within about 1 of the origin.
using Outline = std::vector<glm::vec2>;

inline constexpr float turn = 2 * std::numbers::pi_v<float>;

/// `turns` counts clockwise from straight up.
inline glm::vec2 heading(float turns) {
    return {std::sin(turns * turn), -std::cos(turns * turn)};
}

/// None is a seat's symbol: a disc, a triangle, a square, a diamond or a star.
const Outline& group_symbol(int group);

/// A square that stands for where the card sends its reader, or no_square.
Square card_destination(const Board& board, const Card& card);

/// The picture for a card that has none of its own: that of the square to which it leads, or else its deck's.
const std::string& card_emblem(const Edition& edition, Deck deck, int card);

}  // namespace parlor::monopoly::art
