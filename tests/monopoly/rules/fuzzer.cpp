#include "monopoly/rules/fuzzer.hpp"

#include <optional>

namespace parlor::monopoly::testing {
namespace {

int weight_of(Verb verb) {
    switch (verb) {
        case Verb::resign: return 1;
        case Verb::sell_all: return 10;
        case Verb::sell_building: return 30;
        case Verb::mortgage: return 100;
        case Verb::buy:
        case Verb::build: return 5000;
        default: return 1000;
    }
}

/// Often all that the seat has of one group, so that groups come together.
Bundle any_bundle(const Rules& rules, const State& state, Seat seat, Random& random) {
    const Player& player = state.players[seat];
    Bundle bundle{.cash = random.below(2) * random.between(0, player.cash),
                  .deeds = player.deeds & rules.board.groups[random.below(group_count)],
                  .jail_cards = random.between(0, state.jail_cards(seat))};
    for (const Square deed : player.deeds) {
        if (random.below(20) == 0) bundle.deeds.insert(deed);
    }
    return bundle;
}

std::optional<Action> any_proposal(const Rules& rules, const State& state, Random& random) {
    const Seat seat = pending(state).seat;
    const auto* trade = state.waiting_for<task::Trade>();
    const Seat rival = trade != nullptr ? trade->offer.from : seat_at(random.below(state.seats));
    const Action action{.verb = trade != nullptr ? Verb::counter : Verb::offer,
                        .to = trade != nullptr ? Seat::none : rival,
                        .give = any_bundle(rules, state, seat, random),
                        .get = any_bundle(rules, state, rival, random)};
    if (check(rules, state, seat, action)) return std::nullopt;
    return action;
}

}  // namespace

Action any_action(const Rules& rules, const State& state, Random& random) {
    const bool bargaining = prompt(state) == Prompt::trade || prompt(state) == Prompt::debt;
    if (bargaining || random.below(3) == 0) {
        if (const auto proposal = any_proposal(rules, state, random)) return *proposal;
    }
    Action chosen;
    int total = 0;
    for (const Action& action : legal_actions(rules, state)) {
        total += weight_of(action.verb);
        if (random.below(total) < weight_of(action.verb)) chosen = action;
    }
    if (chosen.verb == Verb::bid) {
        const Money cash = state.players[pending(state).seat].cash;
        chosen.amount = random.between(chosen.amount, std::min(cash, chosen.amount + 200));
    }
    return chosen;
}

Action wild_action(Random& random) {
    const auto bundle = [&] {
        Bundle some{.cash = random.below(2) * random.between(-20, 400),
                    .jail_cards = random.below(8) == 0 ? random.between(-1, 2) : 0};
        if (random.below(2) == 0) some.deeds.insert(random.below(square_count));
        return some;
    };
    return {.verb = static_cast<Verb>(random.between(0, static_cast<int>(Verb::move))),
            .square = random.between(-1, square_count),
            .amount = random.between(-20, 2000),
            .to = seat_at(random.between(-2, max_seats)),
            .give = bundle(),
            .get = bundle(),
            .steps = random.between(-2, 70)};
}

Outcome wild_outcome(Random& random) {
    if (random.below(2) == 0) return Drawn{both_decks[random.below(2)], random.between(-1, cards_per_deck)};
    return Roll::of(random.between(0, 6), random.between(1, 7), random.below(2) * random.between(-1, 7));
}

}  // namespace parlor::monopoly::testing
