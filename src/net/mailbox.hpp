// What a Link shares with the thread that carries its messages.
#pragma once

#include <deque>
#include <mutex>

#include "net/link.hpp"

namespace parlor::net {

/// Any thread may call any function.
class Mailbox {
public:
    explicit Mailbox(Bell bell) : bell_(std::move(bell)) {}

    /// The user's end. The bell does not ring once that is gone.
    static std::unique_ptr<Link> link_to(std::shared_ptr<Mailbox> mailbox);

    /// `nudge` is called now, and then until `close`: when there is something to send, when the link is
    /// abandoned, and when it stops being congested. It must only queue work.
    void attach(std::function<void()> nudge);
    void open();
    /// The first failure is the one that stays.
    void close(const Message& failure);
    /// Closes it instead, and returns false, if too much is unread.
    bool deliver(std::string text);

    std::optional<std::string> next_to_send();
    /// Whether the Link is gone, and all that it sent has been taken.
    bool is_abandoned() const;
    bool is_congested() const;

private:
    class End;

    void ring();

    mutable std::mutex mutex_;
    Link::Stage stage_ = Link::Stage::connecting;
    Message failure_;
    std::deque<std::string> unread_;
    std::size_t unread_bytes_ = 0;
    std::deque<std::string> unsent_;
    bool abandoned_ = false;
    std::function<void()> nudge_;

    std::mutex bell_mutex_;  ///< Apart from the other, so that the bell may use the link.
    Bell bell_;
};

/// What a message counts for in a queue. An empty one takes memory too.
inline std::size_t queued_size(const std::string& text) {
    return text.size() + sizeof(std::string);
}

}  // namespace parlor::net
