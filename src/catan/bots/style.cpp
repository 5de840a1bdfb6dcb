#include "catan/bots/style.hpp"

#include "catan/bots/network_file.hpp"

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

constexpr Thumb regular{.yield = 0.122F,
                        .late_yield = 0.122F,
                        .city_yield = 0.45F,
                        .variety = 0.513F,
                        .harbor = 0.343F,
                        .blocked = 0.635F,
                        .site = 0.067F,
                        .road_away = 0.475F,
                        .card = 0.092F,
                        .progress = 0.573F,
                        .overflow = 0.262F,
                        .knight = 0.605F,
                        .boon = 0.937F,
                        .army = 0.533F,
                        .road = 0.038F};

/// The network has learned to correct these very figures, so a change calls for more training.
constexpr Thumb groundwork{.yield = 0.2F,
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
                       .reach = {4, 1},
                       .opening_sites = 12,
                       .draft_width = 6,
                       .counts_cards = true,
                       .sees_wins = true,
                       .margin = 0.006F,
                       .wariness = 0.786F,
                       .optimism = 0.292F,
                       .offer_chance = 1};

Style hard() {
    return {.thumb = groundwork,
            .network = &standard_network(),
            .reach = {5, 2, 6},
            .worlds = 8,
            .opening_sites = 16,
            .draft_width = 10,
            .counts_cards = true,
            .sees_wins = true,
            .margin = 0.02F,
            .wariness = 1,
            .optimism = 0.17F,
            .offer_chance = 1};
}

}  // namespace

const Thumb& thumb_under_network() {
    return groundwork;
}

const Style& style_of(Level level) {
    if (level != Level::hard) return level == Level::easy ? easy : medium;
    static const Style style = hard();
    return style;
}

}  // namespace parlor::catan::bots
