#include "catan/bots/turn.hpp"

#include <algorithm>

#include "catan/bots/planner.hpp"
#include "catan/bots/reasons.hpp"
#include "catan/bots/robber.hpp"
#include "catan/bots/trading.hpp"

namespace parlor::catan::bots {
namespace {

/// Plans found in one world are tried in the others.
constexpr int plans_to_try = 6;

bool plays_card(const Plan& plan) {
    return std::ranges::any_of(plan.steps, [](const Action& step) {
        return step.verb >= Verb::play_knight && step.verb <= Verb::play_monopoly;
    });
}

/// The search leaves open how a plan is best paid for, and looks at one world only, so its plans are tried
/// again.
std::vector<Plan> plans_in_all_worlds(const Situation& now) {
    const Position& first = now.worlds.front();
    std::vector<Plan> plans = best_plans(now.judge, first, now.style.reach, plans_to_try);
    if (now.style.reach.steps == 1 || plans.size() == 1) return plans;
    for (Plan& plan : plans) {
        plan = with_harbor_first(now.judge, first, plan);
        const float brevity = 1 - cost_of_a_step * plan.steps.size();
        plan.chance = 0;
        for (const Position& world : now.worlds)
            plan.chance += brevity * expected_chance(now.judge, followed(now.judge, world, plan), now.seat) /
                           now.worlds.size();
    }
    std::iter_swap(plans.begin(), std::ranges::max_element(plans, {}, &Plan::chance));
    return plans;
}

/// Haste picks among the plans that beat doing nothing, so it never makes a useless move.
Plan pick(Situation& now, const std::vector<Plan>& plans) {
    if (now.style.haste == 0) return plans.front();
    const float idle = now.worlds.front().chance_of(now.seat);
    const Plan* best = &plans.front();
    float most = 0;
    for (const Plan& plan : plans) {
        const float merit = now.glance(plan.chance - idle);
        if (merit <= most) continue;
        most = merit;
        best = &plan;
    }
    return *best;
}

/// Only one card may be played, so a knight must gain more than the plan's card does.
bool knight_is_better(Situation& now, const Plan& plan) {
    const Position& world = now.worlds.front();
    if (!can_play(world.state, Development::knight)) return false;
    float card_gain = 0;
    if (plays_card(plan)) {
        Position without = world;
        without.state.card_played = true;
        card_gain = plan.chance - best_plans(now.judge, without, now.style.reach, 1).front().chance;
    }
    return knight_gain(now) > std::max(card_gain, 0.F);
}

}  // namespace

Move start_turn(Situation& now) {
    const Position& world = now.worlds.front();
    Position played = world;
    take_step(now.judge, played, {Verb::play_knight});
    // Otherwise it can wait: the roll may move the robber, or show that another card is the better one.
    const bool urgent = played.state.winner == now.seat || !world.prospects[now.seat].economy.blocked.empty();
    if (urgent && knight_gain(now) > 0) return {{Verb::play_knight}, why_knight(world)};
    return {{Verb::roll}};
}

Move go_on(Situation& now) {
    const Position& world = now.worlds.front();
    const Plan plan = pick(now, plans_in_all_worlds(now));
    const auto* monopoly = std::ranges::find(plan.steps, Verb::play_monopoly, &Action::verb);
    if (now.view.prompt() == Prompt::main && followed(now.judge, world, plan).state.winner != now.seat) {
        if (knight_is_better(now, plan)) return {{Verb::play_knight}, why_knight(world)};
        // No card is paid for that the monopoly would bring for nothing.
        if (monopoly != plan.steps.end()) return {*monopoly, why_monopoly};
        if (const std::optional<Move> offer = make_offer(now)) return *offer;
    }
    if (plan.steps.empty()) return {{Verb::end_turn}};
    return {first_action(now.rules, world, plan), why_plan(now.judge, world, plan)};
}

}  // namespace parlor::catan::bots
