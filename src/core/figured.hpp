// Puts a reason's figures into its sentence.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>

#include "parlor/core/reason.hpp"

namespace parlor {

/// What one figure stands for: its placeholder, the values that make sense, and how it reads.
struct Slot {
    Literal placeholder;
    std::int32_t least;
    std::int32_t most;
    Message (*words)(std::int32_t figure);

    /// The same kind of figure, for a sentence that has two of them.
    consteval Slot named(Literal other) const { return {other, least, most, words}; }
};

/// Returns the sentence with each figure in its slot, or an empty message unless the figures fit the slots.
/// Saves store the figures in the order of the slots, so that order never changes.
Message figured(Literal english, const Figures& figures, std::initializer_list<Slot> slots);

/// A figure that needs no noun.
Message bare_figure(std::int32_t figure);

template <std::size_t... Sizes>
consteval auto joined_reasons(const std::array<Reason, Sizes>&... lists) {
    std::array<Reason, (Sizes + ...)> all;
    auto* next = all.data();
    ((next = std::copy(lists.begin(), lists.end(), next)), ...);
    return all;
}

}  // namespace parlor
