// One game in progress: its state, the log that led there, and what each seat remembers.
// `Game` names the types and functions of a ruleset; parlor/monopoly/game.hpp is an example.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "parlor/core/bot.hpp"
#include "parlor/core/error.hpp"

namespace parlor {

/// How far a game has come. These counts key the random streams, so a loaded game never rerolls.
struct Progress {
    int decisions = 0;
    int throws = 0;
    int draws = 0;
    int turns = 0;  ///< Completed ones, after the setting up.

    bool operator==(const Progress&) const = default;
};

template <class Game>
class Match : private Sink<typename Game::Event, typename Game::State> {
public:
    using Rules = typename Game::Rules;
    using State = typename Game::State;
    using Action = typename Game::Action;
    using Outcome = typename Game::Outcome;
    using Event = typename Game::Event;
    using Listener = Sink<Event, State>;

    struct Move {
        Seat seat;
        Action action;
    };
    struct Adjournment {};
    using Step = std::variant<Move, Outcome, Adjournment>;

    struct Snapshot {
        State state;
        Progress progress;

        bool operator==(const Snapshot&) const = default;
    };

    Match(const Rules& rules, const Snapshot& start, std::uint64_t seed)
        : rules_(rules),
          start_(start),
          now_(start),
          seed_(seed),
          pending_(Game::pending(start.state)),
          remembering_(SeatSet::first(start.state.seats)) {}

    const Rules& rules() const { return rules_; }
    const State& state() const { return now_.state; }
    const Progress& progress() const { return now_.progress; }
    const Snapshot& start() const { return start_; }
    const Snapshot& now() const { return now_; }
    const std::vector<Step>& log() const { return log_; }
    Pending pending() const { return pending_; }

    /// The listener, or null, hears every later event.
    void listen(Listener* listener) { listener_ = listener; }

    /// For a game that nobody will save: it keeps no more of the log, and no other seat's memory.
    void keep_only_memories_of(SeatSet seats) {
        remembering_ = seats;
        logging_ = false;
    }

    // A refusal changes nothing.

    Verdict act(Seat seat, const Action& action) {
        if (const Verdict refusal = Game::check(rules_, state(), seat, action)) return refusal;
        ++now_.progress.decisions;
        commit(Move{seat, action}, [&] { Game::apply(rules_, now_.state, action, sink()); });
        return std::nullopt;
    }

    Verdict resolve(const Outcome& outcome) {
        if (const Verdict refusal = Game::check(rules_, state(), outcome)) return refusal;
        ++(pending().kind == Pending::Kind::dice ? now_.progress.throws : now_.progress.draws);
        commit(outcome, [&] { Game::apply(rules_, now_.state, outcome, sink()); });
        return std::nullopt;
    }

    /// Ends the game as it stands, and the leader wins.
    Verdict adjourn() {
        if (pending().kind == Pending::Kind::over) return Refusal{"game_over", "The game is over."};
        commit(Adjournment{}, [&] { Game::adjourn(rules_, now_.state, sink()); });
        return std::nullopt;
    }

    /// Takes a step of a log again.
    Verdict redo(const Step& step) {
        if (const auto* move = std::get_if<Move>(&step)) return act(move->seat, move->action);
        if (const auto* outcome = std::get_if<Outcome>(&step)) return resolve(*outcome);
        return adjourn();
    }

    /// The generator for the pending throw or draw.
    Random chance_stream() const {
        return pending().kind == Pending::Kind::dice ? Random(seed_, Stream::dice, progress().throws)
                                                     : Random(seed_, Stream::cards, progress().draws);
    }

    Outcome random_outcome() const {
        Random random = chance_stream();
        return Game::random_outcome(rules_, state(), random);
    }

    // All that the seat that must decide may know.
    typename Game::View view() const { return Game::view(state(), pending().seat); }
    const typename Game::Memory& memory() const { return memories_[pending().seat]; }

    /// For asking a bot about a move that it does not yet face.
    const typename Game::Memory& memory_of(Seat seat) const { return memories_[seat]; }

    /// For a bot that makes the pending decision.
    Brief brief(Level level) const { return brief(level, seed_); }
    Brief brief(Level level, std::uint64_t seed) const {
        return {level, Random(seed, Stream::bot, progress().decisions)};
    }

private:
    template <class Taken, class Apply>
    void commit(const Taken& step, Apply apply) {
        const Seat turn = state().turn;
        const bool counts = !Game::setting_up(state());
        if (logging_) log_.push_back(step);
        apply();
        pending_ = Game::pending(state());
        if (counts && (state().turn != turn || pending().kind == Pending::Kind::over)) ++now_.progress.turns;
    }

    Listener* sink() { return remembering_.empty() ? listener_ : this; }

    void on_event(const Event& event, const State& after) override {
        for (const Seat seat : remembering_)
            Game::remember(memories_[seat], seat, Game::seen_by(seat, event), after);
        if (listener_ != nullptr) listener_->on_event(event, after);
    }

    Rules rules_;
    Snapshot start_;
    Snapshot now_;
    std::uint64_t seed_;
    Pending pending_;
    std::vector<Step> log_;
    bool logging_ = true;
    SeatSet remembering_;
    PerSeat<typename Game::Memory> memories_;
    Listener* listener_ = nullptr;
};

}  // namespace parlor
