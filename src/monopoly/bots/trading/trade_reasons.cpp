#include "monopoly/bots/trading/trade_reasons.hpp"

#include <optional>

namespace parlor::monopoly::bots {
namespace {

using Grounds = TradeValuation::Grounds;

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

std::optional<ListedReason> objection_to_deeds(const Situation& now, const Offer& terms) {
    if (whole_groups(now.rules.board, now.me().deeds).meets(terms.give.deeds)) return why("breaks_up_group");
    if (rival_gains_group(now, terms)) {
        return maker_gains_group(now, terms) ? why("rival_group_is_better") : why("hands_over_group");
    }
    if (terms.get.deeds.meets(now.state.mortgaged)) return why("mortgaged_deeds");
    return std::nullopt;
}

ListedReason under_face_value(const Offer& terms) {
    return terms.get.deeds.empty() ? why("below_face_value") : why("poor_exchange");
}

}  // namespace

ListedReason reason_to_trade(const Situation& now, const TradeValuation& valuation, const Offer& terms) {
    const Grounds grounds = valuation.grounds(payment_in(terms));
    if (grounds == Grounds::playouts) return why("rollouts_favor_trade");
    if (grounds == Grounds::stalemate) return why("game_has_stalled");
    return reason_to_trade(now, terms);
}

ListedReason reason_to_trade(const Situation& now, const Offer& terms) {
    if (maker_gains_group(now, terms)) {
        return rival_gains_group(now, terms) ? why("completes_both_groups") : why("completes_group");
    }
    if (rival_gains_group(now, terms)) return why("pays_for_group");
    if (adds_to_group(now, terms)) return why("adds_to_group");
    if (!terms.get.deeds.empty()) return why("good_price_for_deeds");
    if (terms.get.jail_cards > terms.give.jail_cards) return why("good_price_for_card");
    return terms.give.deeds.empty() ? why("cash_beats_card") : why("cash_beats_deeds");
}

ListedReason reason_to_refuse(const Situation& now, const StatusQuo& before, const TradeValuation& valuation,
                              const Offer& terms) {
    const Money payment = payment_in(terms);
    const Grounds grounds = valuation.grounds(payment);
    if (grounds == Grounds::playouts) return why("rollouts_oppose_trade");
    if (const auto objection = objection_to_deeds(now, terms)) return *objection;
    if (grounds == Grounds::face_value) return under_face_value(terms);
    if (payment > 0 && valuation.my_chance_of_ruin(payment) >
                           before.evaluation.chance_of_ruin(now.seat) + alarming_rise_in_ruin)
        return why("needs_cash_for_rents");
    return payment > 0 ? why("price_too_high") : why("gives_more_than_gets");
}

ListedReason reason_to_refuse(const Situation& now, const Offer& terms) {
    if (const auto objection = objection_to_deeds(now, terms)) return *objection;
    const Money payment = payment_in(terms);
    if (payment > 0 && now.me().cash - payment < now.worst_rent()) return why("needs_cash_for_rents");
    return payment > 0 ? why("price_too_high") : under_face_value(terms);
}

}  // namespace parlor::monopoly::bots
