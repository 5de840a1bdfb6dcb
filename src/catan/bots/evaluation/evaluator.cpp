#include "catan/bots/evaluation/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/evaluation/heuristic.hpp"

namespace parlor::catan::bots {
namespace {

/// A lead of one point multiplies a player's odds by about 1.8. The networks were trained with this value.
constexpr float strength_of_a_point = 0.6F;
/// A seat that is handed the last points on another's turn wins as its own starts, unless it loses them
/// first.
constexpr float strength_of_enough_points = 5;

constexpr std::size_t lasting_slots = 256;

PerSeat<int> public_points_of_all(const PublicState& state) {
    PerSeat<int> points;
    for (const Seat seat : state.everyone()) points[seat] = public_points(state, seat);
    return points;
}

/// The corners at or next to a new road or settlement. Nothing else takes room from a rival.
CornerSet corners_touched(const Grid& grid, const Action& step) {
    if (step.verb == Verb::build_settlement) return grid[step.corner].neighbours | CornerSet{step.corner};
    if (step.verb != Verb::build_road) return {};
    return grid[grid[step.edge].ends[0]].neighbours | grid[grid[step.edge].ends[1]].neighbours;
}

}  // namespace

PerSeat<float> Position::chances() const {
    if (state.winner != Seat::none) {
        PerSeat<float> chances;
        chances[state.winner] = 1;
        return chances;
    }
    // A little weight goes to nobody, so that every chance stays below that of a game already won. It shrinks
    // as the leader grows, so that a bot that has left its rivals far behind still gains by building.
    const float most = *std::max_element(strengths.values.begin(), strengths.values.begin() + state.seats);
    return learning::softmax(strengths, state.everyone(), 0.1F / (10 + std::max(most, 0.F)));
}

float Position::chance_of(Seat seat) const {
    return chances()[seat];
}

Evaluator::Evaluator(const Rules& rules, const Style& style) : rules_(rules), style_(style), cache_(rules) {
    if (style.network != nullptr && style.network->shape() == expert_shape) lasting_.resize(lasting_slots);
}

void Evaluator::survey(Position& position, const Occupancy& occupancy, Seat seat) const {
    const Player& player = position.state.players[seat];
    position.surveyed[seat] = find_room(cache_, occupancy, player, position.prospects[seat]);
    if (!lasting_.empty()) position.keys[seat] = lasting_key(player, position.prospects[seat]);
}

Position Evaluator::evaluate(const State& state, Stage stage) const {
    Position position{.state = state, .stage = stage};
    const Occupancy occupancy(cache_.grid, state);
    const PerSeat<int> points = public_points_of_all(state);
    for (const Seat seat : state.everyone()) {
        Prospects& prospects = position.prospects[seat];
        prospects.economy = economy_of(cache_, state, seat);
        survey(position, occupancy, seat);
        note_standing(state, points, seat, prospects);
        hand_changed(position, seat);
    }
    return position;
}

float Evaluator::base_strength(const Position& position, Seat seat) const {
    const Prospects& prospects = position.prospects[seat];
    const int points = prospects.points + position.state.hands[seat].developments[Development::victory_point];
    return strength_of_a_point * heuristic_value(rules_, position.state, seat, prospects, style_.weights) +
           (points >= rules_.options.points_to_win ? strength_of_enough_points : 0);
}

float Evaluator::correction(const Position& position, Seat seat) const {
    const Subject subject = subject_of(position, seat);
    InputRoom room;
    if (lasting_.empty()) return style_.network->strength(hard_inputs(subject, room));

    const std::uint64_t key = position.keys[seat];
    LastingSums& known = lasting_[key % lasting_slots];
    if (known.key != key) known = {style_.network->sums_of(lasting_inputs(subject, room)), key};
    return style_.network->strength(known.sums, passing_inputs(subject, room));
}

void Evaluator::hand_changed(Position& position, Seat seat) const {
    position.strengths[seat] =
        base_strength(position, seat) + (style_.network == nullptr ? 0 : correction(position, seat));
}

void Evaluator::board_changed(Position& position, const Action& step) const {
    const State& state = position.state;
    const Occupancy occupancy(cache_.grid, state);
    const PerSeat<int> points = public_points_of_all(state);
    const CornerSet touched = corners_touched(cache_.grid, step);
    const bool yields_more = step.verb == Verb::build_settlement || step.verb == Verb::build_city;
    for (const Seat seat : state.everyone()) {
        Prospects& prospects = position.prospects[seat];
        const Prospects before = prospects;
        const bool own = seat == state.turn;
        if (own && yields_more) prospects.economy = economy_of(cache_, state, seat);
        if ((own && yields_more) || position.surveyed[seat].meets(touched)) survey(position, occupancy, seat);
        note_standing(state, points, seat, prospects);
        if (own || prospects != before) hand_changed(position, seat);
    }
}

void Evaluator::card_drawn(Position& position) const {
    if (lasting_.empty()) return hand_changed(position, position.state.turn);
    // Expert's network weighs what is left in the deck, for every seat.
    const PerSeat<int> points = public_points_of_all(position.state);
    for (const Seat seat : position.state.everyone()) {
        note_standing(position.state, points, seat, position.prospects[seat]);
        hand_changed(position, seat);
    }
}

void Evaluator::move_robber(Position& position, Hex to) const {
    State& state = position.state;
    const CornerSet touched = corners_under(cache_.grid, state.robber) | corners_under(cache_.grid, to);
    state.robber = to;
    for (const Seat seat : state.everyone()) {
        if (!state.players[seat].buildings().meets(touched)) continue;
        position.prospects[seat].economy.blocked = blocked_yield(cache_, state.players[seat], to);
        hand_changed(position, seat);
    }
}

float log_odds(float chance) {
    constexpr float least = 1e-6F;
    return std::log((chance + least) / (1 - chance + least));
}

}  // namespace parlor::catan::bots
