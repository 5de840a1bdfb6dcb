// A lounge without sockets, whose chance is seeded, and whose time passes only when a test says so.
#pragma once

#include <nlohmann/json.hpp>

#include <list>

#include "fuzz/repeatable.hpp"
#include "online/lounge.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::online {

class Rig;

class TestPeer final : public net::Peer {
public:
    TestPeer(Rig& rig, net::Caller caller) : rig_(rig), caller_(std::move(caller)) {}

    const net::Caller& caller() const override { return caller_; }
    void send(std::string text) override { heard.push_back(Json::parse(text)); }
    bool congested() const override { return blocked; }
    void close() override { closed = true; }

    /// Makes a request, and gives its reply.
    Json ask(const std::string& cmd, Json fields = Json::object());
    /// The code of the reply's error, or "ok".
    std::string attempt(const std::string& cmd, Json fields = Json::object());
    /// The reply must be a yes.
    Json must(const std::string& cmd, Json fields = Json::object());
    std::string act(const Json& action) {
        return attempt("act", {{"revision", revision()}, {"action", action}});
    }

    std::vector<Json> all(const std::string& type) const;
    /// There must be one.
    Json last(const std::string& type) const;
    int revision() const { return last("update")["revision"]; }
    Json actions() const { return last("update")["actions"]; }
    /// What it is asked, or an empty text.
    std::string prompt() const;

    std::vector<Json> heard;
    bool blocked = false;
    bool closed = false;
    std::string token;

private:
    Rig& rig_;
    net::Caller caller_;
};

class Rig {
public:
    explicit Rig(bool is_public = true);
    ~Rig();

    TestPeer& connect(net::Caller caller = {"127.0.0.1", net::Caller::Place::this_machine});
    void drop(TestPeer& peer);
    /// Makes a table with a new connection, which then joins under the first name. Gives a peer for each
    /// name.
    std::vector<TestPeer*> seat(Json table, const std::vector<std::string>& names,
                                const std::string& view = "plain");
    TestPeer& join(Json fields);
    TestPeer& come_back(const TestPeer& earlier, Json fields = Json::object());

    void deliver(TestPeer& peer, const std::string& text);
    void run();
    void pass(double seconds);
    /// Does the bots' and other work, and passes no time.
    void work_until(const std::function<bool()>& done);
    /// Each peer plays its first action, or ends its turn if it can.
    void play_until(const std::vector<TestPeer*>& peers, const std::function<bool()>& done);
    /// As a kill does, it gives the lounge no word first.
    void restart();

    net::Service& lounge() { return *lounge_; }

    std::string code;

private:
    ScratchFolder folder_;
    bool is_public_;
    fuzz::Repeatable repeatable_;
    net::Clock::time_point now_{std::chrono::hours(1)};
    std::list<TestPeer> peers_;
    std::unique_ptr<net::Service> lounge_;
};

}  // namespace parlor::online
