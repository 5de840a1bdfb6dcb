// What a server and the program behind it know of each other. Every call is made on the server's thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace parlor::net {

using Clock = std::chrono::steady_clock;

/// Who is at the other end of a connection.
struct Caller {
    enum class Place : std::uint8_t {
        elsewhere,
        this_machine,  ///< On the loopback address, and not passed on by a proxy.
        this_program
    };

    /// What limits are counted by: an IPv4 address, or the first 64 bits of an IPv6 one.
    std::string address;
    Place place = Place::elsewhere;
};

/// One WebSocket. None of its functions calls the Service back before it returns.
class Peer {
public:
    virtual const Caller& caller() const = 0;
    /// Queues a text frame, and never waits.
    virtual void send(std::string text) = 0;
    /// Whether so much is unsent that nothing more should be, until `Service::on_drained`.
    virtual bool congested() const = 0;
    /// Closes it once what is queued has been sent, or soon if that is not read. No more messages come.
    virtual void close() = 0;

protected:
    virtual ~Peer() = default;
};

class Service {
public:
    virtual ~Service() = default;

    /// The first call. `wake` asks for a `run`; any thread may call it, even once the server is gone.
    virtual void on_start(std::function<void()> wake) = 0;
    /// The peer lives until its `on_close`, which always comes, also when the server stops.
    virtual void on_open(Peer& peer, Clock::time_point now) = 0;
    virtual void on_message(Peer& peer, std::string_view text, Clock::time_point now) = 0;
    virtual void on_drained(Peer& peer) = 0;
    virtual void on_close(Peer& peer, Clock::time_point now) = 0;
    /// Comes once after each batch of the calls above, after a `wake`, and at the time that it last returned.
    virtual Clock::time_point run(Clock::time_point now) = 0;
};

}  // namespace parlor::net
