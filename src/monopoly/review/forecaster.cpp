#include "monopoly/review/forecaster.hpp"

#include <cmath>

#include "monopoly/bots/choose_move.hpp"
#include "monopoly/bots/evaluation/evaluation.hpp"
#include "monopoly/bots/last_round/final_count.hpp"
#include "parlor/monopoly/figures.hpp"
#include "review/play_on.hpp"

namespace parlor::monopoly {
namespace {

constexpr int playout_rounds = 8;

/// These weights come from `review-calibration fit`, in the order of the signs in `appraise`.
constexpr review::Signs sign_weights{3.426F, -0.060F, 0.127F, -4.169F, 0.103F, -0.451F, 7.550F, -0.344F};

/// This is added to each sum, so that its logarithm is finite for a player who has nothing.
constexpr float worth_offset = 100;

/// How far the game has gone from buying to building, from 0 to 1.
float development(const State& state) {
    constexpr float well_built = 20;
    float levels = 0;
    for (const int level : state.levels) levels += level;
    return std::min(levels / well_built, 1.F);
}

}  // namespace

Decision<Action> PlayoutGame::decide(const Rules& rules, const View& view, const Memory& memory,
                                     Brief brief) {
    bots::Style style = bots::style_of(brief.level, view.state.seats);
    style.looks_ahead = style.searches_last_round = bots::is_last_turn(rules, view.state);
    // No bot grants the trade that a loser asks for at the end.
    if (style.searches_last_round) brief.left_in_peace = SeatSet::all();
    return bots::choose_move(rules, view.state, memory, brief, style);
}

void Forecaster::hear(const Event& event, const State& after) {
    for (const Seat seat : SeatSet::first(after.seats)) remember(memories_[seat], seat, event, after);
}

SeatSet Forecaster::playing(const State& state) {
    SeatSet seats;
    for (const Seat seat : SeatSet::all()) {
        if (state.playing(seat)) seats.insert(seat);
    }
    return seats;
}

int Forecaster::worth(const State& state, Seat seat) const {
    return net_worth(*rules_, state, seat);
}

review::Playouts Forecaster::playouts_from(const State& state) const {
    return [rules = rules_, state, memories = memories_](int number, const std::stop_token& stop) {
        const int turns = playout_rounds * players_left(state);
        const State played = review::play_on<PlayoutGame>(*rules, state, memories, turns, number, stop);
        if (played.winner != Seat::none) return review::certain_win(played.winner);
        return appraise(*rules, played).chances(sign_weights);
    };
}

review::Appraisal Forecaster::appraise(const Rules& rules, const State& state) {
    const bots::Style style = bots::fitted_to(bots::style_of(Level::hard), rules.options);
    const bots::Worths worths = bots::Evaluation(rules, state, rules.landings(), style.eval_weights).worths();
    const float built = development(state);
    const float ending = 3.F / (3 + bots::rounds_left(rules, state));
    const float duel = players_left(state) == 2 ? 1 : 0;

    review::Appraisal appraisal{playing(state)};
    for (const Seat seat : appraisal.playing) {
        const float evaluation = std::log(worths[seat] + worth_offset);
        const float wealth = std::log(net_worth(rules, state, seat) + worth_offset);
        const float deeds = std::log(face_value(rules, state, state.players[seat].deeds) + worth_offset);
        appraisal.signs[seat] = {evaluation, evaluation * built, evaluation * duel, evaluation * ending,
                                 wealth,     wealth * built,     wealth * ending,   deeds};
    }
    return appraisal;
}

}  // namespace parlor::monopoly
