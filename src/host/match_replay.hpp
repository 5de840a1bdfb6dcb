#pragma once

#include "host/broadcaster.hpp"
#include "host/host.hpp"

namespace parlor {

/// The Replay of any game. It opens at the start.
template <Hosting H>
class MatchReplay final : public Replay, public Broadcaster<H> {
    using Base = Broadcaster<H>;
    using typename Base::Connection;
    using typename Base::OwnSession;
    using typename Base::Played;

public:
    explicit MatchReplay(std::shared_ptr<const Session> session)
        : session_(std::move(session)), typed_(OwnSession::of(*session_)), match_(typed_.match().from(0)) {}

    void advance() override {
        if (at_limit() || !this->all_shown()) return;
        const typename Played::Step& step = typed_.match().log()[position()];
        const auto* outcome = std::get_if<typename H::Game::Outcome>(&step);
        std::optional<dice::Throw> thrown;
        // The same stream gives the throw that was seen in play, unless that was flung, so the pips are
        // turned.
        if (const Roll* roll = std::get_if<Roll>(outcome))
            thrown = dice::turned_to_show(dice::throw_dice(match_.chance_stream(), roll->count()), *roll);
        require(this->take(step, std::move(thrown)));
    }

    void seek(std::size_t steps) override {
        skipped_ = limit_ = std::min(steps, session_->steps());
        match_ = typed_.match().from(skipped_);
        this->restart_all();
    }

    void play_until(std::size_t steps) override { limit_ = std::clamp(steps, position(), session_->steps()); }
    bool at_limit() const override { return position() == limit_; }
    void show_hands(SeatSet seats) override { open_hands_ = seats; }
    void point_out(const std::vector<MoveToMark>& moves) override { this->tell_marks(moves); }

private:
    const OwnSession& whole() const override { return typed_; }
    Played& present() override { return match_; }
    std::size_t position() const override { return skipped_ + match_.log().size(); }

    void complete(Status& status, const Connection& /*connection*/) const override {
        status.seating.replay = true;
        status.seating.in_sight = session_->over() ? status.seating.everyone() : open_hands_;
    }

    std::shared_ptr<const Session> session_;
    const OwnSession& typed_;
    Played match_;
    std::size_t skipped_ = 0;  ///< The steps that come before the start of `match_`.
    std::size_t limit_ = 0;
    SeatSet open_hands_;
};

}  // namespace parlor
