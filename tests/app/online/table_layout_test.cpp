// Every panel of an online game, with six seats and the longest names, on the displays that have the least
// room.
#include "app/online/party.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

struct OnlineTour {
    OnlineTour(const Display& on, std::string_view game)
        : display(on),
          party(Deals{game}.seeded("human,human,easy,medium,hard,easy", 1),
                {{"speed", 100}, {"turn_seconds", 60}}) {
        for (Driver* screen : {&host, &guest, &watcher}) {
            for (const online::Person& person : Party::room(watcher).people) screen->expect_name(person.name);
        }
    }

    void check(Driver& screen, std::string_view step, bool shows_board = true) {
        party.pass(1);
        INFO(display.pixels.x << " at " << display.scale << (display.pseudo_language ? ", pseudo" : "")
                              << ": " << step);
        CHECK(screen.layout_faults() == no_faults);
        if (shows_board && screen.find("menu") != nullptr) CHECK(board_faults_of(screen.shell) == no_faults);
    }

    /// The host's own words are English in any language, so they must not be in sight.
    void check_words(Driver& screen, std::string_view step) {
        check(screen, step);
        INFO(step);
        if (display.pseudo_language) CHECK(screen.untranslated_texts() == no_faults);
    }

    void visit(Driver& screen, std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            party.play(screen, {id});
            check(screen, id);
        }
    }

    Display display;
    std::vector<SeatSetup> names = with_longest_names(std::vector<SeatSetup>(2));
    Party party;
    Driver& host = party.join(names[0].name, display);
    Driver& guest = party.join(names[1].name, display);
    Driver& watcher = party.join("", display);
};

}  // namespace

TEST_CASE("every panel of an online game fits") {
    OnlineTour tour(GENERATE(from_range(smallest_displays)), GENERATE("monopoly", "catan"));
    auto& [display, names, party, host, guest, watcher] = tour;
    party.pass(2);
    for (Driver* screen : {&host, &guest, &watcher}) tour.check_words(*screen, "the start");

    tour.visit(host, {"speeds", "speeds", "pause"});
    tour.check_words(host, "a pause");
    tour.check_words(guest, "a pause");
    tour.visit(
        host, {"unpause", "menu", "table_rules", "done", "menu", "players", "player.1.remove", "confirm.no"});
    tour.visit(guest, {"menu", "players", "done", "menu", "table_rules", "done", "menu", "leave",
                       "confirm.no", "resume"});

    tour.visit(host, {"player.2.level.0", "done"});
    tour.check(watcher, "an open seat");
    tour.visit(watcher, {"menu", "players", "done"});

    for (const std::string& line : {std::string(500, 'W'), std::string("Ω"), names[1].name})
        guest.shell.visit()->guest().say(line);
    tour.check(host, "new lines");
    party.play(host, {"chat.open"});
    tour.check(host, "the chat", false);
    party.play(host, {"chat.open"});

    party.until([&] { return host.can_click("banner.back"); }, 1);
    // The camera is following the bots from here on.
    tour.check(host, "a stand-in", false);
    party.cable_of(guest).unplug();
    tour.check(guest, "a lost link", false);
    party.cable_of(host).unplug();
    party.settle();
    tour.check(watcher, "waiting");

    party.cable_of(host).plugged = party.cable_of(guest).plugged = true;
    tour.visit(host, {"menu", "end_now", "confirm.yes", "rematch"});
    tour.check(guest, "a wish for a rematch");
}
