#pragma once

#include "core/json.hpp"
#include "parlor/core/play.hpp"

namespace parlor {

/// A session as the engine protocol drives it. Events are appended to the list `events`. A refusal is an
/// Error, and changes nothing.
class Protocol {
public:
    virtual void act(Seat seat, const Field& action, Json& events) = 0;
    virtual void resolve(const Field& outcome, Json& events) = 0;
    virtual void resolve_from_seed(Json& events) = 0;
    /// Runs the clock, and calls time if none is left.
    virtual void pass_time(int seconds, Json& events) = 0;
    virtual Json legal_actions() const = 0;
    /// {"action", "reason"}
    virtual Json bot_move(Level level, std::uint64_t seed) const = 0;

protected:
    virtual ~Protocol() = default;
};

}  // namespace parlor
