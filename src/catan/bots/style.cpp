#include "catan/bots/style.hpp"

#include "catan/bots/evaluation/features.hpp"
#include "core/files.hpp"
#include "learning/network_file.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

constexpr EvalWeights easy_weights{.yield = 0.08F,
                                   .late_yield = 0.08F,
                                   .variety = 0.1F,
                                   .blocked = 0.5F,
                                   .site = 0.04F,
                                   .road_discount = 0.6F,
                                   .card = 0.04F,
                                   .progress = 0.12F,
                                   .knight = 0.15F,
                                   .progress_card = 0.1F,
                                   .army = 0.1F,
                                   .road = 0.1F};

constexpr EvalWeights medium_weights{.yield = 0.122F,
                                     .late_yield = 0.122F,
                                     .city_yield = 0.45F,
                                     .variety = 0.513F,
                                     .harbor = 0.343F,
                                     .blocked = 0.635F,
                                     .site = 0.067F,
                                     .road_discount = 0.475F,
                                     .card = 0.092F,
                                     .progress = 0.573F,
                                     .overflow = 0.262F,
                                     .knight = 0.605F,
                                     .progress_card = 0.937F,
                                     .army = 0.533F,
                                     .road = 0.038F};

/// The networks were trained to correct exactly these weights, so a change needs more training.
constexpr EvalWeights hard_weights{.yield = 0.2F,
                                   .late_yield = 0.04F,
                                   .city_yield = 0.15F,
                                   .variety = 0.25F,
                                   .harbor = 0.25F,
                                   .blocked = 0.3F,
                                   .site = 0.07F,
                                   .road_discount = 0.6F,
                                   .card = 0.1F,
                                   .progress = 0.3F,
                                   .overflow = 0.2F,
                                   .knight = 0.3F,
                                   .progress_card = 0.45F,
                                   .army = 0.25F,
                                   .road = 0.08F};

constexpr Style easy_style{.weights = easy_weights,
                           .evaluation_noise = 0.3F,
                           .trade_margin = 0.005F,
                           .partner_gain_cost = 0.3F,
                           .partner_loss_limit = 0.05F,
                           .offer_chance = 0.3F};

constexpr Style medium_style{.weights = medium_weights,
                             .search = {.steps = 4, .width = 1},
                             .opening_sites = 12,
                             .opening_width = 6,
                             .counts_cards = true,
                             .searches_for_wins = true,
                             .trade_margin = 0.006F,
                             .partner_gain_cost = 0.786F,
                             .partner_loss_limit = 0.292F,
                             .offer_chance = 1};

Style hard_style() {
    static const learning::Network network =
        learning::read_network(resource_path("data/catan/network.json"), hard_shape);
    return {.weights = hard_weights,
            .network = &network,
            .search = {.steps = 5, .width = 2, .roads = 6},
            .worlds = 8,
            .opening_sites = 16,
            .opening_width = 10,
            .counts_cards = true,
            .searches_for_wins = true,
            .trade_margin = 0.02F,
            .partner_gain_cost = 1,
            .partner_loss_limit = 0.17F,
            .offer_chance = 1};
}

Style expert_style() {
    static const learning::Network network =
        learning::read_network(resource_path("data/catan/expert.json"), expert_shape);
    return {.weights = hard_weights,
            .network = &network,
            .search = {.steps = 5, .width = 2, .roads = 6},
            .worlds = 6,
            .opening_sites = 30,
            .counts_cards = true,
            .searches_for_wins = true,
            .trade_margin = 0.015F,
            .partner_gain_cost = 1};
}

}  // namespace

const EvalWeights& weights_under_network() {
    return hard_weights;
}

const Style& style_of(Level level) {
    PARLOR_ASSERT(!is_yardstick(level));
    if (level == Level::easy || level == Level::medium)
        return level == Level::easy ? easy_style : medium_style;
    if (level == Level::expert) {
        static const Style style = expert_style();
        return style;
    }
    static const Style style = hard_style();
    return style;
}

}  // namespace parlor::catan::bots
