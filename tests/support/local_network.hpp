// A lounge and links to it, without sockets or a thread. Nothing is delivered and no time passes until a test
// says so.
#pragma once

#include <deque>
#include <functional>
#include <list>

#include "net/link.hpp"
#include "online/lounge.hpp"
#include "support/scratch_folder.hpp"

namespace parlor {

/// One connection, from the lounge's side.
struct Wire final : net::Peer {
    const net::Caller& caller() const override { return from; }
    void send(std::string text) override {
        if (tap) tap(text);
        down.push_back(std::move(text));
    }
    bool congested() const override { return false; }
    void close() override { closed = true; }

    /// Closes it, and loses what is on its way in either direction.
    void cut() {
        up.clear();
        down.clear();
        closed = true;
    }

    net::Caller from;
    std::deque<std::string> up;             ///< On its way to the lounge.
    std::deque<std::string> down;           ///< On its way from it.
    std::function<void(std::string&)> tap;  ///< It may read or change each message from the lounge.
    bool opened = false;
    bool closed = false;
};

/// A client's end of a wire.
class WireLink final : public net::Link {
public:
    explicit WireLink(std::shared_ptr<Wire> wire) : wire_(std::move(wire)) {}
    ~WireLink() override { wire_->closed = true; }

    Stage stage() const override { return wire_->closed ? Stage::closed : Stage::open; }
    Message failure() const override { return verbatim("The wire was cut."); }
    void send(std::string text) override {
        if (!wire_->closed) wire_->up.push_back(std::move(text));
    }
    std::optional<std::string> receive() override {
        if (wire_->down.empty()) return std::nullopt;
        std::string oldest = std::move(wire_->down.front());
        wire_->down.pop_front();
        return oldest;
    }

private:
    std::shared_ptr<Wire> wire_;
};

class LocalNetwork {
public:
    explicit LocalNetwork(std::vector<online::OnlineGame> games) : games_(std::move(games)) { start_host(); }

    /// `on_wire` is given each new connection. While the host is stopped, they close at once.
    net::Dial dial(net::Caller::Place place = net::Caller::Place::this_machine,
                   std::function<void(std::shared_ptr<Wire>)> on_wire = {}) {
        return [this, place, tell = std::move(on_wire)](const std::string& /*table*/) {
            const auto wire = std::make_shared<Wire>();
            wire->from = {"127.0.0.1", place};
            wire->closed = !lounge_;
            if (lounge_) wires_.push_back(wire);
            if (tell) tell(wire);
            return std::make_unique<WireLink>(wire);
        };
    }

    /// Delivers what has been sent to the lounge, and lets it run. A bot that is thinking moves in a later
    /// call.
    void run() {
        if (!lounge_) return;
        wires_.remove_if([&](const std::shared_ptr<Wire>& wire) {
            if (!std::exchange(wire->opened, true)) lounge_->on_open(*wire, now_);
            for (const std::string& text : std::exchange(wire->up, {}))
                lounge_->on_message(*wire, text, now_);
            if (wire->closed) lounge_->on_close(*wire, now_);
            return wire->closed;
        });
        while (lounge_->run(now_) <= now_) {
        }
    }

    net::Clock::time_point now() const { return now_; }
    void pass(double seconds) {
        now_ += std::chrono::round<net::Clock::duration>(std::chrono::duration<double>(seconds));
    }

    /// As a kill does, it gives the lounge no word first.
    void stop_host() {
        lounge_.reset();
        for (const std::shared_ptr<Wire>& wire : std::exchange(wires_, {})) wire->cut();
    }
    void start_host() {
        lounge_ = online::open_lounge(games_, {folder_.path()});
        lounge_->on_start([] {});
    }

private:
    std::vector<online::OnlineGame> games_;
    ScratchFolder folder_;
    net::Clock::time_point now_{std::chrono::hours(1)};
    std::list<std::shared_ptr<Wire>> wires_;
    std::unique_ptr<net::Service> lounge_;
};

}  // namespace parlor
