// What every game's table must do.
#include "app/driver.hpp"
#include "catan/rules/edition.hpp"
#include "monopoly/rules/edition.hpp"
#include "parlor/catan/game.hpp"
#include "parlor/monopoly/game.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

/// Whether the reason for a move in the log reaches the screen in the first two rounds of a game of bots.
template <class Game, class Content>
bool shows_a_reason(std::string_view game) {
    DriverOf<Game, Content> driver(Deals{game}.seeded("medium,easy,medium", 1), {.pace = scene::Pace{4}});
    driver.press(ui::Key::l);
    const auto is_explained = [&](const auto& step) {
        const auto* move = std::get_if<typename Match<Game>::Move>(&step);
        return move != nullptr && !move->reason.empty() && driver.shows(move->reason.message().english());
    };
    for (; driver.session().round() < 3; driver.frame(0.1F)) {
        if (std::ranges::any_of(driver.match().log(), is_explained)) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("a seat passes between a person and a bot in mid-game") {
    Driver driver(Deals{GENERATE("monopoly", "catan")}.seeded("human,human", 1));
    driver.play({"menu", "players"});
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"player.0.level.3", "done"});
    if (driver.can_click("continue")) driver.play({"continue"});
    CHECK(driver.session().setup().seats.front().controller == Level::hard);
    CHECK(driver.session().progress().decisions > 0);
    CHECK(driver.session().pending().seat == seat_at(1));

    const Progress before = driver.session().progress();
    driver.play({"menu", "players", "player.1.level.1", "player.0.level.0", "done"});
    CHECK(driver.session().progress().decisions > before.decisions);
    CHECK(driver.session().setup().humans() == SeatSet{seat_at(0)});
}

TEST_CASE("bots give their reasons") {
    CHECK(shows_a_reason<monopoly::Game, monopoly::Edition>("monopoly"));
    CHECK(shows_a_reason<catan::Game, catan::Edition>("catan"));
}
