// A client's end of a WebSocket.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "net/address.hpp"
#include "net/limits.hpp"
#include "parlor/core/message.hpp"

namespace parlor::net {

/// One connection, made in the background. No function waits for the network, and nor does the destructor.
class Link {
public:
    enum class Stage : std::uint8_t { connecting, open, closed };

    virtual ~Link() = default;

    /// Once it is closed, what came before can still be received.
    virtual Stage stage() const = 0;
    /// Why it is closed, as a whole sentence.
    virtual Message failure() const = 0;
    /// What is sent while it connects goes out once it is open.
    virtual void send(std::string text) = 0;
    /// The oldest message that has not been taken.
    virtual std::optional<std::string> receive() = 0;
};

/// Called on another thread when a link has a message or has changed its stage. It may be empty.
/// A link's destructor waits for a call in progress, and none comes after it.
using Bell = std::function<void()>;

/// Makes a new connection each time. The table's code, which may be empty, lets a proxy choose a server.
using Dial = std::function<std::unique_ptr<Link>(const std::string& table)>;

/// Over TLS, the certificate must be valid for the host's name, by the system's authorities.
Dial dial_to(const Address& address, Bell bell = {}, const LinkLimits& limits = {});

}  // namespace parlor::net
