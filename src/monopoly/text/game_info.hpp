#pragma once

#include "feed/seating.hpp"
#include "monopoly/feed/view.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

/// Who is playing, on what, and by which rules.
struct GameInfo {
    const Seating& seating;
    const Rules& rules;
    const Edition& edition;

    bool human(Seat seat) const { return seating.local.contains(seat); }
    std::string name(Seat seat) const { return seat == Seat::none ? "the Bank" : seating[seat].name; }
    const std::string& place(Square square) const { return edition.theme.name(square); }
    const Theme::Group& group(Square deed) const { return edition.theme.group(rules.board[deed]); }
};

}  // namespace parlor::monopoly
