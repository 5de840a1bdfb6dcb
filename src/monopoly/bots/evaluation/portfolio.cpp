#include "monopoly/bots/evaluation/portfolio.hpp"

#include <algorithm>

namespace parlor::monopoly::bots {
namespace {

/// The income of part of a group, or of railroads or utilities, with no mortgage on any.
float bare_income(const Rules& rules, const State& state, const PerSquare<float>& odds, SquareSet deeds) {
    float income = 0;
    for (const Square deed : deeds) income += odds[deed] * rent_of(rules, state, deed, average_roll).amount();
    return income;
}

float mortgage_value(const Board& board, SquareSet deeds) {
    Money value = 0;
    for (const Square deed : deeds) value += board[deed].mortgage_value();
    return value;
}

/// The level that the Bank's stock of houses allows this group to reach.
int reachable_level(const Rules& rules, const State& state, SquareSet group) {
    const Buildings built = buildings_on(rules, state, group);
    const int houses_each = (built.houses + state.bank_houses) / group.size();
    const bool hotels = built.hotels > 0 || houses_each >= rules.options.houses_per_hotel;
    return hotels ? rules.options.hotel_level() : houses_each;
}

}  // namespace

Portfolio::Portfolio(const Rules& rules, const State& state, const PerSquare<float>& odds, Seat seat) {
    const Board& board = rules.board;
    const Player& player = state.players[seat];
    funds_ = player.cash + mortgage_value(board, player.deeds - state.mortgaged) -
             transfer_fees(rules, state, player.deeds);
    for (const SquareSet group : board.groups) {
        const SquareSet held = group & player.deeds;
        if (held.empty()) continue;
        if (held == group && board.streets.includes(group)) {
            for (const Square street : group) funds_ += state.level(street) * board[street].house_price;
            add_whole_group(rules, state, odds, group);
        } else {
            add({mortgage_value(board, held), bare_income(rules, state, odds, held)});
        }
    }
}

void Portfolio::add_whole_group(const Rules& rules, const State& state, const PerSquare<float>& odds,
                                SquareSet group) {
    const int top = reachable_level(rules, state, group);
    int first_goal = std::min(top, best_level);
    const float level_cost = group.size() * rules.board[group.front()].house_price;
    const float deeds = mortgage_value(rules.board, group);
    const auto income = [&](int level) { return income_at_level(rules, odds, group, level); };
    const bool even = rules.options.even_building;
    if (!even && (income(top) - income(0)) * first_goal > (income(first_goal) - income(0)) * top)
        first_goal = top;

    // The first houses earn little but lead to the rest, so they all share one priority.
    const float priority = income(first_goal) / std::max(1.F, deeds + first_goal * level_cost);
    if (even) {
        const int first = std::min(top, 1);
        add({deeds + first * level_cost, income(first), priority});
        for (int level = 2; level <= first_goal; ++level)
            add({level_cost, income(level) - income(level - 1), priority});
    } else {
        // One street after another is built up, so every dollar earns the same.
        add({deeds, income(0), priority});
        add({first_goal * level_cost, income(first_goal) - income(0), priority});
    }
    if (top > first_goal) {
        const float cost = (top - first_goal) * level_cost;
        const float gain = income(top) - income(first_goal);
        add({cost, gain, std::min(priority, gain / std::max(1.F, cost))});
    }
}

void Portfolio::add(Investment investment) {
    investment.cost = std::max(1.F, investment.cost);
    if (investment.priority == 0) investment.priority = investment.income / investment.cost;
    investments_.push_back(investment);
    for (auto* at = &investments_.back(); at != investments_.begin() && at[-1].priority < at->priority;
         --at) {
        std::swap(at[-1], *at);
    }
}

float Portfolio::income_with(float invested) const {
    float income = 0;
    for (const Investment& investment : investments_) {
        if (invested < investment.cost) {
            return income + investment.income * std::max(0.F, invested) / investment.cost;
        }
        invested -= investment.cost;
        income += investment.income;
    }
    return income;
}

}  // namespace parlor::monopoly::bots
