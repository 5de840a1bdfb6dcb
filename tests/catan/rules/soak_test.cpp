// Long seeded runs: what is listed as legal, and how long random games last.
#include <algorithm>

#include "catan/rules/edition.hpp"
#include "catan/rules/fuzzer.hpp"
#include "catan/rules/names.hpp"
#include "catan/rules/scenario.hpp"
#include "match/simulation/play_bots.hpp"
#include "parlor/catan/game.hpp"
#include "support/catch.hpp"
#include "support/expect.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

using VerbSet = IdSet<Verb, verb_names.size()>;

Rules random_island(std::uint64_t seed, const Options& options) {
    const Edition& edition = standard_edition();
    return edition.rules(edition.blueprint.shuffled(Random(seed)), options);
}

/// The verbs of the actions that are listed, having compared those with what `check` accepts.
VerbSet compare_list(const Rules& rules, const View& view) {
    std::vector<Action> listed;
    VerbSet verbs;
    for (const Action action : legal_actions(rules, view)) {
        expect(!check(rules, view, action), "a listed action is not legal");
        if (action.verb != Verb::discard) listed.push_back(action);
        verbs.insert(action.verb);
    }
    std::vector<Action> accepted;
    for (const Action& action : candidate_actions()) {
        if (!check(rules, view, action)) accepted.push_back(action);
    }
    expect(std::ranges::is_permutation(listed, accepted), "the list differs from what is legal");
    return verbs;
}

void compare_verbs(const Rules& rules, const View& view, VerbSet possible) {
    if (!view.hand.cards.empty()) {
        const Resource held = view.hand.cards.nth(0);
        const Terms terms{Cards::of(held), held == Resource::ore ? wool : ore};
        for (const Action& proposal : {Action::offer(terms), Action::counter(terms)}) {
            if (!check(rules, view, proposal)) possible.insert(proposal.verb);
        }
    }
    for (const Verb verb : VerbSet::all()) {
        if (check_verb(rules, view, verb).has_value() == possible.contains(verb))
            FAIL("check_verb is wrong about " << name_in(verb_names, verb));
    }
}

}  // namespace

TEST_CASE("for any seat, the listed actions are exactly the legal ones, and check_verb agrees") {
    VerbSet listed;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Rules rules = random_island(seed, {.points_to_win = 12, .robber_takes_from_all = seed % 4 == 3});
        // A small bank runs out, which the standard one seldom does.
        if (seed % 2 == 0) rules.supplies.bank = 5 * one_of_each;
        State state = new_game(rules, 2 + seed % 3);
        for (int step = 0; step < 2000 && state.winner == nobody; ++step) {
            const Pending next = pending(state);
            const View view = view_of(state, step % 8 == 0 ? seat_at(random.below(state.seats)) : next.seat);
            const VerbSet verbs = compare_list(rules, view);
            compare_verbs(rules, view, verbs);
            listed |= verbs;
            if (next.is_chance()) {
                apply(rules, state, random_outcome(rules, state, random));
            } else {
                apply(rules, state, any_action(rules, state, random));
            }
        }
    }
    CHECK(listed == VerbSet::all() - VerbSet{Verb::offer, Verb::counter});
}

TEST_CASE("four random players take as long as they do in other engines") {
    constexpr int games = 400;
    const PerSeat<Level> levels{{Level::random, Level::random, Level::random, Level::random}};
    double decisions = 0;
    double turns = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Rules rules = random_island(seed, {});
        const Playout game =
            play_bots(Match<Game>(rules, {new_game(rules, 4), {}}, seed), levels,
                      [&](Seat /*seat*/, const auto&... known) { return decide(rules, known...); });
        decisions += game.progress.decisions;
        turns += game.progress.turns;
    }
    CHECK(decisions / games == Approx(970).epsilon(0.1));
    CHECK(turns / games == Approx(330).epsilon(0.1));
}
