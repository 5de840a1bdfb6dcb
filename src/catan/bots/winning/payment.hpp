// The order of purchases and bank trades that pays for a winning turn.
#pragma once

#include "catan/bots/winning/layouts.hpp"

namespace parlor::catan::bots {

struct Means {
    Cards hand;
    Cards bank;
    int free_roads = 0;           ///< They must be laid before all else.
    bool year_of_plenty = false;  ///< Whether one may be played.
};

/// What is to be bought besides a layout's pieces.
struct Extras {
    int cities = 0;
    int developments = 0;
};

/// Whether it can all be paid for, and if so the action to begin with. The first roads are the free ones.
std::optional<Action> first_payment(const Rules& rules, const Player& player, const Means& means,
                                    const Layout& layout, Extras extras);

}  // namespace parlor::catan::bots
