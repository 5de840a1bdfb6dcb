#pragma once

#include "guest/guest.hpp"

namespace parlor::app {

/// Tells a host, if it can be reached, that this program gives its place up for good.
class Farewell {
public:
    /// The table is closed if it is `hosted` here, or is this person's and has not begun.
    Farewell(std::shared_ptr<guest::Guest> guest, bool hosted) : guest_(std::move(guest)), hosted_(hosted) {}

    /// Returns whether there is no more to do.
    bool poll();
    /// Only for a host in this program, which answers at once.
    void wait();

private:
    std::shared_ptr<guest::Guest> guest_;
    bool hosted_;
    bool asked_ = false;
};

}  // namespace parlor::app
