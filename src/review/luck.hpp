// What chance brought each player, against the average of all that it could have brought.
#pragma once

#include <cstdint>
#include <span>

#include "parlor/core/message.hpp"
#include "parlor/core/seat.hpp"

namespace parlor::review {

/// What one step of a game gives and takes.
struct Yield {
    PerSeat<int> gained;
    PerSeat<int> lost;
};

struct Account {
    std::int64_t actual = 0;
    double expected = 0;

    bool operator==(const Account&) const = default;
};

/// Within this many standard deviations of the odds, nobody is called lucky or unlucky.
inline constexpr double par_z_score = 0.5;

struct Luck {
    PerSeat<Account> gained;
    PerSeat<Account> lost;
    PerSeat<double> variance;  ///< This is the variance of `net`.

    /// Counts one step. The `possible` yields are equally likely; with none, chance had no part in it.
    void add(std::span<const Yield> possible, const Yield& actual);

    /// How much better off the seat is than expected.
    double net(Seat seat) const;
    /// `net`, in standard deviations.
    double z_score(Seat seat) const;
    /// A label such as "Very lucky".
    Message verdict(Seat seat) const;

    bool operator==(const Luck&) const = default;
};

}  // namespace parlor::review
