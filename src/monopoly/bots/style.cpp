#include "monopoly/bots/style.hpp"

#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr Style easy_style{.eval_weights = {.rounds = 1,
                                            .tail_rounds = 4,
                                            .present_rounds = 0,
                                            .deed_equity = 0.5F,
                                            .one_street_rounds = 0,
                                            .two_streets_rounds = 0.2F,
                                            .rival_weight = 0.6F,
                                            .leader_exponent = 1},
                           .reserve = 300,
                           .buying_reserve = 150,
                           .rent_reserve_turns = 0,
                           .lifting_reserve = 0,
                           .bid_cap = 0.9F,
                           .key_bid_cap = 1.3F,
                           .jail_rent_limit = 10'000,
                           .margin = 0.1F,
                           .concession = 0.6F,
                           .offer_chance = 0.35F};

constexpr Style medium_style{.eval_weights = {.rounds = 2,
                                              .tail_rounds = 5,
                                              .present_rounds = 3,
                                              .deed_equity = 0.35F,
                                              .one_street_rounds = 0.7F,
                                              .two_streets_rounds = 1,
                                              .rival_weight = 0.9F,
                                              .leader_exponent = 2,
                                              .ruin_rounds = 4,
                                              .bankruptcy_penalty = 0.3F},
                             .reserve = 70,
                             .buying_reserve = 30,
                             .rent_reserve_turns = 0.8F,
                             .lifting_reserve = 100,
                             .bid_cap = 1.1F,
                             .key_bid_cap = 1.8F,
                             .jail_rent_limit = 40,
                             .margin = 0.2F,
                             .concession = 0.3F,
                             .offer_chance = 1,
                             .mortgages_to_buy = true,
                             .negotiates = true,
                             .looks_ahead = true,
                             .searches_last_round = true};

/// These figures were fitted by self-play. A change to them should cite a match.
constexpr Style hard_style{.eval_weights = {.rounds = 2.2F,
                                            .tail_rounds = 6.8F,
                                            .present_rounds = 7,
                                            .deed_equity = 0.24F,
                                            .one_street_rounds = 1.2F,
                                            .two_streets_rounds = 1.7F,
                                            .rival_weight = 1,
                                            .leader_exponent = 2.7F,
                                            .ruin_rounds = 4,
                                            .bankruptcy_penalty = 0.3F},
                           .rollouts = {.playouts = 256,
                                        .rounds = 8,
                                        .win_exponent = 2.5F,
                                        .max_weight = 0.7F,
                                        .evaluation_error = 0.08F,
                                        .max_gap = 0.3F,
                                        .building_bias = 0.005F},
                           .reserve = 10,
                           .buying_reserve = 50,
                           .rent_reserve_turns = 1.3F,
                           .lifting_reserve = 20,
                           .bid_cap = 1.1F,
                           .key_bid_cap = 2.6F,
                           .jail_rent_limit = 17,
                           .margin = 0.12F,
                           .concession = 0.05F,
                           .offer_chance = 1,
                           .mortgages_to_buy = true,
                           .mortgages_to_build = true,
                           .negotiates = true,
                           .looks_ahead = true,
                           .searches_last_round = true,
                           .asks_more_for_groups = true,
                           .uses_next_roll_odds = true,
                           .hoards_houses = true};

/// Among five or six, most groups are split three ways. A lone street seldom leads anywhere, and a pair often
/// does.
constexpr Style crowded_hard_style = [] {
    Style style = hard_style;
    style.eval_weights.present_rounds = 10;
    style.eval_weights.deed_equity = 0.35F;
    style.eval_weights.one_street_rounds = 0.25F;
    style.eval_weights.two_streets_rounds = 2.3F;
    style.rent_reserve_turns = 0.7F;
    style.jail_rent_limit = 30;
    style.concession = 0.03F;
    return style;
}();

}  // namespace

const Style& style_of(Level level, int seats) {
    PARLOR_ASSERT(!is_yardstick(level));
    if (level == Level::easy) return easy_style;
    if (level == Level::medium) return medium_style;
    return seats > usual_seats ? crowded_hard_style : hard_style;
}

Style fitted_to(Style style, const Options& options) {
    // The speed die multiplies the landings on deeds in a turn by this.
    constexpr float tempo = 1.4F;
    if (!options.speed_die) return style;
    EvalWeights& weights = style.eval_weights;
    for (float* rounds : {&weights.rounds, &weights.tail_rounds, &weights.present_rounds,
                          &weights.one_street_rounds, &weights.two_streets_rounds, &weights.ruin_rounds,
                          &style.rollouts.rounds, &style.rent_reserve_turns})
        *rounds /= tempo;
    return style;
}

}  // namespace parlor::monopoly::bots
