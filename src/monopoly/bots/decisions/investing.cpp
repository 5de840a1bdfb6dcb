#include "monopoly/bots/decisions/investing.hpp"

#include <algorithm>

#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/memory.hpp"
#include "monopoly/bots/search/bankruptcy_risk.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/bots/search/rollout_comparison.hpp"
#include "monopoly/rules/limits.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

/// A mortgage costs a fee too, so a building must earn clearly more than the deed that pays for it.
constexpr float advantage_to_mortgage = 1.3F;
constexpr int quiet_rounds_to_stop_hoarding = 30;

/// The next step toward building up one group.
struct Project {
    Action action;
    Money cost = 0;
    float yield = 0;  ///< Income for each dollar, counting the steps that this one leads to.
};

/// The long-run landing odds, shifted toward the squares that rivals are about to reach.
PerSquare<float> visitor_odds(const Situation& now) {
    constexpr float weight_of_next_turn = 0.35F;
    PerSquare<float> odds = now.odds;
    if (!now.style.uses_next_roll_odds) return odds;
    // A mortgage diverts buses and bonus moves, which must not change the plan that it was made for.
    State before = now.state;
    before.mortgaged = before.mortgaged - now.turn().mortgaged;
    const auto rivals = rivals_of(now.state, now.seat);
    for (const Seat rival : rivals) {
        const Player& player = now.state.players[rival];
        if (player.in_jail) continue;
        const PerSquare<float> soon = next_turn_odds(now.rules, before, rival);
        for (Square square = 0; square < square_count; ++square) {
            odds[square] += (soon[square] - now.odds[square]) * weight_of_next_turn / rivals.size();
        }
    }
    return odds;
}

bool hotel_would_help_a_rival(const Situation& now) {
    if (!now.style.hoards_houses || now.quiet_rounds() > quiet_rounds_to_stop_hoarding) return false;
    int wanted = 0;
    for (const Seat rival : rivals_of(now.state, now.seat)) {
        for (const Square street : whole_groups(now.rules.board, now.state.players[rival].deeds)) {
            wanted += std::max(0, best_level - now.state.level(street));
        }
    }
    return now.rules.options.limited_buildings && wanted > now.state.bank_houses;
}

float yield_of(const Situation& now, const PerSquare<float>& odds, SquareSet group, int lowest) {
    const int goal = std::max(best_level, lowest + 1);
    float cost = 0;
    for (const Square street : group) {
        cost += (goal - now.state.level(street)) * now.rules.board[street].house_price;
        if (now.state.mortgaged.contains(street)) cost += lift_cost(now.rules, now.state, street);
    }
    const float gain =
        income_at_level(now.rules, odds, group, goal) - income_of(now.rules, now.state, odds, group);
    return gain / std::max(1.F, cost);
}

std::optional<Project> project_for(const Situation& now, const PerSquare<float>& odds, SquareSet group) {
    const Options& options = now.rules.options;
    const int lowest = levels_of(now.state, group).lowest;
    if (lowest == options.hotel_level()) return std::nullopt;
    const float yield = yield_of(now, odds, group, lowest);

    if (const SquareSet mortgaged = group & now.state.mortgaged; !mortgaged.empty()) {
        const Square street = mortgaged.front();
        return Project{{Verb::unmortgage, street}, lift_cost(now.rules, now.state, street), yield};
    }
    if (!options.even_building) {
        const Site site = best_uneven_site(now.rules, now.state, odds, group, !hotel_would_help_a_rival(now));
        if (site.street == no_square) return std::nullopt;
        return Project{{Verb::build, site.street}, now.rules.board[site.street].house_price, site.yield};
    }
    const bool hotel = lowest == options.houses_per_hotel;
    if (hotel ? now.state.bank_hotels == 0 || hotel_would_help_a_rival(now) : now.state.bank_houses == 0) {
        return std::nullopt;
    }
    const auto gain = [&](Square street) {
        return odds[street] * rent_of_next_level(now.rules, street, lowest);
    };
    Square best = no_square;
    for (const Square street : group) {
        if (now.state.level(street) == lowest && (best == no_square || gain(street) > gain(best)))
            best = street;
    }
    return Project{{Verb::build, best}, now.rules.board[best].house_price, yield};
}

