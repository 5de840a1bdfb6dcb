#pragma once

#include <utility>

#include "core/overloaded.hpp"
#include "feed/feed.hpp"
#include "scene/advice/adviser.hpp"
#include "scene/online/catch_up.hpp"
#include "scene/online/outbox.hpp"
#include "scene/recap_keeper.hpp"
#include "scene/table_base.hpp"
#include "scene/timeline.hpp"

namespace parlor::scene {

/// What every game's table has: a feed, the timeline that shows it, the dice, the log and hints. A game adds
/// its board, its panels, and how it times, tells and sounds each event.
template <FeedTypes Types>
class FeedTable : public TableBase,
                  protected Adviser<Types>,
                  private Timeline<typename Types::Event, typename Types::View>::Presenter {
public:
    void send(const Command& command) final {
        if (std::holds_alternative<command::Adjourn>(command)) {
            skip();
            close_panels();
        }
        require(feed_.send(command));
        receive();
        if (std::holds_alternative<command::Undo>(command)) undone_ = true;
    }

    Seat asked() const final {
        return !interrupted() && outbox_.empty() && !unasked_move() ? local_decider() : Seat::none;
    }

    const std::vector<RecapLine>& recap() final {
        return recap_.lines(status_, asked(),
                            [this](const View& before, Seat seat) { return changes(before, seat); });
    }

    void receive() final {
        while (true) {
            while (std::optional<News<Types>> news = feed_.next())
                std::visit([this](auto& each) { this->take(std::move(each)); }, *news);
            const auto settled = outbox_.settle(feed_, status_, local_decider());
            if (!settled) return;
            on_settled(settled->move, settled->moved_on);
        }
    }

    void update(float seconds, Pace pace) final {
        if (online()) {
            pace = catch_up_.pace(pace, timeline_.whole_seconds_left());
            if (catch_up_.puts_card_away(timeline_.held(), seconds, timeline_.whole_seconds_left()))
                timeline_.release();
        }
        hurried_ = pace.speed >= hurried_speed;
        if (const std::optional<Move> move = animating() || status_.held_up ? std::nullopt : unasked_move()) {
            play(move->seat, std::span(&move->action, 1));
        } else {
            if (pace.instant) skip();
            timeline_.advance(seconds * pace.speed);
            timeline_.rest_on(latest_);
        }
        const bool will_ask = (local_decider() != Seat::none && !unasked_move()) || awaits_another_screen();
        stage_.camera().director().follow(
            {status_.seating.local.empty() || only_bots_left(), pace.speed,
             will_ask ? timeline_.seconds_left() / pace.speed : Audience::never});
        if (!animating()) require(feed_.send(command::Shown{status_.revision}));
        announce(seconds, timeline_.shown().turn);
        if (hint_.take_request()) send(command::AskForHint{});
        this->set_up_clicked_move();
    }

    void skip() final {
        timeline_.skip();
        timeline_.rest_on(latest_);
    }

    bool animating() const final { return !timeline_.idle(); }

    bool waiting() const final {
        if (animating()) return timeline_.held() && timeline_.fading().empty() && !online();
        if (!timeline_.fading().empty()) return false;
        if (status_.over() || status_.thrower != Seat::none || !outbox_.empty()) return true;
        if (asked() != Seat::none) return !hint_.awaited() && !open_question_;
        return awaits_another_screen() && !unasked_move();
    }

    bool at_rest() const final { return !animating() && timeline_.fading().empty(); }

    bool only_bots_left() const final {
        for (const Seat seat : status_.seating.everyone()) {
            if (!status_.seating[seat].controller.is_bot() && Types::playing(timeline_.shown(), seat))
                return false;
        }
        return true;
    }

    bool bots_turn() const final {
        const Seat turn = timeline_.shown().turn;
        return turn != Seat::none && status_.seating[turn].controller.is_bot();
    }

    void end_idle_turns(bool on) final { ends_idle_turns_ = on; }

protected:
    using Action = typename Types::Action;
    using Event = typename Types::Event;
    using View = typename Types::View;
    using Moment = scene::Moment<Event, View>;
    using Move = typename Outbox<Types>::Move;

    /// The feed must outlive the table. The game's own constructor ends by calling `receive`.
    FeedTable(Stage& stage, Feed<Types>& feed, TrayPlace tray)
        : TableBase(stage, tray), Adviser<Types>(hint_, pointed_out_), timeline_(*this), feed_(feed) {}

    /// The game as the host last told it, which is ahead of the timeline while events play.
    const View& latest() const { return latest_; }

    /// The people at this screen who may decide now. Only an online table asks several at once.
    SeatSet local_deciders() const {
        SeatSet seats = status_.asked_early;
        if (status_.pending.kind == Pending::Kind::decision && !early_answer(status_.pending.seat))
            seats.insert(status_.pending.seat);
        return (seats & status_.seating.local) - company_.stand_ins;
    }

    /// The one of them who is asked first, whether or not all before that has been shown.
    Seat local_decider() const {
        const SeatSet seats = local_deciders();
        if (seats.empty()) return Seat::none;
        return seats.contains(status_.pending.seat) ? status_.pending.seat : seats.front();
    }

    std::optional<Action> early_answer(Seat seat) const { return feed_.early_answer(seat); }
    /// The last move that has been made here, until an online host has dealt with it.
    std::optional<Move> move_on_its_way() const { return outbox_.last(); }

    /// Makes legal moves for the `local_decider`, one after another.
    void play(const std::vector<Action>& actions) { play(local_decider(), actions); }

    /// Its answer comes to `on_answer`, unless the game moves on or another question is asked first.
    void ask(const typename Types::Question& question) {
        require(feed_.ask(question));
        open_question_ = question;
    }
    const std::optional<typename Types::Question>& open_question() const { return open_question_; }

    /// The move to make for the `local_decider`, if there is no need to ask.
    virtual std::optional<Action> automatic_move() const = 0;
    /// A move that is ready for another seat of this screen, and that an online host takes ahead of its time.
    virtual std::optional<Move> early_move() const { return std::nullopt; }
    /// End turn, if the `local_decider` has nothing else to do, and if ending it at once tells no secret.
    virtual std::optional<Action> idle_turn_end() const = 0;
    /// The move that throws the dice, if the person who is asked may make it now.
    virtual std::optional<Action> roll_move() const = 0;
    virtual void on_answer(const typename Types::Answer& /*answer*/) {}
    /// What has changed for a seat, in whole sentences; empty if nothing has.
    virtual Message changes(const View& before, Seat seat) const = 0;
    /// The host has dealt with a move. Unless the game has `moved_on`, it was refused, lost or an early
    /// answer.
    virtual void on_settled(const Move& move, bool moved_on) = 0;
    /// Whether the `local_decider` must wait for what is being shown.
    virtual bool interrupted() const { return animating(); }

    // The log's first lines, and its lines for an event.
    virtual void introduce(const View& start) = 0;
    virtual void tell(const Event& event, const View& after, Reason reason) = 0;

    virtual Timing timing_of(const Event& event, float throw_seconds) const = 0;
    /// The moment's time has moved on from `earlier`.
    virtual void animate(const Moment& moment, float earlier) = 0;
    /// Called once for every event, skipped or not, as it takes effect.
    virtual void land(const Moment& moment, bool skipped) = 0;

    Timeline<Event, View> timeline_;
    bool hurried_ = false;  ///< So fast that the small sounds would be a rattle.

private:
    static constexpr float hurried_speed = 3;

    void play(Seat seat, std::span<const Action> actions) {
        if (online()) {
            outbox_.submit(feed_, status_, seat, actions);
            return receive();
        }
        for (const Action& action : actions) {
            require(feed_.submit(seat, action, status_.revision));
            receive();
            on_settled({seat, action}, true);
        }
    }

    std::optional<Move> unasked_move() const {
        const Seat seat = local_decider();
        std::optional<Action> action = seat == Seat::none ? std::nullopt : automatic_move();
        // A turn that was taken back must not end again at once.
        if (!action && seat != Seat::none && ends_idle_turns_ && !undone_) action = idle_turn_end();
        if (action) return Move{seat, *action};
        return online() ? early_move() : std::nullopt;
    }

    void offer_dice(ui::Kit& kit, bool in_reach) final {
        const std::optional<Action> roll = in_reach ? roll_move() : std::nullopt;
        if (const std::optional<Command> fling = tray_.run_hand(kit, roll ? status_.dice_due : 0)) {
            send(*fling);
            play({*roll});
        }
    }

    void on_advance(const Moment& moment, float earlier) final { animate(moment, earlier); }

    void on_contact(const Moment& moment, bool skipped) final {
        if (skipped && moment.thrown) tray_.rest_after(moment.thrown);
        tell(moment.event, moment.after, moment.reason);
        land(moment, skipped);
    }

    void take(Update<Types> update) {
        // A call of time changes nothing that is asked, so it must not take a person's panel away for a
        // frame.
        const bool moves_on = update.status.progress != status_.progress || update.status.over();
        const bool same_question = !moves_on && !animating();
        status_ = std::move(update.status);
        // A link that is down brings no hint.
        if (status_.held_up && hint_.awaited()) hint_ = {};
        if (!update.step) return;
        undone_ = false;
        const SeenStep<Types>& step = *update.step;
        Reason reason = step.reason;
        float seconds = 0;
        for (const auto& [event, after] : step.events) {
            const Timing timing = timing_of(event, step.thrown ? step.thrown->seconds() : 0);
            seconds += timing.end;
            timeline_.add({.event = event,
                           .after = after,
                           .timing = timing,
                           .reason = std::exchange(reason, {}),
                           .thrown = step.thrown});
        }
        catch_up_.note_step(seconds);
        if (same_question) timeline_.advance(0);
        if (moves_on) recap_.note(step);
        move_on_to(step.after);
        if (online()) close_overtaken_panels();
    }

    void take(Restart<Types> restart) {
        skip();
        status_ = std::move(restart.status);
        if (restart.view.dice != latest_.dice) tray_.rest_on(restart.view.dice);
        move_on_to(restart.view);
        close_panels();

        log_ = {};
        recap_ = {};
        if (restart.start) introduce(*restart.start);
        for (const SeenStep<Types>& step : restart.history) {
            Reason reason = step.reason;
            for (const auto& [event, after] : step.events) tell(event, after, std::exchange(reason, {}));
            recap_.note(step);
        }
    }

    void take(const Suggestion<Types>& hint) { this->take_advice(hint); }
    void take(const Marking<Types>& marking) { this->take_advice(marking); }

    void take(const Reply<Types>& reply) {
        open_question_.reset();
        on_answer(reply.answer);
    }

    void move_on_to(const View& view) {
        latest_ = view;
        timeline_.rest_on(latest_);
        forget_advice();
        open_question_.reset();
    }

    Feed<Types>& feed_;
    View latest_;
    std::optional<typename Types::Question> open_question_;
    Outbox<Types> outbox_;
    CatchUp catch_up_;
    RecapKeeper<Types> recap_;
    bool ends_idle_turns_ = false;
    bool undone_ = false;
};

}  // namespace parlor::scene
