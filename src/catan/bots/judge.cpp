#include "catan/bots/judge.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/rules_of_thumb.hpp"

namespace parlor::catan::bots {
namespace {

/// A lead of a point, or of its worth, multiplies a player's odds by about 1.8.
constexpr float strength_of_a_point = 0.6F;

}  // namespace

PerSeat<float> Position::chances() const {
    PerSeat<float> chances;
    if (state.winner != Seat::none) {
        chances[state.winner] = 1;
        return chances;
    }
    const float most = *std::max_element(strengths.values.begin(), strengths.values.begin() + state.seats);
    // The doubt keeps every chance below that of a game that is already won.
    constexpr float doubt = 1e-3F;
    float total = doubt;
    for (const Seat seat : state.everyone()) total += chances[seat] = std::exp(strengths[seat] - most);
    for (float& chance : chances.values) chance /= total;
    return chances;
}

float Position::chance_of(Seat seat) const {
    return chances()[seat];
}

Position Judge::position(const State& state) const {
    Position position{state};
    for (const Seat seat : state.everyone()) {
        position.prospects[seat] = prospects_of(atlas_, state, seat, economy_of(atlas_, state, seat));
        hand_changed(position, seat);
    }
    return position;
}

void Judge::hand_changed(Position& position, Seat seat) const {
    position.strengths[seat] = strength_of_a_point * worth_by_thumb(rules_, position.state, seat,
                                                                    position.prospects[seat], style_.thumb);
}

void Judge::board_changed(Position& position, bool buildings) const {
    const State& state = position.state;
    for (const Seat seat : state.everyone()) {
        Prospects& before = position.prospects[seat];
        const bool own = seat == state.turn;
        const Prospects now = prospects_of(
            atlas_, state, seat, own && buildings ? economy_of(atlas_, state, seat) : before.economy);
        if (!own && now == before) continue;
        before = now;
        hand_changed(position, seat);
    }
}

void Judge::robber_moved(Position& position, Hex from) const {
    const State& state = position.state;
    const CornerSet touched = grid[from].corners | grid[state.robber].corners;
    for (const Seat seat : state.everyone()) {
        if (!state.players[seat].buildings().meets(touched)) continue;
        position.prospects[seat].economy = economy_of(atlas_, state, seat);
        hand_changed(position, seat);
    }
}

float log_odds(float chance) {
    constexpr float least = 1e-6F;
    return std::log((chance + least) / (1 - chance + least));
}

}  // namespace parlor::catan::bots