std::optional<Project> best_project(const Situation& now) {
    const SquareSet whole = whole_groups(now.rules.board, now.me().deeds);
    if (whole.empty()) return std::nullopt;
    const PerSquare<float> odds = visitor_odds(now);
    std::optional<Project> best;
    for (const SquareSet group : now.rules.board.groups) {
        if ((group & whole).empty()) continue;
        const std::optional<Project> project = project_for(now, odds, group);
        if (project && (!best || project->yield > best->yield)) best = project;
    }
    return best;
}

float income_if_lifted(const Situation& now, Square deed) {
    return now.odds[deed] * rent_of(now.rules, now.state, deed, average_roll).amount();
}

float yield_if_lifted(const Situation& now, Square deed) {
    return income_if_lifted(now, deed) / std::max(1, now.rules.board[deed].mortgage_value());
}

/// The deeds that the bot would mortgage to pay for this project.
SquareSet collateral_for(const Situation& now, const Project& project) {
    SquareSet deeds;
    for (const Square deed : now.spare_deeds() - now.turn().lifted) {
        if (yield_if_lifted(now, deed) * advantage_to_mortgage < project.yield) deeds.insert(deed);
    }
    return deeds;
}

ListedReason reason_for(const Situation& now, const Action& action) {
    return action.verb == Verb::unmortgage ? why("lifts_to_build") : reason_to_build(now, action.square);
}

/// The game once the bot has taken this step, with any mortgages that it needs, and has ended its turn.
State after_step(const Situation& now, const Project& project, SquareSet collateral) {
    State state = now.state;
    while (const auto raise = raise_from(now.rules, state, now.seat, project.cost, collateral))
        apply(now.rules, state, *raise);
    apply(now.rules, state, project.action);
    apply(now.rules, state, Action{Verb::end_turn});
    return state;
}

/// Whether the step pays, given whether the reserve allows it. Playouts can overrule the reserve either way.
bool pays(const Situation& now, const Project& project, SquareSet collateral, bool reserve_allows) {
    const Money left = now.spare_funds() - project.cost;
    const bool safe = reserve_allows && left >= now.worst_rent();
    if (safe || project.action.verb != Verb::build || !is_close_call(now, 0)) return reserve_allows;
    State idle = now.state;
    apply(now.rules, idle, Action{Verb::end_turn});
    const float presumed =
        reserve_allows ? now.style.rollouts.building_bias : -now.style.rollouts.building_bias;
    return RolloutComparison(now, idle).gain(after_step(now, project, collateral), 0, -presumed) > -presumed;
}

std::optional<Move> advance(const Situation& now, const Project& project, float reserve) {
    const SquareSet collateral = now.style.mortgages_to_build ? collateral_for(now, project) : SquareSet{};
    if (now.me().cash + liquidation_value(now.rules, now.state, collateral) < project.cost)
        return std::nullopt;
    const Money funds = now.style.mortgages_to_build ? now.spare_funds() : now.me().cash;
    const bool reserve_allows = funds - project.cost >= reserve;
    // Once the bot has mortgaged for this step, it runs no more playouts: another answer would waste the fee.
    const bool committed = now.turn().raised_to_invest && now.style.rollouts.playouts > 0;
    if (!committed && !pays(now, project, collateral, reserve_allows)) return std::nullopt;
    if (now.style.looks_ahead && risks_bankruptcy(now, after_step(now, project, collateral), now.state))
        return std::nullopt;

    if (const auto raise = raise_from(now.rules, now.state, now.seat, project.cost, collateral))
        return Move{*raise, why("raises_to_build")};
    if (reserve_allows) return Move{project.action, reason_for(now, project.action)};
    return Move{project.action, committed ? why("spends_raised_cash") : why("rollouts_favor_building")};
}

