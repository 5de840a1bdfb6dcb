// The Join dialog and the lobby.
#include "app/online/circle.hpp"
#include "app/tour.hpp"
#include "online/secrets.hpp"
#include "support/results.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

struct Lobby : Circle {
    Computer& own = add();
    Computer& guest = add();

    Lobby() { host(own, "monopoly", {"seat.1.remote", "seat.2.remote"}); }

    std::string code() const { return own.room().code; }
    void admit() {
        join(guest, own.visit().link(), U"Ada");
        until([&] { return own->shows("Ada"); });
    }
};

}  // namespace

TEST_CASE_METHOD(Lobby, "the Join dialog names what is missing or wrong") {
    const auto says = [&](std::string_view part) {
        guest->click("join.play");
        until([&] { return guest->shows(part); });
        if (guest->can_click("arrival.back")) guest->play({"arrival.back"});
        CHECK(guest->can_click("join.play"));
    };
    Driver& driver = *guest.running;
    driver.play({"join"});
    says("Type the address");
    fill_in(driver, "join.address", U"127.0.0.1:99999");
    says("is not a port");
    fill_in(driver, "join.address", widened(net::short_form_of(own.visit().address())));
    says("Type the table's code");
    fill_in(driver, "join.code", U"hello");
    says("eight consonants");
    fill_in(driver, "join.code", code() == "BBBBBBBB" ? U"CCCCCCCC" : U"BBBBBBBB");
    says("Type your name");
    fill_in(driver, "join.name", U"Ada");
    says("There is no table");
    own.quit();
    driver.click("join.play");
    until([&] { return driver.can_click("arrival.again"); });
    CHECK(guest.tickets().empty());
}

TEST_CASE_METHOD(Lobby, "a guest with a record gets their look back, but not what another person has") {
    records::Result earlier = records::made_up(0, {"ada", "easy"});
    earlier.order[0].color = own.room().setup.seats.at(0).color;
    earlier.order[0].token = 6;
    guest.quit();
    records::add_to(*guest.options.library, {earlier});
    guest.launch();
    admit();
    until([&] { return own.room().setup.seats.at(1).token == 6; });
    CHECK(own.room().setup.seats.at(0).color == earlier.order[0].color);
}

TEST_CASE_METHOD(Lobby, "a code is taken however it is typed, and the name and address are remembered") {
    std::string typed = " " + online::spoken_code(code()).replace(4, 1, " - ") + " ";
    std::ranges::transform(typed, typed.begin(),
                           [](char letter) { return static_cast<char>(std::tolower(letter)); });
    const std::string address = net::short_form_of(own.visit().address());
    guest->play({"join"});
    fill_in(*guest.running, "join.address", widened(" HTTP://" + address + "/ "));
    fill_in(*guest.running, "join.name", U" Ada ");
    guest->type("join.code", widened(typed));
    until([&] { return own->shows("Ada") && guest.is_present(); });

    guest.quit();
    guest.launch().play({"join"});
    CHECK(guest->find("join.address")->text == address);
    CHECK(guest->find("join.name")->text == "Ada");
    // The same invitation gives the same person their seat back, and not a second one.
    guest->type("join.code", widened(code()));
    until([&] { return guest.is_present(); });
    CHECK(guest.room().people.size() == 2);
}

TEST_CASE_METHOD(Lobby, "the copied link, pasted into either field, fills both") {
    const char* field = GENERATE("join.address", "join.code");
    own->play({"invite.copy", "main_menu", "join", field});
    own->press_with(ui::Key::control, ui::Key::v);
    CHECK(own->find("join.address")->text == net::short_form_of(own.visit().address()));
    CHECK(own->find("join.code")->text == online::spoken_code(code()));
    own->play({"join.watch"});
    CHECK(own->find("start") != nullptr);
    CHECK(own.room().people.size() == 1);
}

TEST_CASE_METHOD(Lobby, "a guest changes their look, adds a person, watches instead and leaves, by keys") {
    admit();
    guest->put_mouse_away();
    CHECK(guest->find("seat.0.options") == nullptr);
    CHECK(guest->find("rules.change") == nullptr);
    guest->play({"seat.1.looks", "seat.1.token.7"});
    until([&] { return guest.room().setup[seat_at(1)].token == 7; });
    guest->play({"seat.1.color.5", "looks.done", "seat.1.options", "seat.rename"});
    const auto name = [&](std::u32string_view text) {
        guest->press_with(ui::Key::control, ui::Key::a);
        for (const char32_t letter : text) guest->send({ui::Typed{letter}});
        guest->press(ui::Key::enter);
    };
    name(U"{0} %s");
    guest->play({"seat.2.sit"});
    name(U"Bo");
    guest->play({"ready"});
    until([&] { return own->can_click("start"); });
    CHECK(own.room().setup[seat_at(1)] == SeatSetup{"{0} %s", human, 5, 7});
    CHECK(own.room().setup[seat_at(2)].name == "Bo");

    guest->play({"seat.1.options", "seat.stand", "seat.2.options", "seat.stand"});
    until([&] { return own->shows("Watching") && guest->shows("The host starts the game"); });
    guest->play({"leave", "confirm.yes"});
    until([&] { return own.room().people.size() == 1; });
    CHECK(guest->can_click("join"));
    CHECK(guest.tickets().empty());
}

