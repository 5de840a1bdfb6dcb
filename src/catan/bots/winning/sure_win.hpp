// The exact search for a win in the turn that is under way.
#pragma once

#include "catan/bots/winning/finisher.hpp"
#include "catan/bots/winning/hidden_hands.hpp"

namespace parlor::catan::bots {

/// A moment of a turn, as the player whose turn it is knows it.
struct Outlook {
    Outlook(const Rules& rules, const View& view, const Memory& memory);
    /// For a player who is supposed to see every card.
    Outlook(const State& world, Seat seat);

    /// Goes to the main prompt of this turn, with any offer closed.
    void skip_to_main();
    void roll(const Rules& rules, Roll dice);
    /// The terms are from the player's side.
    void trade(Seat partner, const Terms& terms);

    State state;  ///< Of the hands, only the player's own means anything.
    HiddenHands rivals;
    int blanks = 0;     ///< As in Target.
    Cards discardable;  ///< Of each kind, the most that discards not yet seen could take from the rivals.
};

/// A win is sure if the player has an answer to every roll, draw, theft and discard, in every deal of the
/// hidden cards, and needs no rival's help. One search serves for any number of outlooks on the same board.
class SureWin {
public:
    SureWin(const Rules& rules, const PublicState& board, Seat seat);

    /// The player must be the one to decide.
    std::optional<Action> first_action(const Outlook& now);
    bool holds(const Outlook& now);

    /// A quick test. False if no luck could win the turn, even with so many more cards of the player's
    /// choice.
    bool is_in_reach(const Outlook& now, int more_cards = 0);

private:
    std::optional<Action> before_roll(const Outlook& now);
    std::optional<Action> after_roll(const Outlook& now);
    std::optional<Action> free_road(const Outlook& now);
    std::optional<Action> own_discard(const Outlook& now);
    std::optional<Action> robbery(const Outlook& now);
    std::optional<Action> monopoly(const Outlook& now);
    std::optional<Action> finish(const Outlook& now, int free_roads, bool year_of_plenty);

    bool holds_after(const Outlook& now, const Action& action);
    bool holds_on_any_roll(const Outlook& now);
    bool holds_on_any_theft(const Outlook& now);
    bool holds_on_any_discard(const Outlook& now);
    bool holds_on_any_haul(const Outlook& now, Resource kind, SeatSet rivals);

    Target target(const Outlook& now) const;

    const Rules& rules_;
    Seat seat_;
    Finisher finisher_;
};

}  // namespace parlor::catan::bots
