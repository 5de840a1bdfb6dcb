// The bots with the speed die: its odds, and the choice after a bus or triples.
#include <ostream>

#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/brute_force.hpp"
#include "monopoly/bots/positions.hpp"
#include "monopoly/bots/search/bankruptcy_risk.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/rules/odds.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

constexpr std::array choosers{Level::easy, Level::medium, Level::hard, Level::baseline};

Scenario with_speed_die(Position position) {
    position.options.speed_die = true;
    position.lapped = SeatSet::first(position.seats);
    return Scenario{position};
}

struct Choice {
    int steps;
    std::string_view reason;

    bool operator==(const Choice&) const = default;
    friend std::ostream& operator<<(std::ostream& out, const Choice& choice) {
        return out << choice.steps << ' ' << choice.reason;
    }
};

Choice choice_of(Level level, const Position& position, int first, int second, Speed speed) {
    CAPTURE(level);
    Scenario game = with_speed_die(position);
    game.roll(first, second, speed);
    const Decision<Action> decision = ask(game, level);
    REQUIRE(game.allows(decision.action));
    return {decision.action.steps, decision.reason.id()};
}

}  // namespace

TEST_CASE("the landing odds with the speed die agree with play, and are higher than without it") {
    constexpr int turns = 60'000;
    const Rules rules = rules_with({.speed_die = true});
    Random random(1);
    PerSquare<int> landings{};
    struct Counter : EventSink {
        explicit Counter(PerSquare<int>& counts) : landings(counts) {}
        void on_event(const Event& event, const State& after) override {
            if (std::holds_alternative<event::Moved>(event)) ++landings[after.players[ann].square];
        }
        PerSquare<int>& landings;
    } counter(landings);
    State state = with_speed_die({.seats = 2, .deeds = {{bob, rules.board.deeds}}}).state();
    for (int turn = 0; turn < turns; ++turn) {
        // About a third of the deeds charge Ann nothing, as at a usual table.
        state.mortgaged = {};
        for (const Square deed : rules.board.deeds)
            state.mortgaged |= random.below(100) < 35 ? SquareSet{deed} : SquareSet{};
        state.players[ann].cash = state.players[bob].cash = 10'000;
        state.players[ann].in_jail = false;
        state.turn = ann;
        while (state.turn == ann) {
            const MoveChoices choices = move_choices(state.dice);
            if (pending(state).is_chance()) {
                apply(rules, state, random_outcome(rules, state, random), &counter);
            } else if (prompt(state) == Prompt::move) {
                apply(rules, state,
                      Action{.verb = Verb::move, .steps = choices.nth(random.below(choices.size()))},
                      &counter);
            } else {
                apply(rules, state, Action{prompt(state) == Prompt::roll ? Verb::roll : Verb::end_turn});
            }
        }
    }
    for (const Square deed : rules.board.deeds) {
        CAPTURE(deed);
        CHECK(static_cast<float>(landings[deed]) / turns == Approx(rules.landings()[deed]).epsilon(0.08));
        CHECK(rules.landings()[deed] > rules.board.landings[deed]);
    }
}

TEST_CASE("the odds of the next roll count the bonus, and a bus that is taken past the rents") {
    const Scenario game = with_speed_die(
        {.squares = {{ann, 10}}, .deeds = {{ann, rules_with({}).board.deeds - SquareSet{13}}, {bob, {13}}}});
    // 1, 2 and the bonus land there, and so does every other bonus unless a card or jail comes first.
    CHECK(next_roll_odds(game.rules(), game.state(), ann, 10)[13] == Approx(1.0 / 3));
}

TEST_CASE("a bot's chance of bankruptcy with the speed die is that of a brute force") {
    int risky = 0;
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(
            random, {.seats = random.between(2, 6), .whole_groups = 2, .stray_deeds = 6, .cash = 150});
        position.options.auctions = false;
        const Scenario game = with_speed_die(position);
        const double least = odds_of_turn(game.rules(), game.state(), ann, 1).bankruptcy;
        const double found = bots::chance_of_bankruptcy(game.rules(), game.state(), ann);
        // The brute force also picks its bus by the cards that are left, which the rule of thumb does not.
        REQUIRE(found >= least - 1e-9);
        REQUIRE(found <= least + 0.02);
        risky += least > 0.05 ? 1 : 0;
    }
    CHECK(risky > 15);
}

