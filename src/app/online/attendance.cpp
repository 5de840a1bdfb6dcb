#include "app/online/attendance.hpp"

#include <algorithm>

namespace parlor::app {
namespace {

/// Nobody, once this screen has left the table.
online::Person person_at_screen(const guest::Guest& guest) {
    const online::Person* person = guest.room()->person(guest.room()->you);
    return person != nullptr ? *person : online::Person{};
}

}  // namespace

bool is_connected(const guest::Guest& guest) {
    return guest.stage() == guest::Guest::Stage::present;
}

bool is_table_host(const guest::Guest& guest) {
    return person_at_screen(guest).host;
}

SeatSet own_seats(const guest::Guest& guest) {
    return person_at_screen(guest).seats;
}

bool stands_still(const guest::Guest& guest) {
    return !is_connected(guest) || !guest.trouble().empty() || guest.room()->settings.paused ||
           guest.room()->waiting;
}

Message refusal_to_ask(const guest::Guest& guest) {
    return is_connected(guest) ? Message{} : msg("You are not connected to the table.");
}

Message refusal_to_direct(const guest::Guest& guest) {
    if (is_table_host(guest)) return refusal_to_ask(guest);
    const std::vector<online::Person>& people = guest.room()->people;
    const auto host = std::ranges::find_if(people, &online::Person::host);
    return host == people.end()
               ? msg("Only the table's host can do that.")
               : msg("Only {player}, who hosts the table, can do that.", {{"player", host->name}});
}

scene::Company company_of(const guest::Guest& guest) {
    const online::RoomInfo& room = *guest.room();
    scene::Company company{.stand_ins = room.stand_ins, .open = room.open_seats()};
    for (const online::Person& person : room.people) {
        if (!person.connected) company.away = company.away | person.seats;
    }
    if (!is_connected(guest)) {
        company.halt = refusal_to_ask(guest);
    } else if (!guest.trouble().empty()) {
        company.halt = msg("The host cannot go on just now.");
    }
    if (stands_still(guest) || room.phase != online::Phase::playing) return company;

    company.awaited = (guest.awaited() & room.setup.humans()) - room.stand_ins;
    const double whole = room.settings.turn_seconds;
    for (const Seat seat : company.awaited) {
        const std::optional<double> left = guest.seconds_to_answer(seat);
        if (!left || whole <= 0) continue;
        // The host adds the time that it allows for showing the last step.
        const double seconds = std::clamp(*left, 0.0, whole);
        company.clocks[seat] = {static_cast<float>(seconds), static_cast<float>(seconds / whole)};
    }
    return company;
}

void take_open_seat(guest::Guest& guest, Seat seat) {
    guest.sit(person_at_screen(guest).name, seat);
}

}  // namespace parlor::app
