// The limit on the search for a win.
#include "catan/bots/bot_game.hpp"
#include "catan/bots/winning/sure_win.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {

TEST_CASE("a search with a huge hand on the large island may give up, and the bot still builds") {
    int given_up = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        Scene scene(seed, 6);
        scene.rules.options = {.points_to_win = 15, .discard_limit = 0};
        scene.hand(0).cards = cards(20, 20, 10, 20, 12);
        const BotMatch match = scene.start();
        bots::Effort effort;
        bots::SureWinSearch search(match.rules(), match.state(), seat_at(0), effort);
        const bool is_sure = search.is_sure({match.state(), seat_at(0)});
        CHECK_FALSE((is_sure && effort.is_spent()));
        given_up += effort.is_spent() ? 1 : 0;
        const Action action = move_of(match, Level::hard).action;
        CHECK_FALSE(check(match.rules(), match.view(), action));
        CHECK(action.verb != Verb::end_turn);
    }
    CHECK(given_up > 0);
}

TEST_CASE("a win is still seen to be sure when five rivals must discard first") {
    // The year of plenty needs the ore that the last rival must put back in the empty bank.
    Scene scene(1, 6);
    scene.rules.options = {.points_to_win = 6, .friendly_robber = true};
    scene.deal(0, Development::victory_point, 3);
    scene.deal(0, Development::year_of_plenty);
    scene.hand(0).cards = cards(0, 0, 0, 2, 2);
    scene.state.tasks.push_back({Prompt::robber, seat_at(0)});
    for (int seat = 5; seat > 0; --seat) {
        scene.hand(seat).cards = seat == 5 ? cards(0, 0, 0, 0, 10) : cards(3, 3, 3, 3, 3);
        scene.state.tasks.push_back({Prompt::discard, seat_at(seat)});
    }
    const BotMatch match = scene.start();
    bots::Effort effort;
    CHECK(bots::SureWinSearch(match.rules(), match.state(), seat_at(0), effort)
              .is_sure({match.state(), seat_at(0)}));
}

}  // namespace parlor::catan::testing
