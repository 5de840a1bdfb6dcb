// Getting to a table and back, and its lobby.
#include "core/spelling.hpp"
#include "guest/party.hpp"
#include "online/secrets.hpp"

namespace parlor::guest {
namespace {

using Stage = Guest::Stage;
using IsleParty = Party<Isle>;

TEST_CASE_METHOD(IsleParty,
                 "a new table has the setup's rules and looks, and its maker has the seats that are here") {
    NewTable table = table_of("human,human,easy,human", {seat_at(1), seat_at(3)}, "points_to_win=8");
    table.setup.seats[1] = {"Zoë", human, 5, 7, {{"mute_bots", true}}};
    table.setup.seats[3].name = "{player}";
    table.setup.preset = "my own rules";
    table.settings.turn_seconds = 45;
    const OwnScreen& host = create(table);
    REQUIRE(host.guest->stage() == Stage::present);
    const online::RoomInfo& room = *host.guest->room();
    CHECK(room.setup.seats == table.setup.seats);
    CHECK(room.setup.options == table.setup.options);
    CHECK(room.settings == table.settings);
    CHECK(room.person(room.you)->seats == table.here);
    CHECK(room.person(room.you)->host);
    CHECK_FALSE(host.guest->game());
    CHECK(host.refusals.empty());
}

TEST_CASE_METHOD(IsleParty, "the seed goes only to a host in this program, and lays out its island") {
    NewTable table = table_of("easy,easy", {});
    table.at_own_host = GENERATE(false, true);
    const OwnScreen& host = start(table);
    const auto preview = start_session(*table.kind, table.setup);
    const catan::Rules& rules = SessionOf<catan::Game, catan::Edition>::of(*preview).match().rules();
    CHECK((host.feed->rules().island == rules.island) == table.at_own_host);
    CHECK(host.status.runs_the_table);
}

TEST_CASE_METHOD(IsleParty, "each request of the lobby reaches the host, and each refusal is told once") {
    Guest& host = *create(table_of("human,human", {seat_at(0)})).guest;
    OwnScreen& other = join(Ticket{" " + folded(online::spoken_code(code)), "", "Bo"});
    other.guest->start();
    host.add_seat(human);
    host.add_seat(Level::easy);
    host.add_seat(Level::easy);
    host.drop_seat(seat_at(4));
    host.give_seat(seat_at(3), Level::hard);
    host.change_rules(table_of("human,human", {}, "points_to_win=12").setup);
    other.guest->sit("Cy", seat_at(2));
    other.guest->stand(seat_at(1));
    other.guest->change_look(seat_at(2), {"Di", human, 4, 6});
    other.guest->set_ready(true);
    settle();
    const online::RoomInfo& room = *host.room();
    CHECK(other.refusals == std::vector<std::string>{"Only the table's host can do that."});
    CHECK(room.setup.seats.size() == 4);
    CHECK(room.setup[seat_at(2)] == SeatSetup{"Di", human, 4, 6});
    CHECK(room.setup[seat_at(3)].controller == Level::hard);
    CHECK(number_option(room.setup.options, "points_to_win") == 12);
    CHECK(room.open_seats() == SeatSet{seat_at(1)});
    CHECK(room.holder(seat_at(2))->ready);
}

TEST_CASE_METHOD(Party<Quay>, "the lobby can go back to the default theme") {
    NewTable table = table_of("human,human", {seat_at(0)});
    table.setup.theme = "snowbell-hollow";
    Guest& host = *create(table).guest;
    CHECK(host.room()->title != table.kind->title);
    table.setup.theme.clear();
    host.change_rules(table.setup);
    settle();
    CHECK(host.room()->title == table.kind->title);
}

TEST_CASE_METHOD(IsleParty, "chat is neither repeated after a drop nor lost without a word") {
    OwnScreen& host = create(table_of("human,human", {seat_at(0)}));
    OwnScreen& other = join("Bo");
    other.guest->say("  {hello} %s ");
    settle();
    CHECK(host.guest->chat().back().text == "{hello} %s");
    CHECK(host.guest->chat().back().seat == seat_at(1));
    CHECK(host.guest->chat().front().name.empty());
    const std::size_t lines = host.guest->chat().size();
    const std::size_t heard = host.guest->lines_heard();

    host.guest->say("lost");
    host.wire->cut();
    other.guest->say("meanwhile");
    settle();
    host.guest->say("unsent");
    pass(1);
    CHECK(host.refusals.size() == 2);
    CHECK(host.guest->chat().size() == lines + 1);
    CHECK(host.guest->chat().back().text == "meanwhile");
    CHECK(host.guest->lines_heard() == heard);
}

TEST_CASE_METHOD(
    IsleParty, "a guest keeps trying while the host is gone, ever less often, and finds the same question") {
    OwnScreen& host = start(table_of("human,easy", {seat_at(0)}));
    play_until([&] { return host.status.steps > 30 && !host.asked().empty(); });
    const Status before = host.status;
    network.stop_host();
    int tries = 0;
    for (int tenth = 0; tenth < 1000; ++tenth) {
        const std::shared_ptr<Wire> last = host.wire;
        pass(0.1);
        tries += host.wire != last ? 1 : 0;
    }
    CHECK((tries > 20 && tries < 35));
    CHECK(host.guest->stage() == Stage::returning);
    CHECK(host.guest->trouble().english() == "The wire was cut.");
    network.start_host();
    pass(4);
    CHECK(host.guest->trouble().empty());
    CHECK(host.status == before);
    CHECK(host.restarts == 1);
}

TEST_CASE_METHOD(IsleParty, "a link that answers nothing is given up, unless the host has said why") {
    OwnScreen& host = create(table_of("human,human", {seat_at(0)}));
    const bool has_said = GENERATE(false, true);
    if (has_said) host.wire->send(R"({"type":"trouble","text":"The disk is full."})");
    host.guest->set_ready(true);
    host.poll(network.now());
    network.pass(31);
    host.guest->poll(network.now());
    CHECK(host.guest->stage() == (has_said ? Stage::present : Stage::returning));
    CHECK(host.guest->trouble().english() == (has_said ? "The disk is full." : "The host does not answer."));
}

TEST_CASE_METHOD(IsleParty, "a guest that has been replaced, removed or turned away stays away") {
    OwnScreen& host = start(table_of("human,human", {seat_at(0)}));
    OwnScreen& other = (*this)[1];
    OwnScreen& again = join(other.guest->ticket());
    pass(60);
    CHECK(other.guest->stage() == Stage::stopped);
    CHECK(other.status.held_up);
    CHECK(again.status.seating.local == SeatSet{seat_at(1)});

    other.guest->try_again();
    pass(60);
    CHECK(other.guest->stage() == Stage::present);
    CHECK(again.guest->stage() == Stage::stopped);

    host.guest->remove(other.guest->room()->you);
    again.guest->try_again();
    pass(60);
    CHECK(other.guest->stage() == Stage::turned_away);
    CHECK(again.guest->stage() == Stage::turned_away);
    CHECK_THAT(again.guest->trouble().english(), mentions("no longer have a place"));
}

TEST_CASE_METHOD(IsleParty, "a first join that fails says why, and is not tried again unasked") {
    OwnScreen& host = create(table_of("human,easy", {seat_at(0)}));
    const auto fails = [&](const Ticket& ticket, Stage stage, const std::string& cause) {
        const Guest& guest = *join(ticket).guest;
        pass(10);
        CHECK(guest.stage() == stage);
        CHECK_THAT(guest.trouble().english(), mentions(cause));
    };
    fails({"BBBBBBBB", "", "Bo"}, Stage::turned_away, "no table");
    fails({"hello", "", "Bo"}, Stage::stopped, "code");
    fails({code, "", "Bo"}, Stage::stopped, "is taken");

    OwnScreen& leaver = watch();
    OwnScreen& stayer = watch();
    leaver.guest->leave();
    settle();
    CHECK(leaver.guest->stage() == Stage::turned_away);
    host.guest->close_table();
    settle();
    CHECK(host.guest->stage() == Stage::turned_away);
    CHECK(stayer.guest->stage() == Stage::turned_away);
    network.stop_host();
    fails({code, "", "Bo"}, Stage::stopped, "cut");
}

}  // namespace
}  // namespace parlor::guest
