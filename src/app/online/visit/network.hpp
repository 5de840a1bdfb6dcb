#pragma once

#include <functional>
#include <vector>

#include "net/link.hpp"
#include "net/service.hpp"

namespace parlor::app {

/// All that the desktop game knows of the network. It is not used until the player hosts or joins a table.
struct Network {
    /// Where it may listen, the likeliest first.
    std::function<std::vector<net::Interface>()> interfaces;
    /// That of a new table. With 0, or if it is taken, a free one is picked.
    std::uint16_t port = 0;
    /// Every table must have `port`, or not be hosted at all.
    bool insists_on_port = false;
    std::function<net::Dial(const net::Address&, net::Bell)> dial;
    /// Wakes a sleeping window. It may be empty.
    net::Bell bell;
    std::function<net::Clock::time_point()> now = net::Clock::now;
};

}  // namespace parlor::app
