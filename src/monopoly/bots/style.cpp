#include "monopoly/bots/style.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr Style easy{.foresight = {.rounds = 4,
                                   .tail_rounds = 3,
                                   .idle_cash = 0,
                                   .deed_equity = 0.5F,
                                   .foothold = 0.1F,
                                   .near_group = 0.3F,
                                   .open_group = 0,
                                   .rivalry = 0.6F,
                                   .leader_gap = 10'000},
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

constexpr Style medium{.foresight = {.rounds = 9,
                                     .tail_rounds = 4,
                                     .idle_cash = 1,
                                     .deed_equity = 0.5F,
                                     .foothold = 0.5F,
                                     .near_group = 1.5F,
                                     .open_group = 0.3F,
                                     .rivalry = 0.9F,
                                     .leader_gap = 6000},
                       .reserve = 150,
                       .buying_reserve = 50,
                       .caution = 1,
                       .lifting_reserve = 50,
                       .bid_cap = 1.1F,
                       .key_bid_cap = 1.8F,
                       .roaming_rent = 40,
                       .margin = 0.2F,
                       .generosity = 0.5F,
                       .offer_chance = 1,
                       .mortgages_to_buy = true,
                       .haggles = true};

constexpr Style hard{.foresight = {.rounds = 15,
                                   .tail_rounds = 5,
                                   .idle_cash = 1,
                                   .deed_equity = 0.4F,
                                   .foothold = 0.8F,
                                   .near_group = 2.5F,
                                   .open_group = 0.3F,
                                   .rivalry = 1,
                                   .leader_gap = 4000},
                     .reserve = 30,
                     .buying_reserve = 0,
                     .caution = 1,
                     .lifting_reserve = 100,
                     .bid_cap = 1.3F,
                     .key_bid_cap = 2.5F,
                     .roaming_rent = 25,
                     .margin = 0.2F,
                     .generosity = 0.2F,
                     .offer_chance = 1,
                     .mortgages_to_buy = true,
                     .mortgages_to_build = true,
                     .haggles = true,
                     .gathers = true,
                     .watches_tokens = true,
                     .hoards_houses = true};

}  // namespace

const Style& style_of(Level level) {
    if (level == Level::easy) return easy;
    return level == Level::medium ? medium : hard;
}

}  // namespace parlor::monopoly::bots
