// What chance brought each player, against the average of all that it could have brought.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "parlor/core/seat.hpp"

namespace parlor::review {

/// What one step of a game gives and takes.
struct Yield {
    PerSeat<int> gained;
    PerSeat<int> lost;
};

struct Account {
    std::int64_t actual = 0;
    double promised = 0;

    bool operator==(const Account&) const = default;
};

/// Within this many standard deviations of the odds, nobody is called lucky or unlucky.
inline constexpr double par_surprise = 0.5;

struct Luck {
    PerSeat<Account> gained;
    PerSeat<Account> lost;
    PerSeat<double> variance;  ///< Of `net`.

    /// `possible` are equally likely. With none, chance had no part in the step.
    void add(std::span<const Yield> possible, const Yield& actual);

    /// How much better off the seat is than the odds promised.
    double net(Seat seat) const;
    /// `net`, in standard deviations.
    double surprise(Seat seat) const;
    /// Such as "Very lucky".
    std::string_view verdict(Seat seat) const;

    bool operator==(const Luck&) const = default;
};

}  // namespace parlor::review
