// Arithmetic on hands, costs and the bank's rates.
#pragma once

#include <algorithm>

#include "parlor/catan/action.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {

constexpr Cards lacking(const Cards& hand, const Cards& cost) {
    Cards lack;
    for (const Resource kind : resources) lack[kind] = cost[kind] > hand[kind] ? cost[kind] - hand[kind] : 0;
    return lack;
}

constexpr Cards times(int count, Cards cards) {
    for (const Resource kind : resources) cards[kind] *= count;
    return cards;
}

constexpr bool share_a_kind(const Cards& one, const Cards& other) {
    return std::ranges::any_of(resources, [&](Resource kind) { return one[kind] > 0 && other[kind] > 0; });
}

/// Whether the terms buy back a kind that was sold `earlier`, or sell one that was bought.
constexpr bool undoes(const Terms& terms, const Terms& earlier) {
    return share_a_kind(terms.get, earlier.give) || share_a_kind(terms.give, earlier.get);
}

/// Returns no cards for a verb that buys nothing.
constexpr Cards cost_of(const Costs& costs, Verb verb) {
    switch (verb) {
        case Verb::build_road: return costs.road;
        case Verb::build_settlement: return costs.settlement;
        case Verb::build_city: return costs.city;
        case Verb::buy_development: return costs.development;
        default: return {};
    }
}

/// How many of each kind the bank wants for one card, from a player with these buildings.
inline Cards rates_at(const Island& island, CornerSet buildings) {
    const int usual = buildings.meets(island.general_harbor_corners()) ? 3 : 4;
    Cards rates;
    for (const Resource kind : resources)
        rates[kind] = buildings.meets(island.harbor_corners(kind)) ? 2 : usual;
    return rates;
}

/// The corners whose harbors would lower one of these rates.
inline CornerSet useful_harbors(const Island& island, const Cards& rates) {
    CornerSet corners;
    for (const Resource kind : resources) {
        if (rates[kind] > 2) corners |= island.harbor_corners(kind);
        if (rates[kind] > 3) corners |= island.general_harbor_corners();
    }
    return corners;
}

/// How many cards a hand would still lack after trading all that it can spare to the bank.
constexpr int shortfall(const Cards& hand, const Cards& cost, const Cards& rates) {
    int lack = 0;
    for (const Resource kind : resources) {
        const int spare = hand[kind] - cost[kind];
        if (spare < 0) lack -= spare;
        if (spare >= rates[kind]) lack -= spare / rates[kind];
    }
    return std::max(lack, 0);
}

/// Whether `test` holds for some choice of `count` cards from the pile. The search stops at the first such
/// choice.
template <class Test>
bool any_choice(const Cards& pile, int count, const Test& test, Cards chosen = {}, int first_kind = 0) {
    if (count == 0) return test(chosen);
    if (first_kind == kind_count) return false;
    for (int taken = std::min<int>(count, pile.counts[first_kind]); taken >= 0; --taken) {
        chosen.counts[first_kind] = taken;
        if (any_choice(pile, count - taken, test, chosen, first_kind + 1)) return true;
    }
    return false;
}

}  // namespace parlor::catan::bots
