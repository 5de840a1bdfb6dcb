// All that everyone at a table knows of it, apart from the game. docs/network-protocol.md has its JSON.
#pragma once

#include "match/session.hpp"

namespace parlor::online {

enum class Phase : std::uint8_t { lobby, playing, over };

inline constexpr int slowest_speed = 25;
inline constexpr int normal_speed = 100;
inline constexpr int fastest_speed = 1'000;
inline constexpr double longest_wait_seconds = 86'400;

struct TableSettings {
    double turn_seconds = 0;  ///< 0 for no clock.
    double grace_seconds = 60;
    int speed = 0;  ///< In percent of normal. With 0, the table waits for no animation.
    bool hints = false;
    bool random_start = false;
    bool paused = false;
    bool locked = false;

    bool operator==(const TableSettings&) const = default;
};

struct Person {
    int id = 0;
    std::string name;
    SeatSet seats;
    bool host = false;
    bool connected = false;
    bool ready = false;

    bool operator==(const Person&) const = default;
};

struct RoomInfo {
    std::string code;
    const GameKind* kind = nullptr;
    std::string title;
    bool lobby = false;  ///< Its host starts the first game, which otherwise starts once no seat is open.
    Phase phase = Phase::lobby;
    int games = 0;
    Setup setup;  ///< It has no seed.
    std::vector<Person> people;
    int you = 0;
    SeatSet stand_ins;
    bool waiting = false;
    TableSettings settings;

    const Person* person(int id) const;
    /// Null for a bot's seat or an open one.
    const Person* holder(Seat seat) const;
    SeatSet open_seats() const;
    /// Why its host cannot start the game yet, or an empty message.
    Message refusal_to_start() const;
    bool operator==(const RoomInfo&) const = default;
};

Json settings_json(const TableSettings& settings);
/// Changes the settings that `object` names, and passes over its other members.
TableSettings changed_settings(TableSettings settings, const Field& object);

Json seat_list(SeatSet seats);
SeatSet read_seat_list(const Field& field, int seats);

/// What a person typed, trimmed, and with a space for each control character.
std::string read_line(const Field& field, std::size_t most_characters);
std::string read_name(const Field& field);

Json room_json(const RoomInfo& room);
/// Throws an Error unless the parts agree with each other: each seat has one holder at most, and so on.
RoomInfo read_room(Games games, const Field& field);

}  // namespace parlor::online
