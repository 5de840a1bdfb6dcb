// Chooses what to sell or mortgage when a seat needs cash.
#include "monopoly/bots/decisions/raising_cash.hpp"

#include <algorithm>

#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/evaluation/income.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace bots {
namespace {

/// A player usually takes this long to rebuild what they sold or mortgaged.
constexpr float rounds_to_recover = 4;

/// The one way to get cash out of this deed now, if there is any.
std::optional<Action> way_to_raise(const Rules& rules, const State& state, Seat seat, Square deed) {
    const bool hotel = state.level(deed) == rules.options.hotel_level();
    Action action{state.level(deed) > 0 ? Verb::sell_building : Verb::mortgage, deed};
    if (hotel && check(rules, state, seat, action)) action.verb = Verb::sell_all;
    if (check(rules, state, seat, action)) return std::nullopt;
    return action;
}

/// The harm of a sale or mortgage: the rent that is lost, plus the extra cost of undoing it.
float harm_of(const Rules& rules, const State& before, const State& after, Seat seat, const Action& action) {
    const PerSquare<float>& odds = rules.landings();
    const SquareSet group = rules.board.group_of(action.square) & before.players[seat].deeds;
    const float rent = (income_of(rules, before, odds, group) - income_of(rules, after, odds, group)) *
                       (players_left(before) - 1) * rounds_to_recover;
    const float raised = after.players[seat].cash - before.players[seat].cash;
    if (action.verb != Verb::mortgage) return rent + raised;
    const bool stops_building = !whole_groups(rules.board, group).empty();
    return rent + rules.board[action.square].mortgage_fee() + (stops_building ? raised / 2 : 0);
}

/// The step that does least harm for each dollar that is still needed.
std::optional<Action> cheapest_step(const Rules& rules, const State& state, Seat seat, Money wanted,
                                    SquareSet deeds) {
    const Money shortfall = wanted - state.players[seat].cash;
    if (shortfall <= 0) return std::nullopt;
    std::optional<Action> best;
    float least = 0;
    for (const Square deed : deeds) {
        const std::optional<Action> action = way_to_raise(rules, state, seat, deed);
        if (!action) continue;
        State after = state;
        apply(rules, after, *action);
        // Cash beyond the shortfall counts for nothing, which keeps the overshoot small.
        const Money useful = std::clamp(after.players[seat].cash - state.players[seat].cash, 1, shortfall);
        const float harm = harm_of(rules, state, after, seat, *action) / useful;
        if (!best || harm < least) {
            best = action;
            least = harm;
        }
    }
    return best;
}

/// Finds how many buildings to sell from each group, so as to raise a sum at the least loss. Selling all of a
/// group's also frees its streets for mortgages.
class BuildingSales {
public:
    BuildingSales(const Rules& rules, const State& state, Seat seat, Money shortfall)
        : rules_(rules), state_(state) {
        const SquareSet built = state.players[seat].deeds - tradable(rules, state, seat);
        Money loans = 0;
        // Groups without hotels come first, since the houses that they return can replace hotels.
        for (const bool hotels : {false, true}) {
            for (const SquareSet streets : rules.board.groups) {
                if (!streets.meets(built)) continue;
                Group group{streets, buildings_on(rules, state, streets)};
                if ((group.buildings.hotels > 0) != hotels) continue;
                for (const Square street : streets) {
                    group.levels += state.level(street);
                    group.loan += rules.board[street].mortgage_value();
                }
                loans += group.loan;
                groups_.push_back(group);
            }
        }
        search(0, shortfall, 0, loans, state.bank_houses);
    }

    Action first_step() const {
        const auto at = std::ranges::find_if(best_, [](int sold) { return sold > 0; }) - best_.begin();
        const Group& group = groups_[at];
        return {best_[at] == group.levels ? Verb::sell_all : Verb::sell_building,
                first_to_sell(group.streets)};
    }

private:
    struct Group {
        SquareSet streets;
        Buildings buildings;
        int levels = 0;
        Money loan = 0;
    };

    /// If selling need not be even, the houses go first, which the Bank may need to break a hotel.
    Square first_to_sell(SquareSet streets) const {
        const int direction = rules_.options.even_building ? 1 : -1;
        Square first = no_square;
        for (const Square street : streets) {
            if (state_.level(street) == 0) continue;
            if (first == no_square || direction * state_.level(street) > direction * state_.level(first))
                first = street;
        }
        return first;
    }

    /// The Bank's houses after this many buildings are sold, or nothing if it lacks those to break a hotel.
    std::optional<int> stock_after(const Group& group, int sold, int stock) const {
        const auto [houses, hotels] = group.buildings;
        const int per_hotel = rules_.options.houses_per_hotel;
        if (!rules_.options.limited_buildings) return stock;
        if (sold == group.levels) return stock + houses;
        if (rules_.options.even_building) {
            const int broken = std::min(sold, hotels);
            if (broken * per_hotel > stock) return std::nullopt;
            return stock + sold - broken - broken * per_hotel;
        }
        if (sold <= houses) return stock + sold;
        if (stock + houses < per_hotel) return std::nullopt;
        return stock + houses - (group.levels - sold) % rules_.options.hotel_level();
    }