TEST_CASE("every bot takes the bus to the square that suits it, and says why") {
    const Level level = GENERATE(from_range(choosers));
    const auto by_bus = [&](Position position) {
        position.squares[ann] = 10;
        return choice_of(level, position, 3, 6, Speed::bus);
    };
    CHECK(by_bus({.deeds = {{ann, {18, 19}}}}) == Choice{6, "could_complete_group"});
    CHECK(by_bus({.deeds = {{ann, {13}}, {bob, oranges}}, .built = {{oranges, 3}}}) ==
          Choice{3, "nothing_to_pay"});
    CHECK(by_bus({.deeds = {{cat, {13}}, {bob, oranges}}, .built = {{oranges, 3}}}) ==
          Choice{3, "avoids_dearer_square"});
    CHECK(by_bus({.deeds = {{cat, {13, 16}}, {bob, {18}}}}) == Choice{9, "deed_for_sale"});
}

TEST_CASE("on triples every bot goes for the deed that completes its group") {
    const Level level = GENERATE(from_range(choosers));
    CHECK(choice_of(level, {.deeds = {{ann, {21, 24}}}}, 2, 2, Speed::two) ==
          Choice{23, "could_complete_group"});
}

TEST_CASE("on triples every bot goes to jail when the whole board is dear") {
    const Level level = GENERATE(from_range(choosers));
    const Board board = rules_with({}).board;
    const Position position{.options = {.limited_buildings = false},
                            .squares = {{ann, 0}},
                            .deeds = {{bob, board.deeds}},
                            .built = {{board.streets, 4}}};
    CHECK(choice_of(level, position, 1, 1, Speed::one) == Choice{30, "jail_is_safer"});
}

TEST_CASE("Medium and Hard think of the roll after the bus") {
    const Level level = GENERATE(Level::medium, Level::hard);
    // Every choice is free, but the longest stops just short of the hotels.
    const Position position{
        .squares = {{ann, 18}},
        .deeds = {{ann, rules_with({}).board.deeds - greens - dark_blues}, {bob, greens | dark_blues}},
        .built = {{greens | dark_blues, 4}}};
    CHECK(choice_of(level, position, 1, 6, Speed::bus) == Choice{1, "best_place_to_be"});
    CHECK(choice_of(Level::easy, position, 1, 6, Speed::bus).steps == 7);
}

TEST_CASE("a bot takes the bus to the goal, and not to a rent that would take a rival there") {
    const Level level = GENERATE(from_range(choosers));
    const Options goal{.net_worth_goal = 4000};
    CHECK(choice_of(level,
                    {.options = goal, .cash = {{ann, 3500}}, .squares = {{ann, 35}}, .deeds = {{ann, {37}}}},
                    1, 4, Speed::bus) == Choice{5, "reaches_goal"});
    // Bob's street is the cheapest stop.
    const Position position{.options = goal,
                            .cash = {{bob, 3855}},
                            .squares = {{ann, 10}},
                            .deeds = {{bob, {13}}, {cat, oranges}},
                            .built = {{oranges, 1}}};
    CHECK(choice_of(level, position, 3, 6, Speed::bus).steps != 3);
}

TEST_CASE("on the last turn a bot takes the bus or triples to a square that wins, if there is one") {
    int won = 0;
    for (int seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(
            random, {.seats = random.between(2, 6), .whole_groups = 1, .stray_deeds = 6, .cash = 2000});
        position.options.auctions = false;
        position.options.speed_die = true;
        position.lapped = SeatSet::first(position.seats);
        const Seat last = seat_at(position.seats - 1);
        make_last_round(position, last, random.between(-200, 100));
        Scenario game = at_turn_of(position, last);
        const Roll roll =
            seed % 3 == 0 ? Roll::of(3, 3, 3) : Roll::of(random.between(1, 3), random.between(4, 6), 4);
        game.roll(roll.first, roll.second, speed_of(roll));
        const auto wins_by = [&](const Action& move) {
            return odds_of_turn(game.rules(), bots::after_action(game.rules(), game.state(), move), last)
                       .win > 0.999;
        };
        if (std::ranges::none_of(legal_actions(game.rules(), game.state()), wins_by)) continue;
        REQUIRE(wins_by(ask(game, Level::medium).action));
        ++won;
    }
    CHECK(won > 50);
}

TEST_CASE("a bot keeps the cash for the rent that its bonus move is about to cost") {
    const Speed speed = GENERATE(Speed::bonus, Speed::none);
    Position position{.cash = {{ann, 700}},
                      .squares = {{ann, 10}},
                      .deeds = {{bob, rules_with({}).board.deeds - SquareSet{15}}},
                      .built = {{oranges, 3}}};
    Scenario game = speed == Speed::none ? Scenario{position} : with_speed_die(position);
    game.roll(2, 3, speed);
    CHECK(ask(game, Level::easy).action.verb == (speed == Speed::bonus ? Verb::decline : Verb::buy));
}
