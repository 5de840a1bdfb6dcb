// Positions in which a sensible player's move is plain.
#include "catan/bots/bot_game.hpp"
#include "catan/classic.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

constexpr Seat me = seat_at(0);

/// Nobody is open to offers, and it stops short of ending the turn.
void play_turn(BotMatch& match, Level level) {
    while (match.pending().kind != Pending::Kind::over) {
        if (match.pending().is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        Brief brief = match.brief(level);
        brief.left_in_peace = match.state().everyone();
        const Action action = decide(match.rules(), match.view(), match.memory(), brief).action;
        if (action.verb == Verb::end_turn) return;
        require(match.act(me, action));
    }
}

}  // namespace

TEST_CASE("an opening yields well, and in most resources") {
    constexpr int games = 12;
    for (const Level level : bot_levels) {
        CAPTURE(name_of(level));
        int yield = 0;
        int kinds = 0;
        for (int game = 0; game < games; ++game) {
            BotMatch match = new_match(4, game);
            while (match.state().opening) {
                const Seat seat = match.pending().seat;
                require(
                    match.act(seat, move_of(match, index(seat) == game % 4 ? level : Level::medium).action));
            }
            Cards sum;
            for (const Corner corner : match.state().players[seat_at(game % 4)].settlements)
                sum += yield_of(match.rules().island, corner);
            yield += sum.size();
            kinds += kind_count - std::ranges::count(sum.counts, 0);
        }
        CHECK(yield >= 18 * games);
        CHECK(kinds >= 3.25 * games);
    }
}

TEST_CASE("a win that takes bank trades and a card is found") {
    for (const Level level : careful_levels) {
        Scene scene;
        scene.rules.options.points_to_win = 5;
        scene.deal(0, Development::victory_point);
        scene.deal(0, Development::year_of_plenty);
        scene.hand(0).cards = cards(4, 0, 4, 2, 4);
        BotMatch match = scene.start();
        play_turn(match, level);
        CHECK(match.state().winner == me);
    }
}

TEST_CASE("a knight that wins is played before the roll") {
    for (const Level level : bot_levels) {
        Scene scene;
        scene.rules.options.points_to_win = 5;
        scene.state.tasks.back().prompt = Prompt::roll;
        scene.state.players[me].knights = 2;
        scene.state.deck[Development::knight] -= 2;
        scene.deal(0, Development::victory_point);
        scene.deal(0, Development::knight);
        const Move move = move_of(scene.start(), level);
        CHECK(move.action.verb == Verb::play_knight);
        CHECK(move.reason.id() == "takes_largest_army");
    }
}

TEST_CASE("the robber goes to the leader, and never to the bot's own hex") {
    for (const Level level : careful_levels) {
        for (int seed = 1; seed <= 9; ++seed) {
            CAPTURE(name_of(level), seed);
            const int leader = 1 + seed % 3;
            Scene scene(seed);
            scene.put_ahead(leader);
            for (int rival = 1; rival < 4; ++rival) scene.hand(rival).cards = cards(1, 0, 1, 1, 1);
            scene.state.tasks.push_back({Prompt::robber, me});
            const Action action = move_of(scene.start(), level).action;
            CHECK(action.other == seat_at(leader));
            CHECK_FALSE(classic_grid()[action.hex].corners.meets(scene.state.players[me].buildings()));
        }
    }
}

TEST_CASE("a bot that is far ahead of everybody still builds all that it can") {
    for (const Level level : bot_levels) {
        CAPTURE(name_of(level));
        Scene scene(1, 2);
        scene.rules.options.points_to_win = 15;
        scene.deal(0, Development::victory_point, 5);
        scene.deal(0, Development::knight, 8);
        scene.state.card_played = true;
        scene.hand(0).cards = cards(0, 0, 0, 4, 6);
        BotMatch match = scene.start();
        play_turn(match, level);
        CHECK(match.state().players[me].cities.size() == 2);
    }
}

TEST_CASE("a monopoly names what the rivals hold") {
    for (const Level level : bot_levels) {
        Scene scene;
        scene.deal(0, Development::monopoly);
        for (int rival = 1; rival < 4; ++rival) scene.hand(rival).cards = cards(0, 0, 0, 0, 2);
        scene.hand(0).cards = cards(0, 0, 0, 2, 0);
        scene.hand(2).cards = cards(0, 1, 0, 0, 3);
        CHECK(move_of(scene.start(), level).action == Action::monopoly(Resource::ore));
    }
}

TEST_CASE("a discard keeps the cards for a city") {
    for (const Level level : careful_levels) {
        Scene scene;
        scene.hand(0).cards = cards(0, 0, 5, 2, 3);
        scene.state.tasks.push_back({Prompt::robber, me});
        scene.state.tasks.push_back({Prompt::discard, me});
        CHECK(move_of(scene.start(), level).action == Action::discard(cards(0, 0, 5, 0, 0)));
    }
}

}  // namespace parlor::catan::testing
