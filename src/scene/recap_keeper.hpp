#pragma once

#include <utility>

#include "feed/feed.hpp"
#include "text/guide.hpp"

namespace parlor::scene {

/// Remembers the game as each seat's last turn ended, to tell its player what has changed since.
template <FeedTypes Types>
class RecapKeeper {
public:
    void note(const SeenStep<Types>& step) {
        turn_just_ended_ = step.ended_turn_of != Seat::none;
        if (turn_just_ended_) left_off_[step.ended_turn_of] = step.after;
    }

    /// `changes(before, seat)` says what has changed for a seat. The lines are made once for each question.
    template <class Changes>
    const std::vector<RecapLine>& lines(const Status& status, Seat reader, Changes changes) {
        const auto moment = std::pair(status.revision, reader);
        if (std::exchange(told_at_, moment) == moment) return lines_;
        lines_.clear();
        if (reader == Seat::none || !turn_just_ended_) return lines_;
        const std::optional<typename Types::View>& before = left_off_[reader];
        for (const Seat seat : status.seating.everyone()) {
            if (Message text = before ? changes(*before, seat) : Message{}; !text.empty())
                lines_.push_back({seat, std::move(text)});
        }
        return lines_;
    }

private:
    PerSeat<std::optional<typename Types::View>> left_off_;
    bool turn_just_ended_ = false;
    std::vector<RecapLine> lines_;
    std::pair<Revision, Seat> told_at_{0, Seat::none};
};

}  // namespace parlor::scene
