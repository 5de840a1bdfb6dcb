// What a player's pieces and the board are worth to them, apart from the cards in their hand.
#pragma once

#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {

/// What a player saves up for. An expansion is a road and a settlement.
enum class Purchase : std::uint8_t { road, settlement, expansion, city, development };
inline constexpr int purchase_count = 5;
inline constexpr std::array purchases{Purchase::road, Purchase::settlement, Purchase::expansion,
                                      Purchase::city, Purchase::development};

/// Holds figures about the island and the costs, which never change during a game.
struct BoardCache {
    struct Share {
        Resource resource{};
        std::uint8_t pips = 0;
    };

    explicit BoardCache(const Rules& rules);

    const Island& island;
    const Grid& grid;
    int road_supply;
    IdMap<Purchase, Cards, purchase_count> costs;
    Cards abundance;  ///< The pips of all the hexes of each resource.
    IdMap<Corner, Cards, most_corners> yields;
    IdMap<Corner, std::array<Share, 3>, most_corners> shares;  ///< Splits each corner's yield by hex.
    IdMap<Corner, std::optional<Resource>, most_corners> special_harbors;
};

/// What a player's buildings produce. A yield is a number of cards in 36 rolls.
struct Economy {
    Cards yield;  ///< This yield ignores the robber.
    Cards blocked;
    Cards rates;          ///< The bank takes this many of each kind for one card.
    int coverage = 0;     ///< Counts the rolls out of 36 that produce anything.
    int richest_hex = 0;  ///< The robber could block at most this yield.
    int hexes = 0;        ///< Counts the hexes that yield.
    int best_city = 0;    ///< The best next city would add this yield.
    /// The player could pay for this many of each purchase in 36 rolls, with bank trades.
    IdMap<Purchase, float, purchase_count> buying_speeds;

    bool operator==(const Economy&) const = default;
};

/// Summarises the open corners that are a given number of roads away.
struct Sites {
    float best = 0;  ///< This is the highest SiteValue among them.
    float best_uncontested = 0;
    float runner_up = 0;
    int count = 0;
    Corner where{};  ///< The best of them.

    bool operator==(const Sites&) const = default;
};

inline constexpr int farthest_site = 3;

struct Prospects {
    Economy economy;
    std::array<Sites, farthest_site + 1> sites;  ///< The index is the number of roads still needed.
    /// If those are all empty, this many of the player's remaining roads would reach a site. 0 means none.
    int roads_to_far_site = 0;
    int open_land = 0;   ///< Counts the corners that are two or three roads away.
    int loose_ends = 0;  ///< Counts the dead ends from which a road could continue.
    int joins = 0;       ///< This is 2 if one road would join two loose ends, and 1 if two roads would.
    int points = 0;      ///< Counts public points only.
    int road_length = 0;
    // Each of these is the highest public figure of any rival.
    int rival_road = 0;
    int rival_knights = 0;
    int rival_points = 0;
    int rival_army = 0;  ///< This counts every unplayed card as a knight.

    bool operator==(const Prospects&) const = default;
};

/// A world in which the robber is about to move has it here, since an island need not have a desert.
inline constexpr Hex off_the_island{most_hexes};

inline CornerSet corners_under(const Grid& grid, Hex robber) {
    return robber == off_the_island ? CornerSet{} : grid[robber].corners;
}

/// The unions of all the players' pieces, which are worked out once for a board.
struct Occupancy {
    Occupancy(const Grid& grid, const PublicState& state);

    CornerSet built;
    CornerSet open;
    EdgeSet roads;
    EdgeSet free;
};

Cards blocked_yield(const BoardCache& cache, const Player& player, Hex robber);
Economy economy_of(const BoardCache& cache, const PublicState& state, Seat seat);

/// Fills in the sites and the ends of the roads, for the economy that `prospects` has. Returns the corners
/// that it looked at: only a piece at or next to one of them can change the result.
CornerSet find_room(const BoardCache& cache, const Occupancy& occupancy, const Player& player,
                    Prospects& prospects);
/// Fills in the seat's points and road, and the rivals' best figures. `points` has every seat's public ones.
void note_standing(const PublicState& state, const PerSeat<int>& points, Seat seat, Prospects& prospects);

/// Scores a corner by its yield, with bonuses for resources that the economy lacks and for a useful harbor.
class SiteValue {
public:
    SiteValue(const BoardCache& cache, const Economy& economy);

    float operator()(Corner corner) const { return of_yield(corner) + of_harbor(corner); }
    float of_yield(Corner corner) const;
    float of_harbor(Corner corner) const;

private:
    const BoardCache& cache_;
    const Economy& economy_;
    IdMap<Resource, float, kind_count> resource_values_;
    CornerSet harbors_;
};

}  // namespace parlor::catan::bots
