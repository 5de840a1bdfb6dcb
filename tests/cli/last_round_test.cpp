#include "match/simulation/last_round.hpp"

#include "catan/session/kind.hpp"
#include "match/choice.hpp"
#include "monopoly/session/kind.hpp"
#include "support/catch.hpp"

using namespace parlor;

TEST_CASE("bots play to a setup's round limit, and to 1,000 rounds if it has none") {
    const auto last_round = [](const GameFlags& flags) {
        const std::array games{&monopoly::game_kind(), &catan::game_kind()};
        return last_round_for_bots(choose_game(games, flags, "easy,easy", 1).setup);
    };
    CHECK(last_round({.assignments = {"round_limit=2500"}}) == 2500);
    CHECK(last_round({.preset = "quick"}) == 25);
    CHECK(last_round({}) == 1000);
    CHECK(last_round({.game = "catan"}) == 1000);
}
