#include "catan/bots/expert/playout.hpp"

#include <utility>

#include "catan/bots/expert/quick_choices.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

constexpr SearchLimits playout_limits{.steps = 3, .width = 1, .roads = 2};
constexpr int most_swaps_a_turn = 2;

Cards harvest_of(const Rules& rules, const State& state, Seat seat, int sum) {
    const Player& player = state.players[seat];
    Cards cards;
    for (const Hex hex : rules.island.numbered(sum) - HexSet{state.robber}) {
        const CornerSet corners = rules.grid()[hex].corners;
        cards[rules.island[hex].resource()] +=
            (player.settlements & corners).size() + 2 * (player.cities & corners).size();
    }
    return cards;
}

struct RollChances {
    std::array<PerSeat<float>, 13> after{};  ///< For each sum.
    PerSeat<float> mean;
};

/// The position must be at Stage::building, and is left as it was. The bank is taken to pay in full.
RollChances roll_chances(const Evaluator& evaluator, Position& position) {
    const State& state = position.state;
    const std::array<float, 13> odds = odds_of_sums(state);
    RollChances chances;
    const PerSeat<float> unchanged = position.strengths;
    for (int sum = 2; sum <= 12; ++sum) {
        if (sum == robber_roll) position.stage = Stage::robbing;
        for (const Seat seat : state.everyone()) {
            const Cards harvest = harvest_of(evaluator.rules(), state, seat, sum);
            if (sum == robber_roll || !harvest.empty())
                position.strengths[seat] = strength_with(evaluator, position, seat, harvest);
        }
        chances.after[sum] = position.chances();
        position.strengths = unchanged;
        position.stage = Stage::building;
        for (const Seat seat : state.everyone()) chances.mean[seat] += chances.after[sum][seat] * odds[sum];
    }
    return chances;
}

}  // namespace

Playout::Playout(const Evaluator& evaluator, const State& start, bool trading, std::uint64_t series,
                 int number)
    : evaluator_(evaluator),
      rules_(evaluator.rules()),
      position_(evaluator.evaluate(start, Stage::building)),
      trading_(trading),
      dice_(series, number),
      cards_(series, Stream::cards, number) {}

void Playout::evaluate_at(Stage stage) {
    // Only a 7 changes the inputs of the other seats.
    const bool touches_all = stage == Stage::robbing || position_.stage == Stage::robbing;
    if (std::exchange(position_.stage, stage) == stage) return;
    for (const Seat seat : touches_all ? state().everyone() : SeatSet{state().turn})
        evaluator_.hand_changed(position_, seat);
}

void Playout::roll() {
    if (state().prompt() == Prompt::roll && can_play(state(), Development::knight) &&
        !position_.prospects[state().turn].economy.blocked.empty()) {
        evaluate_at(Stage::ending);
        take_step(evaluator_, position_, {Verb::play_knight});
        settle_interruptions();
    }
    if (state().prompt() == Prompt::roll) apply(rules_, state(), Action{Verb::roll});
    if (state().prompt() != Prompt::dice) return;

    evaluate_at(Stage::building);
    const RollChances chances = roll_chances(evaluator_, position_);
    const PerSeat<Hand> before = state().hands;
    apply(rules_, state(), dice_.next(state()));
    for (const Seat seat : state().everyone()) {
        luck_[seat] += chances.after[state().dice.sum()][seat] - chances.mean[seat];
        if (state().hands[seat].cards != before[seat].cards) evaluator_.hand_changed(position_, seat);
    }
    if (state().dice.sum() == robber_roll) evaluate_at(Stage::robbing);
}

/// Takes a card at random, from the deck or from the `other` seat's hand.
template <class Kind>
void Playout::draw_from(Pile<Kind> pile, Seat other) {
    const Kind drawn = pile.nth(cards_.below(pile.size()));
    const Position before = position_;
    for (int at = 0; at < kind_count; ++at) {
        const auto kind = static_cast<Kind>(at);
        if (pile[kind] == 0) continue;
        Position next = before;
        apply(rules_, next.state, kind);
        if (other == Seat::none) {
            evaluator_.card_drawn(next);
        } else {
            for (const Seat seat : {before.state.turn, other}) evaluator_.hand_changed(next, seat);
        }

        const PerSeat<float> chances = next.chances();
        const float surprise = (kind == drawn ? 1 : 0) - static_cast<float>(pile[kind]) / pile.size();
        for (const Seat seat : before.state.everyone()) luck_[seat] += surprise * chances[seat];
        if (kind == drawn) position_ = next;
    }
}