    /// `loans` is what the groups from `at` on could still be mortgaged for.
    void search(std::size_t at, Money shortfall, Money loss, Money loans, int stock) {
        if (loss + std::max(0, shortfall - loans) >= least_loss_) return;
        if (shortfall <= 0) {
            best_ = sold_;
            least_loss_ = loss;
            return;
        }
        if (at == groups_.size()) return;
        const Group& group = groups_[at];
        for (int sold = group.levels; sold >= 0; --sold) {
            const bool all = sold == group.levels;
            const std::optional<int> left = stock_after(group, sold, stock);
            if (!left) continue;
            const Money refund = sold * rules_.board[group.streets.front()].building_refund();
            sold_[at] = sold;
            search(at + 1, shortfall - refund - (all ? group.loan : 0), loss + refund, loans - group.loan,
                   *left);
        }
    }

    const Rules& rules_;
    const State& state_;
    FixedVector<Group, group_count> groups_;
    std::array<int, group_count> sold_{};  ///< The buildings sold from each of `groups_`.
    std::array<int, group_count> best_{};
    Money least_loss_ = INT32_MAX;
};

}  // namespace

std::optional<Action> raise_at_least_loss(const Rules& rules, const State& state, Seat seat, Money wanted) {
    const Money shortfall = wanted - state.players[seat].cash;
    if (shortfall <= 0) return std::nullopt;
    PARLOR_ASSERT(raisable(rules, state, seat) >= wanted);
    const SquareSet deeds = mortgageable(rules, state, seat);
    if (deeds.empty()) return BuildingSales(rules, state, seat, shortfall).first_step();
    const auto yield = [&](Square deed) {
        return static_cast<float>(rent_of(rules, state, deed, average_roll).amount()) /
               rules.board[deed].price;
    };
    Square poorest = deeds.front();
    for (const Square deed : deeds) poorest = yield(deed) < yield(poorest) ? deed : poorest;
    return Action{Verb::mortgage, poorest};
}

std::optional<Action> raise_from(const Rules& rules, const State& state, Seat seat, Money wanted,
                                 SquareSet deeds) {
    PARLOR_ASSERT(state.players[seat].deeds.includes(deeds));
    const std::optional<Action> first = cheapest_step(rules, state, seat, wanted, deeds);
    if (!first) return std::nullopt;
    State raised = state;
    apply(rules, raised, *first);
    const Money brought = raised.players[seat].cash - state.players[seat].cash;
    // A cheap first step is wasted if the steps that follow would be enough without it.
    const SquareSet spared =
        first->verb == Verb::mortgage ? SquareSet{first->square} : rules.board.group_of(first->square);
    while (const auto step = cheapest_step(rules, raised, seat, wanted, deeds)) {
        if (spared.contains(step->square)) return first;
        apply(rules, raised, *step);
    }
    const bool needless = raised.players[seat].cash - brought >= wanted;
    return needless ? raise_from(rules, state, seat, wanted, deeds - spared) : first;
}

Action raise_in_fixed_order(const Rules& rules, const State& state, Seat seat) {
    const auto cheapest = [&](SquareSet deeds) {
        Square best = deeds.front();
        for (const Square deed : deeds)
            best = rules.board[deed].price < rules.board[best].price ? deed : best;
        return best;
    };
    const SquareSet deeds = state.players[seat].deeds - state.mortgaged;
    PARLOR_ASSERT(!deeds.empty());
    const SquareSet whole = whole_groups(rules.board, state.players[seat].deeds);
    if (!whole.includes(deeds)) return {Verb::mortgage, cheapest(deeds - whole)};

    SquareSet built;
    for (const Square street : deeds) built |= state.level(street) > 0 ? SquareSet{street} : SquareSet{};
    while (!built.empty()) {
        const Square street = cheapest(built);
        const int level = state.level(street);
        if (level == rules.options.hotel_level()) {
            if (const auto action = way_to_raise(rules, state, seat, street)) return *action;
        } else if (!rules.options.even_building ||
                   level == levels_of(state, rules.board.group_of(street)).highest) {
            return {Verb::sell_building, street};
        }
        built.erase(street);
    }
    return {Verb::mortgage, cheapest(deeds)};
}

}  // namespace bots

std::optional<Action> next_raise(const Rules& rules, const State& state, Seat seat, Money wanted) {
    return bots::raise_from(rules, state, seat, wanted, state.players[seat].deeds);
}

}  // namespace parlor::monopoly
