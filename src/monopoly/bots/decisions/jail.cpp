#include "monopoly/bots/decisions/jail.hpp"

#include "monopoly/bots/search/bankruptcy_risk.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

/// Each deed that is still on sale makes it worth risking this much more rent a turn.
constexpr float rent_risked_per_unsold_deed = 4;
/// A rare card can ruin a poor player anywhere, which is no reason to sit out the game.
constexpr double negligible_risk = 0.01;

bool is_last_turn_in_jail(const Player& player) {
    return player.jail_turns == rolls_in_jail - 1;
}

/// What a turn at large is worth to the seat, given its worth at the usual salary on a board with no rents.
float worth_of_a_free_turn(const Situation& now, Seat seat, float usual_worth) {
    const SquareSet own = now.state.players[seat].deeds;
    const SquareSet taken = rival_deeds(now.state, seat);
    float gain = usual_worth + (bank_income(now.rules.options) - bank_income({})) +
                 rent_risked_per_unsold_deed * (now.rules.board.deeds - own - taken).size();
    if (!now.rules.options.rent_in_jail) {
        gain += income_of(now.rules, now.state, now.odds, own) * (players_left(now.state) - 1);
    }
    return gain - income_of(now.rules, now.state, now.odds, taken);
}

/// The levels' figures assume the usual fine. What a higher one adds must be earned back in the turns that it
/// saves, and even a bot that never minds rents sees that.
bool is_worth_the_fine(const Situation& now) {
    // Rolling would save the fine in 42% of stays, and cost a turn and a half.
    constexpr float cost_of_a_dollar = 0.42F / 1.5F;
    constexpr float most_usual_worth = 40;
    const Money surcharge = now.rules.options.jail_fine - Options{}.jail_fine;
    return surcharge <= 0 ||
           worth_of_a_free_turn(now, now.seat, std::min(now.style.jail_rent_limit, most_usual_worth)) >
               cost_of_a_dollar * surcharge;
}

/// The chance that this turn bankrupts the bot, if it starts with this move.
double risk_of(const Situation& now, Verb verb) {
    constexpr int rolls = 2;
    return chance_of_bankruptcy(now.rules, after_action(now.rules, now.state, {verb}), now.seat, rolls);
}

/// On its last turn in jail the bot leaves either way. The card saves the fine, but doubles then bring
/// another roll.
Move leave_by_card_or_roll(const Situation& now) {
    constexpr double rounding = 1e-9;
    const double saved_risk = risk_of(now, Verb::roll) - risk_of(now, Verb::use_jail_card);
    if (saved_risk > rounding) return {{Verb::use_jail_card}, why("fine_risks_bankruptcy")};
    const float rent = income_of(now.rules, now.state, now.odds, rival_deeds(now.state, now.seat));
    if (saved_risk < -rounding || rent / rolls_a_turn / 6 > now.rules.options.jail_fine * 5.F / 6)
        return {{Verb::roll}, why("avoids_second_roll")};
    return {{Verb::use_jail_card}, why("card_saves_fine")};
}

}  // namespace

bool wants_to_leave_jail(const Situation& now, Seat seat) {
    return worth_of_a_free_turn(now, seat, now.style.jail_rent_limit) > 0;
}

Money jail_card_worth(const Situation& now, Seat seat) {
    if (is_last_turn_in_jail(now.state.players[seat])) return now.rules.options.jail_fine;
    if (!wants_to_leave_jail(now, seat)) return now.rules.options.jail_fine * 3 / 10;
    return now.state.players[seat].in_jail ? now.rules.options.jail_fine
                                           : now.rules.options.jail_fine * 3 / 5;
}

Move leave_or_stay(const Situation& now) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::roll && now.me().in_jail);
    const Verb exit = now.allows({Verb::use_jail_card}) ? Verb::use_jail_card : Verb::pay_fine;
    if (is_last_turn_in_jail(now.me())) {
        if (!now.allows({exit})) return {{Verb::roll}, why("must_roll")};
        if (now.style.looks_ahead) return leave_by_card_or_roll(now);
    }
    if (!wants_to_leave_jail(now, now.seat)) return {{Verb::roll}, why("jail_is_safer")};
    if (!now.allows({exit})) return {{Verb::roll}, why("must_roll")};
    const double risk = now.style.looks_ahead ? risk_of(now, exit) : 0;
    if (risk > negligible_risk && risk > risk_of(now, Verb::roll) + negligible_risk)
        return {{Verb::roll}, why("leaving_risks_bankruptcy")};
    if (exit == Verb::use_jail_card) return {{exit}, why("card_saves_fine")};
    if (now.me().cash < now.rules.options.jail_fine + now.style.buying_reserve) {
        return {{Verb::roll}, why("fine_too_dear")};
    }
    if (!is_worth_the_fine(now)) return {{Verb::roll}, why("fine_too_high")};
    return {{Verb::pay_fine}, why("worth_the_fine")};
}

}  // namespace parlor::monopoly::bots
