// Watches whole games for moves that throw money away.
#pragma once

#include <set>
#include <string>

#include "parlor/core/bot.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::testing {

class WasteAudit {
public:
    explicit WasteAudit(const Rules& rules) : rules_(rules) {}

    /// Call it for every decision, in order.
    void watch(const State& state, const Decision<Action>& decision);

    const std::set<std::string>& findings() const { return findings_; }

private:
    /// What one seat has done since the last roll, trade, or answer of another bidder.
    struct Doings {
        SquareSet mortgaged;
        SquareSet lifted;
        SquareSet kept;  ///< At the `lift` prompt.
        bool built = false;
        bool sold = false;
        bool raised = false;  ///< And has not yet spent the cash.
        SquareSet raised_on;  ///< The deeds mortgaged for that.
    };

    void watch_property(const State& state, Doings& doings, const Action& action);
    void watch_auction(const State& state, const task::Auction& auction, const Action& action);
    void note(bool wasteful, const char* what);

    const Rules& rules_;
    PerSeat<Doings> doings_;
    Square declined_ = no_square;  ///< By the mover, who could have paid for it.
    std::set<std::string> findings_;
};

}  // namespace parlor::monopoly::testing
