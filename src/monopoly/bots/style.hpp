// The settings of each level. The levels share their code and differ only in these figures.
#pragma once

#include "parlor/core/play.hpp"
#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly::bots {

/// The weights of evaluation/evaluation.hpp.
struct EvalWeights {
    float rounds = 0;          ///< How far rents and building are followed.
    float tail_rounds = 0;     ///< The worth of the rent reached by then, in rounds.
    float present_rounds = 0;  ///< The further worth of rent that is already being earned.
    float deed_equity = 0;     ///< The part of a deed's price that counts on top of its mortgage value.
    float one_street_rounds =
        0;  ///< The worth of one street of a group, in rounds of the built group's rent.
    float two_streets_rounds = 0;  ///< The same for two streets of three.
    float rival_weight = 0;        ///< How much a rival's gain counts against one's own.
    float leader_exponent = 0;     ///< The higher it is, the more the leading rival outweighs the rest.
    float ruin_rounds = 0;         ///< The chance of ruin looks this many rounds ahead.
    float bankruptcy_penalty = 0;  ///< The share of worth that certain ruin takes away.
};

/// The settings of search/rollout_comparison.hpp.
struct RolloutSettings {
    float playouts = 0;          ///< The most pairs of playouts for one move; 0 turns them off.
    float rounds = 0;            ///< The length of a playout, after which the position is evaluated.
    float win_exponent = 0;      ///< The chance of winning then goes with worth to this power.
    float max_weight = 0;        ///< The weight that noiseless playouts get against the evaluation.
    float evaluation_error = 0;  ///< The evaluation's usual error, in standing.
    float max_gap = 0;           ///< A move that is evaluated further than this from a tie is not tested.
    /// The standing that a building is presumed to gain if the reserve allows it, or else to lose.
    float building_bias = 0;
};

struct Style {
    EvalWeights eval_weights;
    RolloutSettings rollouts;

    float reserve = 0;             ///< Cash kept back from building.
    float buying_reserve = 0;      ///< Cash kept back from buying an ordinary deed.
    float rent_reserve_turns = 0;  ///< Further cash kept back, in turns of expected rent.
    float lifting_reserve = 0;     ///< Further cash kept back from lifting outside a whole group.
    float bid_cap = 0;             ///< The highest bid, as a multiple of the price.
    float key_bid_cap = 0;         ///< The same for a deed that completes or blocks a group.
    float jail_rent_limit = 0;     ///< The bot leaves jail at once below this expected rent a turn.

    float margin = 0;        ///< The gain wanted from a trade, as a share of the deeds given.
    float concession = 0;    ///< The rival's share of the bargaining range, in a first offer.
    float offer_chance = 0;  ///< The chance that the bot looks for a trade in a turn.

    bool mortgages_to_buy = false;
    bool mortgages_to_build = false;
    /// The bot counters, and trades jail cards and deeds that do not yet complete a group.
    bool negotiates = false;
    /// The bot works out what is certain: who can still outbid it, and whom the next roll can bankrupt.
    bool looks_ahead = false;
    bool searches_last_round = false;   ///< The bot plays the last round for the final count.
    bool asks_more_for_groups = false;  ///< The bot counters once when a rival would gain a group.
    bool uses_next_roll_odds = false;   ///< The bot uses where tokens stand, not only long-run odds.
    bool hoards_houses = false;         ///< The bot puts off hotels that would free houses for a rival.
};

/// `level` must be easy, medium or hard.
const Style& style_of(Level level, int seats = usual_seats);

/// The figures are for two dice. With the speed die more happens in a round, so they count fewer rounds.
Style fitted_to(Style style, const Options& options);

}  // namespace parlor::monopoly::bots
