// Five and six seats, where a partner has a turn after each roller.
#include <algorithm>

#include "catan/bots/bot_game.hpp"
#include "catan/bots/endgames.hpp"
#include "catan/bots/evaluation/evaluator.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/win_threats.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

constexpr Seat me = seat_at(0);

/// Ends turns by the rules until the seat has a main prompt again.
bots::NextTurn play_to_next_turn(const Rules& rules, State& state, Seat seat) {
    int rolls = 0;
    do {
        apply(rules, state, Action{Verb::end_turn});
        if (state.prompt() != Prompt::roll) continue;
        apply(rules, state, Action{Verb::roll});
        apply(rules, state, Roll::of(1, 1));
        ++rolls;
    } while (state.turn != seat);
    return {rolls, state.partners_part};
}

/// Seat 0 has the cards for a settlement that would hand a rival the longest road, and with it the game.
std::optional<Endgame> with_a_fatal_cut(Random& random) {
    Endgame endgame = random_endgame(Motif::cuts, random, 6);
    State& state = endgame.state;
    const Rules& rules = endgame.rules;
    for (const Corner site : settlement_sites(rules.grid(), state, me)) {
        if (check(rules, state, me, Action::settlement(site))) continue;
        State cut = state;
        apply(rules, cut, Action::settlement(site));
        const Seat heir = cut.longest_road;
        if (heir == Seat::none || heir == me || heir == state.longest_road) continue;
        endgame.rules.options.points_to_win = public_points(cut, heir);
        for (const Seat seat : state.everyone()) {
            if (points(state, seat) + (seat == me ? 1 : 0) >= rules.options.points_to_win)
                return std::nullopt;
        }
        return endgame;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("a bot knows how many rolls come before each seat's next turn, at every table") {
    for (int seats = min_seats; seats <= max_seats; ++seats) {
        Scene scene(1, seats);
        for (int turn = 0; turn < 2 * seats; ++turn) {
            for (const Seat seat : scene.state.everyone()) {
                CAPTURE(seats, turn, index(seat));
                State later = scene.state;
                const bots::NextTurn truth = play_to_next_turn(scene.rules, later, seat);
                const bots::NextTurn known = bots::next_turn_of(scene.state, seat);
                CHECK(known.rolls == truth.rolls);
                CHECK(known.as_partner == truth.as_partner);
                CHECK(known.rolls <= bots::most_rolls_to_wait);
            }
            apply(scene.rules, scene.state, Action{Verb::end_turn});
            scene.state.tasks.back().prompt = Prompt::main;
        }
    }
}

TEST_CASE("a bot that would ask for a card as the roller asks for none as the partner, even to win") {
    Scene scene(1, 6);
    scene.rules.options.points_to_win = GENERATE(6, 10);
    scene.deal(0, Development::victory_point, 3);
    scene.hand(0).cards = cards(3, 0, 0, 2, 2);
    for (int rival = 1; rival < 6; ++rival) scene.hand(rival).cards = cards(0, 1, 0, 0, 4);
    for (const Level level : careful_levels) {
        scene.give_turn_to(0);
        CHECK(move_of(scene.start(), level).action.verb == Verb::offer);
        scene.give_turn_to(0, true);
        const BotMatch match = scene.start();
        CHECK_FALSE(check(match.rules(), match.view(), move_of(match, level).action));
    }
}

TEST_CASE("a big hand is at no risk from a 7 when its seat is about to be the partner") {
    Scene scene(1, 6);
    const auto cost_of_the_limit = [&](int seat) {
        State state = scene.state;
        state.hands[seat_at(seat)].cards = cards(2, 2, 2, 2, 2);
        Rules lenient = scene.rules;
        lenient.options.discard_limit = 0;
        const bots::Style& style = bots::style_of(Level::medium);
        return bots::Evaluator(lenient, style).evaluate(state).strengths[seat_at(seat)] -
               bots::Evaluator(scene.rules, style).evaluate(state).strengths[seat_at(seat)];
    };
    CHECK(cost_of_the_limit(3) == 0);
    CHECK(cost_of_the_limit(1) > 0);
    CHECK(cost_of_the_limit(2) > cost_of_the_limit(1));
}

TEST_CASE("a trade is a threat by what a roll may add only if a roll comes before that rival's turn") {
    // Seat 3 lacks a city. With the grain it would lack one ore, which its best corner may bring.
    int threats = 0;
    for (int seed = 1; seed <= 8; ++seed) {
        CAPTURE(seed);
        Scene scene(seed, 6);
        scene.rules.options.points_to_win = 3;
        scene.hand(3).cards = cards(0, 0, 1, 1, 2);
        const auto is_threat = [&](int roller, const Cards& given) {
            Scene asked = scene;
            asked.give_turn_to(roller);
            asked.hand(roller).cards = given;
            const BotMatch match = asked.start();
            const View view = match.view();
            const Brief brief = match.brief(Level::medium);
            const bots::Situation situation(match.rules(), view, match.memory(), brief,
                                            bots::style_of(Level::medium));
            return bots::WinThreats(situation).may_let_partner_win({given, cards(0, 0, 1, 0, 0)}, seat_at(3));
        };
        CHECK(is_threat(0, cards(0, 0, 0, 1, 1)));
        CHECK_FALSE(is_threat(0, cards(0, 0, 0, 1, 0)));
        threats += is_threat(2, cards(0, 0, 0, 1, 0)) ? 1 : 0;
    }
    CHECK(threats >= 3);
}

TEST_CASE("no bot builds the settlement that hands a rival the longest road and the game") {
    Random random(3);
    int positions = 0;
    for (int tries = 0; tries < 60'000 && positions < 12; ++tries) {
        const std::optional<Endgame> endgame = with_a_fatal_cut(random);
        if (!endgame) continue;
        CAPTURE(tries);
        const Level level = bot_levels[positions++ % bot_levels.size()];
        BotMatch match(endgame->rules, {endgame->state}, 1);
        while (match.state().turn == me && match.state().winner == Seat::none) {
            Brief brief = match.brief(level);
            brief.left_in_peace = match.state().everyone();
            require(match.pending().is_chance()
                        ? match.resolve(match.random_outcome())
                        : match.act(me, decide(match.rules(), match.view(), match.memory(), brief).action));
        }
        if (match.state().winner == me) continue;
        for (const Seat rival : match.state().rivals_of(me))
            CHECK(public_points(match.state(), rival) < match.rules().options.points_to_win);
    }
    CHECK(positions == 12);
}

TEST_CASE("a partner's turn counts toward how long a card has been kept back") {
    Scene scene(1, 6);
    scene.deal(3, Development::knight);
    BotMatch match = scene.start();
    require(match.act(me, {Verb::end_turn}));
    require(match.act(seat_at(3), {Verb::end_turn}));
    REQUIRE(match.pending().seat == seat_at(1));
    CHECK(match.memory().turns_unplayed[seat_at(3)] == 1);
}

}  // namespace parlor::catan::testing
