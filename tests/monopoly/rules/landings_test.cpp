// Where the tokens land in the long run.
#include "monopoly/rules/published_landings.hpp"
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

/// Leaves jail at once, and buys nothing.
Verb tourist_move(const State& state) {
    if (prompt(state) == Prompt::buy) return Verb::decline;
    if (prompt(state) == Prompt::end_turn) return Verb::end_turn;
    if (!state.players[state.turn].in_jail) return Verb::roll;
    return state.jail_cards(state.turn) > 0 ? Verb::use_jail_card : Verb::pay_fine;
}

}  // namespace

TEST_CASE("two million rolls land as the published table says") {
    constexpr int rolls = 2'000'000;
    constexpr std::size_t in_jail = 40;
    const Rules rules = rules_with({.starting_cash = 50'000});
    Random random(1);
    State state = new_game(rules, 2, random);
    std::array<int, published_landings.size()> landings{};
    for (int rolled = 0; rolled < rolls;) {
        const Verb verb = tourist_move(state);
        apply(rules, state, Action{verb});
        if (verb != Verb::roll) continue;
        while (pending(state).is_chance()) apply(rules, state, random_outcome(rules, state, random));
        const Player& mover = state.players[state.turn];
        ++landings[mover.in_jail ? in_jail : mover.square];
        ++rolled;
    }
    for (std::size_t square = 0; square < landings.size(); ++square) {
        CAPTURE(square);
        CHECK(100.0 * landings[square] / rolls == Approx(published_landings[square]).margin(0.06));
    }
}
