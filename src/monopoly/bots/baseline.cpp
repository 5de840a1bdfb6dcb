#include "monopoly/bots/baseline.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/search/quick_move.hpp"
#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

namespace {

constexpr Money least_reserve = 100;

/// Each part returns a whole Decision, since copying one that was just written in pieces stalls the
/// processor.
class Baseline {
public:
    Baseline(const Rules& rules, const State& state, Seat seat, const Memory& memory, SeatSet left_in_peace)
        : rules_(rules),
          board_(rules.board),
          state_(state),
          seat_(seat),
          me_(state_.players[seat_]),
          memory_(memory),
          left_in_peace_(left_in_peace) {}

    Decision<Action> move() const {
        switch (prompt(state_)) {
            case Prompt::buy: return buy(state_.waiting_for<task::Buy>()->square);
            case Prompt::bid: return bid(*state_.waiting_for<task::Auction>());
            case Prompt::debt: return settle(state_.waiting_for<task::Debt>()->payment.amount);
            case Prompt::trade: return answer(state_.waiting_for<task::Trade>()->offer);
            case Prompt::lift: return lift(state_.waiting_for<task::Lift>()->deeds);
            case Prompt::move: return explained_move(rules_, state_, quick_steps(rules_, state_)).decision();
            case Prompt::end_turn: return finish_turn();
            default: return start_turn();
        }
    }

private:
    /// Rolls, or ends the turn. Copying these from a table is much quicker than clearing a Decision in place.
    Decision<Action> routine() const {
        static_assert(task_index<task::StartRoll> == 0 && task_index<task::EndTurn> == 1);
        static constexpr std::array<Decision<Action>, 2> moves{{{{Verb::roll}}, {{Verb::end_turn}}}};
        return moves[state_.tasks[0].index()];
    }

    Decision<Action> finish_turn() const {
        const GroupsHeld groups = groups_held(board_, me_.deeds);
        const SquareSet wanted = groups.last_streets & rival_deeds(state_, seat_);
        if (!wanted.empty() && !has_offered()) {
            if (const std::optional<Action> action = offer(wanted))
                return {*action, why("completes_group").get()};
        }
        const bool idle = me_.cash < least_reserve || (groups.whole | (me_.deeds & state_.mortgaged)).empty();
        if (idle) return routine();
        const Money budget = spare_cash();
        if (const Square deed = first_to_lift(me_.deeds, groups.whole, budget); deed != no_square)
            return lifting(deed);
        if (const Square street = best_site(groups.whole, budget); street != no_square)
            return {{Verb::build, street}, why("best_building").get()};
        return routine();
    }

    Decision<Action> buy(Square deed) const {
        const Money price = board_[deed].price;
        if (price <= spare_cash()) return {{Verb::buy}, why("cash_to_spare").get()};
        if (price <= me_.cash && is_key(role_of(board_, state_, seat_, deed)))
            return {{Verb::buy}, why("completes_or_blocks").get()};
        return {{Verb::decline}, why("price_too_dear").get()};
    }

    Decision<Action> start_turn() const {
        if (!me_.in_jail) return routine();
        if (rivals_houses() < 6) {
            for (const Verb verb : {Verb::use_jail_card, Verb::pay_fine}) {
                if (allows({verb})) return {{verb}, why("few_houses").get()};
            }
        }
        return {{Verb::roll}, why("jail_is_free").get()};
    }

    Decision<Action> answer(const Offer& offer) const {
        const SquareSet theirs = state_.players[offer.from].deeds;
        const float gain = worth_of(offer.give) - worth_of(offer.get) +
                           income_of_sets(me_.deeds - offer.get.deeds, offer.give.deeds) -
                           0.4F * income_of_sets(theirs - offer.give.deeds, offer.get.deeds);
        if (gain >= -50) return {{Verb::accept}, why("fair_terms").get()};
        return {{Verb::reject}, why("gives_more_than_gets").get()};
    }

    bool allows(const Action& action) const { return !check(rules_, state_, seat_, action); }

    int houses_standing() const {
        if (!rules_.options.limited_buildings) return levels_standing(state_);
        return house_stock - state_.bank_houses +
               (hotel_stock - state_.bank_hotels) * rules_.options.hotel_level();
    }

    int rivals_houses() const {
        int houses = houses_standing();
        for (const Square street : whole_groups(board_, me_.deeds)) houses -= state_.level(street);
        return houses;
    }

    /// The cash above the reserve.
    Money spare_cash() const {
        if ((me_.deeds | rival_deeds(state_, seat_)).size() < 14) return me_.cash - 200;
        return me_.cash - (houses_standing() < 10 ? 150 : least_reserve);
    }

    /// The income of the sets that `deeds` makes whole by taking in `received`.
    float income_of_sets(SquareSet deeds, SquareSet received) const {
        float income = 0;
        for (SquareSet left = received & board_.streets; !left.empty();) {
            const SquareSet group = board_.group_of(left.front());
            left = left - group;
            if (!(deeds | received).includes(group)) continue;
            for (const Square street : group)
                income += board_.landings[street] / rolls_a_turn *
                          (board_[street].rent[3] - board_[street].rent[0]);
        }
        return income * (players_left(state_) - 1);
    }

