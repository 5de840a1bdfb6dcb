// One exchange of deeds and cards between a bot and a rival, and what each would make of it at any price.
#pragma once

#include "monopoly/bots/outlook.hpp"
#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The position that trades are compared with.
struct StatusQuo {
    explicit StatusQuo(const Situation& now);

    Outlook outlook;
    Worths worths;
    PerSeat<float> standings;
};

/// A payment is what the bot hands the rival; it is negative when the rival pays.
class Bargain {
public:
    /// `goods` is from the bot. Its cash is ignored.
    Bargain(const Situation& now, const StatusQuo& before, const Offer& goods);

    /// The standing that each side gains beyond its margin. The bot takes the rival to think as it does.
    struct Gains {
        float mine = 0;
        float theirs = 0;
    };
    Gains gains(Money payment) const;
    bool suits_me(Money payment) const;

    /// The round payments that both sides can afford and would agree to.
    struct Range {
        Money lowest = 0;
        Money highest = 0;
    };
    std::optional<Range> agreeable() const;

    /// The highest round payment, up to `ceiling`, that the bot would agree to and both can afford.
    std::optional<Money> most_i_would_pay(Money ceiling) const;

    /// The lowest round payment, zero at most, that the rival would agree to.
    std::optional<Money> least_they_would_take() const;

    Offer at(Money payment) const;

private:
    struct Side {
        float threshold = 0;    ///< The standing at which it agrees.
        Money most_to_pay = 0;  ///< Negative if it has to be paid.
        Money cash = 0;         ///< After fees.
        Money card_worth = 0;   ///< Of the jail cards that it gains, less those that it gives.
    };
    Side side_of(const Situation& now, const StatusQuo& before, Seat seat, const Bundle& out,
                 const Bundle& in) const;

    Offer goods_;
    Outlook after_;
    Side mine_;
    Side theirs_;
};

/// Whether these deeds, on top of what the seat keeps, give it a new whole group.
bool completes_group(const Situation& now, Seat seat, SquareSet given, SquareSet received);

}  // namespace parlor::monopoly::bots
