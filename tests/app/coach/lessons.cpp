#include "app/coach/lessons.hpp"

#include "catan/module/module.hpp"
#include "monopoly/module/module.hpp"
#include "review/coach/coach.hpp"
#include "support/bot_steps.hpp"

namespace parlor::app {

std::unique_ptr<Session> played_badly(std::unique_ptr<Session> game, int steps) {
    for (int step = 0; step < steps && !game->over(); ++step) {
        const Pending next = game->pending();
        if (next.is_chance() || game->setup()[next.seat].controller.is_bot()) {
            take_step(*game);
            continue;
        }
        const Json legal = game->protocol().legal_actions();
        const auto passive = std::ranges::find_if(legal, [](const Json& move) {
            return move["type"] == "decline" || move["type"] == "pass" || move["type"] == "end_turn" ||
                   move["type"] == "roll";
        });
        Json events = Json::array();
        game->protocol().act(next.seat, Field(passive != legal.end() ? *passive : legal.front()), events);
    }
    return game;
}

std::unique_ptr<Session> missed_win(std::string_view seats) {
    constexpr Deals short_game{"catan", "beginner_island=true points_to_win=5"};
    constexpr std::string_view position = R"({
        "buildings": {"1,0,N": {"owner": 0, "kind": "settlement"},
                      "1,1,N": {"owner": 1, "kind": "city"}, "-1,0,N": {"owner": 1, "kind": "city"},
                      "0,1,N": {"owner": 2, "kind": "city"}, "0,-1,N": {"owner": 2, "kind": "city"}},
        "roads": {"1,0,NW": 0, "1,1,NE": 1, "-1,0,NW": 1, "0,1,NW": 2, "0,-1,NW": 2},
        "hands": [[1,0,0,2,3],[0,0,2,0,0],[0,0,0,0,0]],
        "development": [{"knight": 1, "victory_point": 3, "road_building": 1}, {}, {}]})";
    return short_game.staged(seats, position, R"(["roll", {"dice": [1, 1]}, "end_turn"])");
}

std::unique_ptr<Session> missed_group() {
    return Deals{"monopoly", "auctions=false"}.staged(
        "human,easy",
        R"({"players": [{"square": 14}, {}], "deeds": {"16": {"owner": 0}, "18": {"owner": 0}}})",
        R"(["roll", {"dice": [2, 3]}, "decline"])");
}

review::CoachFindings findings_in(const Driver& driver) {
    const std::array games{monopoly::game_module(), catan::game_module()};
    return review::coach(*module_for(games, driver.session().kind()).reviewer(driver.session()),
                         {.effort = 0});
}

void study(Driver& driver, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        driver.click(id);
        driver.await_threads();
        driver.settle();
    }
}

int position_of(const Driver& driver) {
    return static_cast<int>(driver.shell.table().status().steps);
}

}  // namespace parlor::app
