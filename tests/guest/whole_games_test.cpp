// Guests of one seat, two seats and none follow whole games, and are told nothing but the truth.
#include "guest/party.hpp"

namespace parlor::guest {
namespace {

constexpr std::array tables{"human,human", "human,easy,human", "human,human,human,easy",
                            "easy,human,human,easy,human", "human,human,easy,human,easy,easy"};

template <class Subject>
NewTable table_number(int at) {
    NewTable table =
        Party<Subject>::table_of(tables.at(at), {}, Subject::options.at(at % Subject::options.size()));
    const SeatSet people = table.setup.humans();
    table.here = people.size() > 2 ? SeatSet{people.nth(0), people.nth(2)} : SeatSet{people.front()};
    return table;
}

TEMPLATE_TEST_CASE("every screen is sent each step of a game as its seats may know it", "", Quay, Isle) {
    const int at = GENERATE(range(0, 5));
    CAPTURE(at);
    Party<TestType> party(at);
    const NewTable table = table_number<TestType>(at);
    auto& host = party.start(table);
    auto& watcher = party.watch();
    party.play_until([&] { return host.status.over(); });
    CHECK(host.status.seating.local == table.here);
    CHECK(host.status.seating.online);
    CHECK(watcher.status.seating.local.empty());
    party.finish();

    for (const auto& each : party.screens) {
        CHECK(each.refusals.empty());
        CHECK(each.restarts == 2);
        CHECK(each.status.runs_the_table == (&each == &host));
    }
    REQUIRE(std::ssize(party[1].throws) == host.status.progress.throws);
    CHECK(party[1].throws.back()->steps.size() == host.throws.back()->steps.size());
    CHECK(party[1].throws.back()->steps.back()[0].position == host.throws.back()->steps.back()[0].position);
}

TEMPLATE_TEST_CASE("through drops and kills, each move is played once and no step is missed", "", Quay,
                   Isle) {
    const int at = GENERATE(0, 2);
    CAPTURE(at);
    Party<TestType> party(10 + at);
    auto& host = party.start(table_number<TestType>(at));
    party.watch();
    int drops = 0;
    party.play_until([&] { return host.status.over() || host.status.steps > 400; },
                     [&] {
                         party.network.pass(0.3);
                         // A drop loses a move on its way there, or else its reply.
                         if (party.random.below(2) == 0) party.network.run();
                         for (auto& each : party.screens) {
                             if (party.random.below(20) != 0) continue;
                             each.wire->cut();
                             ++drops;
                         }
                         if (party.random.below(150) != 0) return;
                         party.network.stop_host();
                         party.network.start_host();
                     });
    party.pass(5);
    party.finish();
    CHECK(drops > 10);

    const auto& log =
        SessionOf<typename TestType::Game, typename TestType::Codec::Content>::of(*host.guest->record())
            .match()
            .log();
    for (const auto& each : party.screens) {
        CHECK(each.refusals.empty());
        for (const Seat seat : each.status.seating.local) {
            std::vector<typename TestType::Game::Action> played;
            for (const auto& step : log) {
                const auto* move = std::get_if<typename Match<typename TestType::Game>::Move>(&step);
                if (move != nullptr && move->seat == seat) played.push_back(move->action);
            }
            // The end of the game may have cut an early answer off.
            CHECK(each.made[seat].size() - played.size() <= 1);
            CHECK(std::equal(played.begin(), played.end(), each.made[seat].begin()));
        }
    }
}

TEMPLATE_TEST_CASE("people undo at random, and every screen goes back with them", "", Quay, Isle) {
    Party<TestType> party(20);
    auto& host = party.start(table_number<TestType>(1));
    party.watch();
    int undos = 0;
    party.play_until([&] { return host.status.over() || host.status.steps > 300; },
                     [&] {
                         party.round();
                         for (auto& each : party.screens) {
                             while (each.status.undoer != Seat::none && !each.status.held_up &&
                                    party.random.below(3) == 0) {
                                 const std::size_t before = each.status.steps;
                                 each.send(command::Undo{});
                                 CHECK(each.status.held_up);
                                 party.round();
                                 undos += each.status.steps + 1 == before ? 1 : 0;
                             }
                         }
                     });
    party.finish();
    CHECK(undos > 5);
    CHECK(party[2].restarts >= 2 + undos);
}

TEMPLATE_TEST_CASE("a late watcher and a long gap each catch up in one restart", "", Quay, Isle) {
    Party<TestType> party;
    auto& host = party.start(Party<TestType>::table_of("human,random,random", {seat_at(0)}));
    party.play_until([&] { return host.status.steps > 60; });
    auto& watcher = party.watch();
    CHECK(watcher.restarts == 1);
    CHECK(watcher.heard.size() == watcher.status.steps);

    watcher.wire->cut();
    party.play_until([&] { return host.status.steps > 530 || host.status.over(); });
    CHECK(watcher.guest->stage() == Guest::Stage::returning);
    CHECK(watcher.status.held_up);
    party.settle();
    const std::size_t throws = watcher.throws.size();
    party.pass(1);
    REQUIRE_FALSE(host.status.over());
    CHECK(watcher.restarts == 2);
    CHECK(watcher.throws.size() == throws);
    CHECK(watcher.status.steps == host.status.steps);
    CHECK_FALSE(watcher.status.held_up);
    party.finish();
}

TEMPLATE_TEST_CASE("a rematch and a seat that changes hands each make another mirror", "", Quay, Isle) {
    Party<TestType> party;
    NewTable table = Party<TestType>::table_of("human,human,easy", {seat_at(0)});
    table.settings.random_start = true;
    auto& host = party.start(table);
    auto& other = party[1];
    auto& watcher = party.watch();
    party.play_until([&] { return host.status.steps > 50; });
    party.settle();

    const Seat seat = other.status.seating.local.front();
    const bool is_away = GENERATE(false, true);
    if (is_away) other.wire->cut();
    const auto hosts_mirror = host.mirror;
    host.send(command::HandOver{seat, human});
    party.round();
    watcher.guest->sit("Wren");
    party.pass(1);
    party.pass(1);
    CHECK(host.mirror == hosts_mirror);
    CHECK(host.status.seating[seat].name == "Wren");
    CHECK(other.status.seating.in_sight.empty());
    CHECK(watcher.status.seating.in_sight == SeatSet{seat});
    party.play_until([&] { return host.status.steps > 90; });
    party.finish();

    host.guest->set_ready(true);
    watcher.guest->set_ready(true);
    party.settle();
    CHECK(host.mirror != hosts_mirror);
    CHECK(hosts_mirror->record());
    CHECK_FALSE(host.guest->record());
    CHECK(host.status.seating.in_sight.size() == 1);
    party.play_until([&] { return host.status.steps > 40; });
    party.finish();
}

}  // namespace
}  // namespace parlor::guest
