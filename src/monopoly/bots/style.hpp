// All that tells one level from another. The levels share their code and differ in these figures.
#pragma once

#include "parlor/core/play.hpp"

namespace parlor::monopoly::bots {

/// How a position is valued; see outlook.hpp.
struct Foresight {
    float rounds = 0;       ///< How far rents and building are followed.
    float tail_rounds = 0;  ///< The rounds of rent that a position is worth after that.
    float idle_cash = 0;    ///< Cash that is expected to stay unspent, in turns of rent paid.
    float deed_equity = 0;  ///< The part of a deed's price that counts on top of its mortgage value.
    float foothold = 0;     ///< The worth of one street of three, in rounds of its built group's rent.
    float near_group = 0;   ///< Likewise, of all but one street.
    float open_group = 0;   ///< How much more both are worth while no rival has a street of the group.
    float rivalry = 0;      ///< What a rival's gain weighs against one's own.
    float leader_gap = 0;   ///< The lead, in dollars, at which a rival matters e times as much.
};

struct Style {
    Foresight foresight;

    float reserve = 0;          ///< Cash kept back from building.
    float buying_reserve = 0;   ///< Cash kept back from buying an ordinary deed.
    float caution = 0;          ///< More kept back, in turns of rent paid.
    float lifting_reserve = 0;  ///< More again, before it lifts a mortgage outside a whole group.
    float bid_cap = 0;          ///< The highest bid, in prices.
    float key_bid_cap = 0;      ///< Likewise, for a deed that completes or blocks a group.
    float roaming_rent = 0;     ///< The rent a turn up to which it leaves jail at once.

    float margin = 0;        ///< The gain that it wants from a trade, in prices of the deeds that it gives.
    float generosity = 0;    ///< The rival's part of the room for bargaining, in a first offer.
    float offer_chance = 0;  ///< How often it thinks of trading.

    bool mortgages_to_buy = false;
    bool mortgages_to_build = false;
    bool haggles = false;         ///< It counters, trades jail cards, and sells deeds to survive.
    bool gathers = false;         ///< It also trades for deeds that do not yet complete a group.
    bool watches_tokens = false;  ///< It looks at what the next rolls can bring, not only at the long run.
    bool hoards_houses = false;   ///< It puts off hotels that would free houses for a rival.
};

/// `level` is easy, medium or hard.
const Style& style_of(Level level);

}  // namespace parlor::monopoly::bots
