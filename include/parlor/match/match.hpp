// One game in progress: its state, the log that led there, and what each seat remembers.
// parlor/match/ruleset.hpp says what `Game` must have.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

#include "parlor/core/bot.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/progress.hpp"
#include "parlor/match/ruleset.hpp"

namespace parlor {

template <Ruleset Game>
class Match : private Sink<typename Game::Event, typename Game::State> {
public:
    using Rules = typename Game::Rules;
    using State = typename Game::State;
    using Action = typename Game::Action;
    using Outcome = typename Game::Outcome;
    using Event = typename Game::Event;
    using Memory = typename Game::Memory;
    using Listener = Sink<Event, State>;

    struct Move {
        Seat seat;
        Action action;
        Reason reason = {};  ///< A bot's.
    };
    struct Adjournment {};
    struct TimeCall {};
    using Step = std::variant<Move, Outcome, Adjournment, TimeCall>;

    struct Snapshot {
        State state;
        Progress progress;

        bool operator==(const Snapshot&) const = default;
    };

    Match(const Rules& rules, const Snapshot& start, std::uint64_t seed) : Match(rules, start, seed, {}) {
        memories_.values.fill(Game::first_memory(start.state));
    }

    /// For a game that goes on from the middle, with what each seat remembers by then.
    Match(Rules rules, const Snapshot& start, std::uint64_t seed, const PerSeat<Memory>& memories)
        : rules_(std::move(rules)),
          start_(start),
          now_(start),
          streams_(seed),
          pending_(Game::pending(start.state)),
          remembering_(SeatSet::first(start.state.seats)),
          memories_(memories) {}

    const Rules& rules() const { return rules_; }
    const State& state() const { return now_.state; }
    const Progress& progress() const { return now_.progress; }
    std::uint64_t seed() const { return streams_.seed; }
    const Snapshot& start() const { return start_; }
    const Snapshot& now() const { return now_; }
    const std::vector<Step>& log() const { return log_; }
    Pending pending() const { return pending_; }

    /// Makes room for a log of that many steps.
    void reserve(std::size_t steps) {
        log_.reserve(steps);
        checkpoints_.reserve(steps / checkpoint_interval + 1);
    }

    /// The listener, or null, hears every later event.
    void listen(Listener* listener) { listener_ = listener; }

    /// For a game that nobody will save: it keeps no more of the log, and no other seat's memory.
    void keep_only_memories_of(SeatSet seats) {
        remembering_ = seats;
        logging_ = false;
    }

    // A refusal changes nothing.

    Verdict act(Seat seat, const Action& action, Reason reason = {}) {
        if (const Verdict refusal = Game::check(rules_, state(), seat, action)) return refusal;
        if (logging_) log_move(seat, action, reason);
        ++now_.progress.decisions;
        commit([&] { Game::apply(rules_, now_.state, action, sink()); });
        return std::nullopt;
    }

    Verdict resolve(const Outcome& outcome) {
        if (const Verdict refusal = Game::check(rules_, state(), outcome)) return refusal;
        if (logging_) log_settled(outcome);
        ++(pending().kind == Pending::Kind::dice ? now_.progress.throws : now_.progress.draws);
        commit([&] { Game::apply(rules_, now_.state, outcome, sink()); });
        return std::nullopt;
    }

    /// Ends the game as it stands, and the leader wins.
    Verdict adjourn() {
        if (pending().kind == Pending::Kind::over) return Refusal{"game_over", phrase("The game is over.")};
        if (logging_) log_settled(Adjournment{});
        commit([&] { Game::adjourn(rules_, now_.state, sink()); });
        return std::nullopt;
    }

    /// In seconds, or 0 for none.
    int time_limit() const {
        if constexpr (TimedRuleset<Game>) return Game::time_limit(rules_);
        return 0;
    }

    bool time_called() const {
        if constexpr (TimedRuleset<Game>) return Game::time_called(state());
        return false;
    }

    /// Whether the game runs under a time limit that has not been called yet.
    bool clock_runs() const {
        return time_limit() > 0 && !time_called() && pending().kind != Pending::Kind::over;
    }

    /// Says that the time is up. It may come between any two steps, and cannot be undone.
    Verdict call_time() {
        if (!clock_runs()) return Refusal{"no_clock", phrase("No clock is running in this game.")};
        if (logging_) log_settled(TimeCall{});
        if constexpr (TimedRuleset<Game>) commit([&] { Game::call_time(rules_, now_.state, sink()); });
        return std::nullopt;
    }

    /// Takes a step of a log again.
    Verdict redo(const Step& step) {
        if (const auto* move = std::get_if<Move>(&step)) return act(move->seat, move->action, move->reason);
        if (const auto* outcome = std::get_if<Outcome>(&step)) return resolve(*outcome);
        return std::holds_alternative<TimeCall>(step) ? call_time() : adjourn();
    }

    /// The seat whose action `undo` would take back. There is none after chance, a revealed card, a call of
    /// time or another seat's decision, or once the game is over.
    Seat undoer() const {
        const bool open = log_.size() > settled_ && pending().kind != Pending::Kind::over;
        return open ? std::get<Move>(log_.back()).seat : Seat::none;
    }

    /// How many steps of the log are past undoing.
    std::size_t settled_steps() const { return settled_; }

