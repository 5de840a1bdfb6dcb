// What is kept of a finished game. docs/records.md says which games count, and for whom.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "match/session.hpp"

namespace parlor::records {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

Time time_now();

struct Finisher {
    Seat seat = Seat::none;
    Controller controller;
    std::string name;  ///< It is empty for a bot, and for a person who has no record of this game.
    int color = 0;
    int token = 0;
    bool helped = false;            ///< A bot played a part of this person's game.
    std::optional<float> accuracy;  ///< From 0 to 100.

    bool wants_accuracy() const { return !name.empty() && !helped && !accuracy; }
    bool operator==(const Finisher&) const = default;
};

struct Result {
    std::string id;  ///< Every copy and every branch of a game has the same one.
    std::string game;
    Time ended;
    int steps = 0;  ///< It tells one ending of a game from another.
    bool ended_early = false;
    std::string folder;           ///< Where in the library it was saved, if that is known.
    std::vector<Finisher> order;  ///< The winner first.

    SeatSet seats_wanting_accuracy() const;
    bool same_ending(const Result& other) const { return id == other.id && steps == other.steps; }
    bool operator==(const Result&) const = default;
};

/// Names with the same key are one person's.
std::string person_key(std::string_view name);

/// There is none for a game that does not count. It reads the whole log.
std::optional<Result> result_of(const Session& session, Time ended);

}  // namespace parlor::records