std::optional<Move> lift_mortgage(const Situation& now, SquareSet deeds, float reserve) {
    const float visits_left = rounds_left(now.rules, now.state) * (players_left(now.state) - 1.F);
    Square best = no_square;
    for (const Square deed : deeds& now.state.mortgaged) {
        const Money cost = lift_cost(now.rules, now.state, deed);
        const Money fee = cost - now.rules.board[deed].mortgage_value();
        if (now.me().cash - cost < reserve || income_if_lifted(now, deed) * visits_left < fee) continue;
        if (best == no_square || yield_if_lifted(now, deed) > yield_if_lifted(now, best)) best = deed;
    }
    if (best == no_square) return std::nullopt;
    const Action lift{Verb::unmortgage, best};
    if (risks_bankruptcy(now, after_action(now.rules, now.state, lift), now.state)) return std::nullopt;
    return Move{lift, why("earns_rent_again")};
}

/// The game once the bot has invested all that it would if this were the end of its own turn.
State after_investing(const Situation& now) {
    State state = now.state;
    state.turn = now.seat;
    state.tasks.clear();
    state.tasks.push_back(task::EndTurn{});
    MemorySink known(now.memory, now.seat);
    known.memory.latest_turn = now.turn();
    known.memory.latest_turn.mover = now.seat;
    known.memory.latest_turn.received = {};
    Style quick = now.style;
    quick.rollouts.playouts = 0;
    const Situation later{now.rules, state, now.seat, known.memory, quick, now.odds, now.brief};
    while (const auto step = invest(later)) apply(now.rules, state, step->action, &known);
    return state;
}

/// Whether a debt that is already on its way would make the bot raise cash again.
bool would_be_undone(const Situation& now, const State& lifted) {
    const State settled = played_passively(now.rules, lifted);
    const SquareSet deeds = lifted.players[now.seat].deeds;
    return !settled.playing(now.seat) ||
           liquidation_value(now.rules, settled, deeds) < liquidation_value(now.rules, lifted, deeds);
}

}  // namespace

ListedReason reason_to_build(const Situation& now, Square street) {
    return now.state.level(street) == now.rules.options.houses_per_hotel ? why("best_hotel")
                                                                         : why("lifts_rent");
}

std::optional<Move> invest(const Situation& now) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::end_turn);
    const Memory::Turn turn = now.turn();
    if (turn.sold) return std::nullopt;
    const std::optional<Project> project = best_project(now);
    if (!project && (now.me().deeds & now.state.mortgaged).empty()) return std::nullopt;
    const float reserve = now.style.reserve + now.style.rent_reserve_turns * now.expected_rent();

    // A mortgage that the bot chose to keep at the `lift` prompt also waits for the next turn.
    if (project) {
        const Action& step = project->action;
        if (step.verb == Verb::unmortgage && (turn.mortgaged | turn.received).contains(step.square))
            return std::nullopt;
        return advance(now, *project, reserve);
    }
    if (!turn.mortgaged.empty()) return std::nullopt;
    return lift_mortgage(now, now.me().deeds - turn.received, reserve + now.style.lifting_reserve);
}

std::optional<Move> lift_received(const Situation& now) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::lift);
    const State invested = after_investing(now);
    const SquareSet to_lift = now.state.waiting_for<task::Lift>()->deeds - invested.mortgaged;
    if (to_lift.empty()) return std::nullopt;
    const Action lift{Verb::unmortgage, to_lift.front()};
    const Money cost = lift_cost(now.rules, now.state, lift.square);
    const SquareSet collateral = invested.mortgaged - now.state.mortgaged;
    State lifted = now.state;
    while (const auto raise = raise_from(now.rules, lifted, now.seat, cost, collateral))
        apply(now.rules, lifted, *raise);
    if (would_be_undone(now, after_action(now.rules, lifted, lift))) return std::nullopt;
    if (const auto raise = raise_from(now.rules, now.state, now.seat, cost, collateral))
        return Move{*raise, why("raises_to_build")};
    return Move{lift, why("saves_second_fee")};
}

}  // namespace parlor::monopoly::bots
