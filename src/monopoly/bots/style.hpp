// All that tells one level from another. The levels share their code and differ in these figures.
#pragma once

#include "parlor/core/play.hpp"

namespace parlor::monopoly::bots {

/// How a position is valued; see outlook.hpp.
struct Foresight {
    float rounds = 0;          ///< How far rents and building are followed.
    float tail_rounds = 0;     ///< The worth of the rent reached by then, in rounds.
    float present_rounds = 0;  ///< The further worth of rent that is already being earned.
    float deed_equity = 0;     ///< The part of a deed's price that counts on top of its mortgage value.
    float foothold = 0;        ///< The worth of one street of a group, in rounds of the built group's rent.
    float near_group = 0;      ///< Likewise, of two streets of three.
    float rivalry = 0;         ///< What a rival's gain weighs against one's own.
    float dominance = 0;       ///< The chance of winning is taken to go with worth to this power.
    float peril_rounds = 0;    ///< Over how many rounds the chance of ruin is reckoned.
    float dread = 0;           ///< The part of its worth that a player who is sure to be ruined has lost.
};

/// How moves are tested by playouts; see trial.hpp.
struct Scrutiny {
    float playouts = 0;   ///< The most for one move. With 0, nothing is tested.
    float rounds = 0;     ///< How far each goes before the valuation takes over.
    float sharpness = 0;  ///< At that point, the chance of winning goes with worth to this power.
    float trust = 0;      ///< The weight of endless playouts against the valuation.
    float doubt = 0;      ///< The valuation's usual error, in standing.
    float reach = 0;      ///< A move that it values further than this from a tie is not tested.
    float daring =
        0;  ///< The standing that a building is presumed to gain if the reserve allows it, or else to lose.
};

struct Style {
    Foresight foresight;
    Scrutiny scrutiny;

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
    /// It counters, and trades jail cards and deeds that do not yet complete a group.
    bool haggles = false;
    /// It works out what is certain: who can still outbid it, and whom the next roll can bankrupt.
    bool calculates = false;
    bool plays_for_the_count = false;  ///< It plays the last round by its chance in the final count.
    bool presses = false;         ///< It asks more, once, even for a fair offer that gives a rival a group.
    bool watches_tokens = false;  ///< It looks at what the next rolls can bring, not only at the long run.
    bool hoards_houses = false;   ///< It puts off hotels that would free houses for a rival.
};

/// `level` is easy, medium or hard.
const Style& style_of(Level level);

}  // namespace parlor::monopoly::bots
