// How a second try at a move compares with the first.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "review/coach/report.hpp"
#include "review/reviewer.hpp"

namespace parlor::review {

struct Retry {
    Judgement original;
    std::vector<Judgement>
        tried;                  ///< One for each action of the new move, such as a card and what it asks for.
    bool first_of_run = false;  ///< The mistake was a run of moves, and `original` is only the first.
};

/// Judges the `steps` of `branch`, which left `game` at the mistake. It blocks for a second or two a step.
Retry judge_retry(const Reviewer& game, const Judgement& mistake, const Reviewer& branch,
                  const std::vector<int>& steps, float effort, const std::stop_token& stop);

struct RetryVerdict {
    enum class Result : std::uint8_t { solved, better, no_better, worse };

    Result result = Result::no_better;
    Message heading;
    Message text;
};

/// It does not give the answer away. `player` is empty if the original move was the reader's own.
RetryVerdict verdict_on(const Retry& retry, const std::string& player);

}  // namespace parlor::review
