// Estimates each player's chance of winning. Until the game is over, it knows only what a spectator who
// counts cards would.
#pragma once

#include <memory>

#include "parlor/catan/game.hpp"
#include "review/appraisal.hpp"

namespace parlor::catan {

class Forecaster {
public:
    static constexpr bool hides_cards = true;
    static constexpr int playouts = 128;

    Forecaster(std::shared_ptr<const Rules> rules, bool finished)
        : rules_(std::move(rules)), finished_(finished) {}

    void hear(const Event& event, const PublicState& after);
    static SeatSet playing(const State& state) { return state.everyone(); }
    int worth(const State& state, Seat seat) const;
    /// `state` is the one after the last event heard.
    review::Playouts playouts_from(const State& state) const;

    /// Appraises an unfinished game, at a moment when a turn is about to end.
    static review::Appraisal appraise(const Rules& rules, const State& state);

private:
    std::shared_ptr<const Rules> rules_;
    bool finished_;
    Memory spectator_;
};

/// Deals every hidden card at random, as likely as a spectator's count makes it. An open offer is dropped,
/// since the deal might not honour it.
State spectator_deal(const Rules& rules, const PublicState& table, const Memory& count, Random& random);

}  // namespace parlor::catan
