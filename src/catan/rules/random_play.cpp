#include "catan/rules/random_play.hpp"

#include <utility>

#include "catan/rules/chance.hpp"
#include "catan/rules/referee.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

Action random_discard(const Cards& hand, int count, Random& random) {
    Cards kept = hand;
    for (int size = hand.size(); count > 0; --count) --kept[kept.nth(random.below(size--))];
    return Action::discard(hand - kept);
}

[[gnu::noinline, gnu::flatten]] void act_silently(const Rules& rules, State& state, const Action& action) {
    Referee(rules, state, nullptr).act(action);
}

/// Takes the steps that a Match of `random` bots would, with the commonest ones in a straight line.
class RandomPlay {
public:
    RandomPlay(const Rules& rules, State& state, const Progress& progress, const Sprint& sprint)
        : rules_(rules),
          state_(state),
          progress_(progress),
          sprint_(sprint),
          coming_decision_(progress.bot_stream(sprint.seed)),
          coming_throw_(progress.dice_stream(sprint.seed)) {}

    Progress run() {
        while (!state_.tasks.empty() && state_.round <= sprint_.last_round) {
            const Prompt prompt = state_.prompt();
            if (prompt >= Prompt::dice) {
                resolve_chance();
            } else if (progress_.decisions >= sprint_.last_decision) {
                break;
            } else if (prompt == Prompt::main || (prompt == Prompt::roll && can_only_roll(state_))) {
                play_turn();
            } else {
                act(random_action(rules_, state_, state_.hands[state_.tasks.back().seat], next_decision()));
            }
        }
        return progress_;
    }

private:
    Referee referee() const { return {rules_, state_, nullptr}; }

    // Each stream is worked out one use ahead, while the processor is still finding its way through the last.

    Random next_decision() {
        ++progress_.decisions;
        return std::exchange(coming_decision_, progress_.bot_stream(sprint_.seed));
    }

    Random next_throw() {
        ++progress_.throws;
        return std::exchange(coming_throw_, progress_.dice_stream(sprint_.seed));
    }

    /// As far as the first thing that interrupts it.
    void play_turn() {
        if (state_.prompt() == Prompt::roll) {
            next_decision();
            throw_dice();
        }
        while (state_.prompt() == Prompt::main && progress_.decisions < sprint_.last_decision) {
            const LegalActions actions(rules_, state_, state_.hands[state_.turn]);
            const int chosen = next_decision().below(actions.size());
            if (chosen == 0) {
                ++progress_.turns;
                return referee().end_turn();
            }
            act(actions[chosen]);
        }
    }

    void act(const Action& action) {
        const bool counts = !state_.opening;
        act_silently(rules_, state_, action);
        if (counts && state_.tasks.empty()) ++progress_.turns;
    }

    void throw_dice() {
        Random random = next_throw();
        referee().resolve(roll_with_id(random_roll_id(state_, random)));
    }

    void resolve_chance() {
        if (state_.prompt() == Prompt::dice) return throw_dice();
        Random random = progress_.card_stream(sprint_.seed);
        ++progress_.draws;
        if (state_.prompt() == Prompt::theft) return referee().resolve(random_theft(state_, random));
        referee().resolve(random_development(state_, random));
        if (state_.tasks.empty()) ++progress_.turns;
    }

    const Rules& rules_;
    State& state_;
    Progress progress_;
    Sprint sprint_;
    Random coming_decision_;
    Random coming_throw_;
};

}  // namespace

[[gnu::noinline, gnu::flatten]] Action random_action(const Rules& rules, const PublicState& state,
                                                     const Hand& hand, Random random) {
    if (state.prompt() == Prompt::trade) return {Verb::reject};
    if (state.prompt() == Prompt::discard)
        return random_discard(hand.cards, discard_due(rules.options, hand.cards.size()), random);
    const LegalActions actions(rules, state, hand);
    return actions[random.below(actions.size())];
}

[[gnu::flatten]] void play_at_random(const Rules& rules, State& state, Progress& progress,
                                     const Sprint& sprint) {
    progress = RandomPlay(rules, state, progress, sprint).run();
}

}  // namespace parlor::catan