TEST_CASE_METHOD(Lobby, "the host changes the seats and the rules, and removes a person, by keys") {
    admit();
    own->put_mouse_away();
    click(guest, "ready");
    own->play({"seat.2.options", "seat.level.4"});
    until([&] { return own.room().setup.seats.at(2).controller.is_bot(); });
    own->play({"seat.done", "seat.3.options", "seat.drop"});
    until([&] { return own->can_click("start") && own.room().setup.seats.size() == 3; });
    CHECK(own.room().setup[seat_at(2)].controller == Level::expert);

    own->play({"rules.change", "preset.1", "option.salary.more", "random_start", "rules.apply"});
    until([&] {
        return guest->shows("Boxed rules, with 1 change: ") && guest->shows("The first seat starts");
    });
    CHECK(guest->shows("I am ready"));
    until([&] { return own->shows("The first seat starts"); });
    own->play({"table_rules", "rule.clock.2"});
    until([&] { return own.room().settings.turn_seconds == 60; });
    own->play({"rule.hints", "done", "add_seat"});
    until([&] { return guest->shows("The turn clock gives 1 minute.") && guest->can_click("seat.3.sit"); });
    CHECK(guest->shows("Hints are allowed."));

    own->play({"seat.1.options", "seat.remove"});
    until([&] { return guest->shows("has removed you") && guest->can_click("join"); });
    CHECK(guest.tickets().empty());
}

TEST_CASE("every screen on the way to an online table fits, in the longest texts too", "[layout]") {
    const Display display = GENERATE(from_range(smallest_displays));
    const std::string game = display.pixels.x == 1280 ? "monopoly" : "catan";
    restart_chance();
    const ScratchFolder home;
    const ScratchFolder other_home;
    Tour host(display, nullptr, {.seed = 1, .library = home.path()});
    Tour guest(display, nullptr, {.seed = 1, .library = other_home.path()});
    const auto until = [&](const std::function<bool()>& holds) { run_until({&host, &guest}, holds); };
    const auto turn_to = [](Tour& tour, const char* page) {
        if (tour.can_click(page)) tour.visit({page});
    };
    const std::unique_ptr<Session> model = Deals{game, "", true}.seeded("human,human,human,hard,easy", 1);
    host.shell.suggest(model->kind(), model->setup());
    host.visit({"new." + game, "seat.1.remote", "seat.2.remote", "starter.2", "where.1", "where.0"});
    host.click("start");
    until([&] { return host.shell.visit() != nullptr; });
    const Visit& visit = *host.shell.visit();
    for (Tour* tour : {&host, &guest}) {
        tour->expect_name(online::spoken_code(visit.kept().ticket.table));
        tour->expect_name("(lo)");
        // What the table itself writes in the chat is in the host's language.
        tour->expect_name(" takes a seat.");
        for (const SeatSetup& seat : model->setup().seats) tour->expect_name(seat.name);
    }
    host.settle();
    host.check("the lobby");

    guest.visit({"join", "join.play"});
    guest.shell.join(visit.link(), model->setup().seats[1].name);
    until([&] { return guest.can_click("ready") && visit.guest().room()->people.size() == 2; });
    guest.visit({"ready", "seat.0.options", "seat.rename", "name.no", "leave", "confirm.no"});
    host.visit({"seat.0.options", "seat.done", "seat.4.options", "seat.done", "seat.1.sit", "name.no",
                "invite.network", "network.close"});
    host.point_at_everything();
    turn_to(host, "page.1");
    host.visit({"rules.change", "rules.cancel"});
    turn_to(host, "page.2");
    host.visit({"leave", "confirm.no", "main_menu", "quit", "confirm.no"});
    host.point_at_everything();
    host.visit({"library", "table.0.delete", "confirm.no", "table.0.open"});
    turn_to(host, "page.0");
    host.visit({"seat.1.options", "seat.level.1"});
    // The dialog grows when the answer comes, which moves its buttons.
    until([&] { return visit.guest().room()->open_seats().empty(); });
    host.visit({"seat.done"});
    until([&] { return host.can_click("start"); });
    host.click("start");
    until([&] { return host.can_click("menu"); });
    host.click("menu");
    host.click("invitation");
    host.frame(0);
    CHECK(host.can_click("invite.copy"));
    CHECK(host.layout_faults() == no_faults);
}
