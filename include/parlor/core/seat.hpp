#pragma once

#include <cstdint>

#include "parlor/core/ids.hpp"

namespace parlor {

inline constexpr int min_seats = 2;
inline constexpr int max_seats = 6;
/// The table that the boxed games are made for, and that a program fills unless it is told otherwise.
inline constexpr int usual_seats = 4;

/// A place at the table, from 0 in turn order.
enum class Seat : std::int8_t { none = -1 };

constexpr Seat seat_at(int number) {
    return static_cast<Seat>(number);
}
constexpr int index(Seat seat) {
    return static_cast<int>(seat);
}

template <class T>
using PerSeat = IdMap<Seat, T, max_seats>;
using SeatSet = IdSet<Seat, max_seats>;

/// The next in turn order, at a table of `seats`.
constexpr Seat seat_after(Seat seat, int seats) {
    return seat_at(index(seat) + 1 == seats ? 0 : index(seat) + 1);
}

}  // namespace parlor
