#pragma once

#include "fuzz/repeatable.hpp"
#include "guest/screen.hpp"
#include "guest/subjects.hpp"
#include "match/choice.hpp"

namespace parlor::guest {

/// Screens at one table of a lounge. The host's chance is seeded, and its bots think between rounds.
template <class Subject>
class Party {
public:
    using OwnScreen = Screen<Subject>;

    explicit Party(std::uint64_t seed = 1) : random(seed) { repeatable_.chance = Random(seed); }

    /// `seats` and `options` are as on the command line.
    static NewTable table_of(std::string_view seats, SeatSet here, const std::string& options = {}) {
        GameFlags flags;
        std::istringstream list(options);
        for (std::string each; std::getline(list, each, ',');) flags.assignments.push_back(each);
        return {&Subject::kind(), choose_game(std::array{&Subject::kind()}, flags, seats, 7).setup, {}, here};
    }

    OwnScreen& create(const NewTable& table) {
        using enum net::Caller::Place;
        OwnScreen& screen = screens.emplace_back();
        screen.guest = std::make_unique<Guest>(
            both_games(), dial_for(screen, table.at_own_host ? this_program : this_machine), table,
            "The big screen");
        settle();
        code = screen.guest->ticket().table;
        return screen;
    }

    OwnScreen& join(const Ticket& ticket) {
        OwnScreen& screen = screens.emplace_back();
        screen.guest =
            std::make_unique<Guest>(both_games(), dial_for(screen, net::Caller::Place::this_machine), ticket);
        round();
        round();
        return screen;
    }
    OwnScreen& join(const std::string& name) { return join(Ticket{code, "", name}); }
    OwnScreen& watch() { return join(Ticket{.table = code, .watch = true}); }

    /// Makes the table, gives each open seat a screen of its own, and starts the game.
    OwnScreen& start(const NewTable& table) {
        OwnScreen& host = create(table);
        for (const Seat seat : table.setup.humans() - table.here)
            join("Guest " + std::to_string(index(seat))).guest->set_ready(true);
        settle();
        host.guest->start();
        round();
        REQUIRE(host.feed != nullptr);
        return host;
    }

    OwnScreen& operator[](int at) { return *std::next(screens.begin(), at); }

    /// Returns whether any work was waiting.
    bool work() {
        const auto waiting = std::exchange(repeatable_.work, {});
        for (const auto& each : waiting) each();
        return !waiting.empty();
    }

    /// One trip to the host and back. Returns whether anything has happened.
    bool round() {
        bool changed = work();
        network.run();
        for (OwnScreen& each : screens) changed = each.poll(network.now()) || changed;
        return changed || !repeatable_.work.empty();
    }

    /// Until the game waits for a person, or for time.
    void settle() {
        for (int quiet = 0; quiet < 2;) quiet = round() ? 0 : quiet + 1;
    }

    void pass(double seconds) {
        network.pass(seconds);
        settle();
    }

    /// People move at random. `meanwhile` is called before each trip, and after each screen has had its
    /// chance.
    void play_until(const std::function<bool()>& done, const std::function<void()>& meanwhile = {}) {
        for (int rounds = 0; !done(); ++rounds) {
            expect(rounds < 20'000, "the game never got there");
            for (OwnScreen& each : screens) {
                if (each.guest->stage() == Guest::Stage::stopped) FAIL(each.guest->trouble().english());
                const SeatSet asked = each.asked();
                if (asked.empty()) continue;
                const Seat seat = asked.nth(random.below(asked.size()));
                each.play(seat, each.any_move(seat, random));
            }
            if (meanwhile) meanwhile();
            round();
        }
    }

    /// Ends the game unless it is over, and holds every screen to the record.
    void finish() {
        if (!screens.front().status.over()) screens.front().send(command::Adjourn{});
        pass(5);
        const std::shared_ptr<const Session> record = screens.front().guest->record();
        REQUIRE(record);
        for (const OwnScreen& each : screens) {
            REQUIRE(each.guest->trouble() == Message{});
            REQUIRE(each.guest->record());
            CHECK(each.status.steps == record->steps());
            CHECK(each.status.seating.in_sight == record->setup().everyone());
            CHECK(each.status.standings.front().seat == record->pending().seat);
            each.check_against(*record);
        }
    }

private:
    net::Dial dial_for(OwnScreen& screen, net::Caller::Place place) {
        return network.dial(place, [&screen](std::shared_ptr<Wire> wire) { screen.wire = std::move(wire); });
    }

    fuzz::Repeatable repeatable_;

public:
    Random random;
    LocalNetwork network{{monopoly::online_game(), catan::online_game()}};
    std::string code;
    std::list<OwnScreen> screens;
};

}  // namespace parlor::guest
