// The settings of each level. The levels share their code, and differ only in these figures.
#pragma once

#include "parlor/core/play.hpp"

namespace parlor::learning {
class Network;
}

namespace parlor::catan::bots {

/// The heuristic's weights. Each is in points, unless it is a fraction.
struct EvalWeights {
    float yield = 0;          ///< A card in 36 rolls is worth this at the start of the game.
    float late_yield = 0;     ///< A card in 36 rolls is worth this at the end of the game.
    float city_yield = 0;     ///< Grain and ore are worth this fraction more.
    float variety = 0;        ///< Each resource that a player yields steadily is worth this.
    float harbor = 0;         ///< A 2:1 rate adds this fraction to a yield.
    float blocked = 0;        ///< A yield under the robber loses this fraction.
    float site = 0;           ///< The best site is worth this for each unit of its value.
    float road_discount = 0;  ///< A site keeps this fraction for each road that it still needs.
    float card = 0;
    float progress = 0;       ///< A hand that can pay for a building is worth this.
    float overflow = 0;       ///< A hand that a 7 would halve loses this, if it must wait four rolls.
    float knight = 0;         ///< An unplayed knight is worth this.
    float progress_card = 0;  ///< Any other playable development card is worth this.
    float army = 0;           ///< Each knight is worth this while the award is in reach.
    float road = 0;           ///< Each road of the longest path is worth this, in the same way.
};

/// Limits the beam search through a turn.
struct SearchLimits {
    int steps = 1;  ///< A plan has at most this many steps.
    int width = 1;  ///< The beam keeps this many nodes of each verb.
    int roads = 3;  ///< This many places for a road are evaluated in full.
};

struct Style {
    EvalWeights weights;
    /// A network, if there is one, corrects the heuristic. Its shape says whose inputs it takes.
    const learning::Network* network = nullptr;
    SearchLimits search;
    int worlds = 1;          ///< A choice is tried in this many deals of the hidden cards.
    int opening_sites = 10;  ///< This many corners are evaluated for an opening settlement.
    /// If this is not 0, the bot plays the opening out, trying this many sites for its second settlement.
    int opening_width = 0;
    bool counts_cards = false;
    /// Whether the bot searches exactly for its own and its trading partners' sure wins.
    bool searches_for_wins = false;
    float evaluation_noise = 0;  ///< Each score is reduced by a random fraction up to this.

    float trade_margin = 0;        ///< A trade must gain this much, in log odds of winning.
    float partner_gain_cost = 0;   ///< Scales the cost of a partner's gain; 1 is its true cost.
    float partner_loss_limit = 0;  ///< An offer may lose the partner up to this much.
    float offer_chance = 0;        ///< The bot considers an offer or a counter this often.
};

/// Returns the weights of Hard and Expert without loading a network, which may not be trained yet.
const EvalWeights& weights_under_network();

/// `level` must not be a yardstick.
const Style& style_of(Level level);

}  // namespace parlor::catan::bots
