// What each reason claims, worked out from the whole state without the bots' own code.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <string_view>
#include <vector>

#include "parlor/catan/rules.hpp"
#include "parlor/core/reason.hpp"

namespace parlor::catan::testing {

struct Claim {
    Claim(const Rules& game, const State& position, const Action& move, const Reason& reason);

    bool figures_are(std::initializer_list<int> expected) const;
    int figure(std::size_t at) const { return figures.at(at); }
    Resource kind(std::size_t at) const { return static_cast<Resource>(figure(at)); }
    Cards pile(std::size_t at) const;

    Cards pips_at(Corner corner) const;
    /// What the seat's buildings take from one hex, or from all.
    Cards harvest(Seat owner, HexSet hexes) const;
    Cards harvest(Seat owner) const { return harvest(owner, rules.grid().hexes()); }
    Cards harvest() const { return harvest(seat); }
    Cards blocked() const { return harvest(seat, {before.robber}); }
    int shown(Seat owner) const;
    /// Whether the owner's measure is above that of each other seat `among`.
    static bool tops(Seat owner, SeatSet among, const std::function<int(Seat)>& measure);
    bool leads(Seat owner, SeatSet among) const;
    bool trails(Seat owner, SeatSet among) const;
    int most_of_rivals(int Player::* part) const;
    bool is_open(Corner corner) const;

    const Rules& rules;
    const State& before;
    State after;
    const Action& action;
    std::vector<int> figures;
    Seat seat;
    SeatSet rivals;
    const Player& player;
    const Cards& hand;
};

using Claims = std::map<std::string_view, std::function<bool(const Claim&)>>;

Claims board_claims();
Claims card_claims();
Claims trade_claims();

}  // namespace parlor::catan::testing
