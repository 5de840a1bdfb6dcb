#include "parlor/monopoly/rules.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>

#include "monopoly/rules/referee.hpp"
#include "monopoly/rules/silent.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly {
namespace {

void deal_deeds(const Rules& rules, State& state, Random& random) {
    const int wanted = rules.options.dealt_deeds * state.seats;
    SquareSet left = rules.board.deeds;
    if (wanted > left.size()) {
        throw Error("bad_option", msg_n("with {players} players, at most {count} deed can be dealt to each",
                                        "with {players} players, at most {count} deeds can be dealt to each",
                                        left.size() / state.seats, {{"players", state.seats}}));
    }
    for (int dealt = 0; dealt < wanted; ++dealt) {
        auto deed = left.begin();
        for (int skip = random.below(left.size()); skip > 0; --skip) ++deed;
        state.players[seat_at(dealt % state.seats)].deeds.insert(*deed);
        left.erase(*deed);
    }
}

/// The dearest deal is counted, so that the same options are never good with one seed and bad with another.
void check_goal(const Rules& rules) {
    const Options& options = rules.options;
    PerSquare<Money> prices{};
    for (const Square deed : rules.board.deeds) prices[deed] = rules.board[deed].price;
    std::ranges::sort(prices, std::greater{});
    const Money worth =
        std::accumulate(prices.begin(), prices.begin() + options.dealt_deeds, options.opening_cash());
    if (options.net_worth_goal > worth) return;
    const Arguments sums{{"goal", dollars(options.net_worth_goal)}, {"worth", dollars(worth)}};
    throw Error(
        "bad_option",
        options.dealt_deeds == 0
            ? msg("the net worth goal of {goal} must be above the {worth} that each player starts with", sums)
            : msg("the net worth goal of {goal} must be above the {worth} that a player can start with, in "
                  "cash and free deeds",
                  sums));
}

}  // namespace

State new_game(const Rules& rules, int seats, Random random) {
    if (seats < min_seats || seats > max_seats)
        throw Error("bad_seats", msg("a game has two to six players"));
    State state;
    state.seats = seats;
    for (int at = 0; at < seats; ++at) {
        state.players[seat_at(at)] = {.cash = rules.options.opening_cash(),
                                      .first_lap = !rules.options.first_lap_buying};
    }
    deal_deeds(rules, state, random);
    if (rules.options.net_worth_goal > 0) check_goal(rules);
    state.tasks.push_back(task::StartRoll{});
    return state;
}

[[gnu::flatten]] void apply(const Rules& rules, State& state, const Action& action, EventSink* sink) {
    Referee(rules, state, sink).act(pending(state).seat, action);
}

[[gnu::flatten]] void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink) {
    Referee(rules, state, sink).resolve(outcome);
}

// These are flattened, so that the compiler sees that there is no sink and drops every event.

[[gnu::flatten]] void end_turn_silently(const Rules& rules, State& state) {
    Referee(rules, state, nullptr).end_turn();
}

[[gnu::flatten]] void throw_silently(const Rules& rules, State& state, Roll roll) {
    Referee(rules, state, nullptr).resolve(roll);
}

[[gnu::flatten]] void draw_silently(const Rules& rules, State& state, Random& random) {
    Referee(rules, state, nullptr)
        .resolve(random_card(rules, state, state.waiting_for<task::Draw>()->deck, random));
}

void adjourn(const Rules& rules, State& state, EventSink* sink) {
    PARLOR_ASSERT(!state.tasks.empty());
    Referee(rules, state, sink).finish(event::GameOver::By::agreement);
}

void call_time(const Rules& /*rules*/, State& state, EventSink* sink) {
    PARLOR_ASSERT(!state.tasks.empty());
    if (state.time_called) return;
    state.time_called = true;
    if (sink != nullptr) sink->on_event(event::TimeCalled{}, state);
}

Drawn random_card(const Rules& rules, const State& state, Deck deck, Random& random) {
    PARLOR_ASSERT(state.deck(deck).undrawn != 0);
    const unsigned undrawn = state.deck(deck).undrawn;
    unsigned rest = undrawn;
    for (int skip = random.below(std::popcount(undrawn)); skip > 0; --skip) rest &= rest - 1;
    // Records name a card by its effect, so of equal cards the first is always the one drawn.
    const auto& cards = rules.board.cards(deck);
    unsigned first = undrawn;
    while (cards[std::countr_zero(first)] != cards[std::countr_zero(rest)]) first &= first - 1;
    return {deck, std::countr_zero(first)};
}

Outcome random_outcome(const Rules& rules, const State& state, Random& random) {
    if (const auto* draw = state.waiting_for<task::Draw>())
        return random_card(rules, state, draw->deck, random);
    if (dice_due(state) == 3) return random_roll(random, 3);
    // Reading a variant whole just after writing it in parts would stall the processor.
    static constexpr auto rolls = [] {
        std::array<std::array<Outcome, 6>, 6> all;
        for (int pair = 0; pair < 36; ++pair) all[pair / 6][pair % 6] = Roll::of(pair / 6 + 1, pair % 6 + 1);
        return all;
    }();
    const Roll roll = random_roll(random);
    return rolls[roll.first - 1][roll.second - 1];
}

Actions legal_actions(const Rules& rules, const State& state) {
    Actions actions;
    const Pending next = pending(state);
    if (next.kind != Pending::Kind::decision) return actions;
    const auto consider = [&](const Action& action) {
        if (!check(rules, state, next.seat, action)) actions.push_back(action);
    };
    // The `random` bot picks by position, so its seeded games depend on this order.
    for (const Verb verb : {Verb::roll, Verb::buy, Verb::decline, Verb::pass, Verb::pay_fine,
                            Verb::use_jail_card, Verb::pay_debt, Verb::declare_bankruptcy, Verb::accept,
                            Verb::reject, Verb::done, Verb::resign, Verb::end_turn}) {
        consider({verb});
    }
    for (const Verb verb :
         {Verb::build, Verb::sell_building, Verb::sell_all, Verb::mortgage, Verb::unmortgage}) {
        for (const Square deed : state.players[next.seat].deeds) consider({verb, deed});
    }
    if (const auto* auction = state.waiting_for<task::Auction>()) {
        consider({.verb = Verb::bid, .amount = auction->high_bid + 1});
    }
    if (prompt(state) == Prompt::move) {
        for (const int steps : move_choices(state.dice))
            actions.push_back({.verb = Verb::move, .steps = steps});
    }
    return actions;
}

}  // namespace parlor::monopoly
