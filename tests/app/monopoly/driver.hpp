#pragma once

#include "app/driver.hpp"
#include "monopoly/rules/edition.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {

struct Driver : app::DriverOf<Game, Edition> {
    using DriverOf::DriverOf;

    const Player& player(int seat) const { return state().players[seat_at(seat)]; }
};

inline constexpr app::Deals deals{"monopoly"};

}  // namespace parlor::monopoly
