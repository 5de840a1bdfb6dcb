#pragma once

#include <span>
#include <utility>

#include "feed/feed.hpp"

namespace parlor::scene {

/// The moves that a screen has made and an online host has not yet dealt with.
template <FeedTypes Types>
class Outbox {
public:
    using Action = typename Types::Action;

    struct Move {
        Seat seat;
        Action action;
    };

    struct Settled {
        Move move;
        bool moved_on;  ///< If not, the move was an early answer, or else has been refused or lost.
    };

    /// Sends the moves, as far as they are legal. While others are on their way, they wait for those.
    void submit(Feed<Types>& feed, const Status& status, Seat seat, std::span<const Action> actions) {
        if (sent_) {
            if (seat == sent_->seat) waiting_.insert(waiting_.end(), actions.begin(), actions.end());
            return;
        }
        sent_at_ = status.revision;
        for (const Action& action : actions) {
            sent_ = {seat, action};
            if (feed.submit(seat, action, status.revision)) break;
        }
    }

    /// Call this once all the news has been taken. If the host has dealt with what was sent, it returns the
    /// last of that, and sends the next move that has waited if its seat is still the `decider`.
    std::optional<Settled> settle(Feed<Types>& feed, const Status& status, Seat decider) {
        if (!sent_ || status.held_up) return std::nullopt;
        const Settled settled{*std::exchange(sent_, std::nullopt), status.revision != sent_at_};
        if (!settled.moved_on || decider != settled.move.seat) waiting_.clear();
        sent_at_ = status.revision;
        // A double click may have asked for one thing twice.
        for (; !sent_ && !waiting_.empty(); waiting_.erase(waiting_.begin())) {
            if (!feed.submit(decider, waiting_.front(), sent_at_)) sent_ = {decider, waiting_.front()};
        }
        return settled;
    }

    /// The move that was made last, while any is on its way.
    std::optional<Move> last() const {
        return sent_ && !waiting_.empty() ? Move{sent_->seat, waiting_.back()} : sent_;
    }
    bool empty() const { return !sent_; }

private:
    std::optional<Move> sent_;
    Revision sent_at_ = 0;
    std::vector<Action> waiting_;
};

}  // namespace parlor::scene
