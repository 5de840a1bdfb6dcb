#include "monopoly/bots/brute_force.hpp"

#include <set>
#include <tuple>

#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly::testing {
namespace {

template <class Move>
State after(const Rules& rules, State state, const Move& move) {
    apply(rules, state, move);
    return state;
}

class SoloSearch {
public:
    SoloSearch(const Rules& rules, Seat seat) : rules_(rules), seat_(seat) {}

    bool wins(const State& state) {
        if (pending(state).kind == Pending::Kind::over) return state.winner == seat_;
        // No move of its own adds to a seat's net worth, so one that has fallen behind stays there. At the
        // `lift` prompt, a rival may still have a fee to pay.
        if (!state.playing(seat_) || (prompt(state) != Prompt::lift && is_behind(state))) return false;
        if (pending(state).seat != seat_) return wins(after(rules_, state, Action{Verb::done}));
        const auto key = std::tuple(state.players[seat_].cash, state.levels,
                                    std::bit_cast<std::uint64_t>(state.mortgaged), prompt(state));
        if (!seen_.insert(key).second) return false;
        return std::ranges::any_of(legal_actions(rules_, state), [&](const Action& action) {
            return action.verb != Verb::resign && wins(after(rules_, state, action));
        });
    }

private:
    bool is_behind(const State& state) const {
        const auto* debt = state.waiting_for<task::Debt>();
        const Payment owed = debt != nullptr ? debt->payment : Payment{};
        for (const Seat rival : SeatSet::first(state.seats) - SeatSet{seat_}) {
            if (net_worth(rules_, state, rival) + (owed.payee == rival ? owed.amount : 0) >
                net_worth(rules_, state, seat_) - owed.amount) {
                return true;
            }
        }
        return false;
    }

    const Rules& rules_;
    Seat seat_;
    std::set<std::tuple<Money, std::array<std::uint8_t, square_count>, std::uint64_t, Prompt>> seen_;
};

std::vector<Bundle> every_lot(const Rules& rules, const State& state, Seat seat) {
    std::vector<Bundle> lots;
    for (int cards = 0; cards <= state.jail_cards(seat); ++cards) lots.push_back({.jail_cards = cards});
    for (const Square deed : state.players[seat].deeds) {
        if (group_is_built(rules, state, deed)) continue;
        for (std::size_t at = lots.size(); at > 0; --at) {
            Bundle more = lots[at - 1];
            more.deeds.insert(deed);
            lots.push_back(more);
        }
    }
    return lots;
}

/// Paying less never hurts, so only the best legal price is tried.
bool wins_with_goods(const Rules& rules, const State& state, Action offer) {
    const Seat seat = pending(state).seat;
    const Money most = state.players[offer.to].cash - transfer_fees(rules, state, offer.give.deeds);
    const Money taken = offer.give.empty() ? std::min(most, -1) : most;
    offer.get.cash = std::max(0, taken);
    offer.give.cash = std::max(0, -taken);
    if (check(rules, state, seat, offer)) return false;
    return SoloSearch(rules, seat).wins(after(rules, after(rules, state, offer), Action{Verb::accept}));
}

Action idle_move(const Rules& rules, const State& state) {
    const Actions actions = legal_actions(rules, state);
    for (const Verb verb : {Verb::roll, Verb::end_turn, Verb::decline, Verb::pass, Verb::done, Verb::reject,
                            Verb::pay_debt, Verb::declare_bankruptcy, Verb::mortgage, Verb::sell_building}) {
        const auto* const found = std::ranges::find(actions, verb, &Action::verb);
        if (found != actions.end()) return *found;
    }
    return *std::ranges::find(actions, Verb::sell_all, &Action::verb);
}

std::vector<Outcome> every_outcome(const Rules& rules, const State& state) {
    std::vector<Outcome> outcomes;
    const auto consider = [&](const Outcome& outcome) {
        if (!check(rules, state, outcome)) outcomes.push_back(outcome);
    };
    for (int first = 1; first <= 6; ++first) {
        for (int second = first; second <= 6; ++second) {
            for (int third = 0; third <= (rules.options.speed_die ? 6 : 0); ++third)
                consider(Roll::of(first, second, third));
        }
    }
    for (const Deck deck : both_decks) {
        for (int card = 0; card < cards_per_deck; ++card) consider(Drawn{deck, card});
    }
    return outcomes;
}

Odds odds_of_safest_move(const Rules& rules, const State& state, Seat seat, int most_rolls) {
    Odds safest{0, 2};
    for (const Action& move : legal_actions(rules, state)) {
        const Odds odds = odds_of_turn(rules, after(rules, state, move), seat, most_rolls);
        if (odds.bankruptcy < safest.bankruptcy) safest = odds;
    }
    return safest;
}

}  // namespace

