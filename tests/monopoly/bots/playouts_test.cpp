// Playouts, and the risk of ruin that the valuation sees without them.
#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/choose_move.hpp"
#include "monopoly/bots/evaluation/evaluation.hpp"
#include "monopoly/bots/search/rollout.hpp"
#include "monopoly/bots/search/rollout_comparison.hpp"
#include "monopoly/rules/invariants.hpp"
#include "parlor/monopoly/bots.hpp"
#include "support/catch.hpp"
#include "support/stopped.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

/// What Ann, as Hard, finds that `changed` gains over `position`, given an estimate of nothing.
float gain_found(const Position& position, const Position& changed, const Brief& brief) {
    const Scenario game{position};
    const Memory memory;
    const bots::Situation now{
        game.rules(), game.state(), ann, memory, bots::style_of(Level::hard), game.rules().board.landings,
        brief};
    return bots::RolloutComparison(now, game.state()).gain(Scenario{changed}.state(), 0);
}

float ruin_of_ann(const Position& position) {
    const Scenario game{position};
    return bots::Evaluation(game.rules(), game.state(), game.rules().board.landings,
                            bots::style_of(Level::medium).eval_weights)
        .chance_of_ruin(ann);
}

}  // namespace

TEST_CASE("a playout keeps to the rules under any options, and stops at its last round") {
    int ended = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Rules rules = rules_with(random_options(random));
        State state = new_game(rules, random.between(2, max_seats), random);
        for (int last_round = 10; last_round <= 80 && state.winner == Seat::none; last_round += 10) {
            bots::roll_out(rules, state, last_round, Random(random.next()));
            REQUIRE(find_fault(rules, state) == std::nullopt);
            REQUIRE((state.winner != Seat::none || state.round == last_round + 1));
        }
        ended += players_left(state) == 1 ? 1 : 0;
    }
    CHECK(ended > 10);
}

TEST_CASE("playouts find a group worth having, a rival's worth fearing, and nothing in no change") {
    const Position split{.deeds = {{ann, {16, 18}}, {bob, {19}}}};
    const Brief brief{Level::hard};
    CHECK(gain_found(split, {.deeds = {{ann, oranges}}}, brief) > 0.05F);
    CHECK(gain_found(split, {.deeds = {{bob, oranges}}}, brief) < -0.05F);
    CHECK(gain_found(split, split, brief) == 0);
}

TEST_CASE("a bot that is told to stop runs no playouts") {
    CHECK(gain_found({}, {.deeds = {{ann, oranges}}}, {.level = Level::hard, .stop = stopped()}) == 0);
}

TEST_CASE("Hard gives the same answer however often it is asked") {
    Scenario game{{.deeds = {{ann, {16, 18}}, {bob, {19}}}}};
    game.offer(bob, {.cash = 600}, {.deeds = {19}});
    const auto answer = [&](std::uint64_t seed) {
        return decide(game.rules(), {game.state(), bob}, memory_of(game, bob), {Level::hard, Random(seed)})
            .action;
    };
    for (std::uint64_t seed = 1; seed < 5; ++seed) CHECK(answer(seed) == answer(0));
}

TEST_CASE("the chance of ruin rises with the rivals' rents, and falls with cash") {
    const auto facing_hotels = [](Money cash) {
        return ruin_of_ann({.cash = {{ann, cash}}, .deeds = {{bob, oranges}}, .built = {{oranges, 4}}});
    };
    CHECK(ruin_of_ann({.cash = {{ann, 300}}}) < 0.05F);
    CHECK(facing_hotels(300) > 0.3F);
    CHECK(facing_hotels(1500) < facing_hotels(300) / 2);
    CHECK(facing_hotels(6000) < 0.01F);
}
