#pragma once

#include <cstdint>

#include "parlor/core/random.hpp"

namespace parlor {

/// How far a game has come. These counts key the random streams, so a loaded game never rerolls.
struct Progress {
    int decisions = 0;
    int throws = 0;
    int draws = 0;
    int turns = 0;  ///< Completed ones, after the setting up.

    // The generators for the next decision, throw and draw.
    Random bot_stream(std::uint64_t seed) const { return stream(seed, Stream::bot, decisions); }
    Random dice_stream(std::uint64_t seed) const { return stream(seed, Stream::dice, throws); }
    Random card_stream(std::uint64_t seed) const { return stream(seed, Stream::cards, draws); }

    bool operator==(const Progress&) const = default;

private:
    static Random stream(std::uint64_t seed, Stream use, std::uint64_t count) { return {seed, use, count}; }
};

}  // namespace parlor
