// A game at an online table, for code that does not know which game it is.
#pragma once

#include "host/hosting.hpp"
#include "review/reviewer.hpp"

namespace parlor::online {

/// What a client wants beside the engine protocol's shapes. docs/network-protocol.md describes each.
enum class ClientView : std::uint8_t { plain, page, steps };

struct Audience {
    SeatSet seats;  ///< It is asked their questions, and sees their cards.
    ClientView view = ClientView::plain;
    const Catalog* language = nullptr;  ///< It outlives every table.
};

/// One client's place in a game. Its messages are made only as they are sent, so a client that falls behind
/// costs no memory. The game must outlive it.
class Follower {
public:
    virtual ~Follower() = default;

    virtual bool behind() const = 0;
    /// Only while it is behind.
    virtual Json next() = 0;

    // These two are about the game as it has been told so far.
    /// {"refusal", "notes"}
    virtual Json judge(Seat seat, const Field& action) = 0;
    /// A hinted move in words. It is empty but for the page.
    virtual Message advise(Seat seat, const Field& action) = 0;
};

/// Each revision after the first has an entry: a step or an undo. Whatever refuses throws an Error, and then
/// changes nothing.
class TableGame {
public:
    virtual ~TableGame() = default;

    virtual Session& session() = 0;
    virtual Revision first_revision() const = 0;
    virtual Revision revision() const = 0;
    /// A saved game with no steps.
    virtual const std::string& beginning() const = 0;
    virtual SeatSet playing() const = 0;
    virtual int round_limit() const = 0;
    /// Whether its time limit has run out, and time has not been called yet.
    virtual bool time_is_up() const = 0;

    /// The seats whose answer is awaited.
    virtual SeatSet asked() const = 0;
    /// The revision at which a seat that is asked was given its question.
    virtual Revision asked_since(Seat seat) const = 0;
    virtual void act(Seat seat, const Field& action, Revision seen) = 0;
    /// The seat that may take back an action in its own turn, or Seat::none.
    virtual Seat undoer() const = 0;
    virtual void undo() = 0;
    /// Sets a limit for the seat's bids. With 0 it has none.
    virtual void set_order(Seat seat, int limit) = 0;

    // The steps that the table takes by itself.
    /// Plays the pending seat's early answer, or for a seat in `helped` a move that needs no asking. Returns
    /// whether there was one.
    virtual bool play_ready_move(SeatSet helped) = 0;
    /// Throws or draws, with chance that is fresh from the operating system.
    virtual void resolve_chance() = 0;
    /// Takes a step as a saved game spells it.
    virtual void play(const Field& step) = 0;
    /// Gives the step that a bot would take for a seat that is asked, with its "reason" in words.
    virtual Thinking<Json> bot_move(Seat seat, Level level, const Catalog& language) const = 0;
    /// Gives a list of such steps, the best first, each with its "chance".
    virtual Thinking<Json> hint(Seat seat, const Catalog& language) const = 0;
    virtual Thinking<Json> answer(Seat seat, const Field& question, const Catalog& language) const = 0;

    /// In percent, as in TableSettings. It sets the time allowed for showing each later step.
    virtual void set_speed(int speed) = 0;
    /// The time allowed for the steps since the last call.
    virtual double take_seconds_to_show() = 0;

    /// Without `after`, it begins at the present.
    virtual std::unique_ptr<Follower> follow(const Audience& audience,
                                             std::optional<Revision> after) const = 0;
    /// The fields of a "waiting" message that are the game's.
    virtual Json waiting_for(SeatSet seats) const = 0;
    /// The update after that many steps of the log, with every hand in sight.
    virtual Json replay(const Audience& audience, std::size_t steps) const = 0;

    // For the store.
    virtual Json entry(Revision revision) const = 0;
    /// The early answers and the standing orders.
    virtual Json loose_ends() const = 0;
    virtual void restore(std::span<const std::string> entries, const Field& loose_ends) = 0;
};

/// A game that a host can run. `online_game_of` makes one.
struct OnlineGame {
    const GameKind* kind;
    /// The session must have no steps.
    std::unique_ptr<TableGame> (*open)(std::unique_ptr<Session> session, Revision first);
    std::unique_ptr<review::Reviewer> (*reviewer)(const Session& session);
};

}  // namespace parlor::online
