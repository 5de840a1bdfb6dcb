// The figures that can be read off a position and a move.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

struct Facts {
    Facts(const Situation& situation, const Action& move);

    /// The deed that is on sale, or that a bus or triples would go to.
    const SquareInfo& deed() const;
    DeedRole role() const { return role_of(now.rules.board, now.state, now.seat, on_sale); }
    /// 0 outside an auction.
    Money high_bid() const;
    /// The most that a rival who has not passed could raise.
    Money most_a_rival_can_bid() const;
    /// What the seat owes at once, or 0.
    Money debt() const;
    /// What the move adds to the seat's cash.
    Money raised() const;
    /// The highest rent that a rival's deed can charge for an ordinary landing.
    Money top_rival_rent() const;

    /// The offer on the table, from the seat's side. It is empty if there is none.
    Offer offered_terms() const;
    /// The terms that the move proposes or accepts.
    Offer own_terms() const;
    Money cash_after(const Offer& terms) const;
    /// Cash, and deeds at their face value.
    Money value_of(const Bundle& bundle) const;
    /// The highest rent with hotels in the groups that a seat would complete, or 0 if it completes none.
    Money top_rent_gained(Seat owner, SquareSet given, SquareSet received) const;
    Money top_rent_of(SquareSet streets) const;

    const Situation& now;
    const Action& action;
    Money cash;
    Square on_sale = no_square;
};

}  // namespace parlor::monopoly::bots
