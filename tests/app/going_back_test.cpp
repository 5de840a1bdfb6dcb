// Undo, replay and real dice, by clicking.
#include <fmt/core.h>

#include "app/catan/driver.hpp"
#include "app/monopoly/driver.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using app::no_faults;

namespace {

void scrub_to(app::Driver& driver, float share) {
    const ui::Rect bar = driver.find("timeline")->rect.inset(9, 0);
    driver.click_pixel({bar.x + bar.width * share, bar.centre().y});
}

std::unique_ptr<Session> played(std::string_view game, int steps) {
    std::unique_ptr<Session> session = app::Deals{game}.seeded("human,human,human", 2);
    take_steps(*session, steps);
    while (session->pending().is_chance()) take_step(*session);
    return session;
}

}  // namespace

TEST_CASE("undo takes back houses one at a time, and the end of a turn, but not a roll") {
    monopoly::Driver driver(monopoly::deals.staged("human,human",
                                                   R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}}})",
                                                   R"(["roll", {"dice": [4, 6]}])"));
    const monopoly::State rolled = driver.state();
    CHECK_THAT(driver.refusal("undo"), mentions("last roll"));
    driver.play({"manage", "build.1", "build.3", "manager.close", "end_turn", "undo"});
    CHECK(driver.can_click("end_turn"));
    driver.play({"undo"});
    CHECK(driver.player(0).cash == 1450);
    driver.press(ui::Key::z);
    CHECK(driver.state() == rolled);
    CHECK_FALSE(driver.shows("builds"));
    CHECK_FALSE(driver.can_click("undo"));
    driver.play({"end_turn", "roll"});
    CHECK_FALSE(driver.can_click("undo"));
}

TEST_CASE("undo takes back a road, but not a played card or a bot's move") {
    catan::Driver driver(catan::deals.staged(
        "human,easy,easy",
        catan::around_the_eight(
            R"("hands": [[1,1,0,0,0],[0,0,0,0,1],[0,0,0,0,0]], "development": [{"monopoly": 1},{},{}])"),
        catan::idle_roll));
    const catan::State rolled = driver.state();
    driver.play({"build.road"});
    driver.click_pixel(ui::drawn(driver.shell.kit()).targets.at(0).pixel);
    driver.settle();
    CHECK(driver.cards(0).empty());
    driver.play({"undo"});
    CHECK(driver.state() == rolled);

    const std::unique_ptr<Session> session = driver.session().clone();
    Json events = Json::array();
    session->protocol().act(seat_at(0), Field(parse_json(R"({"type": "play_monopoly", "resource": "ore"})")),
                            events);
    CHECK_THROWS_WITH(session->undo(), mentions("Nothing can be taken back"));

    driver.click("end_turn");
    while (driver.state().turn != seat_at(2)) driver.frame();
    CHECK_FALSE(driver.can_click("undo"));
}

TEST_CASE("a replay is scrubbed, stepped and played through the game's own states") {
    const std::string game = GENERATE("monopoly", "catan");
    app::Driver driver(played(game, 100'000));
    const Session& whole = driver.session();
    const auto agrees = [&] {
        const Status& shown = driver.shell.table().status();
        const std::unique_ptr<Session> then = whole.history().branch(shown.steps, whole.setup());
        return shown.progress == then->progress() && shown.pending == then->pending() &&
               shown.round == then->round();
    };
    const auto position = [&] { return driver.shell.table().status().steps; };
    driver.settle();
    driver.play({"replay"});
    CHECK(driver.layout_faults() == no_faults);
    CHECK(position() == 0);
    CHECK_FALSE(driver.can_click("last_move"));

    for (const float share : {0.8F, 0.3F, 0.55F}) {
        scrub_to(driver, share);
        CHECK(static_cast<float>(position()) / static_cast<float>(whole.steps()) ==
              Approx(share).margin(0.01));
        CHECK(agrees());
    }
    const std::size_t middle = position();
    driver.play({"next_move"});
    CHECK(position() > middle);
    CHECK(agrees());
    driver.play({"last_move"});
    CHECK(position() == middle);
    const Seat turn = driver.shell.table().status().turn;
    driver.play({"next_turn"});
    CHECK(driver.shell.table().status().turn != turn);
    driver.play({"last_turn"});
    CHECK(driver.shell.table().status().turn == turn);
    CHECK(position() <= middle);

    driver.play({"moment.0"});
    CHECK(position() > 0);
    CHECK(position() < middle);
    CHECK(agrees());
    driver.play({"speed.3", "play"});
    CHECK(position() == whole.steps());
    CHECK(agrees());
    CHECK_FALSE(driver.can_click("branch"));
    driver.play({"close"});
    CHECK(driver.can_click("results"));
}

TEST_CASE("play from here starts a new game with any seats, and keeps the first") {
    const ScratchFolder library;
    app::Driver driver(played(GENERATE("monopoly", "catan"), 150), {.seed = 2, .library = library.path()});
    const std::string first = record_of(driver.session());
    driver.play({"menu", "replay"});
    scrub_to(driver, 0.5F);
    const Json there = driver.session()
                           .history()
                           .branch(driver.shell.table().status().steps, driver.session().setup())
                           ->state({});
    const int idle_seat = (there["pending"]["seat"].get<int>() + 1) % 3;
    driver.play({"branch", fmt::format("player.{}.level.2", idle_seat)});
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"branch.yes"});

    // Several people play, so nobody's hidden cards are carried over.
    const auto in_public = [](Json state) {
        for (const char* secret : {"hands", "development", "points"}) state.erase(secret);
        return state;
    };
    CHECK(in_public(driver.session().state({})) == in_public(there));
    CHECK(driver.session().setup().seed != 2);
    CHECK(driver.session().setup().humans().size() == 2);
    CHECK_FALSE(driver.can_click("undo"));
    const std::vector<KeptGame> kept = list_games(library.path());
    CHECK(kept.size() == 2);
    CHECK(std::ranges::any_of(
        kept, [&](const KeptGame& each) { return read_file(each.folder / "game.json") == first; }));
}

