#include "catan/bots/style.hpp"

namespace parlor::catan::bots {
namespace {

constexpr Thumb beginner{.yield = 0.08F,
                         .late_yield = 0.08F,
                         .variety = 0.1F,
                         .blocked = 0.5F,
                         .site = 0.04F,
                         .road_away = 0.6F,
                         .card = 0.04F,
                         .progress = 0.12F,
                         .knight = 0.15F,
                         .boon = 0.1F,
                         .army = 0.1F,
                         .road = 0.1F};

constexpr Thumb regular{.yield = 0.2F,
                        .late_yield = 0.04F,
                        .city_yield = 0.15F,
                        .variety = 0.25F,
                        .harbor = 0.25F,
                        .blocked = 0.3F,
                        .site = 0.07F,
                        .road_away = 0.6F,
                        .card = 0.1F,
                        .progress = 0.3F,
                        .overflow = 0.2F,
                        .knight = 0.3F,
                        .boon = 0.45F,
                        .army = 0.25F,
                        .road = 0.08F};

constexpr Style easy{.thumb = beginner,
                     .haste = 0.3F,
                     .margin = 0.005F,
                     .wariness = 0.3F,
                     .optimism = 0.05F,
                     .offer_chance = 0.3F};

constexpr Style medium{.thumb = regular,
                       .reach = {3, 1},
                       .counts_cards = true,
                       .margin = 0.02F,
                       .wariness = 1,
                       .optimism = 0.02F,
                       .offer_chance = 1};

constexpr Style hard{.thumb = regular,
                     .reach = {5, 3},
                     .worlds = 8,
                     .draft_width = 12,
                     .counts_cards = true,
                     .margin = 0.02F,
                     .wariness = 1,
                     .optimism = 0.05F,
                     .offer_chance = 1};

}  // namespace

const Style& style_of(Level level) {
    return level == Level::easy ? easy : level == Level::medium ? medium : hard;
}

}  // namespace parlor::catan::bots
