// What the connections of one server share. It is all used on the server's thread.
#pragma once

#include <memory>
#include <unordered_set>

#include "net/door.hpp"
#include "net/limits.hpp"
#include "net/mailbox.hpp"
#include "net/page_files.hpp"

namespace boost::asio {
class io_context;
}

namespace parlor::net {

class Connection : public Peer {
public:
    ~Connection() override = default;
    /// Comes often, for its timeouts.
    virtual void watch(Clock::time_point now) = 0;
    /// Ends it at once, and tells the service.
    virtual void drop() = 0;
};

struct Hub {
    Service& service;
    ServerLimits limits;
    PageFiles files;
    Door door;
    /// Queues work for the server's thread. Any thread may call it.
    std::function<void(std::function<void()>)> post;
    /// Follows each call to the service. The run comes when the batch of events ends.
    std::function<void()> ask_for_run;
    std::unordered_set<std::shared_ptr<Connection>> connections;
};

/// Takes over an accepted socket: answers its requests, and makes it a peer if it asks for the WebSocket.
void serve_socket(Hub& hub, boost::asio::io_context& io, int descriptor, bool is_ipv6, const std::string& ip);
/// Makes a peer of a link from this program.
void serve_mailbox(Hub& hub, std::shared_ptr<Mailbox> mailbox);

}  // namespace parlor::net
