#pragma once

#include <map>

#include "net/service.hpp"
#include "online/room_info.hpp"

namespace parlor::online {

/// Tells a person who has left a table from one who is only reloading, or whose phone has just gone to sleep.
class Absences {
public:
    using Time = net::Clock::time_point;

    /// Notes who is connected. Returns when the next person will count as gone.
    Time follow(const RoomInfo& room, Time now);
    bool has_gone(const Person& person) const;

private:
    std::map<int, Time> away_since_;
    Time now_;
};

}  // namespace parlor::online
