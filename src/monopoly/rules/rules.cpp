#include "parlor/monopoly/rules.hpp"

#include <fmt/core.h>

#include <bit>

#include "core/overloaded.hpp"
#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {
namespace {

void deal_deeds(const Rules& rules, State& state, Random& random) {
    const int wanted = rules.options.dealt_deeds * state.seats;
    SquareSet left = rules.board.deeds;
    if (wanted > left.size()) {
        throw Error("bad_option", fmt::format("with {} players, at most {} deeds can be dealt to each",
                                              state.seats, left.size() / state.seats));
    }
    for (int dealt = 0; dealt < wanted; ++dealt) {
        auto deed = left.begin();
        for (int skip = random.below(left.size()); skip > 0; --skip) ++deed;
        state.players[seat_at(dealt % state.seats)].deeds.insert(*deed);
        left.erase(*deed);
    }
}

}  // namespace

State new_game(const Rules& rules, int seats, Random random) {
    if (seats < min_seats || seats > max_seats) throw Error("bad_seats", "a game has two to four players");
    State state;
    state.seats = seats;
    for (int at = 0; at < seats; ++at) state.players[seat_at(at)].cash = rules.options.starting_cash;
    deal_deeds(rules, state, random);
    state.tasks.push_back(task::StartRoll{});
    return state;
}

Pending pending(const State& state) {
    using Kind = Pending::Kind;
    if (state.tasks.empty()) return {Kind::over, state.winner};
    return std::visit(
        Overloaded{[](const task::Auction& auction) { return Pending{Kind::decision, auction.asked}; },
                   [](const task::Debt& debt) { return Pending{Kind::decision, debt.payment.payer}; },
                   [](const task::Trade& trade) { return Pending{Kind::decision, trade.offer.to}; },
                   [](const task::Lift& lift) { return Pending{Kind::decision, lift.seat}; },
                   [&](const task::Throw&) { return Pending{Kind::dice, state.turn}; },
                   [&](const task::Draw&) { return Pending{Kind::card, state.turn}; },
                   [&](const auto&) { return Pending{Kind::decision, state.turn}; }},
        state.tasks.back());
}

Prompt prompt(const State& state) {
    if (state.tasks.empty()) return Prompt::none;
    return std::visit(
        Overloaded{
            [](const task::StartRoll&) { return Prompt::roll; },
            [](const task::EndTurn&) { return Prompt::end_turn; },
            [](const task::Buy&) { return Prompt::buy; }, [](const task::Auction&) { return Prompt::bid; },
            [](const task::Debt&) { return Prompt::debt; }, [](const task::Trade&) { return Prompt::trade; },
            [](const task::Lift&) { return Prompt::lift; }, [](const auto&) { return Prompt::none; }},
        state.tasks.back());
}

void apply(const Rules& rules, State& state, const Action& action, EventSink* sink) {
    Referee(rules, state, sink).act(action);
}

void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink) {
    Referee(rules, state, sink).resolve(outcome);
}

void adjourn(const Rules& rules, State& state, EventSink* sink) {
    Referee(rules, state, sink).finish(event::GameOver::By::agreement);
}

Outcome random_outcome(const Rules& rules, const State& state, Random& random) {
    const auto* draw = state.waiting_for<task::Draw>();
    if (draw == nullptr) {
        const int first = random.between(1, 6);
        return Roll::of(first, random.between(1, 6));
    }
    const unsigned undrawn = state.deck(draw->deck).undrawn;
    unsigned rest = undrawn;
    for (int skip = random.below(std::popcount(undrawn)); skip > 0; --skip) rest &= rest - 1;
    // Records name a card by its effect, so of equal cards the first is always the one drawn.
    const auto& cards = rules.board.cards(draw->deck);
    int card = 0;
    while ((undrawn & card_bit(card)) == 0 || cards[card] != cards[std::countr_zero(rest)]) ++card;
    return Drawn{draw->deck, card};
}

Actions legal_actions(const Rules& rules, const State& state) {
    Actions actions;
    const Pending next = pending(state);
    if (next.kind != Pending::Kind::decision) return actions;
    const auto consider = [&](const Action& action) {
        if (!check(rules, state, next.seat, action)) actions.push_back(action);
    };
    for (int number = 0; number < static_cast<int>(Verb::bid); ++number) {
        const auto verb = static_cast<Verb>(number);
        if (!names_square(verb)) {
            consider({verb});
            continue;
        }
        for (const Square deed : state.players[next.seat].deeds) consider({verb, deed});
    }
    if (const auto* auction = state.waiting_for<task::Auction>()) {
        consider({.verb = Verb::bid, .amount = auction->high_bid + 1});
    }
    return actions;
}

}  // namespace parlor::monopoly
