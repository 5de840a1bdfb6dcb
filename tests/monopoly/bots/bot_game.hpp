// Bots at play: in whole games, and asked about a scenario.
#pragma once

#include <functional>
#include <vector>

#include "monopoly/bots/style.hpp"
#include "monopoly/rules/scenario.hpp"
#include "parlor/monopoly/bots.hpp"
#include "seats/controller.hpp"

namespace parlor::monopoly::testing {

/// Sees each decision, with the state that it was made in.
using Watcher = std::function<void(const State&, const Decision<Action>&)>;

/// Hard's playouts take far longer than the rest of a game, so tests of many games leave them out.
enum class Playouts : std::uint8_t { off, on };

/// This level's figures, with no playouts.
bots::Style without_playouts(Level level, int seats = usual_seats);

/// Plays until the end or round 1,000, and throws at an illegal move or a turn that never ends.
/// human stands for an erratic player who also makes, counters and accepts random offers. A round counts as
/// a minute of any time limit.
State play_game(const Rules& rules, const std::vector<Controller>& levels, std::uint64_t seed,
                const Watcher& watcher = {}, Playouts playouts = Playouts::off);

/// The share of games that one bot wins against a table of another level, with the seats rotated and playouts
/// on.
double win_share(Level one, Level others, int games, int seats = usual_seats);

Memory memory_of(const Scenario& game, Seat seat);

/// What this level would do for the pending seat, remembering the scenario so far.
Decision<Action> ask(const Scenario& game, Level level, SeatSet left_in_peace = {});

/// Plays this level's moves for the pending seat, up to one that leaves the prompt. That one is returned.
Action play_prompt(Scenario& game, Level level);

}  // namespace parlor::monopoly::testing
