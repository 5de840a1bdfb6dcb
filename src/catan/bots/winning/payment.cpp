#include "catan/bots/winning/payment.hpp"

#include <set>
#include <tuple>

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {
namespace {

/// A search over the order of the purchases, and the kinds that are sold for each. The bank is dealt with
/// only when a purchase is due, since its rates never get worse and its stock never shrinks but into the
/// hand.
class Payment {
public:
    Payment(const Rules& rules, const Player& player, const Means& means, const Layout& layout)
        : rules_(rules), stock_(means.hand + means.bank) {
        int free_roads = means.free_roads;
        CornerSet buildings = player.buildings();
        rates_.push_back(rates_at(rules.island, buildings));
        for (const Action& piece : layout.pieces) {
            if (piece.verb == Verb::build_road && free_roads-- > 0) continue;
            if (piece.verb == Verb::build_settlement) buildings.insert(piece.corner);
            pieces_.push_back(piece);
            rates_.push_back(rates_at(rules.island, buildings));
        }
    }

    bool can_pay(const Player& player, const Means& means, Extras extras) {
        Progress start{.hand = means.hand,
                       .owed = times(extras.cities, rules_.costs.city) +
                               times(extras.developments, rules_.costs.development),
                       .extras = extras,
                       .settlements = player.settlements.size(),
                       .year_of_plenty = means.year_of_plenty};
        for (const Action& piece : pieces_) start.owed += cost_of(rules_.costs, piece.verb);
        const auto is_stocked = [&](const Action& piece) {
            return stock_.includes(cost_of(rules_.costs, piece.verb));
        };
        return std::ranges::all_of(pieces_, is_stocked) &&
               (extras.cities == 0 || is_stocked({Verb::build_city})) &&
               (extras.developments == 0 || is_stocked({Verb::buy_development})) && can_pay(start);
    }

    /// Last first.
    const std::vector<Action>& actions() const { return actions_; }

private:
    struct Progress {
        Cards hand;
        Cards owed;
        int built = 0;  ///< Of the pieces.
        Extras extras;
        int settlements = 0;  ///< On the board.
        bool year_of_plenty = false;
    };

    bool can_pay(const Progress& now) {
        if (now.owed.empty()) return true;
        if (shortfall(now.hand, now.owed, rates_.back()) > (now.year_of_plenty ? 2 : 0)) return false;
        if (!tried_.emplace(now.hand.counts, now.owed.counts, now.built, now.year_of_plenty).second)
            return false;

        const Cards bank = stock_ - now.hand;
        if (now.year_of_plenty) {
            if (takes_plenty(now, bank)) return true;
            // The card is worth keeping back only until a purchase or a sale has restocked the bank.
            const Cards lack = lacking(now.hand, now.owed);
            if (std::ranges::none_of(resources,
                                     [&](Resource kind) { return bank[kind] < std::min(2, lack[kind]); }))
                return false;
            for (const Resource give : resources) {
                for (const Resource get : resources) {
                    if (bank[give] < 2 && lack[give] > 0 && lack[get] > 0 && trades(now, give, get))
                        return true;
                }
            }
        }
        if (now.built < std::ssize(pieces_) && buys(now, pieces_[now.built])) return true;
        return (now.extras.cities > 0 && buys(now, {Verb::build_city})) ||
               (now.extras.developments > 0 && buys(now, {Verb::buy_development}));
    }

    bool pays_after(const Action& action, const Progress& next) {
        if (!can_pay(next)) return false;
        actions_.push_back(action);
        return true;
    }

    bool takes_plenty(const Progress& now, const Cards& bank) {
        const auto takes = [&](const Cards& cards) {
            Progress next = now;
            next.hand += cards;
            next.year_of_plenty = false;
            return pays_after(Action::year_of_plenty(cards), next);
        };
        const int count = std::min(2, bank.size());
        const Cards wanted = bank - lacking(lacking(now.hand, now.owed), bank);
        return any_choice(wanted, count, takes) || any_choice(bank, count, takes);
    }

    bool buys(const Progress& now, const Action& purchase) {
        Progress next = now;
        if (purchase.verb == Verb::build_city) {
            --next.extras.cities;
            --next.settlements;
        } else if (purchase.verb == Verb::buy_development) {
            --next.extras.developments;
        } else {
            ++next.built;
            if (purchase.verb == Verb::build_settlement) ++next.settlements;
        }
        if (next.settlements < 0 || next.settlements > rules_.supplies.settlements) return false;
        const Cards cost = cost_of(rules_.costs, purchase.verb);
        if (!now.hand.includes(cost)) return trades_for(now, lacking(now.hand, cost).nth(0));
        next.hand -= cost;
        next.owed -= cost;
        return pays_after(purchase, next);
    }

    /// Cards that are needed later are sold only as a last resort, as when they pay for a harbor.
    bool trades_for(const Progress& now, Resource get) {
        for (const bool spare : {true, false}) {
            for (const Resource give : resources) {
                const bool is_spare = now.hand[give] - rates_[now.built][give] >= now.owed[give];
                if (is_spare == spare && trades(now, give, get)) return true;
            }
        }
        return false;
    }

    bool trades(const Progress& now, Resource give, Resource get) {
        const int rate = rates_[now.built][give];
        if (give == get || now.hand[give] < rate || now.hand[get] == stock_[get]) return false;
        Progress next = now;
        next.hand += Cards::of(get) - Cards::of(give, rate);
        return pays_after(Action::bank_trade(give, rate, get), next);
    }

    const Rules& rules_;
    Cards stock_;  ///< The hand and the bank together, which no payment changes.
    std::vector<Action> pieces_;
    std::vector<Cards> rates_;  ///< With each number of the pieces built.
    std::set<std::tuple<decltype(Cards::counts), decltype(Cards::counts), int, bool>> tried_;
    std::vector<Action> actions_;
};

Corner richest(const Island& island, CornerSet corners) {
    Corner best = corners.front();
    for (const Corner corner : corners) {
        if (yield_of(island, corner).size() > yield_of(island, best).size()) best = corner;
    }
    return best;
}

}  // namespace

std::optional<Action> first_payment(const Rules& rules, const Player& player, const Means& means,
                                    const Layout& layout, Extras extras) {
    Payment payment(rules, player, means, layout);
    if (!payment.can_pay(player, means, extras)) return std::nullopt;
    if (means.free_roads > 0 && layout.roads > 0)
        return *std::ranges::find(layout.pieces, Verb::build_road, &Action::verb);
    const Action& first = payment.actions().back();
    return first.verb == Verb::build_city ? Action::city(richest(rules.island, player.settlements)) : first;
}

}  // namespace parlor::catan::bots
