#pragma once

#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "net/service.hpp"

namespace parlor::fuzz {

/// A client's end, which holds what it is sent to the protocol.
class CheckedPeer final : public net::Peer {
public:
    explicit CheckedPeer(int number) : caller_{"address " + std::to_string(number % 2)} {}

    const net::Caller& caller() const override { return caller_; }
    void send(std::string text) override { unread_.push_back(std::move(text)); }
    bool congested() const override { return stalled; }
    void close() override { closed = true; }

    /// Takes in what has been sent, and throws if any of it is wrong.
    void read();

    bool stalled = false;
    bool closed = false;
    int replies_due = 0;
    std::string refusal;  ///< The last.
    std::string table;
    std::string token;
    std::int64_t revision = -1;
    Json actions = Json::array();

private:
    void read_reply(const Json& reply);
    void read_update(Json update);

    net::Caller caller_;
    std::vector<std::string> unread_;
    Json seats_ = Json::array();
};

}  // namespace parlor::fuzz
