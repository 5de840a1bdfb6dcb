// Whether a trade or a theft decides the game. A style that sees no wins is told that none does.
#pragma once

#include "catan/bots/situation.hpp"
#include "catan/bots/winning/sure_win.hpp"

namespace parlor::catan::bots {

/// Terms are from the bot's side.
class Stakes {
public:
    explicit Stakes(const Situation& now) : now_(now) {}

    /// Whether the partner is at all likely to win with those cards: in this turn if it is theirs, and else
    /// in their next. The same knowledge always gives the same answer, so that a price that is named can be
    /// kept.
    bool may_hand_over_the_game(const Terms& terms, Seat partner);

    /// Whether the trade can be made, and leaves the bot a hand that would win its next turn with no harvest.
    bool readies_a_win(const Terms& terms, Seat partner);

    /// For each rival, the chance that a card stolen from them in the bot's own turn makes a win sure.
    PerSeat<float> winning_thefts(bool by_knight);

private:
    SureWin& search_for(Seat seat);
    float chance_of_a_win(const State& world, const Terms& terms, Seat partner);

    const Situation& now_;
    PerSeat<std::optional<SureWin>> searches_;
};

}  // namespace parlor::catan::bots
