// What the screen of an online game has around its board: chat, banners, and the host's dialogs.
#include "app/monopoly/driver.hpp"
#include "app/online/party.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

struct TwoAndABot {
    Party party{monopoly::deals.staged("human,human,easy", "{}"), {{"speed", 100}, {"grace_seconds", 5}}};
    Driver& ada = party.join("Ada");
    Driver& bo = party.join("Bo");
};

void write(Driver& screen, std::u32string_view text) {
    for (const char32_t letter : text) {
        // A real keyboard sends the key, and then its letter.
        if (letter == U't' || letter == U' ') screen.press(letter == U't' ? ui::Key::t : ui::Key::space);
        screen.shell.surface().queue(ui::Typed{letter});
    }
    screen.press(ui::Key::enter);
}

}  // namespace

TEST_CASE_METHOD(TwoAndABot,
                 "chat stays text, takes no shortcut, and is shown briefly to those who have it closed") {
    ada.send({ui::KeyChanged{ui::Key::c, true}, ui::Typed{U'c'}, ui::KeyChanged{ui::Key::c, false}});
    write(ada, U"{0} %s ##t");
    write(ada, U"t t");
    party.pass(1);
    CHECK(party.session().steps() == 0);
    CHECK(ada.find("offer") == nullptr);
    const std::deque<guest::ChatLine>& lines = bo.shell.visit()->guest().chat();
    CHECK(lines[lines.size() - 2].text == "{0} %s ##t");
    CHECK(bo.shows("{0} %s ##t"));
    CHECK(bo.shows("t t"));

    party.pass(8);
    CHECK_FALSE(bo.shows("t t"));
    const auto has_badge = [&] {
        return std::ranges::count(ui::drawn(bo.shell.kit()).labels, "2", &ui::Label::text);
    };
    CHECK(has_badge() == 1);
    party.play(bo, {"chat.open"});
    CHECK(bo.shows("t t"));
    party.play(bo, {"chat.open"});
    CHECK(has_badge() == 0);
}

TEST_CASE_METHOD(TwoAndABot, "a line that cannot be sent stays in the field") {
    party.cable_of(bo).unplug();
    party.play(bo, {"chat.open"});
    party.round();
    write(bo, U"Back soon");
    CHECK(bo.find("chat.text")->text == "Back soon");
    party.cable_of(bo).plugged = true;
    party.play(bo, {"chat.send"});
    party.until([&] { return ada.shows("Back soon"); });
}

TEST_CASE_METHOD(TwoAndABot, "pause, speed and the table's rules are the host's") {
    for (const char* id : {"pause", "speeds"})
        CHECK(bo.refusal(id) == "Only Ada, who hosts the table, can do that.");
    CHECK(ada.find("hint") == nullptr);
    party.play(ada, {"speeds", "table_speed.1", "speeds"});
    party.settle();
    CHECK(bo.find("speeds")->text == "2×");
    ada.press(ui::Key::p);
    party.settle();
    CHECK(bo.shows("Paused"));
    CHECK(bo.find("unpause") == nullptr);
    CHECK(ada.refusal("roll") == "The game is paused.");

    party.play(ada, {"unpause", "menu", "table_rules"});
    for (const char* id : {"rule.clock.2", "rule.hints", "rule.locked"}) {
        party.settle();
        party.play(ada, {id});
    }
    party.settle();
    CHECK(Party::room(bo).settings ==
          online::TableSettings{
              .turn_seconds = 60, .grace_seconds = 5, .speed = 200, .hints = true, .locked = true});
    party.play(ada, {"done", "hint"});
    party.until([&] { return ada.shows("Roll the dice."); });
    party.play(bo, {"menu"});
    CHECK_FALSE(bo.can_click("end_now"));
    party.play(bo, {"table_rules"});
    CHECK(bo.find("rule.hints") == nullptr);
    CHECK(bo.shows("1:00"));
}

TEST_CASE_METHOD(TwoAndABot, "someone who is away is shown so, and then stood in for") {
    party.cable_of(ada).unplug();
    party.until([&] { return bo.shows("Ada is away"); });
    party.until([&] { return bo.shows("A bot stands in for Ada."); });
    bo.point_at({100, 30});
    CHECK(bo.find("seat.0") == nullptr);
    CHECK(std::ranges::count(ui::drawn(bo.shell.kit()).labels, "A bot stands in", &ui::Label::text) == 1);

    Driver& watcher = party.join("");
    party.cable_of(bo).unplug();
    party.until([&] { return watcher.shows("Waiting for players to come back"); });
}

TEST_CASE_METHOD(TwoAndABot, "a screen that another has taken over stops, and can take its place back") {
    const std::unique_ptr<net::Link> other = party.network().dial()("");
    const guest::Ticket& ticket = bo.shell.visit()->guest().ticket();
    other->send(
        Json{{"cmd", "join"}, {"protocol", 1}, {"table", ticket.table}, {"token", ticket.token}}.dump());
    party.until([&] { return bo.shows("from somewhere else"); });
    party.play(bo, {"banner.retry"});
    party.settle();
    CHECK(bo.find("banner.retry") == nullptr);
    CHECK(other->stage() == net::Link::Stage::closed);
}

TEST_CASE_METHOD(TwoAndABot,
                 "the host moves seats between people and bots, and a watcher takes an open one") {
    Driver& watcher = party.join("");
    party.play(ada, {"menu", "players", "player.1.bot"});
    party.settle();
    CHECK(Party::room(ada).setup[seat_at(1)].controller.is_bot());
    CHECK(bo.shell.table().status().seating.local.empty());

    party.play(ada, {"player.2.level.0"});
    party.play(watcher, {"banner.sit"});
    party.settle();
    CHECK(watcher.shell.table().status().seating.local == SeatSet{seat_at(2)});

    party.play(ada, {"player.2.remove", "confirm.yes"});
    party.until([&] { return watcher.shows("You are no longer at this table"); });
    party.play(watcher, {"banner.menu"});
    CHECK(watcher.can_click("new.monopoly"));
}

TEST_CASE_METHOD(TwoAndABot, "the main menu keeps a seat, and leaving gives it up") {
    party.play(bo, {"menu", "main_menu"});
    party.pass(10);
    CHECK(Party::room(ada).open_seats().empty());
    party.play(bo, {"resume", "menu", "leave", "confirm.yes"});
    party.until([&] { return bo.can_click("new.monopoly"); });
    party.settle();
    CHECK(Party::room(ada).open_seats() == SeatSet{seat_at(1)});
}

TEST_CASE_METHOD(TwoAndABot, "the results tell who wants a rematch, which begins when all do") {
    Driver& watcher = party.join("");
    party.play(ada, {"menu"});
    CHECK(ada.refusal("replay") == "At an online table, this must wait until the game is over.");
    party.play(ada, {"end_now", "confirm.yes", "rematch"});
    party.until([&] { return bo.shows("Wants a rematch") && ada.shows("No rematch"); });
    party.until([&] { return watcher.can_click("replay"); });
    CHECK(watcher.refusal("rematch") == "Only the players can ask for a rematch.");
    party.play(ada, {"rematch"});
    party.until([&] { return !bo.shows("Wants a rematch"); });
    party.play(ada, {"rematch"});
    party.play(bo, {"rematch"});
    party.until([&] { return ada.can_click("roll"); });
    CHECK(Party::room(ada).games == 2);
}

TEST_CASE_METHOD(TwoAndABot, "what the host refuses is told") {
    for (int line = 0; line < 12; ++line) bo.shell.visit()->guest().say("Hurry up");
    party.until([&] { return bo.shows("You are writing too fast."); });
}
