#pragma once

#include "host/bots.hpp"
#include "host/broadcaster.hpp"
#include "host/hints.hpp"
#include "host/host.hpp"
#include "match/simulation/last_round.hpp"

namespace parlor {

/// The Host of any game.
template <Hosting H>
class MatchHost final : public Host, public Broadcaster<H> {
    using Base = Broadcaster<H>;
    using typename Base::Connection;
    using typename Base::OwnSession;
    using typename Base::Played;
    using Game = typename H::Game;
    using Types = typename H::Types;

public:
    explicit MatchHost(std::unique_ptr<Session> session)
        : session_(std::move(session)), typed_(OwnSession::of(*session_)), match_(typed_.match()) {}

    const Session& session() const override { return *session_; }
    void point_out(const std::vector<MoveToMark>& moves) override { this->tell_marks(moves); }

    void advance(std::chrono::milliseconds patience) override {
        let_bot_think();
        for (Connection& each : this->connections()) {
            for (auto* work : {&each.hint, &each.answer}) {
                if (!*work || !(*work)->ready(patience)) continue;
                each.news.push_back((*work)->take());
                work->reset();
            }
        }
        if (!this->all_shown()) return;

        const Pending next = match_.pending();
        if (next.kind == Pending::Kind::over) {
            this->restart_where_sight_has_changed();
        } else if (is_stalemate()) {
            require(this->take(typename Played::Adjournment{}));
        } else if (next.kind == Pending::Kind::dice) {
            if (thrower() == Seat::none) require(throw_dice(std::nullopt));
        } else if (next.is_chance()) {
            require(this->take(match_.random_outcome()));
        } else if (bot_ && bot_->job.ready(patience)) {
            const BotMove move = bot_->job.take();
            bot_.reset();
            require(this->take(typename Played::Move{next.seat, move.action, move.reason}));
        }
    }

    bool run_clock(double seconds) override {
        if (!match_.clock_runs()) return false;
        const std::optional<int> before = session_->seconds_left();
        session_->run_clock(seconds);
        if (session_->seconds_left() == 0) {
            // Dice that have left the hand still fly as they were flung.
            if (fling_ && fling_->revision == this->revision()) ++fling_->revision;
            require(this->take(typename Played::TimeCall{}));
            return true;
        }
        if (session_->seconds_left() == before) return false;
        this->tell_status();
        return true;
    }

private:
    using BotMove = Decision<typename Game::Action>;

    /// A bot's work holds for one revision and one set of people who want no offers.
    struct BotAtWork {
        Revision revision;
        SeatSet left_in_peace;
        Job<BotMove> job;
    };

    /// A fling holds for the throw that is pending at one revision.
    struct AwaitedFling {
        Revision revision;
        dice::Fling fling;
    };

    const OwnSession& whole() const override { return typed_; }
    Played& present() override { return match_; }
    std::size_t position() const override { return match_.log().size(); }
    const Setup& setup() const { return session_->setup(); }
    SeatSet seats_of(const Connection& connection) const { return connection.seats & setup().humans(); }

    void complete(Status& status, const Connection& connection) const override {
        const SeatSet local = status.seating.local = seats_of(connection);
        // Bots have no secrets from someone who only watches them.
        status.seating.in_sight = status.over() || setup().humans().empty() ? setup().everyone() : local;
        if (is_in(local, match_.undoer())) status.undoer = match_.undoer();
        if (is_in(local, thrower())) status.thrower = thrower();
        for (const Seat seat : local) status.standing_orders[seat] = session_->standing_orders()[seat];
    }

    static bool is_in(SeatSet seats, Seat seat) {
        return index(seat) >= 0 && index(seat) < max_seats && seats.contains(seat);
    }

    bool is_asked(const Connection& connection) const {
        return match_.pending().kind == Pending::Kind::decision &&
               is_in(seats_of(connection), match_.pending().seat);
    }

    /// Only a screen that stands for every seat may change the game for all.
    bool runs_the_table(const Connection& connection) const {
        return (connection.seats & setup().everyone()) == setup().everyone();
    }

    /// The person who must say what their real dice show, or Seat::none.
    Seat thrower() const {
        const Pending next = match_.pending();
        const bool real = setup().real_dice && !Game::deals_rolls(match_.rules());
        return real && next.kind == Pending::Kind::dice && setup().humans().contains(next.seat) ? next.seat
                                                                                                : Seat::none;
    }

    /// With no person left to end it, a game of bots could go on for ever.
    bool is_stalemate() const {
        return match_.state().round > last_round_for_bots(Game::round_limit(match_.rules())) &&
               !seats_playing<H>(match_.state()).meets(setup().humans());
    }

