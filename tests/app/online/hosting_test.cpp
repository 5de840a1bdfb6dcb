// When and where the desktop game listens, and the ways back to a table.
#include "app/online/circle.hpp"
#include "catan/module/module.hpp"
#include "core/files.hpp"
#include "monopoly/module/module.hpp"
#include "online/lounge.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;
using Stage = guest::Guest::Stage;

namespace {

/// A public server, as `parlor-cli serve` is.
struct FarServer {
    ScratchFolder folder;
    std::unique_ptr<net::Service> lounge =
        online::open_lounge({monopoly::game_module().online, catan::game_module().online}, {folder.path()});
    net::Server server{{.port = 0}, *lounge};
};

void with_two_interfaces(ShellOptions& options) {
    options.network.interfaces = [] {
        return std::vector<net::Interface>{{"wlan0", "127.0.0.2"}, {"lo", "127.0.0.1"}};
    };
}

/// A host and one guest, in the lobby of Lantern Quay.
struct Pair : Circle {
    Computer& own = add(with_two_interfaces);
    Computer& guest = add();

    Pair() {
        host(own, "monopoly", {"seat.1.remote", "starter.2"});
        join(guest, own.visit().link(), U"Ada");
        until([&] { return own->shows("Ada"); });
    }

    void start() {
        click(guest, "ready");
        click(own, "start");
        until([&] { return own.is_in_game() && guest->can_click("roll"); });
    }
};

}  // namespace

TEST_CASE("nothing listens until a table is opened, nor once it is left for another game") {
    Circle circle;
    Computer& host = circle.add();
    host->play({"join", "join.cancel", "library", "close", "new.catan", "seat.1.remote", "add_remote"});
    CHECK(listening_sockets() == 0);
    host->play({"back"});
    circle.host(host, "catan", {});
    CHECK(listening_sockets() == 1);
    CHECK(host.room().open_seats() == SeatSet{seat_at(1), seat_at(4)});
    CHECK(host.room().settings ==
          online::TableSettings{.grace_seconds = 120, .speed = 0, .random_start = true});

    host->play({"main_menu"});
    CHECK(listening_sockets() == 1);
    host->play({"new.monopoly", "seat.4.remove", "seat.1.level.1", "starter.1", "start"});
    CHECK(host->can_click("roll"));
    CHECK(listening_sockets() == 0);
    CHECK(host.tickets().size() == 1);
}

TEST_CASE("a remembered setup keeps its remote seats, which follow the seats that are removed") {
    Circle circle;
    Computer& host = circle.add([](ShellOptions& options) { options.pace.reset(); });
    circle.host(host, "monopoly", {"seat.3.remote", "seat.1.remove", "seat.0.remote"});
    CHECK(host.room().settings.speed == online::normal_speed);
    CHECK(host.room().person(host.room().you)->seats.empty());
    host.quit();
    host.launch();
    circle.host(host, "monopoly", {});
    CHECK(host.room().open_seats() == SeatSet{seat_at(0), seat_at(2)});
    CHECK(host.tickets().size() == 2);
}

TEST_CASE_METHOD(Pair, "the host is asked before guests are cut off, and not on the way to the menu") {
    own->play({"main_menu"});
    own->shell.request_quit();
    own->settle();
    CHECK(own->shows("1 guest is at your table"));
    own->play({"confirm.no", "watch.catan"});
    CHECK(own->shows("Stop hosting?"));
    own->play({"confirm.no", "resume"});
    CHECK(own->can_click("invite.copy"));
    CHECK(guest.is_present());

    guest.quit();
    until([&] { return own->shows("Not connected"); });
    own->shell.request_quit();
    CHECK(own->shell.finished());
}

TEST_CASE_METHOD(Pair, "a guest is called once when the table waits for them, also from the menu") {
    guest->play({"ready", "main_menu"});
    CHECK_FALSE(guest->shell.take_call());
    click(own, "start");
    until([&] { return guest->shell.take_call(); });
    CHECK(guest->shows("waiting for you"));
    guest->click("resume");
    until([&] { return guest->can_click("roll"); });
    CHECK_FALSE(guest->shell.take_call());
    CHECK_FALSE(own->shell.take_call());
}

TEST_CASE_METHOD(Pair,
                 "a table whose address is lost says so, and its new invitation leads to the same seat") {
    start();
    const net::Address before = own.visit().address();
    CHECK(before.host == "127.0.0.2");
    own.quit();
    guest.quit();
    std::unique_ptr<net::Service> lounge;
    std::optional<net::Server> squatter;
    const ScratchFolder folder;
    SECTION("to another program") {
        lounge = online::open_lounge({}, {folder.path()});
        squatter.emplace(net::ServerOptions{.host = before.host, .port = before.port}, *lounge);
        // That host does not know the table, which must not cost the guest their ticket.
        guest.launch().click("resume");
        until([&] { return guest->shows("There is no table"); });
        guest.quit();
    }
    SECTION("with its network") {
        own.options.network.interfaces = nullptr;
    }
    own.launch().click("resume");
    until([&] { return own->can_click("invite.copy"); });
    CHECK(own->shows("new invitation"));
    CHECK(own.visit().address() != before);
    CHECK(own.tickets().at(0).address == own.visit().address());

    guest.launch().shell.join(own.visit().link(), std::nullopt);
    guest->settle();
    CHECK(guest->shows("another address"));
    guest->click("join.play");
    until([&] { return guest->can_click("roll"); });
    REQUIRE(guest.tickets().size() == 1);
    CHECK(guest.tickets()[0].address == own.visit().address());
    CHECK(guest.tickets()[0].can_continue());
}

