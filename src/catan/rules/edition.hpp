// The data that a game is played with: tiles, supplies, costs and theme. A saved game holds its own copy.
#pragma once

#include <string>

#include "core/json.hpp"
#include "parlor/catan/event.hpp"

namespace parlor::catan {

/// What players call things.
struct Theme {
    struct Card {
        std::string name;
        std::string text;
    };

    std::string title;
    std::string robber;  ///< As in "moves the Magpie".
    std::string deck;    ///< As in "buys a Fortune card".
    IdMap<Development, Card, kind_count> cards;
    IdMap<Award, std::string, 2> awards;
};

struct Edition {
    Island beginner_island;  ///< Every other island is a shuffle of it.
    Supplies supplies;
    Costs costs;
    Theme theme;

    Rules rules(const Island& island, const Options& options) const {
        return {island, supplies, costs, options};
    }
};

/// The files in data/catan, checked, as one document with "tiles", "supplies" and "theme".
const Json& standard_edition_json();
const Edition& standard_edition();

Edition read_edition(const Field& document);

/// `island` with the "hexes" and "harbors" that `field` gives, which must be the same pieces.
Island rearranged(const Island& island, const Field& field);
/// The island as an object with "hexes" and "harbors".
Json island_json(const Island& island);

}  // namespace parlor::catan
