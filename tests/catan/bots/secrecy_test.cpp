// A bot's move never depends on a card that its seat cannot see.
#include <algorithm>

#include "catan/bots/bot_game.hpp"
#include "catan/classic.hpp"
#include "catan/session/codec.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

/// Returns a match with the same public history, in which only the deciding seat keeps its hidden cards.
BotMatch with_other_secrets(BotMatch match, std::uint64_t seed) {
    match.branch(match.log().size(), seed);
    Codec::deal_afresh(match, {match.pending().seat});
    return match;
}

bool same(const Move& one, const Move& other) {
    return one.action == other.action && one.reason.id() == other.reason.id() &&
           one.reason.figures() == other.reason.figures();
}

}  // namespace

TEST_CASE("a bot decides alike in two matches that differ only in cards that its seat has not seen") {
    constexpr int decisions_apart = 11;
    for (const Level level : bot_levels) {
        int other_resources = 0;
        int other_developments = 0;
        for (int game = 0; game < varied_tables; ++game) {
            BotMatch match = varied_match(20 + game);
            play_out(match, level, [&](const BotMatch& real, const Move&) {
                const int decision = real.progress().decisions;
                if (decision % decisions_apart != 0) return;
                CAPTURE(name_of(level), game, decision);
                const BotMatch other = with_other_secrets(real, decision);
                REQUIRE(other.view() == real.view());

                const auto differ_in = [&](auto Hand::* part) {
                    return !std::ranges::equal(real.state().hands.values, other.state().hands.values, {},
                                               part, part);
                };
                other_resources += differ_in(&Hand::cards) ? 1 : 0;
                other_developments += differ_in(&Hand::developments) ? 1 : 0;

                // Each match built the seat's memory from its own events.
                REQUIRE(other.memory() == real.memory());
                REQUIRE(same(move_of(other, level, decision), move_of(real, level, decision)));
            });
        }
        CAPTURE(name_of(level));
        CHECK(other_resources >= 20);
        CHECK(other_developments >= 20);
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
        const HexSet hexes = classic_grid()[scene.state.players[seat_at(1)].settlements.front()].hexes;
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
