// A server on the loopback address, and a client that speaks to it byte by byte.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <thread>
#include <utility>

#include "net/server.hpp"
#include "support/expect.hpp"

namespace parlor::net {

/// It gives up only after far longer than anything takes.
template <class Holds>
bool eventually(Holds holds) {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(20);
    while (!holds()) {
        if (Clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

inline std::string next_from(Link& link) {
    std::optional<std::string> text;
    eventually([&] { return (text = link.receive()).has_value(); });
    return text.value_or("nothing came: " + link.failure().english());
}

inline std::string failure_of(const Link& link) {
    eventually([&] { return link.stage() == Link::Stage::closed; });
    return link.failure().english();
}

/// It echoes, except for a few commands.
class Puppet final : public Service {
public:
    void on_start(std::function<void()> given) override { wake = std::move(given); }
    void on_open(Peer& /*peer*/, Clock::time_point /*now*/) override { ++opened; }

    void on_message(Peer& peer, std::string_view text, Clock::time_point now) override {
        ++heard;
        const auto number = [&] { return std::stoul(std::string(text.substr(text.find(' ')))); };
        if (text == "who") {
            constexpr std::array places{"elsewhere ", "this machine ", "this program "};
            peer.send(places.at(static_cast<std::size_t>(peer.caller().place)) + peer.caller().address);
        } else if (text == "bye") {
            peer.send("farewell");
            peer.close();
            peer.send("too late");
        } else if (text == "fill") {
            while (!peer.congested()) peer.send(std::string(kibibyte, 'f'));
            ++filled;
        } else if (text.starts_with("big ")) {
            peer.send(std::string(number(), 'b'));
        } else if (text.starts_with("alarm ")) {
            alarm_ = now + std::chrono::milliseconds(number());
        } else if (text != "hush") {
            peer.send(std::string(text));
        }
    }

    void on_drained(Peer& peer) override {
        if (filled > 0) peer.send("drained");
    }
    void on_close(Peer& /*peer*/, Clock::time_point /*now*/) override { ++closed; }

    Clock::time_point run(Clock::time_point now) override {
        ++runs;
        while ((is_holding = held.load())) std::this_thread::yield();
        if (now >= alarm_) {
            alarm_ = Clock::time_point::max();
            ++alarms;
        }
        heard_by_run = heard.load();
        return alarm_;
    }

    std::function<void()> wake;
    std::atomic<int> opened, closed, heard, heard_by_run, filled, runs, alarms;
    std::atomic<bool> held;  ///< Keeps a run from ending.
    std::atomic<bool> is_holding;

private:
    Clock::time_point alarm_ = Clock::time_point::max();
};

struct Rig {
    explicit Rig(ServerOptions options = {}) {
        options.port = 0;
        server.emplace(options, puppet);
    }

    std::unique_ptr<Link> link(bool is_local = false) const {
        return (is_local ? server->dial() : dial_to(server->address()))("");
    }

    Puppet puppet;
    std::optional<Server> server;
};

class Socket {
public:
    /// A socket on a free port of the loopback address.
    Socket() : Socket(socket(AF_INET, SOCK_STREAM, 0)) {
        const sockaddr_in any = loopback(0);
        expect(bind(descriptor_, reinterpret_cast<const sockaddr*>(&any), sizeof any) == 0, "cannot bind");
    }
    explicit Socket(const Rig& rig) : Socket() { connect_to(rig); }
    ~Socket() { close(descriptor_); }
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    void connect_to(const Rig& rig) const {
        const sockaddr_in to = loopback(rig.server->address().port);
        expect(connect(descriptor_, reinterpret_cast<const sockaddr*>(&to), sizeof to) == 0,
               "cannot connect");
    }
    void hang_up() const { shutdown(descriptor_, SHUT_RDWR); }
    void listen() const { ::listen(descriptor_, 1); }
    Socket accept() const { return Socket(::accept(descriptor_, nullptr, nullptr)); }

    Address address() const {
        sockaddr_in own{};
        socklen_t size = sizeof own;
        getsockname(descriptor_, reinterpret_cast<sockaddr*>(&own), &size);
        return {.host = "127.0.0.1", .port = ntohs(own.sin_port)};
    }

    bool write(std::string_view bytes) const {
        return send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
    }

    /// Fewer come if it closes.
    std::string read(std::size_t count) const {
        std::string bytes(count, '\0');
        bytes.resize(std::max<ssize_t>(0, recv(descriptor_, bytes.data(), count, MSG_WAITALL)));
        return bytes;
    }

    std::string read_header() const {
        std::string header;
        for (std::string byte; !header.ends_with("\r\n\r\n") && !(byte = read(1)).empty();) header += byte;
        return header;
    }

    /// Returns the status. Each of the `fields` ends with its line break.
    std::string upgrade(const std::string& fields = "", const std::string& host = "127.0.0.1") const {
        write("GET /ws?table=BKTRMXSD HTTP/1.1\r\nHost: " + host + "\r\n" + fields +
              "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
              "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        return read_header().substr(9, 3);
    }

    /// The payload of a frame of under 126 bytes.
    std::string read_frame() const { return read(read(2).at(1)); }

private:
    explicit Socket(int descriptor) : descriptor_(descriptor) {
        const timeval patience{.tv_sec = 20};
        setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    }

    static sockaddr_in loopback(std::uint16_t port) {
        return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    }

    int descriptor_;
};

/// A client's frame of under 126 bytes, with a mask that changes nothing.
inline std::string frame(const std::string& text, char first_byte = '\x81') {
    return std::string{first_byte, static_cast<char>(0x80U | text.size()), 0, 0, 0, 0} + text;
}

}  // namespace parlor::net
