#include "catan/review/forecaster.hpp"

#include <algorithm>

#include "catan/bots/evaluation/evaluator.hpp"
#include "catan/bots/memory/world_sampling.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/core/assert.hpp"
#include "review/play_on.hpp"

namespace parlor::catan {
namespace {

/// These weights come from `review-calibration fit`, in the order of the signs in `appraise`.
constexpr review::Signs sign_weights{0.832F, 0.223F, 0.222F, 0.244F, -0.302F, 0.002F, 0.015F, 0.069F};

/// Plays only as many turns as there are seats, because the bots are slow and Hard's evaluation estimates the
/// rest well. A partner's part counts as one here, so that a large table takes no longer for each seat.
review::Chances play_one_round(const Rules& rules, State state, const Memory& count, int number,
                               const std::stop_token& stop) {
    PerSeat<Memory> memories;
    memories.values.fill(count);
    state = review::play_on<Game>(rules, state, memories, state.seats, number, stop);
    if (state.winner != Seat::none) return review::certain_win(state.winner);
    return Forecaster::appraise(rules, state).chances(sign_weights);
}

}  // namespace

State spectator_deal(const Rules& rules, const PublicState& table, const Memory& count, Random& random) {
    // `sample_world` deals every hand but the viewer's. So a first sample, for a viewer with no cards, gives
    // the second seat's hand, and a second sample, for that seat, gives the rest.
    constexpr Seat first = seat_at(0);
    constexpr Seat second = seat_at(1);
    const Hand hand = bots::sample_world(rules, {table, first}, count, random).hands[second];
    Memory narrowed = count;
    narrowed.guesses.erase_if([&](const Memory::Guess& guess) { return guess.hands[second] != hand.cards; });
    State world = bots::sample_world(rules, {table, second, hand}, narrowed, random);

    Hand& mover = world.hands[table.turn];
    while (mover.fresh.size() < std::min(count.bought_this_turn, mover.developments.size())) {
        const Developments older = mover.developments - mover.fresh;
        ++mover.fresh[older.nth(random.below(older.size()))];
    }
    while (world.prompt() == Prompt::trade || world.prompt() == Prompt::confirm) world.tasks.pop_back();
    world.bargain = {};
    return world;
}

void Forecaster::hear(const Event& event, const PublicState& after) {
    remember(spectator_, Seat::none, seen_by({}, event), after);
}

int Forecaster::worth(const State& state, Seat seat) const {
    return finished_ ? points(state, seat) : public_points(state, seat);
}

review::Playouts Forecaster::playouts_from(const State& state) const {
    if (finished_) {
        return [rules = rules_, state, count = spectator_](int number, const std::stop_token& stop) {
            return play_one_round(*rules, state, count, number, stop);
        };
    }
    return [rules = rules_, table = static_cast<const PublicState&>(state), count = spectator_](
               int number, const std::stop_token& stop) {
        Random random(number, Stream::setup, 0);
        return play_one_round(*rules, spectator_deal(*rules, table, count, random), count, number, stop);
    };
}

review::Appraisal Forecaster::appraise(const Rules& rules, const State& state) {
    PARLOR_ASSERT(state.winner == Seat::none);
    const PerSeat<float> strengths =
        bots::Evaluator(rules, bots::style_of(Level::hard)).evaluate(state).strengths;
    int best = 0;
    for (const Seat seat : state.everyone()) best = std::max(best, points(state, seat));
    const float late = static_cast<float>(best) / rules.options.points_to_win;
    const float duel = state.seats == 2 ? 1 : 0;

    review::Appraisal appraisal{state.everyone()};
    for (const Seat seat : state.everyone()) {
        const float strength = strengths[seat];
        const auto score = static_cast<float>(points(state, seat));
        const auto wait = static_cast<float>(bots::next_turn_of(state, seat).rolls - 1);
        const auto cards = static_cast<float>(std::min(state.players[seat].hand_size, 10));
        appraisal.signs[seat] = {strength,        strength * late,
                                 strength * duel, score,
                                 score * late,    wait * late,
                                 cards * late,    static_cast<float>(state.players[seat].development_count)};
    }
    return appraisal;
}

}  // namespace parlor::catan
