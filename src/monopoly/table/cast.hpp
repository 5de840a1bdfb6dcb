#pragma once

#include "match/setup.hpp"
#include "monopoly/rules/edition.hpp"
#include "parlor/monopoly/event.hpp"
#include "scene/timeline.hpp"

namespace parlor::monopoly {

using Timeline = scene::Timeline<Event, State>;
using Moment = Timeline::Moment;
using scene::showing;

/// Who is playing, on what, and by which rules.
struct Cast {
    const Setup& setup;
    const Rules& rules;
    const Edition& edition;

    bool human(Seat seat) const { return setup.humans().contains(seat); }
    std::string name(Seat seat) const { return seat == Seat::none ? "the Bank" : setup[seat].name; }
    const std::string& place(Square square) const { return edition.theme.name(square); }
    const Theme::Group& group(Square deed) const { return edition.theme.group(rules.board[deed]); }
};

}  // namespace parlor::monopoly
