#include "monopoly/bots/baseline.hpp"

#include <algorithm>

#include "monopoly/bots/raising.hpp"
#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr Money greatest_reserve = 200;

class Baseline {
public:
    Baseline(const Rules& rules, const View& view, const Memory& memory, SeatSet left_in_peace)
        : rules_(rules),
          board_(rules.board),
          state_(view.state),
          seat_(view.seat),
          me_(state_.players[seat_]),
          memory_(memory),
          left_in_peace_(left_in_peace) {}

    Move move() const {
        switch (prompt(state_)) {
            case Prompt::roll: return start_turn();
            case Prompt::buy: return buy(state_.waiting_for<task::Buy>()->square);
            case Prompt::bid: return bid(*state_.waiting_for<task::Auction>());
            case Prompt::debt: return settle(state_.waiting_for<task::Debt>()->payment.amount);
            case Prompt::trade: return answer(state_.waiting_for<task::Trade>()->offer);
            case Prompt::lift: return lift(state_.waiting_for<task::Lift>()->deeds, {Verb::done});
            default: return finish_turn();
        }
    }

private:
    bool allows(const Action& action) const { return !check(rules_, state_, seat_, action); }

    /// A hotel counts as the houses that it cost.
    int houses_on(SquareSet deeds) const {
        int houses = 0;
        for (const Square deed : deeds) houses += state_.level(deed);
        return houses;
    }

    Money reserve() const {
        const SquareSet owned = me_.deeds | rival_deeds(state_, seat_);
        if (owned.size() < 14) return greatest_reserve;
        return houses_on(owned) < 10 ? 150 : 100;
    }

    bool can_spend(Money cost) const {
        return me_.cash - cost >= greatest_reserve || me_.cash - cost >= reserve();
    }

    /// The income of the sets that `deeds` makes whole by taking in `received`.
    float income_of_sets(SquareSet deeds, SquareSet received) const {
        float income = 0;
        for (const SquareSet group : board_.groups) {
            if (!group.meets(received & board_.streets) || !(deeds | received).includes(group)) continue;
            const PerSquare<float>& odds = landing_odds(board_);
            for (const Square street : group)
                income += odds[street] / rolls_a_turn * (board_[street].rent[3] - board_[street].rent[0]);
        }
        return income * (players_left(state_) - 1);
    }

    Move start_turn() const {
        if (!me_.in_jail) return {{Verb::roll}, "it is time to roll"};
        if (houses_on(rival_deeds(state_, seat_)) < 6) {
            for (const Verb verb : {Verb::use_jail_card, Verb::pay_fine}) {
                if (allows({verb})) return {{verb}, "the rivals have few houses"};
            }
        }
        return {{Verb::roll}, "jail costs nothing for now"};
    }

    Move buy(Square deed) const {
        const Money price = board_[deed].price;
        if (can_spend(price)) return {{Verb::buy}, "it leaves the reserve"};
        if (price <= me_.cash && role_of(board_, state_, seat_, deed) >= Role::blocks)
            return {{Verb::buy}, "it completes or blocks a group"};
        return {{Verb::decline}, "it would use up the reserve"};
    }

    Move bid(const task::Auction& auction) const {
        const Role role = role_of(board_, state_, seat_, auction.square);
        const int tenths = role == Role::completes ? 15 : role == Role::blocks ? 13 : 10;
        const Money amount = auction.high_bid + round_sum;
        if (amount * 10 > board_[auction.square].price * tenths)
            return {{Verb::pass}, "the deed is not worth a higher bid"};
        if (!can_spend(amount)) return {{Verb::pass}, "a higher bid would use up the reserve"};
        return {{.verb = Verb::bid, .amount = amount}, "the deed is worth this much"};
    }

    Move settle(Money debt) const {
        if (me_.cash >= debt) return {{Verb::pay_debt}, "the cash is there"};
        if (raisable(rules_, state_, seat_) < debt)
            return {{Verb::declare_bankruptcy}, "the debt cannot be raised"};
        return {raise_by_rote(rules_, state_, seat_), "the debt needs cash"};
    }

    Move lift(SquareSet deeds, const Action& otherwise) const {
        if (const SquareSet mortgaged = deeds & state_.mortgaged; !mortgaged.empty()) {
            const SquareSet whole = whole_groups(board_, me_.deeds);
            for (const SquareSet part : {mortgaged & whole, mortgaged - whole}) {
                for (const Square deed : part) {
                    if (can_spend(lift_cost(rules_, state_, deed)))
                        return {{Verb::unmortgage, deed}, "the deed earns rent again"};
                }
            }
        }
        return {otherwise, "nothing more is worth doing"};
    }

