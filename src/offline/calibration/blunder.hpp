#pragma once

#include <string_view>

#include "match/session.hpp"

namespace parlor::review {

/// A move that any good player would call a blunder. It is defined by the board alone, and by no bot's
/// figures.
struct Blunder {
    std::string_view name;
    std::string_view preset;
    /// Has the pending seat make it, with whatever answers it needs from others, or returns false if the
    /// position does not allow it.
    bool (*plant)(Session& session);
};

}  // namespace parlor::review
