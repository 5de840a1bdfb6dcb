// Expert's games, and its weighing of moves for hints and the coach.
#include <algorithm>
#include <numeric>

#include "catan/bots/bot_game.hpp"
#include "catan/bots/expert/playout.hpp"
#include "catan/random_map.hpp"
#include "catan/rules/invariants.hpp"
#include "support/catch.hpp"
#include "support/stopped.hpp"

namespace parlor::catan::testing {
namespace {

Weighing<Action> weighed(const BotMatch& match, const std::optional<Action>& also = {}, float effort = 1) {
    Brief brief = match.brief(Level::expert);
    brief.effort = effort;
    return weigh(match.rules(), match.view(), match.memory(), brief, also);
}

float loss_of(const BotMatch& match, const Action& played) {
    const Weighing<Action> moves = weighed(match, played);
    const auto found = std::ranges::find(moves, played, &WeighedMove<Action>::action);
    REQUIRE(found != moves.end());
    return moves.front().chance - found->chance;
}

void check_is_a_weighing(const BotMatch& match, const Weighing<Action>& moves) {
    REQUIRE(!moves.empty());
    CHECK(std::ranges::is_sorted(moves, std::greater{}, &WeighedMove<Action>::chance));
    for (const WeighedMove<Action>& move : moves) {
        CHECK(!check(match.rules(), match.view(), move.action));
        CHECK(std::ranges::count(moves, move.action, &WeighedMove<Action>::action) == 1);
        CHECK((move.chance >= 0 && move.chance <= 1 && move.error >= 0));
    }
}

}  // namespace

TEST_CASE("Expert finishes games at every size of table, on any map and with every option") {
    for (int seats = min_seats; seats <= max_seats; ++seats) {
        CAPTURE(seats);
        const bool simple = seats % 2 == 1;
        const Options options{8, simple ? 0 : 7, simple, seats == 4, seats > 4};
        BotMatch match = seats % 3 == 0 ? new_match(random_map(seats, seats), seats, seats, options)
                                        : new_match(seats, seats, options);
        CHECK(play_out(match, Level::expert) != Seat::none);
    }
}

TEST_CASE("Expert beats three Medium even with no search past its turn") {
    constexpr int games = 24;
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        std::vector levels(4, Level::medium);
        levels[game % 4] = Level::expert;
        BotMatch match = new_match(4, 7000 + game);
        wins += play_out(match, levels) == seat_at(game % 4) ? 1 : 0;
    }
    CHECK(wins > games / 3);
}

TEST_CASE("any legal move can be weighed, among legal choices from best to worst") {
    for (int number = 0; number < varied_tables; ++number) {
        BotMatch match = varied_match(number);
        Random random(number);
        play_out(match, Level::easy, [&](const BotMatch& now, const Move& move) {
            if (random.below(12) != 0) return;
            CAPTURE(number, now.log().size());
            const LegalActions legal = legal_actions(now.rules(), now.view());
            const Action played = random.below(2) == 0 ? move.action : legal[random.below(legal.size())];
            const Weighing<Action> moves = weighed(now, played, 0.2F);
            check_is_a_weighing(now, moves);
            CHECK(std::ranges::count(moves, played, &WeighedMove<Action>::action) == 1);

            const PerSeat<float> chances = estimate_chances(now.rules(), now.state());
            CHECK(std::accumulate(chances.values.begin(), chances.values.end(), 0.F) == Approx(1));
        });
    }
}

TEST_CASE("a hint's first move is the one that Expert makes, and a stop still gives legal moves") {
    BotMatch match = new_match(4, 3);
    play_out(match, Level::medium, [&](const BotMatch& now, const Move&) {
        if (now.progress().decisions % 13 != 0) return;
        CAPTURE(now.log().size());
        Brief brief = now.brief(Level::expert);
        const Weighing<Action> moves = weighed(now);
        check_is_a_weighing(now, moves);
        CHECK(moves.front().action == decide(now.rules(), now.view(), now.memory(), brief).action);

        brief.stop = stopped();
        check_is_a_weighing(now, weigh(now.rules(), now.view(), now.memory(), brief));
        CHECK(!check(now.rules(), now.view(), decide(now.rules(), now.view(), now.memory(), brief).action));
    });
}

TEST_CASE("five cards for one is a loss, and the order of two purchases is none") {
    Scene scene;
    scene.hand(0).cards = cards(0, 0, 1, 0, 0);
    scene.hand(1).cards = cards(0, 0, 0, 2, 3);
    BotMatch gift = scene.start();
    require(gift.act(seat_at(0), Action::offer({cards(0, 0, 1, 0, 0), cards(0, 0, 0, 2, 3)}, {seat_at(1)})));
    CHECK(loss_of(gift, {Verb::accept}) > 0.05F);
    CHECK(loss_of(gift, {Verb::reject}) == 0);

    scene.hand(0).cards = cards(0, 0, 0, 4, 6);
    const BotMatch cities = scene.start();
    for (const Corner corner : scene.state.players[seat_at(0)].settlements)
        CHECK(loss_of(cities, Action::city(corner)) < 0.005F);
    CHECK(loss_of(cities, {Verb::end_turn}) > 0.05F);
}

TEST_CASE("passing up a sure win costs all that is left to chance") {
    Scene scene;
    scene.rules.options.points_to_win = 3;
    scene.hand(0).cards = cards(0, 0, 0, 2, 3);
    const BotMatch match = scene.start();
    CHECK(weighed(match).front().chance == 1);
    for (const Corner corner : scene.state.players[seat_at(0)].settlements)
        CHECK(loss_of(match, Action::city(corner)) == 0);
    CHECK(loss_of(match, {Verb::end_turn}) > 0.1F);
}

TEST_CASE("a playout keeps the rules, and its luck averages nothing") {
    const Scene scene;
    const BotMatch match = scene.start();
    const bots::Evaluator evaluator(match.rules(), bots::style_of(Level::expert));
    constexpr int playouts = 400;
    double sum = 0;
    double squares = 0;
    for (int seed = 0; seed < playouts; ++seed) {
        bots::Playout playout(evaluator, match.state(), true, seed);
        for (int turn = 0; turn < 16; ++turn) {
            playout.finish_turn();
            playout.pass_turn();
        }
        REQUIRE(!find_fault(match.rules(), playout.position().state));
        const double luck = playout.luck()[seat_at(0)];
        sum += luck;
        squares += luck * luck;
    }
    CHECK(squares / playouts > 1e-3);
    CHECK(std::abs(sum) < 3.5 * std::sqrt(squares));
}

}  // namespace parlor::catan::testing
