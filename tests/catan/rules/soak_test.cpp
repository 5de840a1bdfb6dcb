// Long seeded runs: what is listed as legal, an audit of whole games, and how long random games last.
#include <algorithm>

#include "catan/any_table.hpp"
#include "catan/rules/auditor.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/fuzzer.hpp"
#include "catan/rules/names.hpp"
#include "catan/rules/scenario.hpp"
#include "match/simulation/play_bots.hpp"
#include "parlor/catan/game.hpp"
#include "parlor/catan/standard.hpp"
#include "support/catch.hpp"
#include "support/expect.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

using VerbSet = IdSet<Verb, verb_names.size()>;

Rules any_rules(const AnyTable& table, Random& random) {
    const auto toss = [&] { return random.below(2) == 0; };
    const Options options{.points_to_win = random.between(5, 15),
                          .discard_limit = toss() ? 7 : random.between(0, 12),
                          .robber_takes_from_all = toss(),
                          .balanced_dice = toss(),
                          .friendly_robber = toss()};
    const Edition edition = edition_with(table.map);
    Rules rules = edition.rules(edition.blueprint.shuffled(Random(random.next())), options, table.seats);
    // A small bank runs out, which the standard one seldom does.
    if (random.below(3) == 0) rules.supplies.bank = 5 * one_of_each;
    return rules;
}

/// Takes any legal step in each of the two games, of which only the first is heard.
void step_both(const Rules& rules, State& state, State& unheard, EventSink* sink, Random& random) {
    const auto take = [&](const auto& step) {
        apply(rules, state, step, sink);
        apply(rules, unheard, step);
    };
    if (pending(state).is_chance()) {
        take(random_outcome(rules, state, random));
    } else {
        take(any_action(rules, state, random));
    }
    expect(state == unheard, "a game goes differently when nobody listens");
}

/// The verbs of the actions that are listed, having compared those with what `check` accepts.
VerbSet compare_list(const Rules& rules, const View& view, const std::vector<Action>& candidates) {
    std::vector<Action> listed;
    VerbSet verbs;
    for (const Action action : legal_actions(rules, view)) {
        expect(!check(rules, view, action), "a listed action is not legal");
        if (action.verb != Verb::discard) listed.push_back(action);
        verbs.insert(action.verb);
    }
    std::vector<Action> accepted;
    for (const Action& action : candidates) {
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

TEST_CASE("on any map, the listed actions of any seat are exactly the legal ones, and check_verb agrees") {
    VerbSet listed;
    std::uint64_t seed = 0;
    for (const AnyTable& table : every_table(20)) {
        CAPTURE(table.map.title, table.seats, ++seed);
        Random random(seed);
        const Rules rules = any_rules(table, random);
        const std::vector<Action> candidates = candidate_actions(rules.grid());
        State state = new_game(rules, table.seats);
        State unheard = state;
        for (int step = 0; step < 2000 && state.winner == nobody; ++step) {
            // Most prompts are for a roll or the rest of a turn, and a sample of those will do.
            const bool usual = state.prompt() == Prompt::roll || state.prompt() == Prompt::main ||
                               pending(state).is_chance();
            if (!usual || random.below(4) == 0) {
                const Seat seat =
                    random.below(8) == 0 ? seat_at(random.below(state.seats)) : pending(state).seat;
                const VerbSet verbs = compare_list(rules, view_of(state, seat), candidates);
                compare_verbs(rules, view_of(state, seat), verbs);
                listed |= verbs;
            }
            step_both(rules, state, unheard, nullptr, random);
        }
    }
    CHECK(listed == VerbSet::all() - VerbSet{Verb::offer, Verb::counter});
}

TEST_CASE("random play passes an audit at every size of table, on every map, under any options") {
    std::uint64_t seed = 0;
    SeatSet winners;
    int partners_wins = 0;
    int cornered_robbers = 0;
    for (const AnyTable& table : every_table(80)) {
        CAPTURE(table.map.title, table.seats, ++seed);
        Random random(seed, Stream::games, 0);
        const Rules rules = any_rules(table, random);
        State state = new_game(rules, table.seats);
        State unheard = state;
        Auditor auditor(rules, state);
        for (int step = 0; step < 3000 && state.winner == nobody; ++step) {
            cornered_robbers +=
                state.prompt() == Prompt::robber && robber_sites(rules, state).contains(state.robber);
            step_both(rules, state, unheard, &auditor, random);
            auditor.audit(state);
        }
        if (state.winner == nobody) continue;
        winners.insert(state.winner);
        partners_wins += state.partners_part;
    }
    CHECK(winners == SeatSet::all());
    CHECK(partners_wins > 2);
    CHECK(cornered_robbers > 2);
}

TEST_CASE("four random players take as long as they do in other engines") {
    constexpr int games = 400;
    const PerSeat<Level> levels{{Level::random, Level::random, Level::random, Level::random}};
    double decisions = 0;
    double turns = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Rules rules = standard_rules(Random(seed));
        const Playout game =
            play_bots(Match<Game>(rules, {new_game(rules, 4), {}}, seed), levels,
                      [&](Seat /*seat*/, const auto&... known) { return decide(rules, known...); });
        decisions += game.progress.decisions;
        turns += game.progress.turns;
    }
    CHECK(decisions / games == Approx(970).epsilon(0.1));
    CHECK(turns / games == Approx(330).epsilon(0.1));
}
