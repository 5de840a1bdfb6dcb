// Compares a game's throws with those of fair dice.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "parlor/core/message.hpp"
#include "parlor/core/play.hpp"

namespace parlor::review {

struct DiceCount {
    int throws = 0;
    std::array<int, 13> sums{};  ///< The index is the sum, from 2.
    std::array<int, 7> faces{};  ///< The index is the face, from 1. Both dice count.
    int doubles = 0;
    bool has_third = false;  ///< Some throws had a third die, which is not counted.
    bool dealt = false;      ///< The rolls came from a deck of all 36 pairs.

    void add(Roll roll);
    double expected_sum(int sum) const;
    double expected_face() const { return throws / 3.0; }
    double expected_doubles() const { return throws / 6.0; }

    bool operator==(const DiceCount&) const = default;
};

struct DiceVerdict {
    enum class Kind : std::uint8_t { too_few, dealt, ordinary, uneven, unusual };

    Kind kind = Kind::too_few;
    double p_value = 1;  ///< The share of such games in which fair dice stray at least as far.
    Message headline;
    Message explanation;

    bool operator==(const DiceVerdict&) const = default;
};

/// Tests dice against simulated fair games, since the chi-square tables hold neither for few throws nor for
/// counts that overlap.
class DiceJudge {
public:
    /// Prepares to judge games of this many throws.
    explicit DiceJudge(int throws);

    /// Fair dice are called uneven or worse in 5% of games, and unusual in 1%.
    DiceVerdict verdict(const DiceCount& count) const;

private:
    double p_value_of(const DiceCount& count) const;

    std::vector<double> fair_statistics_;
};

}  // namespace parlor::review
