#include "match/simulation/length_meter.hpp"

#include <algorithm>

namespace parlor {
namespace {

constexpr std::size_t most_measures_kept = 64;
constexpr int games_for_a_first_answer = 8;
// Work is counted in rolls and not by a clock, so that every machine gives the same answer.
constexpr std::int64_t rolls_for_a_first_answer = 5'000;
constexpr std::int64_t rolls_for_a_length = 150'000;
constexpr int fewest_games_for_a_length = 8;

Setup played_by_bots(const Setup& setup) {
    std::vector<Controller> levels;
    for (const SeatSetup& seat : setup.seats) {
        const bool stands_in =
            seat.controller == human || seat.controller == Level::hard || seat.controller == Level::expert;
        levels.push_back(stands_in ? Level::medium : seat.controller);
    }
    return {.options = setup.options, .seats = default_seats(levels)};
}

bool is_enough(const Simulation& played, int most_games) {
    return played.games >= most_games ||
           (played.games >= fewest_games_for_a_length && played.rolls >= rolls_for_a_length);
}

bool is_a_first_answer(const Simulation& played) {
    return played.games >= games_for_a_first_answer || played.rolls >= rolls_for_a_first_answer;
}

}  // namespace

LengthMeter::Reading LengthMeter::read(const Setup& setup) {
    const Question question{played_by_bots(setup), turn_pace(kind_, setup).mean};
    if (job_ && asked_ != question) stop();
    if (job_ && job_->ready()) collect();
    const auto known = std::ranges::find(measures_, question, &Measure::question);
    const Measure unbegun{.question = question};
    const Measure& so_far = known != measures_.end() ? *known : unbegun;
    if (!so_far.reading.complete && !job_) play_more(so_far);
    return so_far.reading;
}

void LengthMeter::play_more(const Measure& measure) {
    asked_ = measure.question;
    stop_ = {};
    job_.emplace([more = measure, kind = &kind_, most = most_games_,
                  stop = stop_.get_token()](const std::stop_token& /*unused*/) mutable {
        const bool first = more.games.games == 0;
        const Choice choice{kind, more.question.bots};
        try {
            while (!stop.stop_requested() && !is_enough(more.games, most) &&
                   !(first && is_a_first_answer(more.games)))
                play_next_game(choice, {.seconds_a_turn = more.question.seconds_a_turn, .stop = stop},
                               more.games);
            more.reading = {length_of(more.games, more.question.seconds_a_turn), is_enough(more.games, most)};
        } catch (const Error& error) {
            more.reading = {.complete = true, .failure = error.message()};
        }
        return more;
    });
}

void LengthMeter::collect() {
    Measure measure = job_->take();
    job_.reset();
    // A game that was stopped would count as one that does not end.
    if (stop_.stop_requested()) return;
    std::erase_if(measures_, [&](const Measure& kept) { return kept.question == measure.question; });
    measures_.push_front(std::move(measure));
    if (measures_.size() > most_measures_kept) measures_.pop_back();
}

}  // namespace parlor
