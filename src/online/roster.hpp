// Changes to who sits where. Each throws an Error when it refuses, and then changes nothing.
#pragma once

#include "online/room_info.hpp"

namespace parlor::online {

/// There must be such a person.
Person& person_in(RoomInfo& room, int id);

/// The seat that a newcomer gets: `wanted`, or with Seat::none the first that is open.
Seat seat_for_newcomer(const RoomInfo& room, Seat wanted);
/// Adds a person, who has no seat yet. It may drop a watcher who has gone.
void admit(RoomInfo& room, const std::string& name, int id, bool watches);
/// The seat must be open.
void take_seat(RoomInfo& room, int person, Seat seat, const std::string& name);
/// Takes the seat from whoever has it. With `human`, it is then open.
void give_seat(RoomInfo& room, Seat seat, Controller controller);
void make_host(RoomInfo& room, int person);
/// Another person becomes the host if this one was.
void dismiss(RoomInfo& room, int person, Controller heir);

/// Reads any of "name", "color" and "token".
void change_look(RoomInfo& room, Seat seat, const Field& look);
void add_seat(RoomInfo& room, Controller controller);
void drop_seat(RoomInfo& room, Seat seat);
/// Numbers the seats anew from `first`, in the same order round the table.
void begin_with(RoomInfo& room, Seat first);

}  // namespace parlor::online
