// Values one exchange of deeds and cards between a bot and a rival, for both sides and at any price.
#pragma once

#include "monopoly/bots/evaluation/evaluation.hpp"
#include "monopoly/bots/search/rollout_comparison.hpp"

namespace parlor::monopoly::bots {

/// The position that trades are compared with.
struct StatusQuo {
    explicit StatusQuo(const Situation& now);

    Evaluation evaluation;
    Worths worths;
    PerSeat<float> standings;
};

/// A payment is what the bot hands the rival; it is negative when the rival pays.
class TradeValuation {
public:
    /// `goods` is from the bot. Its cash is ignored.
    TradeValuation(const Situation& now, const StatusQuo& before, const Offer& goods);

    /// The standing that each side gains beyond its margin. The bot takes the rival to think as it does.
    struct Gains {
        float mine = 0;
        float theirs = 0;
    };
    Gains gains(Money payment) const;
    bool suits_me(Money payment) const;

    /// Tests the trade at this price with playouts, if it is a close call. Their correction to the bot's gain
    /// then counts at every price. The reference of `comparison` must be the game without the trade.
    void test(const Situation& now, RolloutComparison& comparison, Money payment);

    /// Calls `test` at the highest price that the evaluation alone would accept. The result does not depend
    /// on the price that is asked, so the bot has one limit for these goods, and takes all that is better.
    void test_at_limit(const Situation& now);

    /// What decides whether this price suits the bot.
    enum class Grounds : std::uint8_t { evaluation, face_value, playouts, stalemate };
    Grounds grounds(Money payment) const;
    float my_chance_of_ruin(Money payment) const;

    struct Range {
        Money lowest = 0;
        Money highest = 0;
    };
    /// The round payments that both sides can afford, and that give neither less than face value.
    Range limits() const;
    /// Those of them that both sides would agree to.
    std::optional<Range> agreeable() const;

    /// The highest round payment, up to `ceiling`, that the bot would agree to and both can afford.
    std::optional<Money> most_i_would_pay(Money ceiling) const;

    /// The lowest round payment that the rival would agree to, if the bot has the cash.
    std::optional<Money> least_they_would_take() const;

    Offer at(Money payment) const;

private:
    struct Side {
        float standing = 0;       ///< The side's standing without the trade.
        float margin = 0;         ///< The gain at which the side agrees; never negative.
        float margin_waived = 0;  ///< The margin that a stalemate has made the side give up.
        Money most_to_pay = 0;    ///< Negative if the side has to be paid.
        Money cash = 0;           ///< The side's cash after mortgage fees.
        Money card_worth = 0;     ///< The worth of the jail cards gained, less those given.
    };
    Side side_of(const Situation& now, const StatusQuo& before, Seat seat, const Bundle& out,
                 const Bundle& in) const;

    Offer goods_;
    Evaluation after_;
    Side mine_;
    Side theirs_;
    float correction_ = 0;
};

/// The same goods, with this payment from the maker.
Offer with_payment(Offer offer, Money payment);

/// The game as it goes on if the open offer, if any, is rejected.
State without_offer(State state);

/// The game as the rules would go on with it once these terms were accepted.
State after_trade(const Situation& now, const Offer& terms);

/// Whether these deeds, on top of what the seat keeps, give it a new whole group.
bool completes_group(const Situation& now, Seat seat, SquareSet given, SquareSet received);

}  // namespace parlor::monopoly::bots
