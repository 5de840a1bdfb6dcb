#include "catan/bots/winning/payment.hpp"

#include <set>
#include <tuple>

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {
namespace {

/// Searches over the order of the purchases and the kinds that are sold for each. It trades with the bank
/// only when a purchase is due, since rates never get worse and only this player takes from the bank.
class PaymentSearch {
public:
    PaymentSearch(const Rules& rules, const Player& player, const Funds& funds, const Layout& layout,
                  Effort& effort)
        : rules_(rules), effort_(effort), stock_(funds.hand + funds.bank) {
        int free_roads = funds.free_roads;
        CornerSet buildings = player.buildings();
        rates_.push_back(rates_at(rules.island, buildings));
        for (const Action& piece : layout.pieces) {
            if (piece.verb == Verb::build_road && free_roads-- > 0) continue;
            if (piece.verb == Verb::build_settlement) buildings.insert(piece.corner);
            pieces_.push_back(piece);
            rates_.push_back(rates_at(rules.island, buildings));
        }
    }

    bool can_pay(const Player& player, const Funds& funds, OtherPurchases others) {
        Node start{.hand = funds.hand,
                   .owed = times(others.cities, rules_.costs.city) +
                           times(others.developments, rules_.costs.development),
                   .others = others,
                   .settlements = player.settlements.size(),
                   .year_of_plenty = funds.year_of_plenty};
        for (const Action& piece : pieces_) start.owed += cost_of(rules_.costs, piece.verb);
        const auto is_stocked = [&](const Action& piece) {
            return stock_.includes(cost_of(rules_.costs, piece.verb));
        };
        return std::ranges::all_of(pieces_, is_stocked) &&
               (others.cities == 0 || is_stocked({Verb::build_city})) &&
               (others.developments == 0 || is_stocked({Verb::buy_development})) && can_pay(start);
    }

    /// Returns the actions that were found, last first.
    const std::vector<Action>& actions() const { return actions_; }

private:
    struct Node {
        Cards hand;
        Cards owed;
        int built = 0;  ///< Counts the layout's pieces that are built.
        OtherPurchases others;
        int settlements = 0;  ///< Counts the settlements on the board.
        bool year_of_plenty = false;
    };

    bool can_pay(const Node& node) {
        if (node.owed.empty()) return true;
        if (shortfall(node.hand, node.owed, rates_.back()) > (node.year_of_plenty ? 2 : 0)) return false;
        if (!effort_.spend(Effort::payment)) return false;
        if (!tried_.emplace(node.hand.counts, node.owed.counts, node.built, node.year_of_plenty).second)
            return false;

        const Cards bank = stock_ - node.hand;
        if (node.year_of_plenty) {
            if (takes_plenty(node, bank)) return true;
            // A year of plenty is worth delaying only until a purchase or a sale has restocked the bank.
            const Cards lack = lacking(node.hand, node.owed);
            if (std::ranges::none_of(resources,
                                     [&](Resource kind) { return bank[kind] < std::min(2, lack[kind]); }))
                return false;
            for (const Resource give : resources) {
                for (const Resource get : resources) {
                    if (bank[give] < 2 && lack[give] > 0 && lack[get] > 0 && trades(node, give, get))
                        return true;
                }
            }
        }
        if (node.built < std::ssize(pieces_) && buys(node, pieces_[node.built])) return true;
        return (node.others.cities > 0 && buys(node, {Verb::build_city})) ||
               (node.others.developments > 0 && buys(node, {Verb::buy_development}));
    }

    bool pays_after(const Action& action, const Node& next) {
        if (!can_pay(next)) return false;
        actions_.push_back(action);
        return true;
    }

    bool takes_plenty(const Node& node, const Cards& bank) {
        const auto takes = [&](const Cards& cards) {
            Node next = node;
            next.hand += cards;
            next.year_of_plenty = false;
            return pays_after(Action::year_of_plenty(cards), next);
        };
        const int count = std::min(2, bank.size());
        const Cards wanted = bank - lacking(lacking(node.hand, node.owed), bank);
        return any_choice(wanted, count, takes) || any_choice(bank, count, takes);
    }

    bool buys(const Node& node, const Action& purchase) {
        Node next = node;
        if (purchase.verb == Verb::build_city) {
            --next.others.cities;
            --next.settlements;
        } else if (purchase.verb == Verb::buy_development) {
            --next.others.developments;
        } else {
            ++next.built;
            if (purchase.verb == Verb::build_settlement) ++next.settlements;
        }
        if (next.settlements < 0 || next.settlements > rules_.supplies.settlements) return false;
        const Cards cost = cost_of(rules_.costs, purchase.verb);
        if (!node.hand.includes(cost)) return trades_for(node, lacking(node.hand, cost).nth(0));
        next.hand -= cost;
        next.owed -= cost;
        return pays_after(purchase, next);
    }

    /// Cards that are needed later are sold only as a last resort, as when they pay for a harbor.
    bool trades_for(const Node& node, Resource get) {
        for (const bool spare : {true, false}) {
            for (const Resource give : resources) {
                const bool is_spare = node.hand[give] - rates_[node.built][give] >= node.owed[give];
                if (is_spare == spare && trades(node, give, get)) return true;
            }
        }
        return false;
    }

    bool trades(const Node& node, Resource give, Resource get) {
        const int rate = rates_[node.built][give];
        if (give == get || node.hand[give] < rate || node.hand[get] == stock_[get]) return false;
        Node next = node;
        next.hand += Cards::of(get) - Cards::of(give, rate);
        return pays_after(Action::bank_trade(give, rate, get), next);
    }

    const Rules& rules_;
    Effort& effort_;
    Cards stock_;  ///< This is the hand plus the bank, which no payment changes.
    std::vector<Action> pieces_;
    std::vector<Cards> rates_;  ///< The index is the number of pieces built.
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

std::optional<Action> first_payment(const Rules& rules, const Player& player, const Funds& funds,
                                    const Layout& layout, OtherPurchases others, Effort& effort) {
    if (!effort.spend(Effort::payment)) return std::nullopt;
    PaymentSearch payment(rules, player, funds, layout, effort);
    if (!payment.can_pay(player, funds, others)) return std::nullopt;
    if (funds.free_roads > 0 && layout.roads > 0)
        return *std::ranges::find(layout.pieces, Verb::build_road, &Action::verb);
    const Action& first = payment.actions().back();
    return first.verb == Verb::build_city ? Action::city(richest(rules.island, player.settlements)) : first;
}

}  // namespace parlor::catan::bots
