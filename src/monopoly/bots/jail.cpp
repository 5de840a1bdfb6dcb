#include "monopoly/bots/jail.hpp"

#include "monopoly/bots/lookahead.hpp"
#include "monopoly/bots/peril.hpp"

namespace parlor::monopoly::bots {
namespace {

/// The rent a turn that is worth risking for each deed still on sale.
constexpr float lure_of_a_deed = 4;
/// A rare card can ruin a poor player anywhere, which is no reason to sit out the game.
constexpr double negligible_risk = 0.01;

bool is_last_turn_in_jail(const Player& player) {
    return player.jail_turns == rolls_in_jail - 1;
}

/// The chance that this turn bankrupts the bot, if it starts with this move.
double risk_of(const Situation& now, Verb verb) {
    constexpr int rolls = 2;
    return chance_of_bankruptcy(now.rules, after_action(now.rules, now.state, {verb}), now.seat, rolls);
}

/// It leaves this turn whatever it does. The card saves the fine, but doubles then bring another roll.
Move leave_by_card_or_roll(const Situation& now) {
    constexpr double rounding = 1e-9;
    const double saved_risk = risk_of(now, Verb::roll) - risk_of(now, Verb::use_jail_card);
    if (saved_risk > rounding) return {{Verb::use_jail_card}, "the fine could bring bankruptcy"};
    const float rent = income_of(now.rules, now.state, now.odds, rival_deeds(now.state, now.seat));
    if (saved_risk < -rounding || rent / rolls_a_turn / 6 > fine_for_jail * 5.F / 6)
        return {{Verb::roll}, "after the card, doubles would mean a second roll into high rents"};
    return {{Verb::use_jail_card}, "the card saves the fine"};
}

}  // namespace

bool wants_to_roam(const Situation& now, Seat seat) {
    const SquareSet own = now.state.players[seat].deeds;
    const SquareSet taken = rival_deeds(now.state, seat);
    float gain = now.style.roaming_rent + lure_of_a_deed * (now.rules.board.deeds - own - taken).size();
    if (!now.rules.options.rent_in_jail) {
        gain += income_of(now.rules, now.state, now.odds, own) * (players_left(now.state) - 1);
    }
    return gain > income_of(now.rules, now.state, now.odds, taken);
}

Money jail_card_worth(const Situation& now, Seat seat) {
    if (is_last_turn_in_jail(now.state.players[seat])) return fine_for_jail;
    if (!wants_to_roam(now, seat)) return fine_for_jail * 3 / 10;
    return now.state.players[seat].in_jail ? fine_for_jail : fine_for_jail * 3 / 5;
}

Move leave_or_stay(const Situation& now) {
    const Verb exit = now.allows({Verb::use_jail_card}) ? Verb::use_jail_card : Verb::pay_fine;
    if (is_last_turn_in_jail(now.me())) {
        if (!now.allows({exit})) return {{Verb::roll}, "rolling is the only way out now"};
        if (now.style.calculates) return leave_by_card_or_roll(now);
    }
    if (!wants_to_roam(now, now.seat)) return {{Verb::roll}, "jail is safer than the rents outside"};
    if (!now.allows({exit})) return {{Verb::roll}, "rolling is the only way out now"};
    const double risk = now.style.calculates ? risk_of(now, exit) : 0;
    if (risk > negligible_risk && risk > risk_of(now, Verb::roll) + negligible_risk)
        return {{Verb::roll}, "leaving now would risk bankruptcy"};
    if (exit == Verb::use_jail_card) return {{exit}, "the card saves the fine"};
    if (now.me().cash < fine_for_jail + now.style.buying_reserve) {
        return {{Verb::roll}, "the fine would leave too little cash"};
    }
    return {{Verb::pay_fine}, "moving on is worth the fine"};
}

}  // namespace parlor::monopoly::bots
