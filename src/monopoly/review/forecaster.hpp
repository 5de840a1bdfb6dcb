// Estimates each seat's chance of winning, for the review.
#pragma once

#include <memory>

#include "parlor/monopoly/game.hpp"
#include "review/appraisal.hpp"
#include "review/reviewer.hpp"

namespace parlor::monopoly {

/// The game as the playouts play it. Medium's exact lookahead would take most of their time, so it is
/// used only in the game's last turn.
struct PlayoutGame : Game {
    static Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, Brief brief);
};

class Forecaster {
public:
    static constexpr bool hides_cards = false;
    static constexpr int playouts = 256;

    Forecaster(std::shared_ptr<const Rules> rules, bool /*finished*/) : rules_(std::move(rules)) {}

    void hear(const Event& event, const State& after);
    static SeatSet playing(const State& state);
    int worth(const State& state, Seat seat) const;
    /// `state` is the one after the last event heard.
    review::Playouts playouts_from(const State& state) const;

    /// Of a running game, as a turn is about to end.
    static review::Appraisal appraise(const Rules& rules, const State& state);

private:
    std::shared_ptr<const Rules> rules_;
    PerSeat<Memory> memories_;
};

}  // namespace parlor::monopoly
