#include "catan/bots/expert/opening_policy.hpp"

#include <limits>

#include "catan/bots/decisions/opening.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {

void finish_opening_quickly(const Evaluator& evaluator, State& state) {
    const BoardCache& cache = evaluator.board_cache();
    while (state.opening) {
        apply(evaluator.rules(), state,
              state.prompt() == Prompt::road ? Action::road(likely_road(cache, state))
                                             : Action::settlement(likely_sites(cache, state, 1).front()));
    }
    step_back_a_turn(state);
}

float chance_with_placement(const Evaluator& evaluator, State state, const Action& placement) {
    const Seat seat = state.turn;
    apply(evaluator.rules(), state, placement);
    finish_opening_quickly(evaluator, state);
    return evaluator.evaluate(state).chance_of(seat);
}

Action quick_placement(const Evaluator& evaluator, const State& state, OpeningCare care, Random& random) {
    const BoardCache& cache = evaluator.board_cache();
    // A player who is imagined with noise is not worth the care over a road.
    if (state.prompt() == Prompt::road && care.noise > 0) return Action::road(likely_road(cache, state));

    Action best;
    float most = std::numeric_limits<float>::lowest();
    const auto consider = [&](const Action& placement) {
        const float score =
            log_odds(chance_with_placement(evaluator, state, placement)) + random.real(0, care.noise);
        if (score <= most) return;
        most = score;
        best = placement;
    };
    if (state.prompt() == Prompt::road) {
        for (const Edge edge : road_sites(cache.grid, state, state.turn)) consider(Action::road(edge));
    } else {
        for (const Corner site : likely_sites(cache, state, care.sites)) consider(Action::settlement(site));
    }
    return best;
}

}  // namespace parlor::catan::bots
