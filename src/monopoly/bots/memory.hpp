// Uses a bot's memory of its own offers to keep it from pestering its rivals, and to hold it to its word.
#pragma once

#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly::bots {

inline constexpr int most_offers_a_turn = 2;

/// Keeps a copy of a seat's memory up to date while the bot tries steps out.
struct MemorySink : EventSink {
    MemorySink(const Memory& known, Seat owner) : memory(known), seat(owner) {}
    void on_event(const Event& event, const State& after) override { remember(memory, seat, event, after); }

    Memory memory;
    Seat seat;
};

/// Whether the pause after this rival's last refusal is over. Each refusal in a row doubles it.
bool may_approach(const Memory& memory, Seat rival, int round);

/// Whether these terms are new to the rival, or clearly better than when they were refused.
bool is_fresh(const Memory& memory, const Offer& offer);

/// Whether the bot has named these terms, or ones that are worse for it, in this turn and with nothing
/// changed since. `terms` are from the bot's side.
bool has_quoted(const Memory& memory, const State& state, const Offer& terms);

}  // namespace parlor::monopoly::bots
