#include "catan/rules/fuzzer.hpp"

#include "catan/classic.hpp"

#include <algorithm>

#include "parlor/catan/legal.hpp"

namespace parlor::catan::testing {
namespace {

constexpr Cards plenty{{3, 3, 3, 3, 3}};

/// Takes `count` cards at random out of the pile.
template <class Kind>
Pile<Kind> draw(Pile<Kind>& pile, int count, Random& random) {
    Pile<Kind> drawn;
    for (; count > 0; --count) {
        const Kind kind = pile.nth(random.below(pile.size()));
        --pile[kind];
        ++drawn[kind];
    }
    return drawn;
}

Cards a_few_of(Cards cards, Random& random) {
    return draw(cards, std::min(cards.size(), random.between(1, 3)), random);
}

SeatSet some_of(SeatSet seats, Random& random) {
    SeatSet some;
    for (const Seat seat : seats) {
        if (random.below(2) == 0) some.insert(seat);
    }
    return some;
}

/// Mostly a place that the classic island has, and otherwise any that the type can hold.
template <class Place, int Count>
Place wild_place(IdSet<Place, Count> classic, Random& random) {
    return static_cast<Place>(random.between(0, random.below(4) == 0 ? UINT8_MAX : classic.size()));
}

}  // namespace

Action any_action(const Rules& rules, const State& state, Random& random) {
    const Seat seat = pending(state).seat;
    Cards hand = state.hands[seat].cards;
    if (state.prompt() == Prompt::discard) return Action::discard(draw(hand, hand.size() / 2, random));
    if (random.below(4) == 0) {
        const Terms terms{a_few_of(hand, random), a_few_of(plenty, random)};
        Action proposal = state.prompt() == Prompt::trade
                              ? Action::counter(terms)
                              : Action::offer(terms, some_of(state.rivals_of(seat), random));
        if (proposal.verb == Verb::offer && random.below(4) == 0) {
            proposal.open = random.below(2) == 0 ? OpenSide::give : OpenSide::get;
            (proposal.open == OpenSide::give ? proposal.terms.give : proposal.terms.get) = {};
        }
        if (!check(rules, state, seat, proposal)) return proposal;
    }
    const LegalActions actions = legal_actions(rules, state);
    return actions[random.below(actions.size())];
}

Action wild_action(Random& random) {
    const auto cards = [&] {
        const Cards few = random.below(4) == 0 ? Cards{} : a_few_of(plenty, random);
        return random.below(20) == 0 ? few - a_few_of(plenty, random) : few;
    };
    return {.verb = static_cast<Verb>(random.between(0, static_cast<int>(Verb::cancel))),
            .edge = wild_place(classic_grid().edges(), random),
            .corner = wild_place(classic_grid().corners(), random),
            .hex = wild_place(classic_grid().hexes(), random),
            .resource = static_cast<Resource>(random.between(0, kind_count)),
            .other = seat_at(random.between(-2, max_seats)),
            .to = some_of(SeatSet::all(), random),
            .terms = {cards(), cards()}};
}

Outcome wild_outcome(Random& random) {
    const int kind = random.between(0, kind_count);
    switch (random.below(3)) {
        case 0: return static_cast<Development>(kind);
        case 1: return static_cast<Resource>(kind);
        default: return Roll::of(kind, random.between(1, 7));
    }
}

std::vector<Action> candidate_actions(const Grid& grid) {
    std::vector<Action> all{{Verb::roll},
                            {Verb::end_turn},
                            {Verb::buy_development},
                            {Verb::play_knight},
                            {Verb::accept},
                            {Verb::reject},
                            {Verb::cancel},
                            {Verb::play_road_building},
                            Action::year_of_plenty({})};
    for (const Edge edge : grid.edges()) all.push_back(Action::road(edge));
    for (const Corner at : grid.corners()) all.insert(all.end(), {Action::settlement(at), Action::city(at)});
    for (int seat = -1; seat < max_seats; ++seat) {
        all.push_back(Action::confirm(seat_at(seat)));
        for (const Hex hex : grid.hexes()) all.push_back(Action::robber(hex, seat_at(seat)));
    }
    for (const Resource one : resources) {
        all.insert(all.end(), {Action::monopoly(one), Action::year_of_plenty(Cards::of(one)),
                               Action::year_of_plenty(Cards::of(one, 3))});
        for (const Resource other : resources) {
            if (one <= other) all.push_back(Action::year_of_plenty(Cards::of(one) + Cards::of(other)));
            for (int count = 1; count <= 5; ++count) all.push_back(Action::bank_trade(one, count, other));
        }
    }
    return all;
}

State scrambled(const State& state, Seat seat, Random& random) {
    State other = state;
    Cards unseen;
    for (const Seat rival : state.rivals_of(seat)) {
        unseen += state.hands[rival].cards;
        other.deck += state.hands[rival].developments;
    }
    for (const Seat rival : state.rivals_of(seat)) {
        Hand& hand = other.hands[rival];
        hand.cards = draw(unseen, hand.cards.size(), random);
        hand.developments = draw(other.deck, hand.developments.size(), random);
        Developments held = hand.developments;
        hand.fresh = draw(held, hand.fresh.size(), random);
    }
    return other;
}

}  // namespace parlor::catan::testing