/// Plays the discards, the robber, and any theft or draw. The position must be at Stage::ending.
void Playout::settle_interruptions() {
    while (!state().tasks.empty()) {
        const Task task = state().tasks.back();
        if (task.prompt == Prompt::discard) {
            apply(rules_, state(), Action::discard(quick_discard(evaluator_, position_, task.seat)));
            evaluator_.hand_changed(position_, task.seat);
        } else if (task.prompt == Prompt::robber) {
            const Action action = quick_robbery(evaluator_, position_).action;
            evaluator_.move_robber(position_, action.hex);
            apply(rules_, state(), action);
        } else if (task.prompt == Prompt::theft) {
            draw_from(state().hands[task.seat].cards, task.seat);
        } else if (task.prompt == Prompt::draw) {
            draw_from(state().deck, Seat::none);
        } else {
            return;
        }
    }
}

bool Playout::knight_beats(float chance) {
    if (state().prompt() != Prompt::main || !can_play(state(), Development::knight)) return false;
    Position played = position_;
    take_step(evaluator_, played, {Verb::play_knight});
    return played.state.winner != Seat::none || quick_robbery(evaluator_, played).chance > chance;
}

void Playout::build() {
    for (bool goes_on = true;
         goes_on && (state().prompt() == Prompt::main || state().prompt() == Prompt::road);) {
        const Plan plan = best_plans(evaluator_, position_, playout_limits, 1).front();
        if (!plays_card(plan) && knight_beats(position_.chance_of(state().turn))) {
            take_step(evaluator_, position_, {Verb::play_knight});
        } else {
            if (plan.steps.empty()) return;
            position_ = after_plan(evaluator_, position_, plan);
            goes_on = state().prompt() == Prompt::draw;
        }
        settle_interruptions();
    }
}

void Playout::play_turn(bool trading) {
    if (state().tasks.empty()) return;
    if (!has_rolled(state())) {
        if (state().tasks.size() > 1) {
            // A card was played before the roll.
            evaluate_at(Stage::ending);
            settle_interruptions();
            while (state().prompt() == Prompt::road)
                take_step(evaluator_, position_,
                          best_plans(evaluator_, position_, playout_limits, 1).front().steps[0]);
        }
        roll();
    }
    if (state().prompt() != Prompt::main) {
        evaluate_at(Stage::ending);
        settle_interruptions();
    }
    for (int made = 0; trading && made < most_swaps_a_turn && state().prompt() == Prompt::main; ++made) {
        evaluate_at(Stage::building);
        const std::optional<Swap> swap = quick_swap(evaluator_, position_);
        if (!swap) break;
        make_swap(state(), *swap);
        evaluator_.hand_changed(position_, state().turn);
        evaluator_.hand_changed(position_, swap->partner);
    }
    evaluate_at(Stage::ending);
    build();
}

void Playout::finish_turn() {
    play_turn(trading_ && !state().partners_part);
}

void Playout::finish_turn_with(const Plan& plan, const Terms& traded) {
    evaluate_at(Stage::ending);
    position_.traded = traded;
    if (!state().tasks.empty()) position_ = after_plan(evaluator_, position_, plan);
    play_turn(false);
}

void Playout::take(const Action& action) {
    apply(rules_, state(), action);
    position_ = evaluator_.evaluate(state());
}

void Playout::pass_turn() {
    if (state().tasks.empty()) return;
    apply(rules_, state(), Action{Verb::end_turn});
    position_.traded = {};
    position_.stage = Stage::building;
    for (const Seat seat : state().everyone()) evaluator_.hand_changed(position_, seat);
}

}  // namespace parlor::catan::bots
