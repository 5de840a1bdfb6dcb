// Expert's weighing of moves, and its evaluation. No test pins a figure that a new network would change.
#include <cmath>
#include <numeric>
#include <set>

#include "monopoly/bots/bot_game.hpp"
#include "monopoly/rules/fuzzer.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

Weighing<Action> weighed(const Scenario& game, const std::optional<Action>& also, float effort = 0.1F) {
    return weigh(game.rules(), {game.state(), game.asked()}, memory_of(game, game.asked()),
                 {.effort = effort}, also);
}

/// The chance that the move loses against the best, less twice its error.
float sure_loss(const Scenario& game, const Action& played) {
    const Weighing<Action> moves = weighed(game, played);
    const auto found = std::ranges::find(moves, played, &WeighedMove<Action>::action);
    REQUIRE(found != moves.end());
    return moves.front().chance - found->chance - 2 * found->error;
}

/// Ann has rolled. She and Bob could each complete a group by a swap.
Scenario split_groups() {
    Scenario game{{.round = 10, .deeds = {{ann, {16, 18, 24}}, {bob, {5, 19, 21, 23}}, {cat, {6, 11, 26}}}}};
    game.land_on(free_parking);
    return game;
}

Action offer_to_bob(Bundle give, Bundle get) {
    return {.verb = Verb::offer, .to = bob, .give = give, .get = get};
}

/// What is wrong with a weighing, or nothing.
std::string fault_in(const Weighing<Action>& moves, const Rules& rules, const State& state,
                     const Action& also) {
    if (std::ranges::count(moves, also, &WeighedMove<Action>::action) != 1)
        return "the move is not there once";
    if (!std::ranges::is_sorted(moves, std::greater{}, &WeighedMove<Action>::chance)) return "out of order";
    for (const WeighedMove<Action>& move : moves) {
        if (check(rules, state, pending(state).seat, move.action)) return "an illegal move";
        if (std::ranges::count(moves, move.action, &WeighedMove<Action>::action) != 1) return "a move twice";
        if (std::isnan(move.chance) || move.chance < 0 || move.chance > 1) return "no chance";
        if (std::isnan(move.error) || move.error < 0) return "no error";
    }
    return {};
}

/// Estimates the chances after every event, in states that no seat ever decides in.
struct Estimates : EventSink {
    explicit Estimates(const Rules& played) : rules(played) {}

    void on_event(const Event& /*event*/, const State& after) override {
        const PerSeat<float> chances = estimate_chances(rules, after);
        sound = sound && std::abs(std::reduce(chances.values.begin(), chances.values.end()) - 1) < 1e-3F;
        for (const Seat seat : SeatSet::all()) sound = sound && (after.playing(seat) || chances[seat] == 0);
    }

    const Rules& rules;
    bool sound = true;
};

}  // namespace

TEST_CASE("Expert weighs any legal move at every prompt, and estimates chances after any event") {
    constexpr int steps = 400;
    std::set<Prompt> prompts;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Rules rules = rules_with(random_options(random));
        State state = new_game(rules, min_seats + static_cast<int>(seed % 5), Random(seed));
        Estimates estimates(rules);
        for (int step = 0; step < steps && !state.tasks.empty(); ++step) {
            if (pending(state).is_chance()) {
                apply(rules, state, random_outcome(rules, state, random), &estimates);
                continue;
            }
            const Action action = any_action(rules, state, random);
            if (random.below(16) == 0 || !prompts.contains(prompt(state))) {
                const View view{state, pending(state).seat};
                const Brief brief{.level = Level::expert, .effort = step % 4 == 0 ? 0.004F : 0};
                CAPTURE(seed, step, action.verb);
                REQUIRE(fault_in(weigh(rules, view, {}, brief, action), rules, state, action).empty());
                REQUIRE(weigh(rules, view, {}, brief).front().action ==
                        decide(rules, view, {}, brief).action);
                prompts.insert(prompt(state));
            }
            apply(rules, state, action, &estimates);
        }
        CAPTURE(seed);
        CHECK(estimates.sound);
    }
    CHECK(prompts.size() == static_cast<std::size_t>(Prompt::none));
}

TEST_CASE("Expert's weighing repeats with its seed") {
    const Scenario game = split_groups();
    const Weighing<Action> first = weighed(game, {});
    const Weighing<Action> second = weighed(game, {});
    REQUIRE(first.size() > 1);
    CHECK(std::ranges::equal(first, second, [](const auto& one, const auto& other) {
        return one.action == other.action && one.chance == other.chance && one.error == other.error;
    }));
}

