// Moves that a table is told to show, and not to play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "parlor/core/message.hpp"
#include "parlor/core/reason.hpp"

namespace parlor {

inline constexpr std::size_t most_hinted_moves = 3;

template <class Action>
struct HintedMove {
    Action action;
    Reason reason;
    /// Of winning, from 0 to 1. Moves that the search cannot tell apart have the same. It is empty if the
    /// game does not weigh its moves, or its host is an old one.
    std::optional<float> chance;
};

/// It sets the colour of a move's mark: the accent, a quiet one, that of a gain, or that of a loss.
enum class MarkTone : std::uint8_t { best, other, better, played };

template <class Action>
struct MarkedMove {
    Action action;
    Message label;  ///< A word or two, such as "Better · 34%".
    MarkTone tone = MarkTone::best;
};

}  // namespace parlor
