#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace parlor::catan {

enum class Resource : std::uint8_t { brick, lumber, wool, grain, ore };
enum class Development : std::uint8_t { knight, victory_point, road_building, year_of_plenty, monopoly };

inline constexpr int kind_count = 5;
inline constexpr std::array resources{Resource::brick, Resource::lumber, Resource::wool, Resource::grain,
                                      Resource::ore};
inline constexpr std::array developments{Development::knight, Development::victory_point,
                                         Development::road_building, Development::year_of_plenty,
                                         Development::monopoly};

/// A count of cards for each of five kinds.
template <class Kind>
struct Pile {
    std::array<std::int16_t, kind_count> counts{};

    static constexpr Pile of(Kind kind, int count = 1) {
        Pile pile;
        pile[kind] = static_cast<std::int16_t>(count);
        return pile;
    }

    constexpr std::int16_t& operator[](Kind kind) { return counts[static_cast<std::size_t>(kind)]; }
    constexpr int operator[](Kind kind) const { return counts[static_cast<std::size_t>(kind)]; }

    constexpr int size() const { return counts[0] + counts[1] + counts[2] + counts[3] + counts[4]; }
    constexpr bool empty() const { return *this == Pile{}; }
    constexpr bool includes(const Pile& other) const {
        int lacking = 0;
#pragma GCC unroll 5
        for (int at = 0; at < kind_count; ++at) lacking |= counts[at] - other.counts[at];
        return lacking >= 0;
    }
    /// The kind of the card that has `rank` cards before it, with the kinds in order.
    constexpr Kind nth(int rank) const {
        int at = 0;
#pragma GCC unroll 4
        for (int kind = 0; kind < kind_count - 1; ++kind) {
            rank -= counts[kind];
            at += static_cast<int>(rank >= 0);
        }
        return static_cast<Kind>(at);
    }

    constexpr Pile& operator+=(const Pile& other) {
#pragma GCC unroll 5
        for (int at = 0; at < kind_count; ++at) counts[at] += other.counts[at];
        return *this;
    }
    constexpr Pile& operator-=(const Pile& other) {
#pragma GCC unroll 5
        for (int at = 0; at < kind_count; ++at) counts[at] -= other.counts[at];
        return *this;
    }
    friend constexpr Pile operator+(Pile left, const Pile& right) { return left += right; }
    friend constexpr Pile operator-(Pile left, const Pile& right) { return left -= right; }
    constexpr bool operator==(const Pile& other) const {
        int different = 0;
#pragma GCC unroll 5
        for (int at = 0; at < kind_count; ++at) different |= counts[at] ^ other.counts[at];
        return different == 0;
    }
};

using Cards = Pile<Resource>;
using Developments = Pile<Development>;

/// An exchange, from the side of the player who makes it.
struct Terms {
    Cards give;
    Cards get;

    constexpr Terms reversed() const { return {get, give}; }
    bool operator==(const Terms&) const = default;
};

/// The side of an offer that has "any card" on it, besides those that are named. Rivals fill it in by
/// countering.
enum class OpenSide : std::uint8_t { none, give, get };

}  // namespace parlor::catan
