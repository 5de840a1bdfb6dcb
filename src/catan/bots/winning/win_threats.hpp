// Finds the trades and thefts that decide the game. It finds none for a style that does not search for wins.
#pragma once

#include <memory>
#include <vector>

#include "catan/bots/decisions/situation.hpp"
#include "catan/bots/winning/sure_win.hpp"

namespace parlor::catan::bots {

/// All terms are from the bot's side.
class WinThreats {
public:
    explicit WinThreats(const Situation& situation) : situation_(situation) {}

    /// Whether the partner has more than a small chance of winning with those cards, in this turn if it is
    /// theirs and otherwise in their next. The same knowledge always gives the same answer, so the bot can
    /// honour a price that it named. If the search runs out of effort, the answer is yes.
    bool may_let_partner_win(const Terms& terms, Seat partner);

    /// Whether the trade is possible, and leaves the bot a hand that wins its next turn even if it gains no
    /// card.
    bool sets_up_a_win(const Terms& terms, Seat partner);

    /// Returns, for each rival, the chance that a card stolen from them makes a win sure. It must be the
    /// bot's turn.
    PerSeat<float> winning_thefts(bool by_knight);

private:
    /// A deal that stands for all those in which the partner has the same hand.
    struct Deal {
        State world;
        int count = 0;
    };
    struct Deals {
        Seat partner;
        Cards held;
        std::vector<Deal> deals;
    };

    /// Samples the deals in which the partner holds the cards, once for all the terms that ask for them.
    const std::vector<Deal>& deals_with(Seat partner, const Cards& held);
    SureWinSearch& search_for(Seat seat);
    float chance_of_a_win(const State& world, const Terms& terms, Seat partner);

    const Situation& situation_;
    Effort effort_;
    PerSeat<std::unique_ptr<SureWinSearch>> searches_;
    std::vector<Deals> sampled_;
};

}  // namespace parlor::catan::bots
