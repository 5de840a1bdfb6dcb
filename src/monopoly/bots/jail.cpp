#include "monopoly/bots/jail.hpp"

namespace parlor::monopoly::bots {
namespace {

/// The rent a turn that is worth risking for each deed still on sale.
constexpr float lure_of_a_deed = 4;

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
    if (!wants_to_roam(now, seat)) return fine_for_jail * 3 / 10;
    return now.state.players[seat].in_jail ? fine_for_jail : fine_for_jail * 3 / 5;
}

Move leave_or_stay(const Situation& now) {
    if (!wants_to_roam(now, now.seat)) return {{Verb::roll}, "jail is safer than the rents outside"};
    if (now.allows({Verb::use_jail_card})) return {{Verb::use_jail_card}, "the card saves the fine"};
    if (!now.allows({Verb::pay_fine})) return {{Verb::roll}, "rolling is the only way out now"};
    if (now.me().cash < fine_for_jail + now.style.buying_reserve) {
        return {{Verb::roll}, "the fine would leave too little cash"};
    }
    return {{Verb::pay_fine}, "moving on is worth the fine"};
}

}  // namespace parlor::monopoly::bots
