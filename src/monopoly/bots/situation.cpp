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
    const auto rent_at = [&](int steps, int pips) {
        const Square square = (me().square + steps) % square_count;
        return charging.contains(square) ? rent_of(rules, state, square, pips).amount() : 0;
    };
    Money worst = 0;
    for (int pips = 2; pips <= (me().speed_die ? 15 : 12); ++pips) {
        const bool may_go_on = me().speed_die && pips <= 12;
        const int onward =
            may_go_on ? bonus_steps(rules, state, seat, (me().square + pips) % square_count) : 0;
        worst = std::max(worst, rent_at(pips, pips) + (onward > 0 ? rent_at(pips + onward, pips) : 0));
    }
    return worst;
}

Money Situation::bonus_rent() const {
    const auto* bonus = state.tasks.size() > 1 ? std::get_if<task::BonusMove>(&state.tasks[1]) : nullptr;
    if (bonus == nullptr || state.turn != seat) return 0;
    const int steps = bonus_steps(rules, state, seat, me().square);
    return steps == 0 ? 0 : rent_due(rules, state, seat, (me().square + steps) % square_count, bonus->pips);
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
