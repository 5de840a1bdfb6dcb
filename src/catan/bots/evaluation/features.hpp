// The networks' inputs: one player's position as numbers. After any change to an input, its network must be
// trained again. docs/bots-catan.md says how each input keeps its meaning at every table.
#pragma once

#include "catan/bots/evaluation/prospects.hpp"
#include "learning/network.hpp"

namespace parlor::catan::bots {

inline constexpr learning::Shape hard_shape{153, learning::narrow};
inline constexpr learning::Shape expert_shape{229, learning::wide};

/// How far the current turn has come. Hard's network knows only `ending`.
enum class Stage : std::uint8_t {
    ending,
    building,  ///< The dice have paid out, and the player may trade and build.
    robbing    ///< A 7 has been rolled, and nobody has discarded yet.
};

/// The player whose position is encoded.
struct Subject {
    const Rules& rules;
    const BoardCache& cache;
    const State& state;
    Seat seat;
    const Prospects& prospects;
    Stage stage = Stage::ending;
};

/// Each function below writes here, and its result is a view of it.
using InputRoom = learning::InputWriter<expert_shape.inputs>::Room;

learning::Inputs hard_inputs(const Subject& subject, InputRoom& room);

/// Expert's inputs come in two parts. These change only when a piece is built.
learning::Inputs lasting_inputs(const Subject& subject, InputRoom& room);
learning::Inputs passing_inputs(const Subject& subject, InputRoom& room);
/// A hash of all that a seat's lasting inputs depend on, besides the rules.
std::uint64_t lasting_key(const Player& player, const Prospects& prospects);

}  // namespace parlor::catan::bots
