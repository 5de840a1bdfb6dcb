#include "online/absences.hpp"

#include "online/limits.hpp"

namespace parlor::online {

Absences::Time Absences::follow(const RoomInfo& room, Time now) {
    now_ = now;
    // After a restart, or a night, everyone has the same time to come back as the first.
    const bool is_deserted = std::ranges::none_of(room.people, &Person::connected);
    std::map<int, Time> away;
    Time next = Time::max();
    for (const Person& person : room.people) {
        if (person.connected || is_deserted) continue;
        const Time since = away[person.id] = away_since_.try_emplace(person.id, now).first->second;
        if (since + time_to_come_back > now) next = std::min(next, since + time_to_come_back);
    }
    away_since_ = std::move(away);
    return next;
}

bool Absences::has_gone(const Person& person) const {
    const auto away = away_since_.find(person.id);
    return !person.connected && away != away_since_.end() && away->second + time_to_come_back <= now_;
}

}  // namespace parlor::online
