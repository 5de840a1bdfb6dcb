#include "online/room_info.hpp"

#include <glib.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/names.hpp"
#include "core/spelling.hpp"
#include "core/typed_field.hpp"
#include "match/setup_json.hpp"
#include "match/values.hpp"
#include "online/limits.hpp"
#include "online/secrets.hpp"

namespace parlor::online {
namespace {

constexpr Names<3> phase_names{"lobby", "playing", "over"};
constexpr std::size_t longest_title_bytes = 255;

double read_seconds(const Field& field) {
    if (!field.json().is_number_float())
        return typed_integer(field, 0, static_cast<int>(longest_wait_seconds));
    const auto seconds = field.json().get<double>();
    if (seconds < 0 || seconds > longest_wait_seconds) field.fail(msg("expected seconds, from 0 to one day"));
    return seconds;
}

Person read_person(const Field& field, int seats) {
    return {field["id"].integer(1, INT32_MAX),     read_name(field["name"]),
            read_seat_list(field["seats"], seats), field["host"].boolean(),
            field["connected"].boolean(),          field["ready"].boolean()};
}

}  // namespace

const Person* RoomInfo::person(int id) const {
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

const Person* RoomInfo::holder(Seat seat) const {
    const auto found =
        std::ranges::find_if(people, [&](const Person& each) { return each.seats.contains(seat); });
    return found == people.end() ? nullptr : &*found;
}

SeatSet RoomInfo::open_seats() const {
    SeatSet open = setup.humans();
    for (const Person& each : people) open = open - each.seats;
    return open;
}

Message RoomInfo::refusal_to_start() const {
    if (const int open = open_seats().size(); open > 0) {
        return msg_n("{count} seat is still open. Wait for its player, or give it to a bot.",
                     "{count} seats are still open. Wait for their players, or give them to bots.", open);
    }
    for (const Person& each : people) {
        if (!each.seats.empty() && !each.host && !each.ready)
            return msg("{player} is not ready yet.", {{"player", each.name}});
    }
    return {};
}

Json settings_json(const TableSettings& settings) {
    return {{"turn_seconds", settings.turn_seconds},
            {"grace_seconds", settings.grace_seconds},
            {"speed", settings.speed},
            {"hints", settings.hints},
            {"random_start", settings.random_start},
            {"paused", settings.paused},
            {"locked", settings.locked}};
}

TableSettings changed_settings(TableSettings settings, const Field& object) {
    if (const auto field = object.find("turn_seconds")) settings.turn_seconds = read_seconds(*field);
    if (const auto field = object.find("grace_seconds")) settings.grace_seconds = read_seconds(*field);
    if (const auto field = object.find("speed")) {
        settings.speed = typed_integer(*field, 0, fastest_speed);
        if (settings.speed > 0) settings.speed = typed_integer(*field, slowest_speed, fastest_speed);
    }
    if (const auto field = object.find("hints")) settings.hints = typed_boolean(*field);
    if (const auto field = object.find("random_start")) settings.random_start = typed_boolean(*field);
    if (const auto field = object.find("paused")) settings.paused = typed_boolean(*field);
    if (const auto field = object.find("locked")) settings.locked = typed_boolean(*field);
    return settings;
}

Json seat_list(SeatSet seats) {
    Json list = Json::array();
    for (const Seat seat : seats) list.push_back(index(seat));
    return list;
}

SeatSet read_seat_list(const Field& field, int seats) {
    SeatSet all;
    for (const Field& item : field.items(0, max_seats)) all.insert(read_seat(item, seats));
    return all;
}

std::string read_line(const Field& field, std::size_t most_characters) {
    std::string text = field.text();
    std::ranges::replace_if(text, [](char byte) { return g_ascii_iscntrl(byte); }, ' ');
    text = trimmed(text);
    if (text.empty()) field.fail(msg("it is empty"));
    if (static_cast<std::size_t>(g_utf8_strlen(text.c_str(), -1)) > most_characters) {
        field.fail(msg("it may have {most} characters at most",
                       {{"most", static_cast<std::int64_t>(most_characters)}}));
    }
    return text;
}

std::string read_name(const Field& field) {
    std::string name = read_line(field, SIZE_MAX);
    if (name.size() > longest_name_bytes) field.fail(msg("that is too long for a name"));
    return name;
}

Json room_json(const RoomInfo& room) {
    Json people = Json::array();
    for (const Person& each : room.people) {
        people.push_back({{"id", each.id},
                          {"name", each.name},
                          {"seats", seat_list(each.seats)},
                          {"host", each.host},
                          {"connected", each.connected},
                          {"ready", each.ready}});
    }
    return {{"table", room.code},
            {"game", room.kind->id},
            {"title", room.title},
            {"lobby", room.lobby},
            {"phase", name_in(phase_names, room.phase)},
            {"games", room.games},
            {"setup", setup_json(*room.kind, room.setup)},
            {"people", std::move(people)},
            {"you", room.you},
            {"stand_ins", seat_list(room.stand_ins)},
            {"waiting", room.waiting},
            {"settings", settings_json(room.settings)}};
}

RoomInfo read_room(Games games, const Field& field) {
    RoomInfo room{.code = read_code(field["table"].text()),
                  .kind = &find_game(games, field["game"].text()),
                  .title = field["title"].text(longest_title_bytes),
                  .lobby = field["lobby"].boolean(),
                  .phase = static_cast<Phase>(field["phase"].choice(phase_names)),
                  .games = field["games"].integer(0, INT32_MAX),
                  .you = field["you"].integer(0, INT32_MAX),
                  .waiting = field["waiting"].boolean(),
                  .settings = changed_settings({}, field["settings"])};
    room.setup = read_setup(*room.kind, field["setup"]);
    const int seats = room.setup.everyone().size();
    room.stand_ins = read_seat_list(field["stand_ins"], seats);
    for (const Field& item : field["people"].items(0, most_watchers + max_seats)) {
        Person next = read_person(item, seats);
        if (room.person(next.id) != nullptr || !room.open_seats().includes(next.seats))
            item.fail(msg("this person's number or seat is taken"));
        room.people.push_back(std::move(next));
    }
    return room;
}

}  // namespace parlor::online
