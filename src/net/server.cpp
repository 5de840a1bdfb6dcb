#include "net/server.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include <algorithm>
#include <mutex>
#include <thread>
#include <utility>

#include "net/hub.hpp"
#include "parlor/core/error.hpp"

namespace parlor::net {
namespace {

using boost::asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::milliseconds accepting_pause{100};
constexpr std::chrono::milliseconds batch_time{2};
/// How long a server that stops lets its peers take their last messages.
constexpr std::chrono::milliseconds parting_time{250};

/// The way to the server's thread from any other. It outlives the server.
class Inlet {
public:
    explicit Inlet(boost::asio::io_context& io) : io_(&io) {}

    bool post(std::function<void()> work) {
        const std::scoped_lock lock(mutex_);
        if (io_ != nullptr) boost::asio::post(*io_, std::move(work));
        return io_ != nullptr;
    }
    void shut() {
        const std::scoped_lock lock(mutex_);
        io_ = nullptr;
    }

private:
    std::mutex mutex_;
    boost::asio::io_context* io_;
};

/// Takes all the descriptors that the system allows, and keeps some from the sockets for the program's files.
ServerLimits within_descriptors(ServerLimits limits) {
    constexpr rlim_t kept = 64;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::clamp<rlim_t>(limits.connections + kept, files.rlim_cur, files.rlim_max);
    setrlimit(RLIMIT_NOFILE, &files);
    limits.connections =
        std::min<rlim_t>(limits.connections, files.rlim_cur - std::min(kept, files.rlim_cur / 2));
    return limits;
}

Error listening_failure(const Address& address, error_code error) {
    if (error == boost::asio::error::address_in_use) {
        return {"port_in_use",
                msg("Another program is using port {port}.", {{"port", std::to_string(address.port)}})};
    }
    return {"cannot_listen", msg("Parlor cannot listen on {address}: {cause}.",
                                 {{"address", host_and_port_of(address)}, {"cause", error.message()}})};
}

}  // namespace

struct Server::Running {
    Running(const ServerOptions& options, Service& service)
        : address{.host = options.host, .port = options.port},
          hub{service,
              within_descriptors(options.limits),
              PageFiles(options.page),
              Door(options.origins, options.limits.connections_an_address),
              [to = inlet](std::function<void()> work) { to->post(std::move(work)); },
              [this] { is_run_due = true; }} {}

    void listen() try {
        const tcp::endpoint endpoint(boost::asio::ip::make_address(address.host), address.port);
        acceptor.open(endpoint.protocol());
        // A program that this one starts must not keep the port.
        fcntl(acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        if (endpoint.address().is_v6()) acceptor.set_option(boost::asio::ip::v6_only(false));
        acceptor.bind(endpoint);
        acceptor.listen();
        acceptor.non_blocking(true);
        address.port = acceptor.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
        throw listening_failure(address, error.code());
    }

    void serve() {
        hub.service.on_start([post = hub.post, ask = hub.ask_for_run] { post(ask); });
        accept();
        watch();
        while (!stopping) {
            if (is_run_due) run();
            take_batch();
        }
        stop();
    }

    /// Takes the events that are ready, and those that they lead to, such as a peer's next write. A flood
    /// never ends, so a batch has a short time, or as long as the last run took: each side gets its half.
    void take_batch() {
        io.run_one();
        const Clock::time_point deadline = Clock::now() + std::max<Clock::duration>(batch_time, last_run);
        while (Clock::now() < deadline && io.poll_one() > 0) {
        }
    }

    void run() {
        is_run_due = false;
        const Clock::time_point start = Clock::now();
        run_timer.expires_at(hub.service.run(start));
        last_run = Clock::now() - start;
        run_timer.async_wait([this](error_code cancelled) { is_run_due = is_run_due || !cancelled; });
    }

    void stop() {
        acceptor.close();
        run();
        for (const auto& each : all_connections()) each->close();
        const Clock::time_point deadline = Clock::now() + parting_time;
        while (!hub.connections.empty() && Clock::now() < deadline) io.run_one_until(deadline);
        inlet->shut();
        // What is queued may hold a link that waits to be told.
        do {
            for (const auto& each : all_connections()) each->drop();
        } while (io.poll_one() > 0);
        hub.service.run(Clock::now());
    }

    std::vector<std::shared_ptr<Connection>> all_connections() const {
        return {hub.connections.begin(), hub.connections.end()};
    }

    void accept() {
        if (stopping) return;
        tcp::endpoint from;
        auto size = static_cast<socklen_t>(from.capacity());
        // Asio's own accept cannot keep a socket from the programs that this one starts.
        const int descriptor = accept4(acceptor.native_handle(), from.data(), &size, SOCK_CLOEXEC);
        const auto again = [this](error_code = {}) { accept(); };
        if (descriptor >= 0) {
            serve_socket(hub, io, descriptor, from.address().is_v6(), from.address().to_string());
            boost::asio::post(io, again);
        } else if (errno == EAGAIN) {
            acceptor.async_wait(tcp::acceptor::wait_read, again);
        } else if (errno == ECONNABORTED) {
            boost::asio::post(io, again);
        } else {
            // Without a descriptor to spare, the same caller would be offered again at once.
            accept_timer.expires_after(accepting_pause);
            accept_timer.async_wait(again);
        }
    }

    void watch() {
        if (stopping) return;
        const Clock::time_point now = Clock::now();
        for (const auto& each : all_connections()) each->watch(now);
        watch_timer.expires_after(std::min(hub.limits.request_time, hub.limits.silence) / 10);
        watch_timer.async_wait([this](error_code) { watch(); });
    }

    boost::asio::io_context io{1};
    std::shared_ptr<Inlet> inlet = std::make_shared<Inlet>(io);
    tcp::acceptor acceptor{io};
    boost::asio::steady_timer accept_timer{io};
    boost::asio::steady_timer watch_timer{io};
    boost::asio::steady_timer run_timer{io};
    Address address;
    Hub hub;
    bool is_run_due = true;
    Clock::duration last_run{};
    bool stopping = false;
    std::thread thread;
};

Server::Server(const ServerOptions& options, Service& service)
    : running_(std::make_shared<Running>(options, service)) {
    running_->listen();
    running_->thread = std::thread(&Running::serve, running_.get());
}

// NOLINTNEXTLINE(bugprone-exception-escape): it throws only for want of memory, and must not return early.
Server::~Server() {
    running_->inlet->post([this] { running_->stopping = true; });
    running_->thread.join();
}

Address Server::address() const {
    return running_->address;
}

Dial Server::dial(Bell bell) const {
    return [inlet = running_->inlet, hub = &running_->hub, bell = std::move(bell)](const std::string&) {
        const auto mailbox = std::make_shared<Mailbox>(bell);
        if (inlet->post([hub, mailbox] { serve_mailbox(*hub, mailbox); })) return Mailbox::link_to(mailbox);
        const auto closed = std::make_shared<Mailbox>(nullptr);
        closed->close(msg("The host closed the connection."));
        return Mailbox::link_to(closed);
    };
}

}  // namespace parlor::net
