// All that tells one level from another. The levels share their code and differ in these figures.
#pragma once

#include "parlor/core/play.hpp"

namespace parlor::catan::bots {

/// What things are worth by rule of thumb, in points.
struct Thumb {
    float yield = 0;       ///< For a card in 36 rolls, at the start of the game.
    float late_yield = 0;  ///< Likewise, at its end.
    float city_yield = 0;  ///< The further part, for grain and ore.
    float variety = 0;     ///< For each resource that a player yields a fair amount of.
    float harbor = 0;      ///< The part of a yield that a 2:1 rate adds.
    float blocked = 0;     ///< The part of a yield that is lost under the robber.
    float site = 0;        ///< For the best place to settle, by its yield.
    float road_away = 0;   ///< The part of that which is left for each road that it needs.
    float card = 0;
    float progress = 0;  ///< For a hand that is near to a purchase.
    float overflow = 0;  ///< Lost by a hand that a 7 would halve.
    float knight = 0;    ///< In the hand.
    float boon = 0;      ///< Any other card that can be played.
    float army = 0;      ///< For each knight, while the award is in reach.
    float road = 0;      ///< Likewise, for each road of the longest path.
};

/// How far a turn is planned.
struct Reach {
    int steps = 1;  ///< Purchases and cards, each with the bank trades that it needs.
    int width = 1;  ///< Of each kind of step, how many are followed further.
    int roads = 3;  ///< Of the places for a road, how many get more than a glance.
};

struct Network;

struct Style {
    Thumb thumb;
    const Network* network = nullptr;  ///< If there is one, it corrects the rules of thumb.
    Reach reach;
    int worlds = 1;          ///< Deals of the hidden cards that a choice is tried in.
    int opening_sites = 10;  ///< How many of the likeliest it weighs.
    /// If not 0, it plays the rest of the opening out, and tries this many sites for its second settlement.
    int draft_width = 0;
    bool counts_cards = false;
    bool sees_wins = false;  ///< It searches exactly for a win in the turn, its own or a trading partner's.
    float haste = 0;         ///< The part of a choice's merit that it may overlook.

    float margin = 0;        ///< The gain that it wants from a trade, in log odds of winning.
    float wariness = 0;      ///< What a partner's gain weighs, where 1 is its true cost.
    float optimism = 0;      ///< It offers what would lose the partner up to this much.
    float offer_chance = 0;  ///< How often it thinks of an offer or a counter.
};

/// Hard's, for training a network where there is none yet.
const Thumb& thumb_under_network();

/// `level` is easy, medium or hard.
const Style& style_of(Level level);

}  // namespace parlor::catan::bots
