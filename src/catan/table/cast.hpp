#pragma once

#include "catan/rules/edition.hpp"
#include "match/setup.hpp"
#include "scene/timeline.hpp"

namespace parlor::catan {

/// An event as the people at the screen may see it.
using PublicMoment = scene::Moment<Event, PublicState>;
using scene::showing;

/// Who is playing, on what, and by which rules.
struct Cast {
    const Setup& setup;
    const Rules& rules;
    const Theme& theme;

    bool human(Seat seat) const { return setup.humans().contains(seat); }
    const std::string& name(Seat seat) const { return setup[seat].name; }
};

}  // namespace parlor::catan