TEST_CASE("play from here does not show a rival's real cards to the person who takes their seat") {
    const std::string secrets =
        R"("hands": [[1,0,0,0,0],[0,0,0,0,7],[0,0,7,0,0]], "development": [{},{"monopoly": 2},{}])";
    catan::Driver driver(catan::deals.staged("human,easy,easy", catan::around_the_eight(secrets)));
    const catan::State real = driver.state();
    driver.play({"menu", "replay", "branch", "player.1.level.0"});
    CHECK(driver.shows("hidden cards dealt again"));
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"branch.yes", "confirm.yes"});
    REQUIRE(driver.session().setup().humans().size() == 2);
    CHECK(driver.state().hands[seat_at(0)] == real.hands[seat_at(0)]);
    CHECK(driver.cards(1) != real.hands[seat_at(1)].cards);
    CHECK(driver.state().hands[seat_at(1)].developments != real.hands[seat_at(1)].developments);
}

TEST_CASE("people can throw their own dice, while the bots use the table's") {
    const std::string game = GENERATE("monopoly", "catan");
    app::Driver driver(game == "catan"
                           ? catan::deals.staged("human,easy,easy", catan::around_the_eight(R"("turn": 0)"))
                           : monopoly::deals.staged("human,easy", R"({"round": 1})"));
    driver.play({"menu", "players", "real_dice", "done", "roll"});
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"die.0.4"});
    CHECK_FALSE(driver.can_click("dice.enter"));

    app::Driver resumed(SavedGame(driver.session().clone()).load_file());
    resumed.settle();
    resumed.play({"dice.table"});
    CHECK(resumed.session().progress().throws == 1);

    driver.play({"die.1.5", "die.1.6", "dice.enter"});
    CHECK(driver.session().state({})["dice"] == Json::array({4, 6}));
    driver.play({"end_turn"});
    CHECK(driver.session().progress().throws > 1);
    CHECK(driver.find("dice.enter") == nullptr);
}

TEST_CASE("real dice are not offered with a balanced deck") {
    app::Driver driver;
    driver.play({"new.catan", "real_dice", "option.balanced_dice"});
    CHECK_THAT(driver.refusal("start"), mentions("cannot be balanced"));
    driver.play({"real_dice", "starter.1", "start", "menu", "players"});
    CHECK(driver.find("real_dice") == nullptr);
}

TEST_CASE("a game of 10,000 rounds is saved, loaded and scrubbed") {
    using namespace monopoly;
    std::unique_ptr<Session> session = deals.seeded("human,human", 1);
    Match<Game>& match = SessionOf<Game, Edition>::of(*session).match();
    while (match.state().round <= 10'000) {
        if (match.pending().is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        constexpr std::array idle{Verb::roll, Verb::decline, Verb::pass, Verb::end_turn};
        const bool moved =
            std::ranges::any_of(idle, [&](Verb verb) { return !match.act(match.pending().seat, {verb}); });
        if (!moved) take_step(*session);
    }
    const ScratchFolder folder;
    save_game(*session, folder / "long.json");
    app::Driver driver(load_game(std::array{&session->kind()}, folder / "long.json"));
    CHECK(driver.session().state({}) == session->state({}));
    driver.play({"menu", "replay"});
    scrub_to(driver, 0.5F);
    CHECK(driver.shell.table().status().round == Approx(5000).margin(100));
    CHECK(driver.layout_faults() == no_faults);
}
