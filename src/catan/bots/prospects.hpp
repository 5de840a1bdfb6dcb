// What the board promises one player, whatever cards they hold.
#pragma once

#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {

/// What a player saves up for. An expansion is a road and a settlement.
enum class Purchase : std::uint8_t { road, settlement, expansion, city, development };
inline constexpr int purchase_count = 5;
inline constexpr std::array purchases{Purchase::road, Purchase::settlement, Purchase::expansion,
                                      Purchase::city, Purchase::development};

/// Figures of a game that are worth working out only once.
struct Atlas {
    struct Share {
        Resource resource{};
        float pips = 0;
    };

    explicit Atlas(const Rules& rules);

    const Island& island;
    IdMap<Purchase, Cards, purchase_count> costs;
    IdMap<Corner, Cards, corner_count> yields;
    IdMap<Corner, std::array<Share, 3>, corner_count> shares;  ///< The same, hex by hex.
    IdMap<Corner, std::optional<Resource>, corner_count> special_harbors;
};

/// What a player's buildings bring in. Yields are cards in 36 rolls.
struct Economy {
    Cards yield;  ///< The robber aside.
    Cards blocked;
    Cards rates;          ///< At the bank.
    int coverage = 0;     ///< Rolls of 36 that bring anything.
    int richest_hex = 0;  ///< The most that the robber could block.
    int best_city = 0;    ///< The yield that the best next city would add.
    /// How many of each it could pay for in 36 rolls, with the bank's help.
    IdMap<Purchase, float, purchase_count> paces;

    bool operator==(const Economy&) const = default;
};

/// The open corners that are a certain number of roads away.
struct Sites {
    float best = 0;  ///< By SiteWorth.
    float best_uncontested = 0;
    int count = 0;

    bool operator==(const Sites&) const = default;
};

inline constexpr int farthest_site = 3;

struct Prospects {
    Economy economy;
    std::array<Sites, farthest_site + 1> sites;  ///< By the roads that they still need.
    int loose_ends = 0;                          ///< Dead ends from which a road could go on.
    int joins = 0;   ///< 2 if one road would join two of those ends, and 1 if two roads would.
    int points = 0;  ///< In plain sight.
    int road_length = 0;
    // The most that any rival has in plain sight.
    int rival_road = 0;
    int rival_knights = 0;
    int rival_points = 0;
    int rival_army = 0;  ///< If all of their unplayed cards were knights.

    bool operator==(const Prospects&) const = default;
};

Cards blocked_yield(const Atlas& atlas, const PublicState& state, Seat seat);
Economy economy_of(const Atlas& atlas, const PublicState& state, Seat seat);
Prospects prospects_of(const Atlas& atlas, const PublicState& state, Seat seat, const Economy& economy);

/// A new settlement's yield, with more for resources that are scarce in this economy and for a useful harbor.
class SiteWorth {
public:
    SiteWorth(const Atlas& atlas, const Economy& economy);

    float operator()(Corner corner) const { return of_yield(corner) + of_harbor(corner); }
    float of_yield(Corner corner) const;
    float of_harbor(Corner corner) const;

private:
    const Atlas& atlas_;
    const Economy& economy_;
    IdMap<Resource, float, kind_count> want_;
    CornerSet harbors_;
};

}  // namespace parlor::catan::bots
