// Finds the trades and thefts that decide the game. It finds none for a style that does not search for wins.
#pragma once

#include "catan/bots/decisions/situation.hpp"
#include "catan/bots/winning/sure_win.hpp"

namespace parlor::catan::bots {

/// All terms are from the bot's side.
class WinThreats {
public:
    explicit WinThreats(const Situation& situation) : situation_(situation) {}

    /// Whether the partner has more than a small chance of winning with those cards, in this turn if it is
    /// theirs and otherwise in their next. The same knowledge always gives the same answer, so the bot can
    /// honour a price that it named.
    bool may_let_partner_win(const Terms& terms, Seat partner);

    /// Whether the trade is possible, and leaves the bot a hand that wins its next turn even if it gains no
    /// card.
    bool sets_up_a_win(const Terms& terms, Seat partner);

    /// Returns, for each rival, the chance that a card stolen from them makes a win sure. It must be the
    /// bot's turn.
    PerSeat<float> winning_thefts(bool by_knight);

private:
    SureWinSearch& search_for(Seat seat);
    float chance_of_a_win(const State& world, const Terms& terms, Seat partner);

    const Situation& situation_;
    PerSeat<std::optional<SureWinSearch>> searches_;
};

}  // namespace parlor::catan::bots
