#include "catan/bots/expert/trial.hpp"

#include <bit>
#include <cmath>

#include "catan/bots/expert/opening_policy.hpp"
#include "catan/bots/expert/playout.hpp"
#include "catan/bots/memory/world_sampling.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

constexpr OpeningCare own_opening_care{.sites = 10};
constexpr OpeningCare rivals_opening_care{.sites = 4, .noise = 0.15F};
constexpr int deals_to_fit_a_trade = 12;

void finish_opening(const Situation& situation, State& world, Random& random) {
    while (world.opening) {
        const OpeningCare care = world.turn == situation.seat ? own_opening_care : rivals_opening_care;
        apply(situation.rules, world, quick_placement(situation.evaluator, world, care, random));
    }
    step_back_a_turn(world);
}

/// The trade that the offer on the table would lead to if the deciding seat stayed out of it.
std::optional<Swap> trade_of_others(const Situation& situation, const State& world) {
    const Bargain& bargain = world.bargain;
    if (bargain.open != OpenSide::none) return std::nullopt;
    SeatSet takers;
    for (const Seat seat : bargain.willing) {
        if (bargain.answers[seat] == bargain.offer) takers.insert(seat);
    }
    if (!takers.empty()) return Swap{bargain.offer, takers.front()};

    for (const Task& task : world.tasks) {
        if (task.prompt == Prompt::trade && task.seat != situation.seat) takers.insert(task.seat);
    }
    if (takers.empty()) return std::nullopt;
    Position position = situation.evaluator.evaluate(world, Stage::building);
    return agreed_swap(situation.evaluator, position, bargain.offer, takers);
}

/// Closes the offer, if one is open, as the choice would.
void settle_trade(const Situation& situation, const Choice& choice, State& world) {
    std::optional<Swap> swap = choice.swap;
    if (choice.action.verb == Verb::reject) swap = trade_of_others(situation, world);
    skip_to_main(world);
    if (swap && can_swap(world, *swap)) make_swap(world, *swap);
}

/// Plays the choice, and the rest of the turn.
Playout play_choice(const Situation& situation, const Choice& choice, std::uint64_t series, int number) {
    Random random(series, Stream::setup, number);
    const View& view = situation.view;
    State world = sample_world(situation.rules, view, situation.memory, random);
    // A proposal's likelihood already allows for the deals in which the rival lacks the cards.
    for (int deal = 0; deal < deals_to_fit_a_trade && choice.swap && !can_swap(world, *choice.swap); ++deal)
        deal_again(situation.rules, view, situation.memory, random, world);
    const bool trading = !situation.brief.left_in_peace.includes(view.rivals_of(view.seat));
    const Verb verb = choice.action.verb;

    if (view.opening) {
        apply(situation.rules, world, choice.action);
        finish_opening(situation, world, random);
    } else if (choice.swap || verb == Verb::reject || verb == Verb::cancel) {
        settle_trade(situation, choice, world);
    } else if (verb != Verb::end_turn) {
        apply(situation.rules, world, choice.action);
    }

    Playout playout(situation.evaluator, world, trading, series, number);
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

Trial play_on(const Situation& situation, const Choice& choice, std::uint64_t series, int number, int turns) {
    Playout playout = play_choice(situation, choice, series, number);
    Trial trial{.this_turn = playout.steady_chance(situation.seat),
                .outcome = outcome_of(playout.position())};
    for (int turn = 0; turn < turns && playout.position().state.winner == Seat::none; ++turn) {
        playout.pass_turn();
        playout.finish_turn();
    }
    trial.later = playout.steady_chance(situation.seat);
    return trial;
}

}  // namespace

Trial run_trial(const Situation& situation, const Choice& choice, std::uint64_t series, int number,
                int turns) {
    const Trial trial = play_on(situation, choice, series, number, turns);
    if (choice.action.verb != Verb::counter) return trial;
    const Trial refused = play_on(situation, {{Verb::reject}}, series, number, turns);
    return {std::lerp(refused.this_turn, trial.this_turn, choice.likelihood),
            std::lerp(refused.later, trial.later, choice.likelihood), trial.outcome};
}

}  // namespace parlor::catan::bots