TEST_CASE("Expert that is told to stop plays nothing out, whatever its effort") {
    Scenario game{{.round = 10, .cash = {{ann, 700}}, .deeds = {{ann, oranges}, {bob, reds}}}};
    game.land_on(free_parking);
    std::stop_source source;
    source.request_stop();
    const Weighing<Action> hurried =
        weigh(game.rules(), {game.state(), ann}, {}, {.stop = source.get_token(), .effort = 1000});
    CHECK(game.allows(hurried.front().action));
    CHECK(hurried.front().chance == weighed(game, {}, 0).front().chance);
    CHECK(hurried.front().chance != weighed(game, {}).front().chance);
}

TEST_CASE("Expert offers a swap that gains both sides, with its reason") {
    const Scenario game = split_groups();
    const WeighedMove<Action> best = weighed(game, {}).front();
    REQUIRE(best.action.verb == Verb::offer);
    CHECK_FALSE(best.reason.empty());
    Scenario traded = game;
    traded.trade(best.action.to, best.action.give, best.action.get);
    for (const Seat seat : {ann, best.action.to})
        CHECK(estimate_chances(game.rules(), traded.state())[seat] >
              estimate_chances(game.rules(), game.state())[seat]);
}

TEST_CASE("a gift is a large loss, and an offer that only a fool would take costs nothing") {
    const Scenario game = split_groups();
    CHECK(sure_loss(game, offer_to_bob({.deeds = {24}}, {.cash = 1})) > 0.05F);

    const Action greedy = offer_to_bob({.cash = 1}, {.deeds = {19}});
    const Weighing<Action> moves = weighed(game, greedy);
    CHECK(moves.front().action != greedy);
    CHECK(std::ranges::find(moves, greedy, &WeighedMove<Action>::action)->chance >
          moves.front().chance - 1e-5F);
}

TEST_CASE("plain blunders are sure losses") {
    SECTION("taking a pittance for the street that completes a rival's group") {
        Scenario game = split_groups();
        game.offer(bob, {.cash = 10}, {.deeds = {19}});
        CHECK(sure_loss(game, {Verb::accept}) > 0.03F);
    }
    SECTION("declining the street that completes a group") {
        Scenario game{{.round = 8, .deeds = {{ann, {16, 18}}}}};
        game.land_on(19);
        CHECK(sure_loss(game, {Verb::decline}) > 0.03F);
    }
    SECTION("bidding everything for a utility") {
        Scenario game{{.options = preset("official")}};
        game.land_on(12);
        game.act(Verb::decline);
        CHECK(sure_loss(game, {.verb = Verb::bid, .amount = 1500}) > 0.05F);
    }
    SECTION("leaving a group bare as rivals come up to it") {
        Scenario game{{.round = 10,
                       .squares = {{bob, 11}, {cat, 11}, {dan, 12}},
                       .deeds = {{ann, oranges}, {bob, reds}},
                       .built = {{reds, 3}}}};
        game.land_on(free_parking);
        CHECK(sure_loss(game, {Verb::end_turn}) > 0.01F);
    }
    SECTION("resigning") {
        CHECK(sure_loss(split_groups(), {Verb::resign}) > 0.1F);
    }
}

TEST_CASE("another order of the same building loses nothing") {
    Scenario game{{.round = 10, .cash = {{ann, 3000}}, .deeds = {{ann, oranges}, {bob, reds}}}};
    game.land_on(free_parking);
    for (const Square street : oranges) CHECK(sure_loss(game, {Verb::build, street}) <= 0);
}

TEST_CASE("Expert's estimates match how Medium's games end") {
    // The squared error of even chances for four is 0.75.
    const Rules rules = rules_with(preset("standard"));
    double squares = 0;
    double favourites = 0;
    double favourites_won = 0;
    int count = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        std::optional<PerSeat<float>> chances;
        const auto estimate = [&](const State& state, const Decision<Action>& /*decision*/) {
            if (state.round == 20 && !chances) chances = estimate_chances(rules, state);
        };
        const Seat winner =
            play_game(rules, std::vector<Controller>(4, Level::medium), seed, estimate).winner;
        if (!chances) continue;
        ++count;
        for (const Seat seat : SeatSet::first(4))
            squares += std::pow((*chances)[seat] - (seat == winner ? 1 : 0), 2);
        const float most = std::ranges::max(chances->values);
        favourites += most;
        favourites_won += (*chances)[winner] == most ? 1 : 0;
    }
    CHECK(squares / count < 0.55);
    CHECK(std::abs(favourites - favourites_won) / count < 0.1);
}
