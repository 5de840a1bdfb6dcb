// Games with mistakes in them, and ways to wait for the coach.
#pragma once

#include "app/driver.hpp"
#include "review/coach/report.hpp"

namespace parlor::app {

/// The coach then goes by Expert's evaluation alone, which is quick.
inline ShellOptions with_coach(std::optional<std::filesystem::path> library = std::nullopt) {
    return {.seed = 1, .library = std::move(library), .coach_effort = 0.0F};
}

/// Plays on for that many steps. People do nothing where they may, and else make the first legal move.
std::unique_ptr<Session> played_badly(std::unique_ptr<Session> game, int steps);
/// The first seat could have won with a city, and has ended its turn. It also holds cards to play and to
/// trade.
std::unique_ptr<Session> missed_win(std::string_view seats = "human,easy,easy");
/// The first seat has declined the deed that would have completed its group.
std::unique_ptr<Session> missed_group();

/// What the coach finds in the driver's game, at the effort that the tests use.
review::CoachFindings findings_in(const Driver& driver);
/// Clicks each in turn, and waits for the coach after each.
void study(Driver& driver, std::initializer_list<std::string_view> ids);
/// How many steps lead to the position on the screen.
int position_of(const Driver& driver);

}  // namespace parlor::app
