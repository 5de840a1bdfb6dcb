#include "catan/bots/decisions/opening.hpp"

#include <algorithm>

#include "catan/bots/decisions/explanations.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

/// Plays the opening out and returns the seat's chance of winning. The seat tries `width` sites for any
/// settlement that it has left, and each rival takes the highest SiteValue.
float chance_after_opening(const Evaluator& evaluator, State state, Seat seat, int width) {
    while (state.opening) {
        if (state.prompt() == Prompt::road) {
            apply(evaluator.rules(), state, Action::road(likely_road(evaluator.board_cache(), state)));
        } else if (state.turn != seat) {
            apply(evaluator.rules(), state,
                  Action::settlement(likely_sites(evaluator.board_cache(), state, 1).front()));
        } else {
            float best = 0;
            for (const Corner site : likely_sites(evaluator.board_cache(), state, width)) {
                State next = state;
                apply(evaluator.rules(), next, Action::settlement(site));
                best = std::max(best, chance_after_opening(evaluator, next, seat, width));
            }
            return best;
        }
    }
    step_back_a_turn(state);
    return evaluator.evaluate(state).chance_of(seat);
}

/// Scores an opening move. A style that does not search the opening uses the gain in its own strength.
float opening_score(Situation& situation, const Action& action) {
    const Position& world = situation.worlds.front();
    State next = world.state;
    apply(situation.rules, next, action);
    if (situation.style.opening_width > 0 && !situation.brief.stopped())
        return situation.with_noise(
            chance_after_opening(situation.evaluator, next, situation.seat, situation.style.opening_width));
    return situation.with_noise(situation.evaluator.evaluate(next).strengths[situation.seat] -
                                world.strengths[situation.seat]);
}

Action best_opening_move(Situation& situation, const std::vector<Action>& actions) {
    PARLOR_ASSERT(!actions.empty());
    std::vector<float> scores;
    scores.reserve(actions.size());
    for (const Action& action : actions) scores.push_back(opening_score(situation, action));
    return actions[std::ranges::max_element(scores) - scores.begin()];
}

}  // namespace

std::vector<Corner> likely_sites(const BoardCache& cache, const State& state, int count) {
    const Economy economy = economy_of(cache, state, state.turn);
    const SiteValue value_of(cache, economy);
    const CornerSet open = open_corners(cache.grid, state);
    std::vector<std::pair<float, Corner>> ranked;
    ranked.reserve(open.size());
    for (const Corner corner : open) ranked.emplace_back(-value_of(corner), corner);
    const auto end = ranked.begin() + std::min<std::ptrdiff_t>(count, std::ssize(ranked));
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<Corner> sites;
    for (auto site = ranked.begin(); site != end; ++site) sites.push_back(site->second);
    return sites;
}

Edge likely_road(const BoardCache& cache, const State& state) {
    const CornerSet open = open_corners(cache.grid, state);
    const EdgeSet edges = road_sites(cache.grid, state, state.turn);
    std::pair<int, Edge> best{0, edges.front()};
    for (const Edge edge : edges) {
        for (const Corner site :
             cache.grid[cache.grid[edge].across_from(state.last_settled)].neighbours& open)
            best = std::max(best, {cache.yields[site].size(), edge});
    }
    return best.second;
}

Move place_settlement(Situation& situation) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::settle);
    const Position& world = situation.worlds.front();
    std::vector<Action> actions;
    for (const Corner site :
         likely_sites(situation.evaluator.board_cache(), world.state, situation.style.opening_sites))
        actions.push_back(Action::settlement(site));
    return explained(situation, best_opening_move(situation, actions));
}

Move place_road(Situation& situation) {
    PARLOR_ASSERT(situation.view.opening && situation.view.prompt() == Prompt::road);
    std::vector<Action> actions;
    for (const Edge edge : road_sites(situation.grid, situation.view, situation.seat))
        actions.push_back(Action::road(edge));
    return explained(situation, best_opening_move(situation, actions));
}

}  // namespace parlor::catan::bots
