#pragma once

#include "feed/status.hpp"
#include "guest/line.hpp"

namespace parlor::guest {

/// The moves that were made at this screen, and are not known to be played. Only the first is on its way. It
/// is sent again after a lost link with the same revision, at which a host never plays two.
class MoveQueue {
public:
    struct Move {
        Seat seat = Seat::none;  ///< An undo has none.
        std::string action;      ///< As a line of JSON.
    };

    bool empty() const { return moves_.empty(); }
    /// Whether a move that was chosen at this revision belongs to the run that is being made.
    bool continues_run(Revision revision) const;
    /// The queue must be empty, unless the move continues its run.
    void add(Move move, Revision revision);
    void end_run() { run_is_open_ = false; }

    /// Sends the first move, unless it is on its way. After a refusal, it drops them all.
    void advance(Line& line);
    /// The host has played this, and so reached that revision.
    void note_played(const Move& move, Revision revision, Line& line);
    /// The host has told all that has happened. It holds the early answers of these seats.
    void note_up_to_date(SeatSet answered);

private:
    void finish_first();
    void drop_all();

    std::deque<Move> moves_;
    Revision revision_ = 0;  ///< That on which the first was chosen.
    bool run_is_open_ = false;
    /// Null until the first is sent, and then empty until its response comes.
    std::shared_ptr<std::optional<Response::Kind>> response_;
};

}  // namespace parlor::guest
