// Dare, a toy third game, written as docs/adding-a-game.md says.
//
// A turn begins with the draw of a secret bonus, from 1 to 6. The player then throws for as long as they
// dare, and each sum, times their stake, goes into the pot. A 1 loses the pot and ends the turn. Banking adds
// the pot to their score, and wins if the score and the bonus reach the goal.
#pragma once

#include <array>
#include <variant>
#include <vector>

#include "parlor/match/ruleset.hpp"

namespace parlor::dare {

inline constexpr int highest_stake = 3;
inline constexpr int highest_bonus = 6;

struct Rules {
    int goal = 0;
};

struct PublicState {
    int seats = 0;
    int round = 1;
    Seat turn = seat_at(0);
    Pending::Kind next = Pending::Kind::card;  ///< At the end, the winner has the turn.
    Roll dice;
    int stake = 1;
    int pot = 0;
    PerSeat<int> scores;

    bool operator==(const PublicState&) const = default;
};

/// A view has 0 for each bonus that is out of sight.
struct View : PublicState {
    PerSeat<int> bonuses;

    bool operator==(const View&) const = default;
};

struct State : PublicState {
    PerSeat<int> bonuses;

    bool operator==(const State&) const = default;
};

enum class Verb : std::uint8_t { roll, bank, stake };

struct Action {
    Verb verb = Verb::roll;
    int stake = 0;

    bool operator==(const Action&) const = default;
};

struct Bonus {
    int points = 0;

    bool operator==(const Bonus&) const = default;
};
using Outcome = std::variant<Roll, Bonus>;

struct Drew {
    Seat seat;
    int bonus;  ///< 0 for those who may not see it.
};
struct Threw {
    int pot;
};
struct Banked {
    Seat seat;
    int points;
};
using Event = std::variant<Drew, Threw, Banked>;

inline constexpr std::array reasons{Reason{"pot_is_small", phrase("There is little to lose yet.")},
                                    Reason{"pot_is_large", phrase("The pot is too large to risk.")}};

View view_for(SeatSet seats, const State& state);
Event event_for(SeatSet seats, const Event& event);

struct Game {
    using Rules = dare::Rules;
    using State = dare::State;
    using Action = dare::Action;
    using Outcome = dare::Outcome;
    using Event = dare::Event;
    using View = dare::View;
    using Memory = std::monostate;
    using EventSink = Sink<Event, State>;

    static Pending pending(const State& state) { return {state.next, state.turn}; }
    static Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action);
    static Verdict check(const Rules& rules, const State& state, const Outcome& outcome);
    static void apply(const Rules& rules, State& state, const Action& action, EventSink* sink);
    static void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink);
    static void adjourn(const Rules& rules, State& state, EventSink* sink);
    static Outcome random_outcome(const Rules& rules, const State& state, Random& random);
    static std::vector<Action> legal_actions(const Rules& rules, const State& state);
    static Decision<Action> decide(const Rules& rules, const View& view, Memory memory, const Brief& brief);

    static View view(const State& state, Seat seat) { return view_for({seat}, state); }
    static Event seen_by(Seat seat, const Event& event) { return event_for({seat}, event); }
    static Memory first_memory(const State& /*start*/) { return {}; }
    static void remember(Memory& /*memory*/, Seat /*seat*/, const Event& /*event*/, const State& /*after*/) {}
    static bool setting_up(const State& /*state*/) { return false; }
    static bool reveals(const Action& /*action*/) { return false; }
    static bool deals_rolls(const Rules& /*rules*/) { return false; }
    static int dice_due(const Rules& /*rules*/, const State& /*state*/) { return 2; }
    static int round_limit(const Rules& /*rules*/) { return 0; }
};

}  // namespace parlor::dare
