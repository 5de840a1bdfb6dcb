// What a reason is drawn from, and the functions that pick one for each kind of move.
#pragma once

#include <optional>
#include <span>

#include "catan/bots/reasons.hpp"
#include "parlor/catan/bots.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {

struct Grounds {
    Grounds(const Rules& game, const View& seen, const Memory& known, std::span<const Action> plan);

    /// What a settlement there yields in 36 rolls.
    Cards yield(Corner corner) const { return yield_of(rules.island, corner); }
    /// What a seat's buildings yield in 36 rolls, the robber aside.
    Cards harvest_of(Seat owner) const;
    /// The pips that the robber would cost a seat on this hex.
    int pips_at(Hex hex, Seat owner) const;
    int points_of(Seat owner) const { return public_points(view, owner); }
    /// Whether the seat shows more points than every other one of `among`.
    bool is_ahead(Seat owner, SeatSet among) const;
    /// Whether the seat shows fewer points than every other one of `among`.
    bool is_behind(Seat owner, SeatSet among) const;
    /// The reason to spend cards, if a 7 would halve the hand.
    std::optional<ListedReason> why_spend() const;

    const Rules& rules;
    const Grid& grid;
    const View& view;
    const Memory& memory;
    std::span<const Action> then;
    Seat seat;
    const Player& player;
    Cards harvest;
    Cards rates;
};

ListedReason why_settle(const Grounds& grounds, Corner corner);
ListedReason why_city(const Grounds& grounds, Corner corner);
ListedReason why_road(const Grounds& grounds, Edge edge);
ListedReason why_road_building(const Grounds& grounds);

ListedReason why_buy_card(const Grounds& grounds);
ListedReason why_knight(const Grounds& grounds);
ListedReason why_year_of_plenty(const Grounds& grounds, const Cards& taken);
ListedReason why_monopoly(const Grounds& grounds, Resource kind);
ListedReason why_discard(const Grounds& grounds, const Cards& discarded);
ListedReason why_robber(const Grounds& grounds, const Action& move);

/// Names the first purchase of the plan for which the hand lacks one of the cards that are gained.
std::optional<ListedReason> why_payment(const Grounds& grounds, const Cards& gained);
ListedReason why_bank_trade(const Grounds& grounds, const Terms& terms);
/// The terms of a trade with the bank or a rival, from the mover's side. An open card is left out.
Terms terms_of(const Grounds& grounds, const Action& trade);
/// Explains an offer, a counter, an acceptance or a confirmation.
ListedReason why_trade(const Grounds& grounds, const Action& trade);
/// Explains a rejection or a cancellation.
ListedReason why_refuse(const Grounds& grounds);

/// Gives a reason that tells of the mover's hand, where that says more than a public one.
std::optional<ListedReason> why_by_own_hand(const Grounds& grounds, const Action& action);

}  // namespace parlor::catan::bots
