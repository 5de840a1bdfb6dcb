#include "monopoly/bots/situation.hpp"

#include <algorithm>

#include "monopoly/rules/limits.hpp"

namespace parlor::monopoly::bots {

SquareSet Situation::spare_deeds() const {
    return me().deeds - whole_groups(rules.board, me().deeds) - state.mortgaged;
}

Money Situation::spare_funds() const {
    return me().cash + liquidation_value(rules, state, spare_deeds());
}

float Situation::expected_rent() const {
    const SquareSet deeds = rival_deeds(state, seat);
    if (!style.uses_next_roll_odds) return income_of(rules, state, odds, deeds);
    const float moves = me().in_jail && me().jail_turns < rolls_in_jail - 1 ? 1.F / 6 : 1;
    return moves * income_of(rules, state, next_turn_odds(rules, state, seat), deeds);
}

Money Situation::worst_rent() const {
    const SquareSet charging = rival_deeds(state, seat) - state.mortgaged;
    Money worst = 0;
    for (int pips = 2; pips <= 12; ++pips) {
        const Square square = (me().square + pips) % square_count;
        if (charging.contains(square)) worst = std::max(worst, rent_of(rules, state, square, pips).amount());
    }
    return worst;
}

float Situation::trade_urgency() const {
    constexpr float patient_rounds = 3;
    constexpr float rounds_to_full_urgency = 12;
    return std::clamp((quiet_rounds() - patient_rounds) / rounds_to_full_urgency, 0.F, 1.F);
}

float Situation::staleness() const {
    constexpr float rounds_before_stale = 15;
    constexpr float rounds_to_fully_stale = 30;
    return std::clamp((quiet_rounds() - rounds_before_stale) / rounds_to_fully_stale, 0.F, 1.F);
}

}  // namespace parlor::monopoly::bots
