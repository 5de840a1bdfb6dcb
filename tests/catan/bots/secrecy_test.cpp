// A bot's move never depends on a card that its seat cannot see.
#include "catan/bots/bot_game.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

template <class Kind>
Pile<Kind> draw(Pile<Kind>& pool, int count, Random& random) {
    Pile<Kind> drawn;
    for (; count > 0; --count) {
        const Kind card = pool.nth(random.below(pool.size()));
        --pool[card];
        ++drawn[card];
    }
    return drawn;
}

/// The same state to the eyes of `seat`, with the rivals' hands and the deck dealt again.
State redealt(State state, Seat seat, Random& random) {
    Cards pool;
    for (const Seat rival : state.rivals_of(seat)) {
        pool += state.hands[rival].cards;
        state.deck += state.hands[rival].developments;
    }
    for (const Seat rival : state.rivals_of(seat)) {
        const Player& player = state.players[rival];
        state.hands[rival] = {draw(pool, player.hand_size, random),
                              draw(state.deck, player.development_count, random)};
    }
    return state;
}

bool same(const Move& one, const Move& other) {
    return one.action == other.action && one.reason == other.reason;
}

}  // namespace

TEST_CASE("dealing the hidden cards again changes no move and no reason") {
    Random random(5);
    for (const Level level : bot_levels) {
        int changed = 0;
        BotMatch match = new_match(4, 21);
        play_out(match, std::vector(4, level), [&](const BotMatch& now, const Move& move) {
            const Seat seat = now.pending().seat;
            const State other = redealt(now.state(), seat, random);
            changed += other != now.state() ? 1 : 0;
            REQUIRE(same(move, decide(now.rules(), view_of(other, seat), now.memory(), now.brief(level))));

            const BotMatch resumed(now.rules(), now.now(), 1);
            const BotMatch altered(now.rules(), {other, now.progress()}, 1);
            REQUIRE(same(move_of(resumed, level), move_of(altered, level)));
        });
        CHECK(changed > 200);
    }
}

TEST_CASE("through a match, a rival's draw and a theft between rivals tell a bot nothing") {
    const auto history = [](Development drawn, Resource stolen) {
        Scene scene;
        scene.state.turn = scene.state.tasks.back().seat = seat_at(3);
        scene.hand(3).cards = cards(0, 0, 1, 1, 1);
        scene.hand(1).cards = cards(2, 0, 0, 0, 2);
        scene.hand(0).cards = cards(0, 1, 1, 2, 1);
        scene.deal(3, Development::knight);
        scene.deal(0, Development::monopoly);
        BotMatch match = scene.start();
        const auto act = [&](const Action& action) { require(match.act(match.pending().seat, action)); };
        act({Verb::buy_development});
        require(match.resolve(drawn));
        act({Verb::play_knight});
        const HexSet hexes = grid[scene.state.players[seat_at(1)].settlements.front()].hexes;
        act(Action::robber((hexes - HexSet{scene.state.robber}).front(), seat_at(1)));
        require(match.resolve(stolen));
        act({Verb::end_turn});
        act({Verb::roll});
        require(match.resolve(Roll::of(1, 1)));
        return match;
    };
    const BotMatch one = history(Development::victory_point, Resource::ore);
    const BotMatch other = history(Development::knight, Resource::brick);
    REQUIRE(one.state() != other.state());
    CHECK(one.memory() == other.memory());
    for (const Level level : bot_levels) {
        for (int seed = 0; seed < 10; ++seed)
            CHECK(same(move_of(one, level, seed), move_of(other, level, seed)));
    }
}

}  // namespace parlor::catan::testing
