// What Match needs of a game: a struct with these types and static functions, such as monopoly::Game.
// Each requirement is a concept of its own, so the compiler names the one that a game does not meet.
#pragma once

#include <concepts>

#include "parlor/core/bot.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/play.hpp"
#include "parlor/core/random.hpp"

namespace parlor {
namespace ruleset {

/// Rules never change during a game, and State is all that does. An Action is a seat's move, and an Outcome
/// is chance's. Events tell what a step did. A bot is given a View and a Memory, and nothing else.
template <class Game>
concept HasTypes = std::copyable<typename Game::Rules> && std::regular<typename Game::State> &&
                   std::copyable<typename Game::Action> && std::copyable<typename Game::Outcome> &&
                   std::copyable<typename Game::Event> && std::copyable<typename Game::View> &&
                   std::semiregular<typename Game::Memory>;

/// A State has the number of seats, the round from 1, and the seat whose turn it is. If `turn` can pass
/// to another seat in the middle of what counts as one turn, `roller()` is the seat that began it.
template <class Game>
concept HasTurns = requires(const typename Game::State& state) {
    { state.seats } -> std::convertible_to<int>;
    { state.round } -> std::convertible_to<int>;
    { state.turn } -> std::convertible_to<Seat>;
};

/// `pending` says what the game waits for.
template <class Game>
concept HasPending = requires(const typename Game::State& state) {
    { Game::pending(state) } -> std::same_as<Pending>;
};

/// `check` says why a step is illegal, if it is. It must accept any values, including a seat that is not at
/// the table.
template <class Game>
concept HasCheck = requires(const typename Game::Rules& rules, const typename Game::State& state, Seat seat,
                            const typename Game::Action& action, const typename Game::Outcome& outcome) {
    { Game::check(rules, state, seat, action) } -> std::same_as<Verdict>;
    { Game::check(rules, state, outcome) } -> std::same_as<Verdict>;
};

/// `apply` takes a step that has passed `check`, and sends its events to the sink, which may be null.
template <class Game>
concept HasApply = requires(const typename Game::Rules& rules, typename Game::State& state,
                            const typename Game::Action& action, const typename Game::Outcome& outcome,
                            Sink<typename Game::Event, typename Game::State>* sink) {
    Game::apply(rules, state, action, sink);
    Game::apply(rules, state, outcome, sink);
};

/// `adjourn` ends a running game, and the leader wins.
template <class Game>
concept HasAdjourn =
    requires(const typename Game::Rules& rules, typename Game::State& state,
             Sink<typename Game::Event, typename Game::State>* sink) { Game::adjourn(rules, state, sink); };

/// `random_outcome` is a fair result of the pending throw or draw.
template <class Game>
concept HasRandomOutcome =
    requires(const typename Game::Rules& rules, const typename Game::State& state, Random& random) {
        { Game::random_outcome(rules, state, random) } -> std::convertible_to<typename Game::Outcome>;
    };

/// `legal_actions` lists moves of the pending seat: at least one for a decision, and otherwise none.
template <class Game>
concept HasLegalActions = requires(const typename Game::Rules& rules, const typename Game::State& state) {
    { *Game::legal_actions(rules, state).begin() } -> std::convertible_to<typename Game::Action>;
};

/// `view` is what a seat may know of a state.
template <class Game>
concept HasView = requires(const typename Game::State& state, Seat seat) {
    { Game::view(state, seat) } -> std::same_as<typename Game::View>;
};

/// `seen_by` is an event without the parts that are hidden from a seat.
template <class Game>
concept HasSeenBy = requires(Seat seat, const typename Game::Event& event) {
    { Game::seen_by(seat, event) } -> std::convertible_to<typename Game::Event>;
};

/// `first_memory` is what every seat knows in a game that starts at this state.
template <class Game>
concept HasFirstMemory = requires(const typename Game::State& start) {
    { Game::first_memory(start) } -> std::same_as<typename Game::Memory>;
};

/// `remember` adds an event, as `seen_by` a seat, to that seat's memory.
template <class Game>
concept HasRemember =
    requires(typename Game::Memory& memory, Seat seat, const typename Game::Event& event,
             const typename Game::State& after) { Game::remember(memory, seat, event, after); };

/// `decide` is a bot's legal move for the view's seat, which is the pending one.
template <class Game>
concept HasDecide = requires(const typename Game::Rules& rules, const typename Game::View& view,
                             const typename Game::Memory& memory, const Brief& brief) {
    { Game::decide(rules, view, memory, brief) } -> std::same_as<Decision<typename Game::Action>>;
};

/// `setting_up` is true during an opening phase whose turns are not counted.
template <class Game>
concept HasSettingUp = requires(const typename Game::State& state) {
    { Game::setting_up(state) } -> std::same_as<bool>;
};

/// `reveals` is true of an action that shows a hidden card, and so cannot be undone.
template <class Game>
concept HasReveals = requires(const typename Game::Action& action) {
    { Game::reveals(action) } -> std::same_as<bool>;
};

/// `deals_rolls` is true if rolls come from `random_outcome`, as from a deck, and not from thrown dice.
template <class Game>
concept HasDealsRolls = requires(const typename Game::Rules& rules) {
    { Game::deals_rolls(rules) } -> std::same_as<bool>;
};

/// `dice_due` is the number of dice in the pending throw: 2, or 3 with Roll::third.
template <class Game>
concept HasDiceDue = requires(const typename Game::Rules& rules, const typename Game::State& state) {
    { Game::dice_due(rules, state) } -> std::same_as<int>;
};

/// `round_limit` is the round after which the game ends, or 0 for none.
template <class Game>
concept HasRoundLimit = requires(const typename Game::Rules& rules) {
    { Game::round_limit(rules) } -> std::same_as<int>;
};

}  // namespace ruleset

template <class Game>
concept Ruleset =
    ruleset::HasTypes<Game> && ruleset::HasTurns<Game> && ruleset::HasPending<Game> &&
    ruleset::HasCheck<Game> && ruleset::HasApply<Game> && ruleset::HasAdjourn<Game> &&
    ruleset::HasRandomOutcome<Game> && ruleset::HasLegalActions<Game> && ruleset::HasView<Game> &&
    ruleset::HasSeenBy<Game> && ruleset::HasFirstMemory<Game> && ruleset::HasRemember<Game> &&
    ruleset::HasDecide<Game> && ruleset::HasSettingUp<Game> && ruleset::HasReveals<Game> &&
    ruleset::HasDealsRolls<Game> && ruleset::HasDiceDue<Game> && ruleset::HasRoundLimit<Game>;

/// Only a game with hints and a coach needs these. `weigh` gives the pending seat's choices with their
/// chances of winning, by what that seat knows, and includes `also`. `estimate_chances` is a quick figure for
/// any state.
template <class Game>
concept WeighingRuleset =
    Ruleset<Game> && requires(const typename Game::Rules& rules, const typename Game::State& state,
                              const typename Game::View& view, const typename Game::Memory& memory,
                              const Brief& brief, const std::optional<typename Game::Action>& also) {
        { Game::weigh(rules, view, memory, brief, also) } -> std::same_as<Weighing<typename Game::Action>>;
        { Game::estimate_chances(rules, state) } -> std::same_as<PerSeat<float>>;
    };

/// Only a game that can be played against a clock needs these. `time_limit` is in seconds, or 0 for none.
/// The rules have no clock: whoever keeps it uses `call_time`, after which `time_called` is true.
template <class Game>
concept TimedRuleset =
    Ruleset<Game> && requires(const typename Game::Rules& rules, typename Game::State& state,
                              Sink<typename Game::Event, typename Game::State>* sink) {
        { Game::time_limit(rules) } -> std::same_as<int>;
        { Game::time_called(state) } -> std::same_as<bool>;
        Game::call_time(rules, state, sink);
    };

}  // namespace parlor
