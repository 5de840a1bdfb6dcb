#include "monopoly/bots/expert/bargain.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::monopoly::bots {
namespace {

/// A rival agrees about two times in three to terms that gain them this much.
constexpr float persuasive_gain = 0.02F;
/// The margin at even chances. It shrinks toward a won or a lost game, as every gain does.
constexpr float margin_at_evens = 0.008F;
constexpr float least_margin = 0.0005F;
/// A game that never ends is nobody's win, so at last a new group is worth this much to both sides.
constexpr float worth_of_an_ending = 0.05F;

}  // namespace

float chance_of_agreement(float gain) {
    return gain > 0 ? 1 - std::exp(-gain / persuasive_gain) : 0;
}

Bargain::Bargain(Search& search, const Situation& now, const StatusQuo& before, const Offer& goods)
    : search_(&search),
      now_(&now),
      goods_(goods),
      limits_(TradeValuation(now, before, goods).limits()),
      before_(search.chances(without_offer(now.state), 0)) {
    if (completes_group(now, goods.from, goods.give.deeds, goods.get.deeds) ||
        completes_group(now, goods.to, goods.get.deeds, goods.give.deeds))
        relief_ = worth_of_an_ending * now.staleness();
    const float chance = before_[now.seat];
    margin_ = least_margin + margin_at_evens * 4 * chance * (1 - chance) - relief_;
}

Bargain::Gains Bargain::gains(Money payment) const {
    const Chances after = search_->evaluator().chances(after_trade(*now_, at(payment)));
    return {after[goods_.from] - before_[goods_.from] + correction_.mine,
            after[goods_.to] - before_[goods_.to] + correction_.theirs};
}

void Bargain::test(Money payment, int playouts) {
    correction_ = {};
    const Gains evaluated = gains(payment);
    const Chances before = search_->chances(without_offer(now_->state), search_->scaled(playouts));
    const Chances after = search_->chances(after_trade(*now_, at(payment)), search_->scaled(playouts));
    correction_ = {after[goods_.from] - before[goods_.from] - evaluated.mine,
                   after[goods_.to] - before[goods_.to] - evaluated.theirs};
}

std::optional<Money> Bargain::even_price() const {
    if (limits_.lowest > limits_.highest) return std::nullopt;
    const Money balance = face_value(now_->rules, now_->state, goods_.get.deeds) -
                          face_value(now_->rules, now_->state, goods_.give.deeds);
    return std::clamp(rounded_down(balance), limits_.lowest, limits_.highest);
}

std::optional<Money> Bargain::price_for(float share) const {
    if (limits_.lowest > limits_.highest) return std::nullopt;
    const auto surplus = [&](Money payment) {
        const auto [mine, theirs] = gains(payment);
        return Gains{mine - margin_, theirs + relief_};
    };
    const Money price = bisect(limits_.highest, limits_.lowest, round_sum, [&](Money payment) {
        const auto [mine, theirs] = surplus(payment);
        return theirs >= share * (mine + theirs);
    });
    const auto [mine, theirs] = surplus(price);
    return mine > 0 && theirs > 0 ? std::optional(price) : std::nullopt;
}

float Bargain::agreement(Money payment) const {
    return chance_of_agreement(gains(payment).theirs + relief_);
}

}  // namespace parlor::monopoly::bots