bool can_win_alone(const Rules& rules, const State& state) {
    return SoloSearch(rules, pending(state).seat).wins(state);
}

bool can_win_by_a_trade(const Rules& rules, const State& state) {
    const Seat seat = pending(state).seat;
    for (const Seat rival : SeatSet::first(state.seats) - SeatSet{seat}) {
        for (const Bundle& give : every_lot(rules, state, seat)) {
            for (const Bundle& get : every_lot(rules, state, rival)) {
                if (wins_with_goods(rules, state,
                                    {.verb = Verb::offer, .to = rival, .give = give, .get = get}))
                    return true;
            }
        }
    }
    return false;
}

AuctionSolver::AuctionSolver(const Rules& rules, const State& opening, Seat seat)
    : rules_(rules), opening_(opening), seat_(seat) {
    for (const Seat bidder : SeatSet::first(opening.seats)) means_[bidder] = raisable(rules, opening, bidder);
    known_.assign(std::size_t{8} * (opening.seats << opening.seats) * (std::ranges::max(means_.values) + 1),
                  -1);
}

bool AuctionSolver::wins(const State& state) const {
    const task::Auction& auction = *state.waiting_for<task::Auction>();
    unsigned passed = 0;
    for (const Seat seat : SeatSet::first(state.seats))
        passed |= auction.passed[seat] ? 1U << index(seat) : 0;
    return wins(index(auction.asked), auction.bidder == Seat::none ? max_seats : index(auction.bidder),
                auction.high_bid, passed);
}

bool AuctionSolver::wins_if_sold(Seat buyer, Money bid) const {
    State state = opening_;
    while (prompt(state) == Prompt::bid) {
        if (pending(state).seat != buyer) {
            apply(rules_, state, Action{Verb::pass});
        } else if (state.players[buyer].cash < bid) {
            apply(rules_, state,
                  Action{Verb::mortgage, (state.players[buyer].deeds - state.mortgaged).front()});
        } else {
            apply(rules_, state, Action{.verb = Verb::bid, .amount = bid});
        }
    }
    for (const Square deed : state.players[state.turn].deeds - state.mortgaged)
        apply(rules_, state, Action{Verb::mortgage, deed});
    return after(rules_, state, Action{Verb::end_turn}).winner == seat_;
}

/// `bidder` is `max_seats` before the first bid. `asked` is the first seat that might still answer.
bool AuctionSolver::wins(int asked, int bidder, Money high_bid, unsigned passed) const {
    const int seats = opening_.seats;
    int skipped = 0;
    for (; skipped < seats && (asked == bidder || (passed >> asked & 1U) != 0); ++skipped)
        asked = (asked + 1) % seats;
    if (skipped == seats) return wins_if_sold(bidder == max_seats ? Seat::none : seat_at(bidder), high_bid);

    std::int8_t& known = known_[(((high_bid * 8 + bidder) * seats + asked) << seats) + passed];
    if (known < 0) {
        const bool wanted = seat_at(asked) == seat_;
        const int next = (asked + 1) % seats;
        bool found = wins(next, bidder, high_bid, passed | 1U << asked) == wanted;
        for (Money bid = means_[seat_at(asked)]; bid > high_bid && !found; --bid)
            found = wins(next, asked, bid, passed) == wanted;
        known = found == wanted ? 1 : 0;
    }
    return known == 1;
}

Odds odds_of_turn(const Rules& rules, const State& state, Seat seat, int most_rolls) {
    State now = state;
    while (pending(now).kind == Pending::Kind::decision && now.turn == state.turn) {
        if (prompt(now) == Prompt::roll && most_rolls-- == 0) break;
        if (prompt(now) == Prompt::move) return odds_of_safest_move(rules, now, seat, most_rolls);
        apply(rules, now, idle_move(rules, now));
    }
    if (!pending(now).is_chance()) return {now.winner == seat ? 1.0 : 0.0, now.playing(seat) ? 0.0 : 1.0};
    Odds odds;
    const std::vector<Outcome> outcomes = every_outcome(rules, now);
    for (const Outcome& outcome : outcomes) {
        const Roll* roll = std::get_if<Roll>(&outcome);
        const double chance = roll == nullptr
                                  ? 1.0 / outcomes.size()
                                  : (roll->doubles() ? 1.0 : 2.0) / (roll->count() == 3 ? 216 : 36);
        const Odds next = odds_of_turn(rules, after(rules, now, outcome), seat, most_rolls);
        odds.win += chance * next.win;
        odds.bankruptcy += chance * next.bankruptcy;
    }
    return odds;
}

}  // namespace parlor::monopoly::testing
