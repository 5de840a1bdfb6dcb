#include "monopoly/bots/style.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr Style easy{.foresight = {.rounds = 1,
                                   .tail_rounds = 4,
                                   .present_rounds = 0,
                                   .deed_equity = 0.5F,
                                   .foothold = 0,
                                   .near_group = 0.2F,
                                   .rivalry = 0.6F,
                                   .dominance = 1},
                     .reserve = 300,
                     .buying_reserve = 150,
                     .caution = 0,
                     .lifting_reserve = 0,
                     .bid_cap = 0.9F,
                     .key_bid_cap = 1.3F,
                     .roaming_rent = 10'000,
                     .margin = 0.1F,
                     .generosity = 0.6F,
                     .offer_chance = 0.35F};

constexpr Style medium{.foresight = {.rounds = 2,
                                     .tail_rounds = 5,
                                     .present_rounds = 3,
                                     .deed_equity = 0.35F,
                                     .foothold = 0.7F,
                                     .near_group = 1,
                                     .rivalry = 0.9F,
                                     .dominance = 2,
                                     .peril_rounds = 4,
                                     .dread = 0.3F},
                       .reserve = 70,
                       .buying_reserve = 30,
                       .caution = 0.8F,
                       .lifting_reserve = 100,
                       .bid_cap = 1.1F,
                       .key_bid_cap = 1.8F,
                       .roaming_rent = 40,
                       .margin = 0.2F,
                       .generosity = 0.3F,
                       .offer_chance = 1,
                       .mortgages_to_buy = true,
                       .haggles = true,
                       .calculates = true,
                       .plays_for_the_count = true};

/// Fitted by self-play. A change here should cite a match.
constexpr Style hard{.foresight = {.rounds = 2.2F,
                                   .tail_rounds = 6.8F,
                                   .present_rounds = 7,
                                   .deed_equity = 0.24F,
                                   .foothold = 1.2F,
                                   .near_group = 1.7F,
                                   .rivalry = 1,
                                   .dominance = 2.7F,
                                   .peril_rounds = 4,
                                   .dread = 0.3F},
                     .scrutiny = {.playouts = 256,
                                  .rounds = 8,
                                  .sharpness = 2.5F,
                                  .trust = 0.7F,
                                  .doubt = 0.08F,
                                  .reach = 0.3F,
                                  .daring = 0.005F},
                     .reserve = 10,
                     .buying_reserve = 50,
                     .caution = 1.3F,
                     .lifting_reserve = 20,
                     .bid_cap = 1.1F,
                     .key_bid_cap = 2.6F,
                     .roaming_rent = 17,
                     .margin = 0.12F,
                     .generosity = 0.05F,
                     .offer_chance = 1,
                     .mortgages_to_buy = true,
                     .mortgages_to_build = true,
                     .haggles = true,
                     .calculates = true,
                     .plays_for_the_count = true,
                     .presses = true,
                     .watches_tokens = true,
                     .hoards_houses = true};

}  // namespace

const Style& style_of(Level level) {
    if (level == Level::easy) return easy;
    return level == Level::medium ? medium : hard;
}

}  // namespace parlor::monopoly::bots
