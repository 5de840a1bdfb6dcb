// What one exchange of deeds does to each side's chance of winning, at any price.
#pragma once

#include "monopoly/bots/expert/search.hpp"
#include "monopoly/bots/trading/trade_valuation.hpp"

namespace parlor::monopoly::bots {

/// The chance that a rival agrees to terms that raise their chance of winning by `gain`. Nobody is taken to
/// be a fool, so it is 0 if they gain nothing.
float chance_of_agreement(float gain);

/// A payment is what the bot hands the rival; it is negative when the rival pays.
class Bargain {
public:
    /// `goods` is from the bot. Its cash is ignored.
    Bargain(Search& search, const Situation& now, const StatusQuo& before, const Offer& goods);

    struct Gains {
        float mine = 0;
        float theirs = 0;
    };
    /// The gains in chance of winning by the evaluation, with the correction of the last `test`.
    Gains gains(Money payment) const;
    /// Corrects the gains at every price by what playouts find at this one.
    void test(Money payment, int playouts);

    /// The payments that both sides can afford, and that neither would call less than face value.
    TradeValuation::Range limits() const { return limits_; }
    /// The legal payment that is nearest to an even swap at face value, if there is any.
    std::optional<Money> even_price() const;
    /// The least payment that leaves the rival this share of what the two gain together, if both do gain.
    std::optional<Money> price_for(float share) const;

    /// The chance of winning that the bot wants from a trade, against the errors of its evaluation. It is
    /// negative for a trade that ends a stalemate.
    float margin() const { return margin_; }
    /// The chance that the rival agrees to this payment.
    float agreement(Money payment) const;

    Offer at(Money payment) const { return with_payment(goods_, payment); }

private:
    Search* search_;
    const Situation* now_;
    Offer goods_;
    TradeValuation::Range limits_;
    Chances before_;
    Gains correction_;
    float relief_ = 0;  ///< What each side would give to end a stalemate.
    float margin_ = 0;
};

}  // namespace parlor::monopoly::bots
