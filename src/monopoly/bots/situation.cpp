#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

SquareSet Situation::spare_deeds() const {
    return me().deeds - whole_groups(rules.board, me().deeds) - state.mortgaged;
}

Money Situation::spare_funds() const {
    return me().cash + liquidation_value(rules, state, spare_deeds());
}

float Situation::exposure() const {
    const SquareSet deeds = rival_deeds(state, seat);
    if (!style.watches_tokens) return income_of(rules, state, odds, deeds);
    const float moves = me().in_jail && me().jail_turns < 2 ? 1.F / 6 : 1;
    return moves * income_of(rules, state, next_turn_odds(rules.board, me().square), deeds);
}

}  // namespace parlor::monopoly::bots
