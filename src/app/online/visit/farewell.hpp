#pragma once

#include "guest/guest.hpp"

namespace parlor::app {

/// Tells a host, if it can be reached, that this program gives its place up for good.
class Farewell {
public:
    Farewell(std::shared_ptr<guest::Guest> guest, bool closes) : guest_(std::move(guest)), closes_(closes) {}

    /// Returns whether there is no more to do.
    bool poll();
    /// Only for a host in this program, which answers at once.
    void wait();

private:
    std::shared_ptr<guest::Guest> guest_;
    bool closes_;  ///< The table is to be deleted for everyone.
    bool asked_ = false;
};

}  // namespace parlor::app
