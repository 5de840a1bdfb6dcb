#include "online/rig.hpp"

#include <ranges>

#include "catan/online/online_game.hpp"
#include "monopoly/online/online_game.hpp"
#include "support/catch.hpp"

namespace parlor::online {

Json TestPeer::ask(const std::string& cmd, Json fields) {
    fields["cmd"] = cmd;
    const auto before = std::ssize(heard);
    rig_.deliver(*this, fields.dump());
    const auto is_reply = [](const Json& each) { return each.contains("ok"); };
    REQUIRE(std::count_if(heard.begin() + before, heard.end(), is_reply) == 1);
    const Json& reply = *std::find_if(heard.begin() + before, heard.end(), is_reply);
    token = reply.value("token", token);
    return reply;
}

std::string TestPeer::attempt(const std::string& cmd, Json fields) {
    const Json reply = ask(cmd, std::move(fields));
    return reply["ok"] == true ? "ok" : reply["error"]["code"].get<std::string>();
}

Json TestPeer::must(const std::string& cmd, Json fields) {
    Json reply = ask(cmd, std::move(fields));
    INFO(cmd << ": " << reply.dump());
    REQUIRE(reply["ok"] == true);
    return reply;
}

std::vector<Json> TestPeer::all(const std::string& type) const {
    std::vector<Json> found;
    std::ranges::copy_if(heard, std::back_inserter(found),
                         [&](const Json& each) { return each.value("type", "") == type; });
    return found;
}

Json TestPeer::last(const std::string& type) const {
    const auto newest_first = std::views::reverse(heard);
    const auto found =
        std::ranges::find_if(newest_first, [&](const Json& each) { return each.value("type", "") == type; });
    if (found == newest_first.end()) FAIL("there was no message " << type);
    return *found;
}

std::string TestPeer::prompt() const {
    const Json asked = last("update")["asked"];
    return asked.is_null() ? "" : asked["prompt"].get<std::string>();
}

Rig::Rig(bool is_public) : is_public_(is_public) {
    restart();
}

Rig::~Rig() = default;

void Rig::restart() {
    lounge_.reset();
    lounge_ = open_lounge({monopoly::online_game(), catan::online_game()}, {folder_.path(), is_public_});
    lounge_->on_start([] {});
}

TestPeer& Rig::connect(net::Caller caller) {
    TestPeer& peer = peers_.emplace_back(*this, std::move(caller));
    lounge_->on_open(peer, now_);
    return peer;
}

void Rig::drop(TestPeer& peer) {
    lounge_->on_close(peer, now_);
    run();
}

std::vector<TestPeer*> Rig::seat(Json table, const std::vector<std::string>& names, const std::string& view) {
    std::vector<TestPeer*> seated{&connect()};
    table["protocol"] = 1;
    code = seated[0]->must("create", table)["table"];
    seated[0]->must("join", {{"protocol", 1}, {"table", code}, {"name", names[0]}, {"view", view}});
    for (std::size_t at = 1; at < names.size(); ++at)
        seated.push_back(&join({{"name", names[at]}, {"view", view}}));
    return seated;
}

TestPeer& Rig::join(Json fields) {
    TestPeer& peer = connect();
    fields.update({{"protocol", 1}, {"table", code}});
    peer.must("join", fields);
    return peer;
}

TestPeer& Rig::come_back(const TestPeer& earlier, Json fields) {
    fields["token"] = earlier.token;
    return join(fields);
}

void Rig::deliver(TestPeer& peer, const std::string& text) {
    lounge_->on_message(peer, text, now_);
    run();
}

void Rig::run() {
    while (lounge_->run(now_) <= now_) {
    }
}

void Rig::pass(double seconds) {
    const auto end = now_ + std::chrono::round<net::Clock::duration>(std::chrono::duration<double>(seconds));
    // It runs only when it has asked to, so a deadline that it forgets is a failure.
    for (auto due = lounge_->run(now_); due <= end; due = lounge_->run(now_)) now_ = std::max(now_, due);
    now_ = end;
}

void Rig::work_until(const std::function<bool()>& done) {
    for (run(); !done(); run()) {
        REQUIRE(!repeatable_.work.empty());
        for (const auto& work : std::exchange(repeatable_.work, {})) work();
    }
}

void Rig::play_until(const std::vector<TestPeer*>& peers, const std::function<bool()>& done) {
    const auto asked = [&] {
        return std::ranges::find_if(peers, [](const TestPeer* each) { return !each->actions().empty(); });
    };
    for (int moves = 0; moves < 5'000; ++moves) {
        work_until([&] { return done() || asked() != peers.end(); });
        if (done()) return;
        const Json actions = (*asked())->actions();
        Json chosen = actions.front();
        for (const char* type : {"end_turn", "roll", "pass", "decline", "reject"}) {
            if (std::ranges::count(actions, Json{{"type", type}}) > 0) chosen = {{"type", type}};
        }
        REQUIRE((*asked())->act(chosen) == "ok");
    }
    FAIL("the game never got there");
}

}  // namespace parlor::online
