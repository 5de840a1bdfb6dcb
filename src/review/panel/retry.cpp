#include "review/panel/retry.hpp"

#include <utility>

#include "review/coach/coach.hpp"
#include "review/panel/verdict.hpp"

namespace parlor::review {
namespace {

Message cost_beside(int points, int before, const std::string& player) {
    if (player.empty()) {
        return msg_n("That costs {count} point, where yours cost {before}.",
                     "That costs {count} points, where yours cost {before}.", points, {{"before", before}});
    }
    return msg_n("That costs {count} point, where {player}'s move cost {before}.",
                 "That costs {count} points, where {player}'s move cost {before}.", points,
                 {{"player", player}, {"before", before}});
}

}  // namespace

Retry judge_retry(const Reviewer& game, const Judgement& mistake, const Reviewer& branch,
                  const std::vector<int>& steps, float effort, const std::stop_token& stop) {
    Retry retry{.original = mistake, .first_of_run = !mistake.repeats.empty()};
    if (retry.first_of_run) {
        if (const std::optional<Judgement> alone = judge_attempt(game, mistake.step, stop, effort))
            retry.original.loss = alone->loss;
    }
    for (const int step : steps) {
        std::optional<Judgement> move = judge_attempt(branch, step, stop, effort);
        if (move && move->seat == mistake.seat) retry.tried.push_back(std::move(*move));
    }
    return retry;
}

RetryVerdict verdict_on(const Retry& retry, const std::string& player) {
    using Result = RetryVerdict::Result;
    const Judgement& original = retry.original;
    bool found = false;
    bool repeated = false;
    float loss = 0;
    // The two moves that the review has named keep their figures, whatever the noise of a new search.
    for (const Judgement& move : retry.tried) {
        const bool first = move.step == original.step;
        if (first && move.played.json == original.better.json) {
            found = true;
        } else if (first && move.played.json == original.played.json) {
            repeated = true;
            loss += original.loss;
        } else {
            loss += move.loss;
        }
    }
    const int points = points_of(loss);
    const int before = points_of(original.loss);
    if (repeated && points == before)
        return {Result::no_better, msg("The same move"),
                msg("That is what was played in the game. Try another.")};
    if (points == 0) {
        return found ? RetryVerdict{Result::solved, msg("That is the coach's move!"), original.why}
                     : RetryVerdict{Result::solved, msg("Well played!"),
                                    msg("The coach finds no move that is clearly better.")};
    }
    const Message text =
        sentences({cost_beside(points, before, player),
                   found ? msg("It began with the coach's move, and then went astray.") : Message{},
                   retry.first_of_run ? msg("Only the first move of that run is compared.") : Message{}});
    if (points < before) return {Result::better, msg_in("a move", "Better"), text};
    return points == before ? RetryVerdict{Result::no_better, msg("No better"), text}
                            : RetryVerdict{Result::worse, msg_in("a move", "Worse"), text};
}

}  // namespace parlor::review