    Decision<Action> bid(const task::Auction& auction) const {
        const DeedRole role = role_of(board_, state_, seat_, auction.square);
        const int tenths = role == DeedRole::completes ? 15 : role == DeedRole::blocks ? 13 : 10;
        const Money amount = auction.high_bid + round_sum;
        if (amount * 10 > board_[auction.square].price * tenths)
            return {{Verb::pass}, why("not_worth_more").get()};
        if (amount > spare_cash()) return {{Verb::pass}, why("bid_too_dear").get()};
        return {{.verb = Verb::bid, .amount = amount}, why("worth_the_bid").get()};
    }

    Decision<Action> settle(Money debt) const {
        if (me_.cash >= debt) return {{Verb::pay_debt}};
        if (raisable(rules_, state_, seat_) < debt)
            return {{Verb::declare_bankruptcy}, why("cannot_pay").get()};
        return {raise_in_fixed_order(rules_, state_, seat_), why("raises_for_debt").get()};
    }

    Square first_to_lift(SquareSet deeds, SquareSet whole, Money budget) const {
        const SquareSet mortgaged = deeds & state_.mortgaged;
        if (mortgaged.empty()) return no_square;
        const bool owes_fee = prompt(state_) != Prompt::lift;
        const auto first_of = [&](SquareSet part) {
            for (const Square deed : part) {
                if (board_[deed].mortgage_value() + (owes_fee ? board_[deed].mortgage_fee() : 0) <= budget)
                    return deed;
            }
            return no_square;
        };
        const Square street = first_of(mortgaged & whole);
        return street != no_square ? street : first_of(mortgaged - whole);
    }

    static Decision<Action> lifting(Square deed) {
        return {{Verb::unmortgage, deed}, why("earns_rent_again").get()};
    }

    Decision<Action> lift(SquareSet received) const {
        const Square deed = first_to_lift(received, whole_groups(board_, me_.deeds), spare_cash());
        return deed != no_square ? lifting(deed) : Decision<Action>{{Verb::done}};
    }

    /// The street of these whole groups where a building adds the most rent for its price.
    Square best_site(SquareSet whole, Money budget) const {
        const bool even = rules_.options.even_building;
        Square best = no_square;
        float best_yield = std::numeric_limits<float>::lowest();
        while (!whole.empty()) {
            const SquareSet group = board_.group_of(whole.front());
            whole = whole - group;
            const int lowest = levels_of(state_, group).lowest;
            if (group.meets(state_.mortgaged) || (even && !bank_can_raise(rules_, state_, lowest))) continue;
            for (const Square street : group) {
                const Money cost = board_[street].house_price;
                const int level = state_.level(street);
                if (cost > budget || (even ? level != lowest : !bank_can_raise(rules_, state_, level)))
                    continue;
                const float yield =
                    board_.landings[street] * rent_of_next_level(rules_, street, level) / cost;
                if (yield > best_yield) {
                    best = street;
                    best_yield = yield;
                }
            }
        }
        return best;
    }

    bool has_offered() const { return memory_.latest_turn.is_now(state_) && memory_.latest_turn.offers > 0; }

    bool made_lately(Seat to, SquareSet deeds) const {
        return std::ranges::any_of(memory_.latest_offers, [&](const Memory::Sent& sent) {
            return sent.deeds == deeds && sent.to == to && state_.round < sent.round + 5;
        });
    }

    std::optional<Action> swap_for(Square wanted, Seat owner) const {
        for (const Square given :
             (groups_held(board_, state_.players[owner].deeds).last_streets & me_.deeds) -
                 board_.group_of(wanted)) {
            const Money balance = board_[wanted].price - board_[given].price;
            const Action action{.verb = Verb::offer,
                                .to = owner,
                                .give = {std::max(0, balance), {given}},
                                .get = {std::max(0, -balance), {wanted}}};
            if (allows(action)) return action;
        }
        return std::nullopt;
    }

    [[gnu::noinline]] std::optional<Action> offer(SquareSet last_streets) const {
        std::optional<Action> purchase;
        for (const Square wanted : last_streets) {
            const Seat owner = state_.owner(wanted);
            if (left_in_peace_.contains(owner)) continue;
            if (const std::optional<Action> swap = swap_for(wanted, owner)) {
                if (!made_lately(owner, swap->give.deeds | swap->get.deeds)) return swap;
                continue;
            }
            if (purchase || made_lately(owner, {wanted})) continue;
            Action action{.verb = Verb::offer, .to = owner, .get = {.deeds = {wanted}}};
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
        float worth = bundle.cash + bundle.jail_cards * rules_.options.jail_fine;
        for (const Square deed : bundle.deeds) worth += worth_of(deed);
        return worth;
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

Decision<Action> baseline_move(const Rules& rules, const View& view, const Memory& memory,
                               SeatSet left_in_peace) {
    return Baseline(rules, view.state, view.seat, memory, left_in_peace).move();
}

}  // namespace parlor::monopoly::bots
