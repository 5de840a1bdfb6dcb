#include "monopoly/bots/expert/bargain.hpp"

#include <algorithm>
#include <cmath>

#include "monopoly/bots/trading/offers.hpp"

namespace parlor::monopoly::bots {
namespace {

// A rival's own judgement is taken to stray from the bot's by about this appeal. They want more with each
// refusal. The first price is a bold one, since a refusal often brings a counter.
constexpr float spread_of_opinion = 0.12F;
constexpr float least_appeal = 0.02F;
constexpr float first_appeal = -0.06F;
constexpr float appeal_per_refusal = 0.06F;
constexpr int most_refusals_counted = 5;
/// Keeps the odds of a lost or won game finite.
constexpr float remotest_chance = 0.005F;
/// The margin at even chances. It shrinks toward a won or a lost game, as every gain does.
constexpr float margin_at_evens = 0.005F;
constexpr float least_margin = 0.0005F;
/// A game that never ends is nobody's win, so at last a new group is worth this much to both sides.
constexpr float worth_of_an_ending = 0.05F;

}  // namespace

float appeal_of(float chance_before, float gain) {
    const auto odds = [](float chance) {
        return (std::max(0.F, chance) + remotest_chance) / (std::max(0.F, 1 - chance) + remotest_chance);
    };
    return std::log(odds(chance_before + gain) / odds(chance_before));
}

float chance_of_agreement(float appeal, int refusals) {
    const float wanted = first_appeal + appeal_per_refusal * std::min(refusals, most_refusals_counted);
    return appeal < least_appeal ? 0 : 1 / (1 + std::exp((wanted - appeal) / spread_of_opinion));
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

Bargain::Price Bargain::best_price(Verb verb, Money most) const {
    const Money highest = std::min(limits_.highest, most);
    const auto appeals = [&](Money payment) { return appeal(gains(payment)) >= least_appeal; };
    Price best;
    if (limits_.lowest > limits_.highest || limits_.lowest > highest || !appeals(limits_.highest))
        return best;
    const Money least = bisect(limits_.highest, limits_.lowest, round_sum, appeals);
    const int refusals = now_->memory.rivals[goods_.to].refusals + now_->turn().offers;
    for (const Money extra : {0, 20, 50, 80, 120, 170, 240, 330, 450}) {
        const Money payment = least + extra;
        if (payment > highest) break;
        if (!may_propose(*now_, verb, at(payment))) continue;
        const Gains gained = gains(payment);
        const float agreement = chance_of_agreement(appeal(gained), refusals);
        const float promise = agreement * (gained.mine - margin_);
        if (promise > best.promise) best = {payment, agreement, promise};
        if (gained.mine - margin_ <= best.promise) break;
    }
    return best;
}

}  // namespace parlor::monopoly::bots
