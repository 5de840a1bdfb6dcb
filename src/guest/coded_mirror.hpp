// The Mirror of any game. It is slow to compile: include it in one source file a game.
#pragma once

#include "core/pool.hpp"
#include "guest/checked_game.hpp"
#include "guest/hint_fields.hpp"
#include "guest/mirror.hpp"

namespace parlor::guest {

template <Mirroring M>
class CodedMirror final : public MirrorOf<typename M::Types>, private Feed<typename M::Types> {
    using Types = typename M::Types;
    using Action = typename Types::Action;
    using Move = typename Match<typename M::Game>::Move;

public:
    CodedMirror(const Field& beginning, const Place& place)
        : MirrorOf<Types>(place), game_(this->kind(), beginning, this->setup(), this->seats()) {}

    Feed<Types>& connect() override {
        news_.clear();
        answer_.reset();
        news_.emplace_back(restart());
        return *this;
    }

    void take_hint(const Field& hint) override {
        Suggestion<Types> suggestion;
        for (const Field& each : hinted_moves(hint)) {
            const Move move = game_.read_answer(each);
            if (!this->is_own(move.seat)) each["seat"].fail(msg("this seat is not asked"));
            suggestion.moves.push_back(
                {move.action, read_reason<typename M::Codec>(each), hinted_chance(each)});
        }
        post(std::move(suggestion));
    }

private:
    /// A table that is this far behind is given a Restart instead, so news that nobody takes is bounded.
    static constexpr std::size_t most_news = 400;

    const typename Types::Rules& rules() const override { return game_.codec().rules(); }
    const typename Types::Content& content() const override { return game_.codec().content(); }
    std::optional<Action> early_answer(Seat seat) const override { return game_.early_answer(seat); }
    Verdict send(const Command& command) override { return this->obey(command); }

    std::optional<News<Types>> next() override {
        if (!news_.empty()) {
            std::optional<News<Types>> oldest = std::move(news_.front());
            news_.pop_front();
            return oldest;
        }
        // A Restart cuts animations short, so the hands are turned up only after the last one.
        const bool turns_up = this->record() && !turned_up_ && this->shown() == this->revision();
        if ((restart_is_due_ || turns_up) && !this->is_far_behind()) return restart();
        if (!answer_ || !answer_->ready()) return std::nullopt;
        Reply<Types> reply{answer_->take()};
        answer_.reset();
        return reply;
    }

    Verdict submit(Seat seat, const Action& action, Revision revision) override {
        if (!this->is_own(seat)) return not_this_screen;
        if (!this->continues_run(revision)) {
            const Verdict refusal = game_.check(seat, action);
            const bool is_late = revision != this->revision() || game_.answered().contains(seat);
            const bool is_held_up = status().held_up;
            if (refusal && !is_late && !is_held_up) return refusal;
            // A late move that is still legal may answer a question that is still open. The host knows.
            if (refusal || is_held_up) {
                tell_status(true);
                return std::nullopt;
            }
        }
        this->send_move(as_queued({seat, action}), revision);
        tell_status(false);
        return std::nullopt;
    }

    Verdict ask(const typename Types::Question& question) override {
        const Pending next = game_.match().now().pending();
        const bool is_asked = next.kind == Pending::Kind::decision && this->is_own(next.seat);
        const auto think = is_asked ? M::think_about(question, game_.match().now(), this->setup()) : nullptr;
        if (think) {
            answer_.emplace(think);
            return std::nullopt;
        }
        // The table could not know better if it has news to take.
        return restart_is_due_ || !news_.empty() ? Verdict{} : bad_question;
    }

    bool over() const override { return game_.match().now().pending().kind == Pending::Kind::over; }

    Status status() const override {
        const auto& now = game_.match().now();
        Status status = status_of(game_.beginning(), now);
        this->complete(status);
        status.steps = game_.match().log().size();
        status.seconds_left =
            std::min(status.seconds_left.value_or(INT32_MAX), now.time_called() ? 0 : now.time_limit());
        if (now.time_limit() == 0) status.seconds_left.reset();
        if (turned_up_) status.seating.in_sight = status.seating.everyone();
        if (this->is_own(game_.undoer())) status.undoer = game_.undoer();
        if (status.over()) status.standings = game_.codec().standings(now.state());
        status.asked_early = M::asked_early(now.state()) - game_.answered();
        // The host is about to play the answer that it holds, so the seat must not be asked again.
        if (this->is_own(status.pending.seat) && game_.answered().contains(status.pending.seat))
            status.held_up = true;
        return status;
    }

    Restart<Types> restart() {
        restart_is_due_ = this->is_far_behind();
        turned_up_ = this->record() != nullptr;
        told_ = status();
        if (!turned_up_) return retell<M>(told_, game_.match());
        using OwnSession = SessionOf<typename M::Game, typename Types::Content>;
        return retell<M>(told_, OwnSession::of(*this->record()).match());
    }

    bool tell_status(bool again) override {
        Status now = status();
        if (!again && !step_ && now == told_) return false;
        told_ = std::move(now);
        post(Update<Types>{told_, std::exchange(step_, {})});
        return true;
    }

    void post(News<Types> news) {
        if (news_.size() == most_news || this->is_far_behind()) restart_is_due_ = true;
        if (!restart_is_due_) news_.push_back(std::move(news));
    }

    std::optional<MoveQueue::Move> take_step(const Field& update) override {
        step_ = game_.take_step(update, !restart_is_due_ && !this->is_far_behind());
        answer_.reset();
        const auto* move = std::get_if<Move>(&game_.match().log().back());
        return move != nullptr ? std::optional(as_queued(*move)) : std::nullopt;
    }

    void take_undo(const Field& seat) override {
        game_.take_undo(seat);
        answer_.reset();
        restart_is_due_ = true;
    }

    SeatSet take_early_answers(const Field& waiting) override {
        game_.take_early_answers(waiting);
        return game_.answered();
    }

    std::unique_ptr<Session> checked_record(const Field& record) const override {
        return game_.read_record(record);
    }

    MoveQueue::Move as_queued(const Move& move) const {
        return {move.seat, to_line(game_.codec().write(move.action))};
    }

    CheckedGame<M> game_;
    std::optional<SeenStep<Types>> step_;  ///< It has just been taken, and goes with the next status.
    Status told_;
    std::deque<News<Types>> news_;
    bool restart_is_due_ = true;  ///< It follows the news, and stands for all that has happened since.
    bool turned_up_ = false;
    std::optional<Job<typename Types::Answer>> answer_;
};

template <Mirroring M>
MirroredGame mirrored_game_of(const GameKind& kind) {
    return {&kind, [](const Field& beginning, const Place& place) -> std::shared_ptr<Mirror> {
                return std::make_shared<CodedMirror<M>>(beginning, place);
            }};
}

}  // namespace parlor::guest
