#include "catan/bots/decisions/turn.hpp"

#include <algorithm>

#include "catan/bots/decisions/explanations.hpp"
#include "catan/bots/decisions/robber.hpp"
#include "catan/bots/decisions/trading.hpp"
#include "catan/bots/planning/beam_search.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

/// This many plans from the first world are tried in the others.
constexpr int plans_to_try = 6;

/// Returns the best plans, the best of all first. The search sees one world and does not settle how a plan is
/// paid for, so each plan is evaluated again in every world.
std::vector<Plan> plans_in_all_worlds(const Situation& situation) {
    const Position& first = situation.worlds.front();
    std::vector<Plan> plans = best_plans(situation.evaluator, first, situation.style.search, plans_to_try);
    if (situation.style.search.steps == 1 || plans.size() == 1) return plans;
    for (Plan& plan : plans) {
        plan = with_harbor_first(situation.evaluator, first, plan);
        const float length_discount = 1 - cost_of_a_step * plan.steps.size();
        plan.chance = 0;
        for (const Position& world : situation.worlds)
            plan.chance += length_discount *
                           expected_chance(situation.evaluator, after_plan(situation.evaluator, world, plan),
                                           situation.seat) /
                           situation.worlds.size();
    }
    std::iter_swap(plans.begin(), std::ranges::max_element(plans, {}, &Plan::chance));
    return plans;
}

/// Noise chooses only among the plans that beat ending the turn, so it never causes a useless move.
Plan pick_plan(Situation& situation, const std::vector<Plan>& plans) {
    if (situation.style.evaluation_noise == 0) return plans.front();
    const float idle = situation.worlds.front().chance_of(situation.seat);
    const Plan* best = &plans.front();
    float most = 0;
    for (const Plan& plan : plans) {
        const float score = situation.with_noise(plan.chance - idle);
        if (score <= most) continue;
        most = score;
        best = &plan;
    }
    return *best;
}

/// Only one card may be played, so a knight must gain more than the plan's card does.
bool knight_is_better(Situation& situation, const Plan& plan) {
    const Position& world = situation.worlds.front();
    if (!can_play(world.state, Development::knight)) return false;
    float card_gain = 0;
    if (plays_card(plan)) {
        Position without = world;
        without.state.card_played = true;
        card_gain =
            plan.chance - best_plans(situation.evaluator, without, situation.style.search, 1).front().chance;
    }
    return knight_gain(situation) > std::max(card_gain, 0.F);
}

}  // namespace

Move start_turn(Situation& situation) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::roll &&
                  can_play(situation.view, situation.view.hand, Development::knight));
    const Position& world = situation.worlds.front();
    Position played = world;
    take_step(situation.evaluator, played, {Verb::play_knight});
    // Any other knight can wait: the roll may move the robber, or show that another card is better.
    const bool urgent =
        played.state.winner == situation.seat || !world.prospects[situation.seat].economy.blocked.empty();
    if (urgent && knight_gain(situation) > 0) return explained(situation, {Verb::play_knight});
    return {{Verb::roll}};
}

Move continue_turn(Situation& situation) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::main || situation.view.prompt() == Prompt::road);
    const Position& world = situation.worlds.front();
    const Plan plan = pick_plan(situation, plans_in_all_worlds(situation));
    const auto* monopoly = std::ranges::find(plan.steps, Verb::play_monopoly, &Action::verb);
    if (situation.view.prompt() == Prompt::main &&
        after_plan(situation.evaluator, world, plan).state.winner != situation.seat) {
        if (knight_is_better(situation, plan)) return explained(situation, {Verb::play_knight});
        // A monopoly is played first, so that the bot never trades for a card that it would bring for free.
        if (monopoly != plan.steps.end()) return explained(situation, *monopoly);
        if (const std::optional<Move> offer = make_offer(situation)) return *offer;
    }
    if (plan.steps.empty()) return {{Verb::end_turn}};
    const Action action = first_action(situation.rules, world, plan);
    return explained(situation, action, std::span(plan.steps).subspan(action == plan.steps[0] ? 1 : 0));
}

}  // namespace parlor::catan::bots
