// What the coach needs of a game. Moves are the engine protocol's JSON text.
#pragma once

#include <memory>
#include <stop_token>

#include "review/coach/report.hpp"

namespace parlor::review {

/// What a mistake is about. A seat's mistakes with one `id` count as one while each comes within `rounds` of
/// the last.
struct Topic {
    int id = 0;  ///< With 0, the mistake stands alone.
    int rounds = 0;
    /// Otherwise each loss is the same one again, as with a good trade that is missed turn after turn.
    bool adds_up = true;

    bool operator==(const Topic&) const = default;
};

struct Search {
    int pass = 0;  ///< Each pass over a decision has chance of its own.
    float effort = 1;
    std::stop_token stop;
};

/// One of the moves of a `Weighing`.
struct Candidate {
    std::string move;
    float chance = 0;
    float error = 0;
    Topic topic;                ///< That of the mistake, if this was better than the move that was played.
    std::string reason = "{}";  ///< Expert's, as JSON with the id and figures that a save's log has.
};

/// A decision as its player faced it. Nothing here depends on what that player could not know.
class Position {
public:
    virtual ~Position() = default;

    Seat seat = Seat::none;
    int round = 1;
    bool in_opening = false;
    bool routine = false;  ///< The move that was played deserves no praise, even if it was right.
    std::string played;

    /// Expert's move comes first, and `also` is among them.
    virtual std::vector<Candidate> weigh(const std::string& also, const Search& search) const = 0;
    /// What Medium would have played.
    virtual std::string ordinary_move() const = 0;

    // A move that is not legal here is an Error.

    virtual Message words(const std::string& move) const = 0;
    /// Why that move was better than the one that was played.
    virtual Message contrast(const std::string& better, const std::string& reason) const = 0;
    /// What is good about the move that was played.
    virtual Message praise(const std::string& reason) const = 0;
};

/// Joins what a move cost with what the better one does. Expert's `reason` stands in for a missing `merit`.
Message joined_contrast(const Message& fault, const Message& merit, const Message& reason);

/// What one reading of the log adds up.
struct Accounts {
    /// These have only `start`, `luck` and `end`.
    std::optional<PerSeat<Split>> splits;
    PerSeat<std::vector<Total>> totals;
};

/// A game's measures of work, which are in decisions weighed at an effort of 1, and of accuracy.
struct Scale {
    float quick_work = 0;   ///< The whole table shares this for the first look at every decision.
    float second_work = 0;  ///< It shares this for a second look at each apparent loss.
    float careful_effort = 0;
    float strictness = 0;  ///< Accuracy falls by this factor of the loss for each unit at stake.
};

/// A judge holds its own copy of the game, and any thread may call it.
class Judge {
public:
    virtual ~Judge() = default;

    int seats = 0;
    /// While the game has cards that are hidden, the seats whose hands may be shown.
    std::optional<SeatSet> open_seats;
    Scale scale;
    Message opening_meaning;

    /// The steps at which each seat had a real choice.
    virtual PerSeat<std::vector<int>> decisions(const std::stop_token& stop) const = 0;
    /// It is null if that step of the log is not a move. The judge must outlive it.
    virtual std::unique_ptr<const Position> position(int step) const = 0;
    /// Only with `sees_hands` does it give chances, which depend on every hand.
    virtual Accounts accounts(bool sees_hands, const std::stop_token& stop) const = 0;
    /// A checksum of the rules, the start and the log.
    virtual std::uint64_t identity(const std::stop_token& stop) const = 0;
};

}  // namespace parlor::review
