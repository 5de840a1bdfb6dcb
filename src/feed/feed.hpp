// All that passes between a game and one screen. A feed carries only what its seats may know, and looks the
// same whether a host or a replay is behind it.
#pragma once

#include <concepts>
#include <memory>

#include "dice/throw.hpp"
#include "feed/advice.hpp"
#include "feed/command.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/reason.hpp"

namespace parlor {

/// The types of a game that a screen may name. `View` is the public state with the hands that are in sight,
/// and `Content` is the names and pictures that the game is played with.
template <class Types>
concept FeedTypes = requires(const typename Types::View& view, Seat seat) {
    typename Types::Rules;
    typename Types::Content;
    typename Types::Action;
    typename Types::Event;
    typename Types::Question;
    typename Types::Answer;
    { view.dice } -> std::convertible_to<Roll>;
    { Types::playing(view, seat) } -> std::same_as<bool>;
};

/// One step of a game's log.
template <FeedTypes Types>
struct SeenStep {
    struct Happening {
        typename Types::Event event;
        typename Types::View after;
    };

    std::vector<Happening> events;
    typename Types::View after;
    Reason reason;  ///< A bot's.
    Seat ended_turn_of = Seat::none;
    std::shared_ptr<const dice::Throw>
        thrown;  ///< How the dice fell, if this is a throw that is to be shown.
};

/// The game has moved on by a step. Without one, only its status has changed.
template <FeedTypes Types>
struct Update {
    Status status;
    std::optional<SeenStep<Types>> step;
};

/// Takes the place of all that came before. A feed opens with one, and sends another when the game goes back,
/// or when other hands come into sight.
template <FeedTypes Types>
struct Restart {
    Status status;
    typename Types::View view;
    std::vector<SeenStep<Types>> history;       ///< The latest steps, to fill the log with.
    std::optional<typename Types::View> start;  ///< Where they began, if they are the whole game.
};

/// A hint: legal moves of the seat that asked, the best first. There are none if an online host gave none.
template <FeedTypes Types>
struct Suggestion {
    std::vector<HintedMove<typename Types::Action>> moves;
};

/// Legal moves of the pending seat, to be marked until the game moves on. It replaces any earlier marks.
template <FeedTypes Types>
struct Marking {
    std::vector<MarkedMove<typename Types::Action>> moves;
};

/// The reply to a question. It never comes after the game has moved on, or after another question.
template <FeedTypes Types>
struct Reply {
    typename Types::Answer answer;
};

template <FeedTypes Types>
using News = std::variant<Update<Types>, Restart<Types>, Suggestion<Types>, Marking<Types>, Reply<Types>>;

/// A refusal changes nothing.
///
/// At an online table (`Seating::online`), acceptance means only that a move or a command is on its way:
/// - The status is `held_up` from then until the move has been played, or the host has refused it. A refusal
///   brings an Update without a step, whose status is no longer held up: the table must then ask again.
/// - Further moves with the same revision, made before the guest's next poll, form a run. Each is sent once
///   the one before it has been played, and a refusal drops the rest.
/// - Any other move that is stale or held up is dropped without a refusal, and such an Update follows. So is
///   a command that is too late or not allowed. Only an illegal move, a seat that is not local, a bad
///   question and real dice are refused.
/// - While another is pending, a seat in `asked_early` may answer, and an offer's maker confirm or cancel.
/// - No step waits for `Shown`, so the news may be many steps ahead of the screen.
/// - The last step shows no new hand. A Restart with every hand follows, once that step has been `Shown` and
///   the record has come.
template <FeedTypes Types>
class Feed {
public:
    virtual ~Feed() = default;

    virtual const typename Types::Rules& rules() const = 0;
    virtual const typename Types::Content& content() const = 0;
    /// The oldest news that has not been taken.
    virtual std::optional<News<Types>> next() = 0;

    /// The only way to make a move. `revision` is that of the status on which it was chosen.
    virtual Verdict submit(Seat seat, const typename Types::Action& action, Revision revision) = 0;
    /// What a seat has answered ahead of its time, if all may know. Only an online table has such answers.
    virtual std::optional<typename Types::Action> early_answer(Seat /*seat*/) const { return std::nullopt; }
    /// For the local seat that must decide.
    virtual Verdict ask(const typename Types::Question& question) = 0;
    virtual Verdict send(const Command& command) = 0;
};

}  // namespace parlor
