#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <variant>
#include <vector>

#include "dice/throw.hpp"
#include "feed/timing.hpp"
#include "parlor/core/reason.hpp"

namespace parlor::scene {

/// An event on its way across the table.
template <class Event, class View>
struct Moment {
    Event event;
    View before;
    View after;
    Timing timing;
    Reason reason;                              ///< A bot's, if this is the first event of its move.
    std::shared_ptr<const dice::Throw> thrown;  ///< If the event comes of a throw.
    float time = 0;
    bool contacted = false;

    /// Whether this is its first advance, now that its time has moved on from `earlier`.
    bool begins(float earlier) const { return earlier == 0 && (time > 0 || timing.end == 0); }
};

/// The moment's event, if there is a moment and its event is a `T`.
template <class T, class Event, class View>
const T* showing(const Moment<Event, View>* moment) {
    return moment == nullptr ? nullptr : std::get_if<T>(&moment->event);
}

/// Shows events one after another. Each comes with the state after it, so no state is ever rebuilt here.
template <class Event, class View>
class Timeline {
public:
    using Moment = scene::Moment<Event, View>;

    class Presenter {
    public:
        virtual ~Presenter() = default;
        /// The moment's time has moved on from `earlier`.
        virtual void on_advance(const Moment& moment, float earlier) = 0;
        /// Called once for every event, skipped or not.
        virtual void on_contact(const Moment& moment, bool skipped) = 0;
    };

    explicit Timeline(Presenter& presenter) : presenter_(presenter) {}

    /// Fills in the moment's `before`.
    void add(Moment moment) {
        moment.before = queue_.empty() ? shown_ : queue_.back().after;
        queue_.push_back(std::move(moment));
    }

    void advance(float seconds) {
        for (Moment& moment : fading_) moment.time += seconds;
        std::erase_if(fading_,
                      [](const Moment& each) { return each.time >= each.timing.end + each.timing.tail; });
        while (!queue_.empty() && !held()) {
            Moment& moment = queue_.front();
            const float earlier = moment.time;
            const float stop = moment.timing.waits ? moment.timing.contact : moment.timing.end;
            moment.time = std::min(earlier + seconds, stop);
            seconds = std::max(0.0F, seconds - (moment.time - earlier));
            presenter_.on_advance(moment, earlier);
            if (moment.time >= moment.timing.contact) make_contact(moment, false);
            if (moment.timing.waits || moment.time < moment.timing.end) return;
            moment.time += seconds;
            if (seconds < moment.timing.tail) fading_.push_back(std::move(moment));
            queue_.pop_front();
        }
    }

    /// Goes to the end of everything queued.
    void skip() {
        for (; !queue_.empty(); queue_.pop_front()) make_contact(queue_.front(), true);
        fading_.clear();
    }

    /// When idle, shows this state, which may differ from the last event's in what is asked next.
    void rest_on(const View& view) {
        if (idle()) shown_ = view;
    }

    /// The time until it is idle, or held.
    float seconds_left() const {
        float left = 0;
        for (const Moment& moment : queue_) {
            left += (moment.timing.waits ? moment.timing.contact : moment.timing.end) - moment.time;
            if (moment.timing.waits) break;
        }
        return left;
    }

    /// The same, if nothing were held.
    float whole_seconds_left() const {
        float left = 0;
        for (const Moment& moment : queue_) left += moment.timing.end - moment.time;
        return left;
    }

    bool idle() const { return queue_.empty(); }
    bool held() const { return !idle() && queue_.front().timing.waits && queue_.front().contacted; }
    void release() {
        if (held()) queue_.front().timing.waits = false;
    }

    const View& shown() const { return shown_; }
    /// Null when idle.
    const Moment* current() const { return idle() ? nullptr : &queue_.front(); }
    /// The moments that are in their tails, the oldest first. Their time runs on past their end.
    const std::vector<Moment>& fading() const { return fading_; }

private:
    void make_contact(Moment& moment, bool skipped) {
        if (moment.contacted) return;
        moment.contacted = true;
        shown_ = moment.after;
        presenter_.on_contact(moment, skipped);
    }

    Presenter& presenter_;
    View shown_;
    std::deque<Moment> queue_;
    std::vector<Moment> fading_;
};

}  // namespace parlor::scene
