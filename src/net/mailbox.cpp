#include "net/mailbox.hpp"

#include <utility>

namespace parlor::net {

class Mailbox::End final : public Link {
public:
    explicit End(std::shared_ptr<Mailbox> box) : box_(std::move(box)) {}

    ~End() override {
        const std::scoped_lock lock(box_->bell_mutex_, box_->mutex_);
        box_->bell_ = nullptr;
        box_->abandoned_ = true;
        nudge();
    }

    Stage stage() const override {
        const std::scoped_lock lock(box_->mutex_);
        return box_->stage_;
    }

    Message failure() const override {
        const std::scoped_lock lock(box_->mutex_);
        return box_->failure_;
    }

    void send(std::string text) override {
        const std::scoped_lock lock(box_->mutex_);
        if (box_->stage_ == Stage::closed) return;
        box_->unsent_.push_back(std::move(text));
        nudge();
    }

    std::optional<std::string> receive() override {
        const std::scoped_lock lock(box_->mutex_);
        if (box_->unread_.empty()) return std::nullopt;
        std::string text = std::move(box_->unread_.front());
        box_->unread_.pop_front();
        const bool was_congested = box_->unread_bytes_ > congested_bytes;
        box_->unread_bytes_ -= queued_size(text);
        if (was_congested && box_->unread_bytes_ <= congested_bytes) nudge();
        return text;
    }

private:
    void nudge() const {
        if (box_->nudge_) box_->nudge_();
    }

    std::shared_ptr<Mailbox> box_;
};

std::unique_ptr<Link> Mailbox::link_to(std::shared_ptr<Mailbox> mailbox) {
    return std::make_unique<End>(std::move(mailbox));
}

void Mailbox::attach(std::function<void()> nudge) {
    const std::scoped_lock lock(mutex_);
    nudge_ = std::move(nudge);
    nudge_();
}

void Mailbox::open() {
    {
        const std::scoped_lock lock(mutex_);
        if (stage_ != Link::Stage::connecting) return;
        stage_ = Link::Stage::open;
    }
    ring();
}

void Mailbox::close(const Message& failure) {
    {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(stage_, Link::Stage::closed) == Link::Stage::closed) return;
        failure_ = failure;
        nudge_ = nullptr;
        unsent_.clear();
    }
    ring();
}

bool Mailbox::deliver(std::string text) {
    std::unique_lock lock(mutex_);
    if (stage_ == Link::Stage::closed) return false;
    if (unread_bytes_ + queued_size(text) > most_unread_bytes) {
        lock.unlock();
        close(msg("The host sent more than Parlor could keep up with."));
        return false;
    }
    unread_bytes_ += queued_size(text);
    unread_.push_back(std::move(text));
    lock.unlock();
    ring();
    return true;
}

std::optional<std::string> Mailbox::next_to_send() {
    const std::scoped_lock lock(mutex_);
    if (unsent_.empty()) return std::nullopt;
    std::string text = std::move(unsent_.front());
    unsent_.pop_front();
    return text;
}

bool Mailbox::is_abandoned() const {
    const std::scoped_lock lock(mutex_);
    return abandoned_ && unsent_.empty();
}

bool Mailbox::is_congested() const {
    const std::scoped_lock lock(mutex_);
    return unread_bytes_ > congested_bytes;
}

void Mailbox::ring() {
    const std::scoped_lock lock(bell_mutex_);
    if (bell_) bell_();
}

}  // namespace parlor::net
