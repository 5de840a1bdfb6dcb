// Searches for an order of purchases and bank trades that pays for a winning turn.
#pragma once

#include "catan/bots/winning/layouts.hpp"

namespace parlor::catan::bots {

struct Funds {
    Cards hand;
    Cards bank;
    int free_roads = 0;           ///< Free roads must be laid before anything else.
    bool year_of_plenty = false;  ///< Whether the player may play a year of plenty.
};

/// What is to be bought besides a layout's pieces.
struct OtherPurchases {
    int cities = 0;
    int developments = 0;
};

/// Returns the first action of a way to pay for everything, if there is one. The first roads are the free
/// ones.
std::optional<Action> first_payment(const Rules& rules, const Player& player, const Funds& funds,
                                    const Layout& layout, OtherPurchases others, Effort& effort);

}  // namespace parlor::catan::bots
