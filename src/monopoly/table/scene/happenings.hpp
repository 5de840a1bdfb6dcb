#pragma once

#include <algorithm>
#include <span>

#include "monopoly/table/moment.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {

/// What the scene is drawn from: the shown state, and the events that are still being acted out.
struct Happenings {
    const TableView& shown;
    const Moment* current;  ///< It may be null.
    std::span<const Moment> fading;

    /// The latest moment that passes the test, or null.
    template <class Test>
    const Moment* latest(Test test) const {
        if (current != nullptr && test(*current)) return current;
        const auto found = std::find_if(fading.rbegin(), fading.rend(), test);
        return found == fading.rend() ? nullptr : &*found;
    }
};

/// How much has passed of `seconds` after the contact, or of what the moment has left if that is less.
inline float share_after_contact(const Moment& moment, float seconds) {
    const Timing& timing = moment.timing;
    return scene::share_of(moment.time, timing.contact,
                           std::min(timing.contact + seconds, timing.end + timing.tail));
}

}  // namespace parlor::monopoly
