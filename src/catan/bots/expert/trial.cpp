#include "catan/bots/expert/trial.hpp"

#include <bit>

#include "catan/bots/expert/opening_policy.hpp"
#include "catan/bots/expert/playout.hpp"
#include "catan/bots/memory/world_sampling.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

constexpr OpeningCare own_opening_care{.sites = 10};
constexpr OpeningCare rivals_opening_care{.sites = 4, .noise = 0.15F};

void finish_opening(const Situation& situation, State& world, Random& random) {
    while (world.opening) {
        const OpeningCare care = world.turn == situation.seat ? own_opening_care : rivals_opening_care;
        apply(situation.rules, world, quick_placement(situation.evaluator, world, care, random));
    }
    step_back_a_turn(world);
}

bool can_swap(const State& world, const Swap& swap) {
    return world.hands[world.turn].cards.includes(swap.terms.give) &&
           world.hands[swap.partner].cards.includes(swap.terms.get);
}

/// Plays the choice, and the rest of the turn.
Playout play_choice(const Situation& situation, const Choice& choice, Random random) {
    const View& view = situation.view;
    State world = sample_world(situation.rules, view, situation.memory, random);
    const bool trading = !situation.brief.left_in_peace.includes(view.rivals_of(view.seat));
    const std::uint64_t dice = random.next();
    const Verb verb = choice.action.verb;

    if (view.opening) {
        apply(situation.rules, world, choice.action);
        finish_opening(situation, world, random);
    } else if (choice.swap || verb == Verb::reject || verb == Verb::cancel) {
        skip_to_main(world);
        if (choice.swap && can_swap(world, *choice.swap)) make_swap(world, *choice.swap);
    } else if (verb != Verb::end_turn) {
        apply(situation.rules, world, choice.action);
    }

    Playout playout(situation.evaluator, world, trading, dice);
    if (view.opening || verb == Verb::end_turn) {
        playout.give_up_turn();
    } else if (view.turn == view.seat) {
        const Terms& earlier = situation.memory.traded_this_turn;
        const Terms now = verb == Verb::bank_trade ? choice.action.terms : Terms{};
        playout.finish_turn_with(choice.then, {earlier.give + now.give, earlier.get + now.get});
    } else {
        playout.finish_turn();
    }
    return playout;
}

std::uint64_t outcome_of(const Position& position) {
    std::uint64_t outcome = 0;
    for (const float strength : position.strengths.values)
        outcome = Random(outcome ^ std::bit_cast<std::uint32_t>(strength)).next();
    return outcome;
}

}  // namespace

Trial run_trial(const Situation& situation, const Choice& choice, std::uint64_t seed, int turns) {
    Playout playout = play_choice(situation, choice, Random(seed));
    Trial trial{.this_turn = playout.steady_chance(situation.seat),
                .outcome = outcome_of(playout.position())};
    for (int turn = 0; turn < turns && playout.position().state.winner == Seat::none; ++turn) {
        playout.pass_turn();
        playout.finish_turn();
    }
    trial.later = playout.steady_chance(situation.seat);
    return trial;
}

}  // namespace parlor::catan::bots
