#include "online/roster.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/spelling.hpp"
#include "online/limits.hpp"

namespace parlor::online {
namespace {

/// Two people of one name could not be told apart in the log or the chat. `person` and `seat` are about to
/// bear it, so their present names do not count.
std::string distinct_name(const RoomInfo& room, const std::string& wanted, int person, Seat seat) {
    const auto is_taken = [&](const std::string& name) {
        for (const Seat other : room.setup.everyone() - room.open_seats()) {
            if (other != seat && folded(room.setup[other].name) == folded(name)) return true;
        }
        return std::ranges::any_of(room.people, [&](const Person& each) {
            return each.id != person && folded(each.name) == folded(name);
        });
    };
    constexpr std::size_t room_for_number = 4;
    const bool fits = wanted.size() + room_for_number <= longest_name_bytes;
    const std::string stem = fits ? wanted : truncated(wanted, longest_name_bytes / 4 - 2);
    std::string name = wanted;
    for (int count = 2; is_taken(name); ++count) name = fmt::format("{} {}", stem, count);
    return name;
}

/// A person goes by the name of their first seat.
void name_seat(RoomInfo& room, Seat seat, const std::string& wanted) {
    const Person* holder = room.holder(seat);
    const std::string name = distinct_name(room, wanted, holder != nullptr ? holder->id : 0, seat);
    room.setup.seats[index(seat)].name = name;
    if (holder != nullptr) person_in(room, holder->id).name = room.setup[holder->seats.front()].name;
}

void name_after_color(RoomInfo& room, Seat seat) {
    name_seat(room, seat, default_seats(std::vector<Controller>(max_seats)).at(room.setup[seat].color).name);
}

void swap_in(std::vector<SeatSetup>& seats, Seat seat, int SeatSetup::* part, int value) {
    const auto owner = std::ranges::find(seats, value, part);
    if (owner != seats.end()) (*owner).*part = seats[index(seat)].*part;
    seats[index(seat)].*part = value;
}

int first_unused(const std::vector<SeatSetup>& seats, int SeatSetup::* part) {
    int value = 0;
    while (std::ranges::find(seats, value, part) != seats.end()) ++value;
    return value;
}

template <class Renumber>
void renumber_seats(RoomInfo& room, Renumber renumber) {
    for (Person& person : room.people) {
        SeatSet seats;
        for (const Seat seat : person.seats) seats.insert(seat_at(renumber(index(seat))));
        person.seats = seats;
    }
}

}  // namespace

Person& person_in(RoomInfo& room, int id) {
    const auto found = std::ranges::find(room.people, id, &Person::id);
    PARLOR_ASSERT(found != room.people.end());
    return *found;
}

Seat seat_for_newcomer(const RoomInfo& room, Seat wanted) {
    const SeatSet open = room.open_seats();
    if (open.empty()) throw Error("table_full", msg("Every seat at this table is taken, but you can watch."));
    if (wanted != Seat::none && !open.contains(wanted)) throw Error("table_full", msg("That seat is taken."));
    return wanted == Seat::none ? open.front() : wanted;
}

void admit(RoomInfo& room, const std::string& name, int id, bool watches) {
    // Watchers leave room for a person in each open seat.
    const auto watchers = static_cast<std::size_t>(
        std::ranges::count_if(room.people, [](const Person& each) { return each.seats.empty(); }));
    if ((watches && watchers >= most_watchers) || room.people.size() >= most_watchers + max_seats) {
        const auto gone = std::ranges::find_if(room.people, [](const Person& each) {
            return each.seats.empty() && !each.connected && !each.host;
        });
        if (gone == room.people.end())
            throw Error("table_full", msg("This table has as many watchers as it can take."));
        room.people.erase(gone);
    }
    room.people.push_back({.id = id, .name = distinct_name(room, name, id, Seat::none)});
}

void take_seat(RoomInfo& room, int person, Seat seat, const std::string& name) {
    Person& sitter = person_in(room, person);
    sitter.seats.insert(seat);
    sitter.host = sitter.host || std::ranges::none_of(room.people, &Person::host);
    name_seat(room, seat, name);
}

void give_seat(RoomInfo& room, Seat seat, Controller controller) {
    require_controller(*room.kind, controller);
    const Person* holder = room.holder(seat);
    if (holder != nullptr) {
        Person& person = person_in(room, holder->id);
        person.seats.erase(seat);
        if (!person.seats.empty()) person.name = room.setup[person.seats.front()].name;
    }
    SeatSetup& setup = room.setup.seats[index(seat)];
    setup.controller = controller;
    setup.switches = {};
    // In a game the name stays, since the log has used it.
    if (room.phase == Phase::lobby) name_after_color(room, seat);
}

void make_host(RoomInfo& room, int person) {
    for (Person& each : room.people) each.host = each.id == person;
}

void dismiss(RoomInfo& room, int person, Controller heir) {
    const Person leaver = person_in(room, person);
    for (const Seat seat : leaver.seats) give_seat(room, seat, heir);
    std::erase_if(room.people, [&](const Person& each) { return each.id == person; });
    if (!leaver.host) return;
    const auto seated =
        std::ranges::find_if(room.people, [](const Person& each) { return !each.seats.empty(); });
    if (seated != room.people.end()) seated->host = true;
}

void change_look(RoomInfo& room, Seat seat, const Field& look) {
    const SeatSetup before = room.setup[seat];
    const auto choice = [&](std::string_view key, std::span<const std::string_view> names, int unchanged) {
        const std::optional<Field> field = look.find(key);
        return field ? static_cast<int>(field->choice(names)) : unchanged;
    };
    const int color = choice("color", color_names, before.color);
    const int token = choice("token", token_names, before.token);
    if (const std::optional<Field> name = look.find("name")) name_seat(room, seat, read_name(*name));
    swap_in(room.setup.seats, seat, &SeatSetup::color, color);
    swap_in(room.setup.seats, seat, &SeatSetup::token, token);
}

void add_seat(RoomInfo& room, Controller controller) {
    std::vector<SeatSetup>& seats = room.setup.seats;
    if (seats.size() == max_seats) throw Error("bad_seats", msg("A table has six seats at most."));
    require_controller(*room.kind, controller);
    seats.push_back({.controller = controller,
                     .color = first_unused(seats, &SeatSetup::color),
                     .token = first_unused(seats, &SeatSetup::token)});
    name_after_color(room, seat_at(room.setup.everyone().size() - 1));
}

void drop_seat(RoomInfo& room, Seat seat) {
    if (room.setup.seats.size() == min_seats) throw Error("bad_seats", msg("A game needs two seats."));
    give_seat(room, seat, human);
    room.setup.seats.erase(room.setup.seats.begin() + index(seat));
    renumber_seats(room, [&](int at) { return at > index(seat) ? at - 1 : at; });
}

void begin_with(RoomInfo& room, Seat first) {
    const int count = room.setup.everyone().size();
    std::ranges::rotate(room.setup.seats, room.setup.seats.begin() + index(first));
    renumber_seats(room, [&](int at) { return (at + count - index(first)) % count; });
}

}  // namespace parlor::online
