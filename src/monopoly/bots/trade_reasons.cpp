#include "monopoly/bots/trade_reasons.hpp"

namespace parlor::monopoly::bots {
namespace {

using Grounds = Bargain::Grounds;

constexpr float alarming_rise_in_ruin = 0.15F;

bool maker_gains_group(const Situation& now, const Offer& terms) {
    return completes_group(now, terms.from, terms.give.deeds, terms.get.deeds);
}

bool rival_gains_group(const Situation& now, const Offer& terms) {
    return completes_group(now, terms.to, terms.get.deeds, terms.give.deeds);
}

bool adds_to_group(const Situation& now, const Offer& terms) {
    SquareSet groups;
    for (const Square deed : terms.get.deeds) groups |= now.rules.board.group_of(deed);
    return groups.meets(now.me().deeds - terms.give.deeds);
}

}  // namespace

std::string_view reason_to_trade(const Situation& now, const Bargain& bargain, const Offer& terms) {
    const Grounds grounds = bargain.grounds(payment_in(terms));
    if (grounds == Grounds::playouts) return "played out many times, the game goes better with this trade";
    if (grounds == Grounds::stalemate) return "the game has stalled, so a small gain will do";
    if (maker_gains_group(now, terms)) {
        return rival_gains_group(now, terms) ? "it completes a group for both sides" : "it completes a group";
    }
    if (rival_gains_group(now, terms)) return "the return makes up for handing over a group";
    if (adds_to_group(now, terms)) return "it adds to a group already begun";
    if (!terms.get.deeds.empty()) return "the deeds gained are worth more than they cost";
    if (terms.get.jail_cards > terms.give.jail_cards) return "the jail card is worth more than it costs";
    return terms.give.deeds.empty() ? "the cash is worth more than the jail card"
                                    : "the cash is worth more than the deeds";
}

std::string_view reason_to_refuse(const Situation& now, const StatusQuo& before, const Bargain& bargain,
                                  const Offer& terms) {
    const Money payment = payment_in(terms);
    const Grounds grounds = bargain.grounds(payment);
    if (grounds == Grounds::playouts) return "played out many times, the game goes worse on those terms";
    if (whole_groups(now.rules.board, now.me().deeds).meets(terms.give.deeds))
        return "it would break up a whole group for too little";
    if (rival_gains_group(now, terms)) {
        return maker_gains_group(now, terms) ? "the other side would do better out of its new group"
                                             : "it hands over a group for too little";
    }
    if (terms.get.deeds.meets(now.state.mortgaged)) return "mortgaged deeds are not worth that much";
    if (grounds == Grounds::face_value) {
        return terms.get.deeds.empty() ? "that is less than the face value of the deeds"
                                       : "the deeds on offer are a poor exchange";
    }
    if (payment > 0 &&
        bargain.my_chance_of_ruin(payment) > before.outlook.chance_of_ruin(now.seat) + alarming_rise_in_ruin)
        return "it would leave too little cash for the rents ahead";
    return payment > 0 ? "the price is too high" : "it gives away more than it brings in";
}

}  // namespace parlor::monopoly::bots
