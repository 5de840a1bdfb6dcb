// Searches for where the roads and settlements of a winning turn could go, ignoring their cost.
#pragma once

#include <map>

#include "catan/bots/winning/road_map.hpp"
#include "parlor/catan/action.hpp"

namespace parlor::catan::bots {

struct LayoutGoal {
    int settlements = 0;
    /// Whether the player must end with the longest road, by building or by cutting a rival's.
    bool longest_road = false;

    auto operator<=>(const LayoutGoal&) const = default;
};

/// Roads and settlements in an order in which they can be built. Harbors come first.
struct Layout {
    /// A settlement that lowers the bank's rates.
    struct Harbor {
        Cards rates;
        int roads_before = 0;
    };

    std::vector<Action> pieces;
    int roads = 0;
    std::vector<Harbor> harbors;
};

/// Finds and caches the layouts of one board. Of two that differ only in place, or in that one needs more
/// roads, only the better is listed.
class Layouts {
public:
    Layouts(const Island& island, const PublicState& board, Seat seat, Effort& effort);

    /// Returns the layout of this rank, fewest roads first, or null if it needs more than `most_roads`. The
    /// pointer is valid until the next call.
    const Layout* find(LayoutGoal goal, int rank, int most_roads);

    /// Returns the best bank rates that the player could have after this many new settlements.
    const Cards& best_rates(int settlements) const { return settlements > 0 ? rates_in_reach_ : rates_; }

private:
    struct Found {
        std::vector<Layout> layouts;
        int roads_searched = -1;
    };
    class Search;

    const Island& island_;
    PublicState board_;
    Seat seat_;
    Effort& effort_;
    Cards rates_;
    Cards rates_in_reach_;
    std::map<LayoutGoal, Found> found_;
};

}  // namespace parlor::catan::bots