    /// Takes back the last action. The listener hears nothing of it.
    Verdict undo() {
        if (!log_.empty() && std::holds_alternative<TimeCall>(log_.back()))
            return Refusal{"cannot_undo", phrase("A move that was made before time ran out stands.")};
        if (undoer() == Seat::none) {
            return Refusal{
                "cannot_undo",
                phrase("Nothing can be taken back past a roll, a card or another player's decision.")};
        }
        rewind(log_.size() - 1);
        return std::nullopt;
    }

    /// Goes back to where that many steps of the log lead, to go on from there with other chance.
    void branch(std::size_t steps, std::uint64_t seed) {
        rewind(std::min(steps, log_.size()));
        settled_ = log_.size();
        streams_ = Streams(seed);
    }

    /// A match that starts where that many steps of the log lead, with the memories of that moment.
    /// It takes no longer in a long game than in a short one.
    Match from(std::size_t steps) const {
        const std::size_t mark = steps / checkpoint_interval;
        const bool past = steps < log_.size();
        Match match(rules_, past ? checkpoints_[mark].snapshot : now_, seed(),
                    past ? checkpoints_[mark].memories : memories_);
        match.logging_ = false;
        for (std::size_t at = mark * checkpoint_interval; past && at < steps; ++at) match.redo(log_[at]);
        match.logging_ = true;
        match.start_ = match.now_;
        return match;
    }

    /// The generator for the pending throw or draw.
    Random chance_stream() const {
        return pending().kind == Pending::Kind::dice ? streams_.dice.at(progress().throws)
                                                     : streams_.cards.at(progress().draws);
    }

    Outcome random_outcome() const {
        Random random = chance_stream();
        return Game::random_outcome(rules_, state(), random);
    }

    // All that the seat that must decide may know.
    typename Game::View view() const { return Game::view(state(), pending().seat); }
    const Memory& memory() const { return memories_[pending().seat]; }

    /// For asking a bot about a move that it does not yet face.
    const Memory& memory_of(Seat seat) const { return memories_[seat]; }

    /// For a bot that makes the pending decision.
    Brief brief(Level level) const { return {level, streams_.bots.at(progress().decisions)}; }
    Brief brief(Level level, std::uint64_t seed) const {
        return {level, Random(seed, Stream::bot, progress().decisions)};
    }

private:
    static constexpr std::size_t checkpoint_interval = 256;
    static constexpr std::size_t usual_steps = 1024;

    struct Streams {
        explicit Streams(std::uint64_t from) : seed(from) {}

        std::uint64_t seed;
        SeededStream dice{seed, Stream::dice};
        SeededStream cards{seed, Stream::cards};
        SeededStream bots{seed, Stream::bot};
    };

    struct Checkpoint {
        Snapshot snapshot;
        PerSeat<Memory> memories;
    };

    // A step is logged just before it is taken.

    void log_move(Seat seat, const Action& action, const Reason& reason) {
        if (Game::reveals(action)) {
            settled_ = log_.size() + 1;
        } else if (seat != undoer()) {
            settled_ = log_.size();
        }
        append<Move>(seat, action, reason);
    }

    /// For a step that cannot be undone.
    template <class Kind>
    void log_settled(const Kind& step) {
        append<Kind>(step);
        settled_ = log_.size();
    }

    template <class Kind, class... Parts>
    void append(const Parts&... parts) {
        if (log_.size() % checkpoint_interval == 0) add_checkpoint();
        log_.emplace_back(std::in_place_type<Kind>, parts...);
    }

    [[gnu::noinline]] void add_checkpoint() {
        if (log_.capacity() == 0) reserve(usual_steps);
        checkpoints_.emplace_back(now_, memories_);
    }

    void rewind(std::size_t steps) {
        const Match past = from(steps);
        now_ = past.now_;
        pending_ = past.pending_;
        memories_ = past.memories_;
        log_.resize(steps);
        checkpoints_.resize((steps + checkpoint_interval - 1) / checkpoint_interval);
    }

    /// Where a partner plays after each roller, the two parts count as one turn.
    Seat turn_holder() const {
        if constexpr (requires { state().roller(); }) {
            return state().roller();
        } else {
            return state().turn;
        }
    }

    template <class Change>
    void commit(Change change) {
        const Seat turn = turn_holder();
        const bool counts = !Game::setting_up(state());
        change();
        pending_ = Game::pending(state());
        if (counts && (turn_holder() != turn || pending().kind == Pending::Kind::over)) ++now_.progress.turns;
    }

    Listener* sink() { return remembering_.empty() ? listener_ : this; }

    void on_event(const Event& event, const State& after) override {
        // Unrolled, this tests only once for an event that no memory keeps.
#pragma GCC unroll 8
        for (int at = 0; at < max_seats; ++at) {
            const Seat seat = seat_at(at);
            if (remembering_.contains(seat))
                Game::remember(memories_[seat], seat, Game::seen_by(seat, event), after);
        }
        if (listener_ != nullptr) listener_->on_event(event, after);
    }

    Rules rules_;
    Snapshot start_;
    Snapshot now_;
    Streams streams_;
    Pending pending_;
    std::vector<Step> log_;
    std::vector<Checkpoint> checkpoints_;  ///< Before each `checkpoint_interval` steps of the log.
    std::size_t settled_ = 0;              ///< How many of its steps are past undoing.
    bool logging_ = true;
    SeatSet remembering_;
    PerSeat<Memory> memories_;
    Listener* listener_ = nullptr;
};

}  // namespace parlor
