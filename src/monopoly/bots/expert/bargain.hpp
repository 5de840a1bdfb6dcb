// What one exchange of deeds does to each side's chance of winning, at any price.
#pragma once

#include "monopoly/bots/expert/search.hpp"
#include "monopoly/bots/trading/trade_valuation.hpp"

namespace parlor::monopoly::bots {

/// How much terms appeal to a rival: what they add to the logarithm of the rival's odds of winning. So a
/// point means more to a player who has few.
float appeal_of(float chance_before, float gain);

/// The chance that a rival agrees to terms of this appeal, after saying no so many times. Nobody is taken to
/// be a fool, so it is 0 if the terms gain them nothing.
float chance_of_agreement(float appeal, int refusals);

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

    /// The legal payment that is nearest to an even swap at face value, if there is any.
    std::optional<Money> even_price() const;
    struct Price {
        Money payment = 0;
        float agreement = 0;  ///< The chance that the rival agrees.
        float promise = 0;    ///< What the bot can expect to gain beyond its margin; 0 for no price.
    };
    /// The price with most promise, of those up to `most` that the bot may name in an offer or a counter.
    Price best_price(Verb verb, Money most = INT32_MAX) const;

    /// The chance of winning that the bot wants from a trade, against the errors of its evaluation. It is
    /// negative for a trade that ends a stalemate.
    float margin() const { return margin_; }

    Offer at(Money payment) const { return with_payment(goods_, payment); }

private:
    float appeal(const Gains& gains) const { return appeal_of(before_[goods_.to], gains.theirs + relief_); }

    Search* search_;
    const Situation* now_;
    Offer goods_;
    TradeValuation::Range limits_;  ///< What both can afford, and neither would call below face value.
    Chances before_;
    Gains correction_;
    float relief_ = 0;  ///< What each side would give to end a stalemate.
    float margin_ = 0;
};

}  // namespace parlor::monopoly::bots
