// A game's throws against those of fair dice.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "parlor/core/play.hpp"

namespace parlor::review {

struct DiceCount {
    int throws = 0;
    std::array<int, 13> sums{};  ///< From 2.
    std::array<int, 7> faces{};  ///< From 1, of both dice.
    int doubles = 0;
    bool dealt = false;  ///< From a deck of all 36 pairs.

    void add(Roll roll);
    double expected_sum(int sum) const;
    double expected_face() const { return throws / 3.0; }
    double expected_doubles() const { return throws / 6.0; }

    bool operator==(const DiceCount&) const = default;
};

struct DiceVerdict {
    enum class Kind : std::uint8_t { too_few, dealt, ordinary, uneven, unusual };

    Kind kind = Kind::too_few;
    double rarity = 1;  ///< The share of such games in which fair dice stray at least as far.
    std::string headline;
    std::string explanation;

    bool operator==(const DiceVerdict&) const = default;
};

/// It simulates fair games, since the chi-square tables hold neither for few throws nor for counts that
/// overlap.
class DiceJudge {
public:
    /// For games of this many throws.
    explicit DiceJudge(int throws);

    /// Fair dice are called uneven or worse in 5% of games, and unusual in 1%.
    DiceVerdict verdict(const DiceCount& count) const;

private:
    double rarity_of(const DiceCount& count) const;

    std::vector<double> fair_strayings_;
};

}  // namespace parlor::review
