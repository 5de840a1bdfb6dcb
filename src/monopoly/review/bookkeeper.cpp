#include "monopoly/review/bookkeeper.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "monopoly/art/layout.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

Payment collectable(const Rules& rules, const event::RentDue& due, const State& state) {
    return {due.seat, state.owner(due.square), std::min(due.rent.amount(), raisable(rules, state, due.seat)),
            Cause::rent, due.square};
}

void add(review::Yield& yield, const Payment& rent) {
    yield.gained[rent.payee] += rent.amount;
    yield.lost[rent.payer] += rent.amount;
}

struct RentCollector final : EventSink {
    explicit RentCollector(const Rules& played_by) : rules(played_by) {}
    void on_event(const Event& event, const State& after) override {
        if (const auto* due = std::get_if<event::RentDue>(&event))
            add(yield, collectable(rules, *due, after));
    }
    /// Plays by rule of thumb through the moves that the speed die still has in store, up to any card.
    void finish_moves(State state) {
        const auto is_move = [](const Task& task) {
            return holds_any<task::ChooseMove, task::BonusMove>(task);
        };
        while (std::ranges::any_of(state.tasks, is_move) && !pending(state).is_chance())
            apply(rules, state, bots::passive_move(rules, state), this);
    }

    const Rules& rules;
    review::Yield yield;
};

review::Yield yield_of(const Rules& rules, State state, const Outcome& outcome) {
    RentCollector collector(rules);
    apply(rules, state, outcome, &collector);
    collector.finish_moves(state);
    return collector.yield;
}

}  // namespace

Bookkeeper::Bookkeeper(const Rules& rules, const Theme& theme, review::Story& story)
    : rules_(rules), heat_(story.heat) {
    story.wording = {
        .money = true,
        .worth = msg("Net worth"),
        .gained = msg("Rent received"),
        .lost = msg("Rent paid"),
        .luck =
            msg("Each roll and each card is compared with the average of all that could have come instead."),
        .heat = msg("The map shows how much rent each deed brought its owners.")};
    for (const Square square : SquareSet::all()) {
        const glm::vec2 centre = layout::centre(square);
        const glm::vec2 size = layout::size(square);
        heat_.places.push_back({from_data(theme.name(square)),
                                {centre.x, centre.y},
                                {size.x, size.y},
                                rules.board[square].is_deed()});
    }
    // The board's middle is dimmed with the other places that earn nothing, or its picture would outshine the
    // map.
    heat_.places.push_back({from_data(theme.title), {}, {2 * layout::field_half, 2 * layout::field_half}});
}

void Bookkeeper::list_yields(const State& state, std::vector<review::Yield>& yields) const {
    if (const auto* draw = state.waiting_for<task::Draw>()) {
        for (int card = 0; card < cards_per_deck; ++card) {
            if ((state.deck(draw->deck).undrawn >> card & 1) != 0)
                yields.push_back(yield_of(rules_, state, Drawn{draw->deck, card}));
        }
        return;
    }
    const int throws = dice_due(state) == 3 ? 216 : 36;
    for (const auto& [roll, chance] : bots::likely_rolls(dice_due(state)))
        yields.insert(yields.end(), std::lround(chance * throws), yield_of(rules_, state, roll));
}

void Bookkeeper::hear(const Event& event, const State& after) {
    if (const auto* due = std::get_if<event::RentDue>(&event)) {
        const Payment rent = collectable(rules_, *due, after);
        last_booked_ = rent.amount;
        book(rent);
    } else if (const auto* paid = std::get_if<event::Paid>(&event)) {
        if (paid->payment.cause != Cause::rent) return;
        // A trade may raise the rest of a rent that seemed too much.
        Payment rest = paid->payment;
        rest.amount -= std::exchange(last_booked_, 0);
        book(rest);
    }
}

void Bookkeeper::book(const Payment& rent) {
    add(yield_, rent);
    heat_.places.at(rent.square).earned[rent.payee] += rent.amount;
}

review::Yield Bookkeeper::take_yield(const State& after) {
    RentCollector ahead(rules_);
    ahead.finish_moves(after);
    for (const Seat seat : SeatSet::first(after.seats)) {
        yield_.gained[seat] += ahead.yield.gained[seat] - foreseen_.gained[seat];
        yield_.lost[seat] += ahead.yield.lost[seat] - foreseen_.lost[seat];
    }
    foreseen_ = ahead.yield;
    return std::exchange(yield_, {});
}

}  // namespace parlor::monopoly
