// The data that a game is played with: map, supplies, costs and theme. A saved game holds its own copy.
#pragma once

#include <string>

#include "catan/rules/maps/blueprint.hpp"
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
    Blueprint blueprint;
    Supplies supplies;
    Supplies large_table_supplies;  ///< For five or six seats.
    Costs costs;
    Theme theme;

    Rules rules(const Island& island, const Options& options, int seats = usual_seats) const {
        return {island, seats > usual_seats ? large_table_supplies : supplies, costs, options};
    }
};

/// The files in data/catan, with the classic island for up to four seats and the large one for more.
const Edition& standard_edition(int seats = usual_seats);

/// The standard supplies and theme on this map. Throws an Error if the map has a fault.
Edition edition_with(const Map& map);

/// One document with "map", "supplies" and "theme". The last two are those of the standard edition.
Json edition_json(const Map& map);
Edition read_edition(const Field& document);

}  // namespace parlor::catan
