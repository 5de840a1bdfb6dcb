// What a game teaches its players, in the words of its theme and for the rules in force.
#pragma once

#include <string_view>
#include <vector>

#include "parlor/core/message.hpp"
#include "parlor/core/seat.hpp"

namespace parlor {

struct Passage {
    Message heading;
    Message text;
};

struct Chapter {
    Message title;
    std::vector<Passage> passages;
};

/// Advice for someone who meets a situation for the first time.
struct Tip {
    std::string_view id;  ///< The settings remember it by this.
    Message text;
};

/// What has changed for one seat since a person's last turn.
struct RecapLine {
    Seat seat;
    Message text;
};

}  // namespace parlor
