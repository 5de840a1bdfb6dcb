#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace parlor {

inline constexpr int min_seats = 2;
inline constexpr int max_seats = 4;

/// A place at the table, from 0 in turn order.
enum class Seat : std::int8_t { none = -1 };

constexpr Seat seat_at(int number) {
    return static_cast<Seat>(number);
}
constexpr int index(Seat seat) {
    return static_cast<int>(seat);
}

/// One value a seat.
template <class T>
struct PerSeat {
    std::array<T, max_seats> values{};

    constexpr T& operator[](Seat seat) { return values[static_cast<std::size_t>(seat)]; }
    constexpr const T& operator[](Seat seat) const { return values[static_cast<std::size_t>(seat)]; }
    bool operator==(const PerSeat&) const = default;
};

}  // namespace parlor
