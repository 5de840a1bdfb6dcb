// The figures behind a seat's report. They hold no words, and are what is kept with a game.
#pragma once

#include <cmath>

#include "review/coach/judge.hpp"

namespace parlor::review {

/// Chances are rounded to this many parts, so that kept marks are exactly those that were found.
inline constexpr int parts_of_chance = 100'000;

inline int to_parts(float chance) {
    return static_cast<int>(std::lround(double{chance} * parts_of_chance));
}

inline float from_parts(int parts) {
    return static_cast<float>(parts) / parts_of_chance;
}

/// The move that was played at a step, set against another.
struct Mark {
    int step = 0;
    int round = 1;
    bool in_opening = false;
    std::string other;
    float chance = 0;  ///< That of the better of the two.
    float gap = 0;     ///< What the other was worth more, or for a best move, less.
    float error = 0;
    Topic topic;
    std::string reason = "{}";  ///< Expert's, for the better of the two.

    /// Whether the gap is more than the search's noise.
    bool counts() const;
    bool operator==(const Mark&) const = default;
};

struct SeatMarks {
    int decisions = 0;
    bool sampled = false;  ///< The seat had too many decisions, so only these were judged.
    bool has_opening = false;
    float stakes = 0;          ///< Sums `stake_at` over the decisions.
    std::vector<Mark> losses;  ///< Those that count, in the order of the log.
    std::optional<Mark> best;

    /// That of its lapses.
    float total_loss() const;
    bool operator==(const SeatMarks&) const = default;
};

/// How much a decision can matter: 1 in an even game, and 0 in one that is won or lost.
inline float stake_at(float chance) {
    return 4 * chance * (1 - chance);
}

/// Losses that count as one mistake.
struct Lapse {
    Mark mark;  ///< The first loss that is at least half the largest stands for them all.
    float loss = 0;
    float error = 0;
    std::vector<int> repeats;
};

/// Joins the losses by their topics. The worst comes first.
std::vector<Lapse> lapses_in(const std::vector<Mark>& losses);

/// Whether the loss is large enough to be called a mistake, for a player who had that chance.
bool is_worth_telling(float loss, float chance);

std::optional<float> accuracy_of(const SeatMarks& marks, const Scale& scale);
Grade grade_of(float opening_loss, int seats);

}  // namespace parlor::review