TEST_CASE_METHOD(Pair, "the host can move the table to another network") {
    const std::uint16_t port = own.visit().address().port;
    own->play({"invite.network", "network.1"});
    until([&] { return own.is_present() && own.tickets().at(0).interface == "lo" && !guest.is_present(); });
    CHECK(own.visit().address() == net::Address{.host = "127.0.0.1", .port = port});
    CHECK(listening_sockets() == 1);
    CHECK(own.room().setup[seat_at(0)].name == "Ada");
}

TEST_CASE_METHOD(Pair, "a table that its host has left for another waits for them") {
    start();
    own.options.network.port = own.visit().address().port;
    own.quit();
    own.launch();
    host(own, "catan", {"seat.1.remote"});
    until([&] { return guest.is_present() && guest.room().waiting; });
}

TEST_CASE_METHOD(Pair, "deleting a hosted table closes it") {
    start();
    const KeptTable ticket = guest.tickets().at(0);
    own.options.network.port = ticket.address.port;
    SECTION("while it is open") {
        own->play({"menu", "main_menu", "library", "table.0.delete", "confirm.yes"});
        until([&] { return guest.visit().guest().stage() == Stage::turned_away; });
        CHECK(guest.tickets().empty());
        own->play({"close"});
    }
    SECTION("while nothing is hosted") {
        own.quit();
        own.launch().play({"library", "table.0.delete", "confirm.yes", "close"});
    }
    SECTION("while another is") {
        own.quit();
        own.launch();
        host(own, "catan", {"seat.1.remote"});
        own->play({"main_menu", "library", "table.1.delete", "confirm.yes"});
        CHECK(own.tickets().at(0).title == "Magpie Isle");
        own->play({"table.0.delete", "confirm.yes", "close"});
    }
    CHECK(own.tickets().empty());
    CHECK(listening_sockets() == 0);
    CHECK(own->find("resume") == nullptr);

    guest.quit();
    own.quit();
    own.launch();
    host(own, "monopoly", {});
    TicketFile(*guest.options.library).keep(ticket);
    guest.launch().click("resume");
    until([&] { return guest->shows("There is no table"); });
}

TEST_CASE_METHOD(Pair, "a second window cannot host, and says why") {
    Computer& second = add([&](ShellOptions& options) { options.library = own.options.library; });
    second->play({"resume"});
    CHECK(second->shows("Another Parlor window is hosting"));
    second->play({"arrival.back", "library", "table.0.delete"});
    second->click("confirm.yes");
    CHECK(second->shows("Another Parlor window is hosting"));
    CHECK(own.tickets().size() == 1);

    own.quit();
    second->click("table.0.open");
    until([&] { return second->shows("Ada") && second->find("start") != nullptr; });
}

TEST_CASE("a table is made on a server that is remembered, and nothing listens here") {
    const FarServer far;
    Circle circle;
    Computer& maker = circle.add();
    Computer& guest = circle.add();
    maker->play({"new.catan", "seat.1.remote", "where.1"});
    CHECK(maker->refusal("start") == "Type the server's address.");
    maker->type("server", U"not an address");
    CHECK(maker->refusal("start").starts_with("An address has no spaces"));
    maker->type("server", widened(net::short_form_of(far.server.address())));
    maker.quit();
    maker.launch();
    circle.host(maker, "catan", {"seat.1.remote"});
    CHECK(listening_sockets() == 1);
    CHECK(maker.visit().address() == far.server.address());
    CHECK_FALSE(maker.tickets().at(0).hosted);

    circle.join(guest, maker.visit().link(), U"Ada");
    SECTION("and its maker closes it") {
        maker->play({"leave", "confirm.yes"});
        circle.until([&] { return guest->shows("has closed it") && guest->can_click("join"); });
        CHECK(guest.tickets().empty());
    }
    SECTION("and it goes on if its maker only gives their place up") {
        maker->play({"main_menu", "library", "table.0.delete", "confirm.yes"});
        circle.until([&] { return guest->find("start") != nullptr; });
        CHECK(guest.tickets().size() == 1);
    }
    CHECK(maker.tickets().empty());
}

TEST_CASE("a table that the command line hosts gives its link, and starts once its guests are ready") {
    Circle circle;
    Computer& host = circle.add();
    Computer& guest = circle.add();
    const std::unique_ptr<Session> model = Deals{"monopoly"}.seeded("human,human,hard", 1);
    std::vector<std::string> links;
    host->shell.host({&model->kind(), model->setup()}, {seat_at(0)},
                     [&](const std::string& link) { links.push_back(link); });
    circle.until([&] { return !links.empty(); });
    guest->shell.join(links[0], "Ada");
    circle.click(guest, "ready");
    circle.until([&] { return guest->can_click("roll") && host.is_in_game(); });
    CHECK(links.size() == 1);
}
