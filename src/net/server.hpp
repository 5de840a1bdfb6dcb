// One port that serves the page at / and a WebSocket at /ws.
#pragma once

#include <filesystem>
#include <vector>

#include "net/link.hpp"
#include "net/service.hpp"

namespace parlor::net {

struct ServerOptions {
    std::string host = "127.0.0.1";   ///< The IP address to listen on.
    std::uint16_t port = usual_port;  ///< 0 picks a free one.
    std::filesystem::path page;       ///< The folder whose files are served. They are read once.
    /// Sites whose pages may use the socket beside this server's own, such as "https://play.example.org".
    std::vector<std::string> origins;
    ServerLimits limits;
};

/// It listens for as long as it lives, and runs the service on a thread of its own.
class Server {
public:
    /// Throws an Error if it cannot listen, such as "port_in_use". The service must outlive it.
    Server(const ServerOptions& options, Service& service);
    /// Closes every connection, and waits for its thread.
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    Address address() const;
    /// For connections from this program, which use no socket. They close when the server goes.
    Dial dial(Bell bell = {}) const;

private:
    struct Running;
    std::shared_ptr<Running> running_;
};

}  // namespace parlor::net
