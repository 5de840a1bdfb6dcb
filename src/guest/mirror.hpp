// A host's game as this program follows it, by running the rules on each step that it is told of.
#pragma once

#include "feed/feed.hpp"
#include "guest/mirrored_game.hpp"
#include "guest/move_queue.hpp"
#include "online/room_info.hpp"

namespace parlor::guest {

/// The switches that the host is not told of. They last from game to game, so a seat's go by its name.
struct OwnSwitches {
    Switches table;
    std::map<std::string, Switches> seats;
};

/// Where a game is followed from.
struct Place {
    online::RoomInfo room;  ///< It must have this screen's person.
    Revision first_revision = 0;
    std::shared_ptr<OwnSwitches> switches;
};

/// One game, as one set of seats may know it. All but `kind` is for its Guest. Whatever takes a Field throws
/// an Error if that is malformed or against the rules, and the mirror can then still be shown.
class Mirror : public std::enable_shared_from_this<Mirror> {
public:
    explicit Mirror(Place place);
    virtual ~Mirror() = default;
    Mirror(const Mirror&) = delete;
    Mirror& operator=(const Mirror&) = delete;

    const GameKind& kind() const { return *room_.kind; }
    Revision revision() const { return revision_; }
    SeatSet seats() const { return seats_; }
    /// Whether the room still has this game, with the same seats at this screen.
    bool belongs_in(const online::RoomInfo& room) const;
    SeatSet awaited() const { return awaited_; }
    std::optional<double> seconds_to_answer(Seat seat) const;
    const std::shared_ptr<const Session>& record() const { return record_; }

    /// From now on it hears of the game, which has come as far as `latest`. The line must outlive that.
    void attach(Line& line, Revision latest);
    void detach();

    /// The room must be one that it belongs in.
    void take_room(const online::RoomInfo& room);
    void take_update(const Field& update);
    void take_waiting(const Field& waiting);
    virtual void take_hint(const Field& hint) = 0;
    /// Ends each poll. `stalled` is whether the host is in trouble. Returns whether the status has changed.
    bool pass_time(double seconds, bool stalled);

protected:
    virtual Status status() const = 0;
    virtual bool over() const = 0;
    /// Returns the move, if the step is one.
    virtual std::optional<MoveQueue::Move> take_step(const Field& update) = 0;
    virtual void take_undo(const Field& seat) = 0;
    /// Returns the seats whose early answers are held.
    virtual SeatSet take_early_answers(const Field& waiting) = 0;
    virtual std::unique_ptr<Session> checked_record(const Field& record) const = 0;
    /// Tells the table the status, if it has changed or if `again` is set. Returns whether it did.
    virtual bool tell_status(bool again) = 0;

    /// Fills in what comes from the room, the link and this screen.
    void complete(Status& status) const;
    const Setup& setup() const { return room_.setup; }
    bool is_own(Seat seat) const { return SeatSet::valid(seat) && seats_.contains(seat); }
    /// Whether it has heard all that the host has to tell.
    bool is_current() const { return is_current_; }
    /// Whether the steps that are coming are too many to show one by one.
    bool is_far_behind() const { return is_far_behind_; }
    Revision shown() const { return shown_; }

    bool continues_run(Revision revision) const { return moves_.continues_run(revision); }
    void send_move(MoveQueue::Move move, Revision revision);
    Verdict obey(const Command& command);

private:
    bool clocks_run() const;
    void fetch_record();
    void ask_for_hint(const Status& now);
    void set_switch(const command::SetSwitch& change);
    void set_order(const command::SetStandingOrder& change);
    void request(std::string_view command, Json fields);

    online::RoomInfo room_;
    SeatSet seats_;
    Revision first_revision_;
    Revision revision_;
    Revision shown_ = -1;
    std::shared_ptr<OwnSwitches> switches_;
    PerSeat<StandingOrder> standing_orders_;

    Line* line_ = nullptr;
    bool is_current_ = false;
    bool is_far_behind_ = true;
    bool is_stalled_ = false;
    MoveQueue moves_;

    SeatSet awaited_;
    PerSeat<std::optional<double>> seconds_to_answer_;
    std::optional<double> seconds_left_;
    // A count that has come in this poll owes nothing for the time before it.
    bool turn_clocks_are_fresh_ = false;
    bool seconds_left_are_fresh_ = false;

    std::shared_ptr<const Session> record_;
    std::optional<double> seconds_to_fetch_ = 0;  ///< Empty while the record is on its way.
};

/// A mirror with its game's types.
template <FeedTypes Types>
class MirrorOf : public Mirror {
public:
    using Mirror::Mirror;

    /// Its one feed, which starts afresh with a Restart.
    virtual Feed<Types>& connect() = 0;
};

}  // namespace parlor::guest
