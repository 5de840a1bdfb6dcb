// Desktop with desktop, from the setup screen to the rematch.
#include "app/online/circle.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

std::string only_record(Computer& computer, const GameKind& kind) {
    const std::vector<KeptGame> games = computer.saved_games();
    REQUIRE(games.size() == 1);
    REQUIRE(games[0].summary->finished());
    return record_of(*open_game(std::array{&kind}, games[0]).session);
}

std::size_t games_counted(Computer& computer) {
    computer->shell.await_disk();
    records::StoredBook stored;
    records::update_book(*computer.options.library, stored, [](records::Book&) {});
    return stored.book.games.size();
}

}  // namespace

TEST_CASE("two desktops and a watcher play a whole game, through the host's restart, and then a rematch") {
    const auto [game, options, preset] = GENERATE(table<std::string, std::string, std::string>(
        {{"monopoly", "round_limit=8", "standard"}, {"catan", "points_to_win=5", "simple"}}));
    Circle circle;
    Computer& host = circle.add();
    Computer& guest = circle.add();
    Computer& watcher = circle.add();
    const std::unique_ptr<Session> model =
        Deals{game, options}.seeded("human,human,medium,medium", 1, preset);
    host->shell.suggest(model->kind(), model->setup());
    circle.host(host, game, {"seat.1.remote", "starter.2"});
    const std::string link = host.visit().link();

    CHECK(host->refusal("start").starts_with("1 seat is still open"));
    circle.join(guest, link, U"Ζωή");
    circle.join(watcher, link, U"", "join.watch");
    circle.until([&] { return host->refusal("start") == "Ζωή is not ready yet."; });
    circle.click(guest, "ready");
    circle.click(host, "start");
    circle.until([&] { return host.is_in_game() && guest.is_in_game() && watcher.is_in_game(); });
    // The guest's seat was chosen to start.
    CHECK(guest.room().person(guest.room().you)->seats == SeatSet{seat_at(0)});
    CHECK(host.room().person(host.room().you)->seats == SeatSet{seat_at(3)});

    const auto progress = [](Computer& computer) { return computer->shell.table().status().progress; };
    // A bot can win a short game by its fourth turn, and everyone must have moves left after the restart.
    circle.play_until([&] { return host->shell.table().status().round >= 2; });
    const Progress seen = progress(host);
    host.quit();
    CHECK(listening_sockets() == 0);
    circle.until([&] { return guest->shows("Connection lost"); });

    host.launch().click("resume");
    circle.until([&] { return host.is_in_game() && guest.is_present() && watcher.is_present(); });
    CHECK(host.visit().link() == link);
    CHECK_FALSE(host->shows("new invitation"));
    CHECK(progress(host).throws >= seen.throws);

    const auto all_have_results = [&] {
        return host->can_click("replay") && guest->can_click("replay") && watcher->can_click("replay");
    };
    const std::vector<int> moves = circle.play_until(all_have_results);
    CHECK(moves[0] > 2);
    CHECK(moves[1] > 2);
    CHECK(moves[2] == 0);
    const std::string record = only_record(host, model->kind());
    CHECK(only_record(guest, model->kind()) == record);
    CHECK(only_record(watcher, model->kind()) == record);
    for (Computer* desk : {&host, &guest}) CHECK(games_counted(*desk) == 1);

    watcher->play({"replay"});
    CHECK(watcher->find("timeline") != nullptr);
    watcher->play({"close"});
    watcher->play({"results"});

    // Coming back to a finished game does not save it again, even if the player has deleted it.
    guest.quit();
    delete_game(guest.saved_games().at(0).folder);
    guest.launch().play({"library", "shelf.3"});
    CHECK(guest->shows("open for a rematch"));
    guest->click("table.0.open");
    circle.until(all_have_results);
    CHECK(guest.saved_games().empty());
    CHECK(games_counted(guest) == 1);

    host->click("rematch");
    guest->click("rematch");
    circle.until([&] {
        return guest.room().games == 2 && guest->find("rematch") == nullptr &&
               host->find("rematch") == nullptr;
    });
    CHECK_FALSE(guest->shell.table().status().over());
    for (const char* id : {"menu", "end_now", "confirm.yes"}) circle.click(host, id);
    circle.until(all_have_results);
    CHECK(host.saved_games().size() == 2);
    CHECK(guest.saved_games().size() == 1);
    CHECK(watcher.saved_games().size() == 2);
}
