#include <utility>

#include "net/hub.hpp"

namespace parlor::net {
namespace {

class LocalConnection final : public Connection, public std::enable_shared_from_this<LocalConnection> {
public:
    LocalConnection(Hub& hub, std::shared_ptr<Mailbox> mailbox) : hub_(hub), mailbox_(std::move(mailbox)) {}

    void start() {
        hub_.connections.insert(shared_from_this());
        mailbox_->open();
        hub_.service.on_open(*this, Clock::now());
        hub_.ask_for_run();
        mailbox_->attach([post = hub_.post, weak = weak_from_this()] {
            post([weak] {
                if (const auto self = weak.lock()) self->look();
            });
        });
        look();
    }

    const Caller& caller() const override { return caller_; }

    void send(std::string text) override {
        if (!closing_ && !mailbox_->deliver(std::move(text))) close();
    }

    bool congested() const override {
        // The link is read on another thread, so this is the only sure place to learn that a drain is owed.
        const bool is_congested = mailbox_->is_congested();
        owes_drain_ = owes_drain_ || is_congested;
        return is_congested;
    }

    void close() override {
        if (!std::exchange(closing_, true)) hub_.post([self = shared_from_this()] { self->drop(); });
    }

    void watch(Clock::time_point /*now*/) override {}

    void drop() override {
        const auto self = shared_from_this();
        if (hub_.connections.erase(self) == 0) return;
        closing_ = true;
        mailbox_->close(msg("The host closed the connection."));
        hub_.service.on_close(*this, Clock::now());
        hub_.ask_for_run();
    }

private:
    void look() {
        while (const std::optional<std::string> text = mailbox_->next_to_send()) {
            if (closing_) return;
            hub_.service.on_message(*this, *text, Clock::now());
            hub_.ask_for_run();
        }
        if (closing_) return;
        if (mailbox_->is_abandoned()) return close();
        if (owes_drain_ && !mailbox_->is_congested()) {
            owes_drain_ = false;
            hub_.service.on_drained(*this);
            hub_.ask_for_run();
        }
    }

    Hub& hub_;
    std::shared_ptr<Mailbox> mailbox_;
    Caller caller_{"this program", Caller::Place::this_program};
    bool closing_ = false;
    mutable bool owes_drain_ = false;
};

}  // namespace

void serve_mailbox(Hub& hub, std::shared_ptr<Mailbox> mailbox) {
    std::make_shared<LocalConnection>(hub, std::move(mailbox))->start();
}

}  // namespace parlor::net