    /// Resolves the pending throw: as `fixed`, or else as the dice fall.
    Verdict throw_dice(std::optional<Roll> fixed) {
        if (fixed && !fixed->valid()) return Refusal{"bad_dice", phrase("A die shows 1 to 6.")};
        const int count = Game::dice_due(match_.rules(), match_.state());
        if (fixed && fixed->count() != count)
            return Refusal{"bad_dice", phrase("That is not the number of dice in this throw.")};
        const bool flung = fling_ && fling_->revision == this->revision();
        dice::Throw thrown = dice::throw_dice(match_.chance_stream(), count,
                                              flung ? std::optional(fling_->fling) : std::nullopt);
        if (Game::deals_rolls(match_.rules())) fixed = std::get<Roll>(match_.random_outcome());
        if (fixed) thrown = dice::turned_to_show(std::move(thrown), *fixed);
        const typename Game::Outcome roll = fixed.value_or(thrown.roll);
        return this->take(roll, std::move(thrown));
    }

    Brief brief_for(Level level) const {
        Brief brief = match_.brief(level);
        brief.left_in_peace = seats_left_in_peace(setup());
        brief.turns_left = session_->turns_left();
        return brief;
    }

    /// A bot begins as soon as its decision is pending, and so thinks while the last step is being shown.
    void let_bot_think() {
        const auto [kind, seat] = match_.pending();
        if (kind != Pending::Kind::decision || !setup()[seat].controller.is_bot()) return bot_.reset();
        const Brief brief = brief_for(setup()[seat].controller.level());
        if (bot_ && bot_->revision == this->revision() && bot_->left_in_peace == brief.left_in_peace) return;
        bot_.emplace(BotAtWork{
            this->revision(), brief.left_in_peace,
            Job<BotMove>(bot_thinking<Game>(match_.rules(), match_.view(), match_.memory(), brief))});
    }

    Verdict submit(Connection& from, Seat seat, const typename Types::Action& action,
                   Revision revision) override {
        if (!is_in(seats_of(from), seat)) return not_this_screen;
        if (revision != this->revision()) return stale_move;
        return this->take(typename Played::Move{seat, action});
    }

    Verdict ask(Connection& from, const typename Types::Question& question) override {
        if (!is_asked(from)) return not_this_screen;
        const Thinking<typename Types::Answer> think = H::think_about(question, match_, setup());
        if (!think) return bad_question;
        from.answer.emplace(
            [think](const std::stop_token& stop) { return News<Types>{Reply<Types>{think(stop)}}; });
        return std::nullopt;
    }

    Verdict obey(Connection& from, const Command& command) override {
        return std::visit([&](const auto& each) { return carry_out(from, each); }, command);
    }

    /// The connection deals with this one itself.
    static Verdict carry_out(Connection& /*from*/, command::Shown /*shown*/) { return std::nullopt; }

    Verdict carry_out(Connection& from, command::AskForHint /*ask*/) {
        if (!is_asked(from)) return not_this_screen;
        from.hint.emplace(
            [think = hint_thinking<Game>(match_.rules(), match_.view(), match_.memory(),
                                         brief_for(Level::expert))](const std::stop_token& stop) {
                return News<Types>{Suggestion<Types>{think(stop)}};
            });
        return std::nullopt;
    }

    Verdict carry_out(Connection& from, command::EnterRoll entry) {
        return is_in(seats_of(from), thrower()) ? throw_dice(entry.roll) : not_this_screen;
    }

    Verdict carry_out(Connection& from, const command::FlingDice& hand) {
        if (!is_asked(from)) return not_this_screen;
        if (!dice::is_finite(hand.fling))
            return Refusal{"bad_fling", phrase("A fling's place and speed must be numbers.")};
        fling_ = {this->revision() + 1, hand.fling};
        return std::nullopt;
    }

    Verdict carry_out(Connection& from, command::Undo /*undo*/) {
        if (!is_in(seats_of(from), match_.undoer())) return not_this_screen;
        session_->undo();
        this->restart_all();
        return std::nullopt;
    }

    Verdict carry_out(Connection& from, command::Adjourn /*adjourn*/) {
        return runs_the_table(from) ? this->take(typename Played::Adjournment{}) : not_this_screen;
    }

    Verdict carry_out(Connection& from, const command::HandOver& change) {
        if (!is_in(from.seats & setup().everyone(), change.seat)) return not_this_screen;
        session_->hand_over(change.seat, change.controller);
        this->restart_all();
        return std::nullopt;
    }

    Verdict carry_out(Connection& from, const command::SetSwitch& change) {
        if (change.seat == Seat::none ? !runs_the_table(from) : !is_in(seats_of(from), change.seat))
            return not_this_screen;
        session_->set_switch(change.seat, change.id, change.on);
        this->tell_status();
        return std::nullopt;
    }

    Verdict carry_out(Connection& from, command::UseRealDice use) {
        if (!runs_the_table(from)) return not_this_screen;
        session_->use_real_dice(use.on);
        this->tell_status();
        return std::nullopt;
    }

    Verdict carry_out(Connection& from, const command::SetStandingOrder& change) {
        if (!is_in(seats_of(from), change.seat)) return not_this_screen;
        session_->set_standing_order(change.seat, change.order);
        this->tell_status();
        return std::nullopt;
    }

    std::unique_ptr<Session> session_;
    OwnSession& typed_;
    Played& match_;
    std::optional<BotAtWork> bot_;
    std::optional<AwaitedFling> fling_;
};

}  // namespace parlor
