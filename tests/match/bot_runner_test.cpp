#include "match/bot_runner.hpp"

#include "parlor/catan/game.hpp"
#include "parlor/catan/standard.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

TEST_CASE("a bot's answer is never given for another position with as many moves behind it") {
    const Rules rules = standard_rules(Random(1));
    const Match<Game> start(rules, {new_game(rules, 3), {}}, 1);
    const auto settled = [&](std::size_t choice) {
        Match<Game> match = start;
        require(match.act(seat_at(0), Game::legal_actions(rules, match.state())[choice]));
        return match;
    };
    BotRunner<Game> runner;
    // Now and then the first answer is ready at once, which proves nothing.
    for (int trial = 0; trial < 20; ++trial) {
        const Match<Game> undone = settled(0);
        runner.poll(undone, undone.brief(Level::hard), {});
        Match<Game> played = settled(30);
        std::optional<BotRunner<Game>::Answer> answer;
        while (!answer) answer = runner.poll(played, played.brief(Level::hard), std::chrono::milliseconds{5});
        CHECK_FALSE(played.act(seat_at(0), answer->action));
    }
}
