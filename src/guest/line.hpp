#pragma once

#include <deque>

#include "core/json.hpp"
#include "net/link.hpp"

namespace parlor::guest {

/// What became of a request.
struct Response {
    enum class Kind : std::uint8_t {
        granted,
        refused,
        lost  ///< The link closed first, so the host may or may not have carried it out.
    };

    Kind kind = Kind::lost;
    const Field* reply = nullptr;  ///< Only if it was granted.
    // Only if it was refused.
    std::string code;
    Message cause;
};

/// A sentence that the host has written, on one line.
Message read_sentence(const Field& field);

/// One link after another to a host. It matches each reply to its request.
class Line {
public:
    using OnResponse = std::function<void(const Response&)>;

    void open(std::unique_ptr<net::Link> link) { link_ = std::move(link); }
    /// Every request that has had no reply is lost.
    void close();
    /// Null while there is none.
    net::Link* link() const { return link_.get(); }

    /// There must be a link.
    void request(std::string_view command, Json fields, OnResponse on_response);
    /// For a request that needs nothing but a word to the player if it fails.
    void request(std::string_view command, Json fields);
    bool awaits_reply() const { return !awaited_.empty(); }
    /// Throws an Error unless it is the reply that is due.
    void take_reply(const Field& reply);

    /// Keeps a refusal for the player to read.
    void report(Message refusal);
    std::optional<Message> take_report();

private:
    std::unique_ptr<net::Link> link_;
    std::deque<OnResponse> awaited_;
    std::uint64_t requests_sent_ = 0;  ///< The latest one's id.
    std::deque<Message> reports_;
};

}  // namespace parlor::guest
