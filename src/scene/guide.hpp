// What a game teaches its players, in the words of its theme and for the rules in force.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlor/core/seat.hpp"

namespace parlor::scene {

struct Passage {
    std::string heading;
    std::string text;
};

struct Chapter {
    std::string title;
    std::vector<Passage> passages;
};

/// Advice for someone who meets a situation for the first time.
struct Tip {
    std::string_view id;  ///< The settings remember it by this.
    std::string text;
};

/// What has changed for one seat since a person's last turn.
struct RecapLine {
    Seat seat;
    std::string text;
};

}  // namespace parlor::scene
