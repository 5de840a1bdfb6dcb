// A match of any game, with its setup, for code that does not know which game it is.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "match/history.hpp"
#include "match/play_clock.hpp"
#include "match/protocol.hpp"
#include "match/saves/recording.hpp"
#include "match/setup.hpp"
#include "match/simulation/playout.hpp"
#include "seats/standing.hpp"

namespace parlor {

struct GameKind;
struct RecordText;

/// Whatever takes a Field or changes the game throws an Error when it refuses, and then changes nothing.
class Session {
public:
    Session(const GameKind& kind, Setup setup);
    virtual ~Session() = default;

    const GameKind& kind() const { return *kind_; }
    const Setup& setup() const { return setup_; }
    bool over() const { return pending().kind == Pending::Kind::over; }

    /// Gives a seat to a person or to a bot, from its next decision on.
    void hand_over(Seat seat, Controller controller);

    /// Takes each seat's name, look, switches and controller. Their number must stay the same.
    void replace_seats(const std::vector<SeatSetup>& seats);

    /// With Seat::none, one of the whole table.
    void set_switch(Seat seat, std::string_view id, bool on);
    void use_real_dice(bool real) { setup_.real_dice = real; }

    /// They are saved with the game. Undo cancels them all, and a seat's ends when the seat changes hands.
    const PerSeat<StandingOrder>& standing_orders() const { return standing_orders_; }
    void set_standing_order(Seat seat, StandingOrder order) { standing_orders_[seat] = std::move(order); }

    /// It is saved with the game.
    const PlayClock& clock() const { return clock_; }
    /// Runs the clock, as far as the time limit. Whoever runs it must call time once none is left.
    void run_clock(double seconds);
    /// A guess at how many more turns the time limit allows, at the pace so far. Empty without a limit.
    std::optional<int> turns_left() const;
    /// Rounded up, so it is 0 only once all the time is used. Empty without a time limit.
    std::optional<int> seconds_left() const { return seconds_left_at(steps()); }
    /// The same, for when the log had that many steps.
    std::optional<int> seconds_left_at(std::size_t at) const;

    /// A copy that shares nothing that changes, so another thread may have it.
    virtual std::unique_ptr<Session> clone() const = 0;
    /// As Match::undo.
    virtual void undo() = 0;

    /// The length of the log.
    virtual std::size_t steps() const = 0;
    /// That of its theme.
    virtual std::string title() const = 0;
    /// Whether its rules deal each roll from a deck, which leaves no room for real dice.
    virtual bool deals_rolls() const = 0;
    /// In seconds, or 0 for none.
    virtual int time_limit() const = 0;
    virtual Pending pending() const = 0;
    virtual Progress progress() const = 0;
    virtual int round() const = 0;
    /// The leader first.
    virtual std::vector<Standing> standings() const = 0;
    /// In the engine protocol's shape: all of it, or what one seat may know.
    virtual Json state(std::optional<Seat> viewer) const = 0;
    /// Anything that the player should know about how the game was loaded.
    virtual Message notice() const = 0;

    /// How the game would go on with seeded dice, if every seat were played by its level of bot.
    virtual Playout play_out(const PlayoutTerms& terms) const = 0;

    // Each of these has one kind of caller.
    virtual Protocol& protocol() = 0;
    virtual const History& history() const = 0;
    virtual const Recording& recording() const = 0;

protected:
    /// Takes the seats, the seed and the way of playing. The rules and the theme stay.
    void reseat(const Setup& setup);
    void cancel_standing_orders() { standing_orders_ = {}; }
    PlayClock& own_clock() { return clock_; }

private:
    const GameKind* kind_;
    Setup setup_;
    PerSeat<StandingOrder> standing_orders_;
    PlayClock clock_;
};

/// A session with its game's types. `Content` is the names, texts and pictures that it plays with.
template <class Game, class Content>
class SessionOf : public Session {
public:
    using Session::Session;

    /// The session must be of this game. These are the only places where a session regains its types.
    static SessionOf& of(Session& session) { return dynamic_cast<SessionOf&>(session); }
    static const SessionOf& of(const Session& session) { return dynamic_cast<const SessionOf&>(session); }

    virtual Match<Game>& match() = 0;
    virtual const Match<Game>& match() const = 0;
    virtual const Content& content() const = 0;
};

/// For a host that must spell a game's types for its clients.
template <class Game, class Codec>
class SessionWithCodec : public SessionOf<Game, typename Codec::Content> {
public:
    using SessionOf<Game, typename Codec::Content>::SessionOf;

    static SessionWithCodec& of(Session& session) { return dynamic_cast<SessionWithCodec&>(session); }
    static const SessionWithCodec& of(const Session& session) {
        return dynamic_cast<const SessionWithCodec&>(session);
    }

    virtual const Codec& codec() const = 0;
};

struct MapChoice {
    std::string id;
    Message title;
    Message blurb;
    int fewest_seats = min_seats;
    int most_seats = max_seats;
    bool own = false;  ///< It is the player's, and not built in.
    Message problem;   ///< Why it cannot be used; empty if it can.
};

/// A board that is laid out afresh from each game's seed.
struct ShuffledBoard {
    std::string_view fixed_option;  ///< The toggle that lays out a fixed one instead.
    std::string_view map_option;    ///< The option that holds the id of its map.
    /// The default first, which suits any number of seats. It reads the player's folder each time.
    std::vector<MapChoice> (*maps)() = nullptr;
};

struct ThemeChoice {
    std::string id;
    std::string title;
    Message problem;            ///< Why it cannot be used; empty if it can.
    bool shares_title = false;  ///< It is a player's own, and a built-in theme has the same title.
};

/// A value that makes a game end sooner.
struct OptionLimit {
    std::string_view option;
    int value = 0;
};

struct GameKind {
    std::string_view id;
    std::string title;
    Phrase blurb;
    Phrase early_winner;  ///< Says who wins a game that is ended early.
    bool has_baseline = false;
    /// The stated pace among people, with their talk and trading. Games of bots run a time limit by it.
    int seconds_a_turn = 30;
    /// What a bot's turn takes on the screen at normal speed.
    int seconds_a_bot_turn = 3;
    /// What a setup adds to each turn, in percent, as a partner's part does. Null if none adds any.
    int (*turn_percent_added)(const Setup& setup) = nullptr;
    /// What is proposed where games run too long, the mildest first.
    std::vector<OptionLimit> limits;
    OptionBook options;
    std::optional<ShuffledBoard> shuffled_board;
    /// The default first. Null for a game with one look.
    std::vector<ThemeChoice> (*themes)() = nullptr;
    /// `position` may be null.
    std::unique_ptr<Session> (*start)(const GameKind& kind, const Setup& setup, const Field* position);
    std::unique_ptr<Session> (*resume)(const GameKind& kind, const Setup& setup, const RecordText& record);
};

/// Throws an Error if this game has no such player.
void require_controller(const GameKind& kind, Controller controller);

/// The games that a program offers. The first is the default.
using Games = std::span<const GameKind* const>;

inline std::unique_ptr<Session> start_session(const GameKind& kind, const Setup& setup,
                                              const Field* position = nullptr) {
    return kind.start(kind, setup, position);
}

const GameKind& find_game(Games games, std::string_view id);

}  // namespace parlor
