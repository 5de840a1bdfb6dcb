// The friendly robber, and the reasons for moving any robber.
#include <algorithm>

#include "catan/bots/bot_game.hpp"
#include "catan/bots/endgames.hpp"
#include "catan/bots/winning/sure_win.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

constexpr Seat me = seat_at(0);

void audit_robber_move(const Rules& rules, const State& state, const Move& move) {
    const Hex hex = move.action.hex;
    const HexSet legal = robber_sites(rules, state);
    const HexSet blocking =
        (legal & rules.grid().hexes_at(all_buildings(state) - state.players[state.turn].buildings())) -
        rules.island.deserts() - HexSet{state.robber};
    const std::string_view id = move.reason.id();
    CAPTURE(id);
    if (id == "only_hex") CHECK(legal.size() == 1);
    if (id == "rivals_protected") CHECK((blocking.empty() && rules.options.friendly_robber));
    if (id == "nothing_to_block") CHECK_FALSE(blocking.contains(hex));
    if (id == "blocks_leader" || id == "best_block") CHECK(blocking.contains(hex));
    if (id.starts_with("robs_")) CHECK(move.action.other != Seat::none);
}

}  // namespace

TEST_CASE("while everybody is protected, a bot says so, and claims no theft for a knight") {
    Scene scene;
    scene.rules.options.friendly_robber = true;
    for (int seat = 1; seat < 4; ++seat) scene.hand(seat).cards = cards(1, 1, 1, 1, 1);
    Scene robbing = scene;
    robbing.state.tasks.push_back({Prompt::robber, me});
    scene.deal(0, Development::knight, 3);
    for (const Level level : bot_levels) {
        CHECK(move_of(robbing.start(), level).reason.id() == "rivals_protected");
        const Move move = move_of(scene.start(), level);
        CHECK(move.reason.id() == (move.action.verb == Verb::play_knight ? "counts_toward_army" : ""));
    }
}

TEST_CASE("on any map, with or without the friendly robber, the reason for a robber's move is true") {
    int harmless = 0;
    int forced = 0;
    for (int number = 0; number < 900; ++number) {
        CAPTURE(number);
        Random random(number, Stream::games, 2);
        Endgame endgame = random_endgame(number % 3 == 0 ? Motif::purchases : Motif::protection, random);
        endgame.rules.options.points_to_win += 8;
        endgame.state.tasks.push_back({Prompt::robber, me});
        const BotMatch match(endgame.rules, {endgame.state}, 1);
        const Move move = move_of(match, bot_levels[number / 3 % bot_levels.size()]);
        REQUIRE_FALSE(check(match.rules(), match.view(), move.action));
        audit_robber_move(match.rules(), match.state(), move);
        harmless += move.reason.id() == "rivals_protected" ? 1 : 0;
        forced += move.reason.id() == "only_hex" ? 1 : 0;
    }
    CHECK(harmless > 20);
    CHECK(forced > 0);
}

TEST_CASE("a bot builds first when its own protection keeps a knight from the card that wins") {
    int late_knights = 0;
    for (int number = 0; number < 300; ++number) {
        Random random(number, Stream::games, 3);
        const Endgame endgame = random_endgame(Motif::protection, random);
        const View view = view_of(endgame.state, me);
        bots::Effort effort;
        bots::SureWinSearch search(endgame.rules, view, me, effort);
        const std::optional<Action> first = search.first_action({endgame.rules, view, {}});
        const bool needs_a_card = view.hand.cards.size() < 2 * endgame.rules.costs.city.size() &&
                                  view.hand.developments.size() == 1;
        late_knights += needs_a_card && first && first->verb == Verb::build_city ? 1 : 0;
    }
    CHECK(late_knights > 10);
}

}  // namespace parlor::catan::testing
