#include "catan/bots/expert/choices.hpp"

#include <algorithm>

#include "catan/bots/decisions/discarding.hpp"
#include "catan/bots/decisions/opening.hpp"
#include "catan/bots/expert/bargaining.hpp"
#include "catan/bots/expert/opening_policy.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

constexpr std::size_t most_opening_sites = 8;
constexpr std::size_t most_discards = 5;
constexpr std::size_t most_first_steps = 6;
constexpr int plans_to_list = 30;

/// The `count` actions with the highest score.
template <class Score>
std::vector<Choice> best_by(const std::vector<Action>& actions, std::size_t count, Score score) {
    std::vector<std::pair<float, std::size_t>> ranked;
    ranked.reserve(actions.size());
    for (std::size_t at = 0; at < actions.size(); ++at) ranked.emplace_back(-score(actions[at]), at);
    std::ranges::sort(ranked);
    std::vector<Choice> choices;
    for (const auto& [rank, at] : std::span(ranked).first(std::min(count, ranked.size())))
        choices.push_back({actions[at]});
    return choices;
}

std::vector<Choice> settlement_choices(const Situation& situation) {
    const State& state = situation.worlds.front().state;
    std::vector<Action> actions;
    for (const Corner site :
         likely_sites(situation.evaluator.board_cache(), state, situation.style.opening_sites))
        actions.push_back(Action::settlement(site));
    return best_by(actions, most_opening_sites, [&](const Action& action) {
        return chance_with_placement(situation.evaluator, state, action);
    });
}

/// The discard that the evaluation likes best, and those that differ from it by a card.
std::vector<Choice> discard_choices(const Situation& situation) {
    const Cards best = discard(situation).action.terms.give;
    const Cards kept = situation.view.hand.cards - best;
    std::vector<Action> actions{Action::discard(best)};
    for (const Resource back : resources) {
        for (const Resource out : resources) {
            if (back != out && best[back] > 0 && kept[out] > 0)
                actions.push_back(Action::discard(best - Cards::of(back) + Cards::of(out)));
        }
    }
    Position world = situation.worlds.front();
    return best_by(actions, most_discards, [&](const Action& action) {
        return strength_with(situation.evaluator, world, situation.seat, Cards{} - action.terms.give);
    });
}

std::vector<Choice> robber_choices(const Situation& situation) {
    const View& view = situation.view;
    const CornerSet own = view.players[situation.seat].buildings();
    const HexSet legal = robber_sites(situation.rules, view);
    HexSet hexes = legal & situation.grid.hexes_at(all_buildings(view) - own);
    // Of the hexes that touch nobody, one stands for all.
    if (const HexSet idle = legal - situation.grid.hexes_at(all_buildings(view)); !idle.empty()) {
        if ((hexes - situation.grid.hexes_at(own)).empty()) hexes.insert(idle.front());
    }
    std::vector<Choice> choices;
    for (const Hex hex : hexes.empty() ? legal : hexes) {
        for (const RobberMove& move : robber_moves(situation.rules, view, hex))
            choices.push_back({move.action});
    }
    return choices;
}

Choice first_step_of(const Situation& situation, const Plan& plan) {
    Choice choice{first_action(situation.rules, situation.worlds.front(), plan)};
    for (const Action& step : std::span(plan.steps).subspan(choice.action == plan.steps[0] ? 1 : 0))
        choice.then.steps.push_back(step);
    return choice;
}

std::vector<Choice> turn_choices(const Situation& situation) {
    const Position& world = situation.worlds.front();
    const bool is_main = situation.view.prompt() == Prompt::main;
    std::vector<Choice> choices;
    const auto add = [&](const Choice& choice) {
        if (std::ranges::count(choices, choice.action, &Choice::action) == 0) choices.push_back(choice);
    };
    // Of equal choices the first is kept. A card that takes from rivals comes before anything is paid for.
    if (is_main && can_play(world.state, Development::knight)) add({{Verb::play_knight}});
    if (is_main && can_play(world.state, Development::monopoly)) {
        for (const Resource kind : resources) add({Action::monopoly(kind)});
    }
    const std::size_t most = choices.size() + most_first_steps;
    for (const Plan& plan : best_plans(situation.evaluator, world, situation.style.search, plans_to_list)) {
        if (plan.steps.empty() || choices.size() == most) continue;
        add(first_step_of(situation, with_harbor_first(situation.evaluator, world, plan)));
    }
    if (is_main) add({{Verb::end_turn}});
    return choices;
}

std::vector<Choice> every_legal_choice(const Situation& situation) {
    std::vector<Choice> choices;
    for (const Action action : legal_actions(situation.rules, situation.view))
        choices.push_back(choice_of(situation, action));
    // A trade that gains nothing is not made.
    std::ranges::stable_partition(choices, [](const Choice& choice) { return !choice.swap; });
    return choices;
}

}  // namespace

std::vector<Choice> list_choices(const Situation& situation) {
    const View& view = situation.view;
    switch (view.prompt()) {
        case Prompt::settle: return settlement_choices(situation);
        case Prompt::discard: return discard_choices(situation);
        case Prompt::robber: return robber_choices(situation);
        case Prompt::main: return turn_choices(situation);
        case Prompt::road: return view.opening ? every_legal_choice(situation) : turn_choices(situation);
        case Prompt::roll:
            if (!can_play(view, view.hand, Development::knight)) return {{{Verb::roll}}};
            return {{{Verb::roll}}, {{Verb::play_knight}}};
        default: return every_legal_choice(situation);
    }
}

Choice choice_of(const Situation& situation, const Action& action) {
    const View& view = situation.view;
    if (action.verb == Verb::counter) return counter_choice(situation, action.terms);
    if (action.verb == Verb::accept) return {.action = action, .swap = Swap{view.bargain.offer, view.seat}};

    Choice choice{action};
    Position next = situation.worlds.front();
    if (action.verb == Verb::confirm) choice.swap = {view.bargain.answers[action.other], action.other};
    if (view.turn != view.seat || view.opening || action.verb == Verb::end_turn) return choice;

    apply(situation.rules, next.state, action);
    if (next.state.prompt() == Prompt::main || next.state.prompt() == Prompt::road) {
        next = situation.evaluator.evaluate(next.state);
        choice.then = best_plans(situation.evaluator, next, situation.style.search, 1).front();
    }
    return choice;
}

}  // namespace parlor::catan::bots
