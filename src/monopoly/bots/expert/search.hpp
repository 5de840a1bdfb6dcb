// Compares Expert's choices by playing each on for some rounds, all with the same dice, and asking the
// network who is winning by then. docs/bots-monopoly.md describes the method.
#pragma once

#include <deque>
#include <vector>

#include "monopoly/bots/expert/chances.hpp"
#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// A position that a choice may lead to.
struct Line {
    State state;
    float weight = 1;
};
/// The weights sum to 1. A negative one takes away what another line has counted already.
using Lines = std::vector<Line>;

/// A move, with the rest of the plan that it begins.
struct Choice {
    Move move;  ///< It has a reason only where an exact check or Hard gave one.
    Lines lines;
    float margin = 0;    ///< The chance that it must gain, to be preferred.
    bool usual = false;  ///< Hard would make it, so only a gain beyond the noise overrules it.
};
using Choices = std::vector<Choice>;

/// A difference between two chances of winning, with its standard error.
struct Gap {
    float mean = 0;
    float error = 0;
};

class Search {
public:
    /// Searches with the same `dice` get the same playouts.
    Search(const Situation& now, std::uint64_t dice);

    /// A search with the same dice, for weighing trades. Nobody trades in a playout, so a long one misses
    /// both what a deal leads to and the deals that it forestalls. The network knows those, so here the
    /// playouts are short, and share the say with it.
    Search for_trades() const;

    const Evaluator& evaluator() const { return evaluator_; }
    /// This many playouts at the brief's effort.
    int scaled(int playouts) const;

    /// Each seat's mean chance over this many playouts. With none, it is the evaluation's.
    Chances chances(const State& state, int playouts);
    /// The bot's chance, likewise.
    float chance(const Lines& lines, int playouts);
    /// How much better `one` is for the bot than `other`.
    Gap gap(const Lines& one, const Lines& other, int playouts);

    /// Sorts the choices, the best first. The playouts double until one move leads clearly, or there have
    /// been `playouts` at full effort. A choice that falls clearly behind gets no more.
    void race(Choices& choices, int playouts);

private:
    struct Position {
        State state;
        Chances evaluated;
        std::vector<Chances> played;
    };
    /// It has fewer playouts than are wanted if the work is spent, or the bot has been told to stop.
    const Position& position(const State& state, int playouts);
    bool may_work() const;
    /// Sorts the first `racing` choices, and returns how many are still in the race.
    std::size_t run_heat(Choices& choices, std::size_t racing, int playouts);

    const Brief& brief_;
    const Rules& rules_;
    Seat seat_;
    int round_;
    /// A playout runs to the end of the round that is this many after the present one.
    int rounds_ahead_ = 3;
    float weight_of_playouts_ = 1;
    Evaluator evaluator_;
    SeededStream dice_;
    int work_left_;
    std::deque<Position> positions_;
};

}  // namespace parlor::monopoly::bots
