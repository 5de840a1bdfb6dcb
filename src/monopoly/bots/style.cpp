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
                                     .dominance = 2},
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
                       .haggles = true};

constexpr Style hard{.foresight = {.rounds = 2.2F,
                                   .tail_rounds = 5.5F,
                                   .present_rounds = 5,
                                   .deed_equity = 0.27F,
                                   .foothold = 1.1F,
                                   .near_group = 1.5F,
                                   .rivalry = 1,
                                   .dominance = 2.2F},
                     .reserve = 10,
                     .buying_reserve = 0,
                     .caution = 1.3F,
                     .lifting_reserve = 50,
                     .bid_cap = 1.2F,
                     .key_bid_cap = 2.5F,
                     .roaming_rent = 15,
                     .margin = 0.2F,
                     .generosity = 0.1F,
                     .offer_chance = 1,
                     .mortgages_to_buy = true,
                     .mortgages_to_build = true,
                     .haggles = true,
                     .watches_tokens = true,
                     .hoards_houses = true};

}  // namespace

const Style& style_of(Level level) {
    if (level == Level::easy) return easy;
    return level == Level::medium ? medium : hard;
}

}  // namespace parlor::monopoly::bots
