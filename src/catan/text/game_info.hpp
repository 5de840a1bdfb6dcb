#pragma once

#include "catan/feed/view.hpp"
#include "feed/seating.hpp"

namespace parlor::catan {

/// The cards of one resource that the bank wants for one of another.
inline constexpr int rate_without_harbor = 4;

/// Who is playing, on what, and by which rules.
struct GameInfo {
    const Seating& seating;
    const Rules& rules;
    const Theme& theme;

    const Grid& grid() const { return rules.grid(); }
    bool human(Seat seat) const { return seating.local.contains(seat); }
    bool bot(Seat seat) const { return seating[seat].controller.is_bot(); }
    const std::string& name(Seat seat) const { return seating[seat].name; }
};

}  // namespace parlor::catan
