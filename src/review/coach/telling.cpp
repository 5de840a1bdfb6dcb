#include "review/coach/telling.hpp"

#include <algorithm>

#include "parlor/core/error.hpp"

namespace parlor::review {
namespace {

std::unique_ptr<const Position> position_of(const Judge& judge, Seat seat, const Mark& mark) {
    auto position = judge.position(mark.step);
    if (!position || position->seat != seat)
        throw Error("bad_field", msg("the coach's marks are not those of this game"));
    return position;
}

Judgement as_good_move(const Position& position, const Mark& mark) {
    const ToldMove played{position.words(position.played), position.played};
    return {.step = mark.step,
            .round = position.round,
            .seat = position.seat,
            .played = played,
            .better = played,
            .chance = mark.chance,
            .error = mark.error};
}

Judgement tell_lapse(const Position& position, const Lapse& lapse) {
    Judgement told = as_good_move(position, lapse.mark);
    told.better = {position.words(lapse.mark.other), lapse.mark.other};
    told.loss = lapse.loss;
    told.error = lapse.error;
    told.repeats = lapse.repeats;
    told.why = position.contrast(lapse.mark.other, lapse.mark.reason);
    if (lapse.repeats.empty()) return told;
    const auto more = std::ssize(lapse.repeats);
    const Message again = lapse.mark.topic.adds_up
                              ? msg_n("The cost includes {count} more move like it.",
                                      "The cost includes {count} more moves like it.", more)
                              : msg_n("The same thing happened {count} more time.",
                                      "The same thing happened {count} more times.", more);
    told.why = sentences({told.why, again});
    return told;
}

Judgement tell_best(const Position& position, const Mark& mark) {
    Judgement told = as_good_move(position, mark);
    told.lead = mark.gap;
    // Translators: {move} is a whole sentence, such as "End your turn."
    const Message other = msg("A weaker choice was: {move}", {{"move", position.words(mark.other)}});
    told.why = sentences({position.praise(mark.reason), other});
    return told;
}

Opening opening_in(const Judge& judge, const SeatMarks& marks) {
    float loss = 0;
    for (const Lapse& each : lapses_in(marks.losses)) loss += each.mark.in_opening ? each.loss : 0;
    return {grade_of(loss, judge.seats), std::min(loss, 1.0F), judge.opening_meaning};
}

}  // namespace

Message joined_contrast(const Message& fault, const Message& merit, const Message& reason) {
    if (!merit.empty()) return sentences({fault, merit});
    // Translators: {reason} is a whole sentence, such as "This adds a point."
    if (!reason.empty())
        return sentences({fault, msg("Expert's reason for the better move: {reason}", {{"reason", reason}})});
    return fault.empty() ? msg("No one thing decides it, but the game goes better after the other move.")
                         : fault;
}

Judgement tell_attempt(const Position& position, const Mark& mark) {
    if (mark.counts() && is_worth_telling(mark.gap, mark.chance))
        return tell_lapse(position, {mark, mark.gap, mark.error});
    Judgement told = as_good_move(position, mark);
    told.why =
        mark.other == position.played
            ? sentences({msg("That is the best move that the coach can find."), position.praise(mark.reason)})
            : msg("The coach finds no move that is clearly better.");
    return told;
}

SeatReport tell_marks(const Judge& judge, Seat seat, const SeatMarks& marks) {
    SeatReport report{.seat = seat,
                      .decisions = marks.decisions,
                      .mean_loss = marks.total_loss() / static_cast<float>(std::max(marks.decisions, 1)),
                      .accuracy = accuracy_of(marks, judge.scale)};
    if (marks.has_opening) report.opening = opening_in(judge, marks);
    if (marks.best) report.best_move = tell_best(*position_of(judge, seat, *marks.best), *marks.best);
    for (const Lapse& lapse : lapses_in(marks.losses)) {
        if (is_worth_telling(lapse.loss, lapse.mark.chance))
            report.mistakes.push_back(tell_lapse(*position_of(judge, seat, lapse.mark), lapse));
    }
    return report;
}

}  // namespace parlor::review
