// Long seeded runs: random play under audit, and where the tokens land.
#include "monopoly/rules/auditor.hpp"
#include "monopoly/rules/fuzzer.hpp"
#include "monopoly/rules/published_landings.hpp"
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

struct Coverage {
    std::set<Verb> verbs;
    std::set<std::size_t> events;
};

void play_under_audit(const Options& options, int seats, Random random, Coverage& coverage) {
    constexpr int most_steps = 4000;
    const Rules rules = rules_with(options);
    State state = new_game(rules, seats, random);
    State unheard = state;
    Auditor auditor(rules, state);
    const auto play = [&](const auto& step, const Verdict& refusal) {
        if (refusal) FAIL(refusal->message);
        apply(rules, state, step, &auditor);
        apply(rules, unheard, step);
        auditor.audit(state);
    };
    for (int step = 0; step < most_steps && state.winner == Seat::none; ++step) {
        if (pending(state).is_chance()) {
            const Outcome outcome = random_outcome(rules, state, random);
            play(outcome, check(rules, state, outcome));
        } else {
            const Action action = any_action(rules, state, random);
            coverage.verbs.insert(action.verb);
            play(action, check(rules, state, pending(state).seat, action));
        }
    }
    CHECK(state == unheard);
    coverage.events.insert(auditor.kinds_seen().begin(), auditor.kinds_seen().end());
}

/// Leaves jail at once, and buys nothing.
Verb tourist_move(const State& state) {
    if (prompt(state) == Prompt::buy) return Verb::decline;
    if (prompt(state) == Prompt::end_turn) return Verb::end_turn;
    if (!state.players[state.turn].in_jail) return Verb::roll;
    return state.jail_cards(state.turn) > 0 ? Verb::use_jail_card : Verb::pay_fine;
}

}  // namespace

TEST_CASE("random play under every preset keeps the invariants") {
    const Options options = preset(GENERATE("standard", "official", "quick"));
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        play_under_audit(options, 2 + seed % 3, Random(seed), coverage);
    }
}

TEST_CASE("random play under any mix of options keeps the invariants, and reaches every move and event") {
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        Random random(seed, Stream::setup, 0);
        play_under_audit(random_options(random), 2 + seed % 3, Random(seed), coverage);
    }
    CHECK(coverage.verbs.size() == static_cast<std::size_t>(Verb::counter) + 1);
    CHECK(coverage.events.size() == std::variant_size_v<Event>);
}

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
