// The exact search for a win in the turn that is under way.
#pragma once

#include "catan/bots/winning/build_search.hpp"
#include "catan/bots/winning/known_state.hpp"

namespace parlor::catan::bots {

/// A win is sure if the player has an answer to every roll, draw, theft and discard, in every deal of the
/// hidden cards, and needs no rival's help. One search serves any number of states on the same board.
class SureWinSearch {
public:
    SureWinSearch(const Rules& rules, const PublicState& board, Seat seat, Effort& effort);

    /// Returns the first action of a sure win, if there is one. The player must be the one to decide.
    std::optional<Action> first_action(const KnownState& known);
    bool is_sure(const KnownState& known);

    /// Quickly returns false if no win can be sure, even with `more_cards` of the player's choice.
    bool is_in_reach(const KnownState& known, int more_cards = 0);

private:
    std::optional<Action> before_roll(const KnownState& known);
    std::optional<Action> after_roll(const KnownState& known);
    std::optional<Action> free_road(const KnownState& known);
    std::optional<Action> own_discard(const KnownState& known);
    std::optional<Action> robbery(const KnownState& known);
    std::optional<Action> build_before_knight(const KnownState& known);
    std::optional<Action> monopoly(const KnownState& known);
    std::optional<Action> finish(const KnownState& known, int free_roads, bool year_of_plenty);

    bool is_sure_after(const KnownState& known, const Action& action);
    bool is_sure_on_any_roll(const KnownState& known);
    bool is_sure_on_any_theft(const KnownState& known);
    bool is_sure_on_any_discard(const KnownState& known);
    bool is_sure_on_any_monopoly(const KnownState& known, Resource kind, SeatSet rivals);

    Target target(const KnownState& known) const;

    const Rules& rules_;
    Seat seat_;
    Effort& effort_;
    BuildSearch build_search_;
};

}  // namespace parlor::catan::bots