    Move finish_turn() const {
        if (memory_.turn.offers == 0) {
            if (const std::optional<Action> action = offer()) return {*action, "it completes a group"};
        }
        const Move lifting = lift(me_.deeds, {Verb::end_turn});
        if (lifting.action.verb == Verb::unmortgage) return lifting;
        const Square street = best_site();
        if (street == no_square) return lifting;
        return {{Verb::build, street}, "a building here adds the most rent for the money"};
    }

    Square best_site() const {
        Square best = no_square;
        float best_yield = 0;
        const PerSquare<float>* odds = nullptr;
        for (const Square street : whole_groups(board_, me_.deeds)) {
            const int level = state_.level(street);
            const Money cost = board_[street].house_price;
            if (level == rules_.options.hotel_level() || !can_spend(cost) || !allows({Verb::build, street}))
                continue;
            if (odds == nullptr) odds = &landing_odds(board_);
            const float yield = (*odds)[street] * rent_of_next_level(rules_, street, level) / cost;
            if (best == no_square || yield > best_yield) {
                best = street;
                best_yield = yield;
            }
        }
        return best;
    }

    /// The streets that would each complete a set for this seat.
    SquareSet last_streets(Seat seat) const {
        SquareSet streets;
        for (const SquareSet group : board_.groups) {
            const SquareSet lacking = group - state_.players[seat].deeds;
            if (lacking.size() == 1) streets |= lacking;
        }
        return streets & board_.streets;
    }

    bool made_lately(const Action& action) const {
        return std::ranges::any_of(memory_.latest_offers, [&](const Memory::Sent& sent) {
            return sent.to == action.to && sent.deeds == (action.give.deeds | action.get.deeds) &&
                   state_.round < sent.round + 5;
        });
    }

    std::optional<Action> swap_for(Square wanted, Seat owner) const {
        for (const Square given : (last_streets(owner) & me_.deeds) - board_.group_of(wanted)) {
            const Money balance = board_[wanted].price - board_[given].price;
            const Action action{.verb = Verb::offer,
                                .to = owner,
                                .give = {std::max(0, balance), {given}},
                                .get = {std::max(0, -balance), {wanted}}};
            if (allows(action)) return action;
        }
        return std::nullopt;
    }

    std::optional<Action> offer() const {
        std::optional<Action> purchase;
        for (const Square wanted : last_streets(seat_) & rival_deeds(state_, seat_)) {
            const Seat owner = state_.owner(wanted);
            if (left_in_peace_.contains(owner)) continue;
            if (const std::optional<Action> swap = swap_for(wanted, owner)) {
                if (!made_lately(*swap)) return swap;
                continue;
            }
            Action action{.verb = Verb::offer, .to = owner, .get = {.deeds = {wanted}}};
            if (purchase || made_lately(action)) continue;
            const auto worth =
                static_cast<Money>(board_[wanted].price + 10 * income_of_sets(me_.deeds, {wanted}));
            action.give.cash = std::min(worth, me_.cash / 2);
            if (allows(action)) purchase = action;
        }
        return purchase;
    }

    float worth_of(Square deed) const {
        constexpr std::array railroad_factors{1.F, 1.25F, 1.5F, 2.F};
        const SquareSet group = board_.group_of(deed);
        const int others = ((group & me_.deeds) - SquareSet{deed}).size();
        const float price = board_[deed].price;
        if (board_[deed].kind == SquareKind::railroad) return price * railroad_factors[std::min(others, 3)];
        if (board_[deed].kind == SquareKind::utility) return others > 0 ? price * 2.5F : price;
        return price * (1 + static_cast<float>(others) / group.size()) /
               (state_.mortgaged.contains(deed) ? 2 : 1);
    }

    float worth_of(const Bundle& bundle) const {
        float worth = bundle.cash + bundle.jail_cards * fine_for_jail;
        for (const Square deed : bundle.deeds) worth += worth_of(deed);
        return worth;
    }

    Move answer(const Offer& offer) const {
        const SquareSet theirs = state_.players[offer.from].deeds;
        const float gain = worth_of(offer.give) - worth_of(offer.get) +
                           income_of_sets(me_.deeds - offer.get.deeds, offer.give.deeds) -
                           0.4F * income_of_sets(theirs - offer.give.deeds, offer.get.deeds);
        if (gain >= -50) return {{Verb::accept}, "the terms are about fair, or better"};
        return {{Verb::reject}, "it gives away more than it brings in"};
    }

    const Rules& rules_;
    const Board& board_;
    const State& state_;
    Seat seat_;
    const Player& me_;
    const Memory& memory_;
    SeatSet left_in_peace_;
};

}  // namespace

Move baseline_move(const Rules& rules, const View& view, const Memory& memory, SeatSet left_in_peace) {
    return Baseline(rules, view, memory, left_in_peace).move();
}

}  // namespace parlor::monopoly::bots
