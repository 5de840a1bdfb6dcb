#pragma once

#include <utility>

#include "core/overloaded.hpp"
#include "feed/feed.hpp"
#include "scene/game_log.hpp"
#include "scene/hint.hpp"
#include "scene/table.hpp"
#include "scene/timeline.hpp"
#include "scene/turn_sign.hpp"

namespace parlor::scene {

/// What every game's table has: a feed, the timeline that shows it, the dice, the log and hints. A game adds
/// its board, its panels, and how it times, tells and sounds each event.
template <FeedTypes Types>
class FeedTable : public Table, private Timeline<typename Types::Event, typename Types::View>::Presenter {
public:
    DiceTray& tray() final { return tray_; }
    const DiceTray& tray() const final { return tray_; }
    const Status& status() const final { return status_; }

    void send(const Command& command) final {
        if (std::holds_alternative<command::Adjourn>(command)) {
            skip();
            close_panels();
        }
        require(feed_.send(command));
        receive();
        if (std::holds_alternative<command::Undo>(command)) undone_ = true;
    }

    std::vector<Switch> switches(Seat seat) const override {
        return seat == Seat::none ? std::vector<Switch>{} : std::vector{mute_bots};
    }

    Seat asked() const final { return !animating() && !unasked_move() ? local_decider() : Seat::none; }

    const std::vector<RecapLine>& recap() final {
        const auto moment = std::pair(status_.revision, asked());
        if (std::exchange(recapped_, moment) != moment) recap_ = fresh_recap(moment.second);
        return recap_;
    }

    Message last_line() const final { return log_.last_line(); }

    void receive() final {
        while (std::optional<News<Types>> news = feed_.next())
            std::visit([this](auto& each) { this->take(std::move(each)); }, *news);
    }

    void update(float seconds, Pace pace) final {
        hurried_ = pace.speed >= hurried_speed;
        const bool is_asked = !animating() && local_decider() != Seat::none;
        if (const std::optional<Action> move = is_asked ? unasked_move() : std::nullopt) {
            play(*move);
        } else {
            if (pace.instant) skip();
            timeline_.advance(seconds * pace.speed);
            timeline_.rest_on(latest_);
        }
        const bool will_ask = local_decider() != Seat::none && !unasked_move();
        stage_.camera().director().follow(
            {status_.seating.local.empty() || only_bots_left(), pace.speed,
             will_ask ? timeline_.seconds_left() / pace.speed : Audience::never});
        if (!animating()) require(feed_.send(command::Shown{status_.revision}));
        turn_sign_.update(seconds, status_.over() ? Seat::none : timeline_.shown().turn);
        if (hint_.take_request()) send(command::AskForHint{});
    }

    void skip() final {
        timeline_.skip();
        timeline_.rest_on(latest_);
    }

    bool animating() const final { return !timeline_.idle(); }

    bool waiting() const final {
        if (animating()) return timeline_.held() && timeline_.fading().empty();
        if (!timeline_.fading().empty()) return false;
        return status_.over() || status_.thrower != Seat::none ||
               (asked() != Seat::none && !hint_.awaited() && !open_question_);
    }

    bool at_rest() const final { return !animating() && timeline_.fading().empty(); }
    void set_company(const Company& company) final { company_ = company; }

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

    void hud(ui::Kit& kit, const HudAreas& areas, bool paused) final {
        HudAreas with_hint = areas;
        with_hint.seats = static_cast<int>(status_.seating.seats.size());
        with_hint.draw_shared = [&](ui::Rect column) {
            if (!paused) hint_.draw(kit, column, areas.left);
            areas.draw_shared(column);
            turn_sign_.draw(kit, stage_.assets(), areas, status_.seating, asked());
        };
        draw_panels(kit, with_hint, paused);
        const std::optional<Action> roll = !paused && asked() != Seat::none ? roll_move() : std::nullopt;
        const int dice_in_reach = roll && !status_.seating.real_dice ? status_.dice_due : 0;
        if (const std::optional<Command> fling = tray_.run_hand(kit, dice_in_reach)) {
            send(*fling);
            play(*roll);
        }
    }

    void draw_log(ui::Kit& kit, ui::Rect rect) final { log_.draw(kit, rect, status_.seating); }
    void draw_last_events(ui::Kit& kit, ui::Rect column) final {
        log_.draw_last_events(kit, column, status_.seating);
    }

protected:
    using Action = typename Types::Action;
    using Event = typename Types::Event;
    using View = typename Types::View;
    using Moment = scene::Moment<Event, View>;

    /// The feed must outlive the table. The game's own constructor ends by calling `receive`.
    FeedTable(Stage& stage, Feed<Types>& feed, TrayPlace tray)
        : stage_(stage), tray_(stage, tray), timeline_(*this), feed_(feed) {}

    /// The game as the host last told it, which is ahead of the timeline while events play.
    const View& latest() const { return latest_; }

    /// The person at this screen who must decide next, whether or not all before it has been shown.
    Seat local_decider() const {
        const Pending next = status_.pending;
        const bool local = next.kind == Pending::Kind::decision && status_.seating.local.contains(next.seat);
        return local ? next.seat : Seat::none;
    }

    /// Makes a legal move for the `local_decider`.
    void play(const Action& action) {
        require(feed_.submit(local_decider(), action, status_.revision));
        receive();
    }

    /// Its answer comes to `on_answer`, unless the game moves on or another question is asked first.
    void ask(const typename Types::Question& question) {
        require(feed_.ask(question));
        open_question_ = question;
    }
    const std::optional<typename Types::Question>& open_question() const { return open_question_; }

    /// The move to make for the `local_decider`, if there is no need to ask.
    virtual std::optional<Action> automatic_move() const = 0;
    /// End turn, if the `local_decider` has nothing else to do, and if ending it at once tells no secret.
    virtual std::optional<Action> idle_turn_end() const = 0;
    /// The move that throws the dice, if the person who is asked may make it now.
    virtual std::optional<Action> roll_move() const = 0;
    /// The chips, the action card and whatever else is the game's own.
    virtual void draw_panels(ui::Kit& kit, const HudAreas& areas, bool paused) = 0;
    /// A sentence for a hinted move, such as "Roll the dice."
    virtual Message advise(const Action& action) = 0;
    virtual void on_answer(const typename Types::Answer& /*answer*/) {}
    /// What has changed for a seat, in whole sentences; empty if nothing has.
    virtual Message changes(const View& before, Seat seat) const = 0;
    /// Forgets whatever people were in the middle of.
    virtual void close_panels() = 0;

    // The log's first lines, and its lines for an event.
    virtual void introduce(const View& start) = 0;
    virtual void tell(const Event& event, const View& after, Reason reason) = 0;

    virtual Timing timing_of(const Event& event, float throw_seconds) const = 0;
    /// The moment's time has moved on from `earlier`.
    virtual void animate(const Moment& moment, float earlier) = 0;
    /// Called once for every event, skipped or not, as it takes effect.
    virtual void land(const Moment& moment, bool skipped) = 0;

    Stage& stage_;
    DiceTray tray_;
    GameLog log_;
    Hint hint_;
    Timeline<Event, View> timeline_;
    bool hurried_ = false;  ///< So fast that the small sounds would be a rattle.

private:
    static constexpr float hurried_speed = 3;

    std::optional<Action> unasked_move() const {
        if (local_decider() == Seat::none) return std::nullopt;
        if (std::optional<Action> move = automatic_move()) return move;
        // A turn that was taken back must not end again at once.
        return ends_idle_turns_ && !undone_ ? idle_turn_end() : std::nullopt;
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
        if (!update.step) return;
        undone_ = false;
        const SeenStep<Types>& step = *update.step;
        Reason reason = step.reason;
        for (const auto& [event, after] : step.events) {
            timeline_.add({.event = event,
                           .after = after,
                           .timing = timing_of(event, step.thrown ? step.thrown->seconds() : 0),
                           .reason = std::exchange(reason, {}),
                           .thrown = step.thrown});
        }
        if (same_question) timeline_.advance(0);
        if (moves_on) note_turns(step);
        move_on_to(step.after);
    }

    void take(Restart<Types> restart) {
        skip();
        status_ = std::move(restart.status);
        if (restart.view.dice != latest_.dice) tray_.rest_on(restart.view.dice);
        move_on_to(restart.view);
        close_panels();

        log_ = {};
        left_off_ = {};
        turn_just_ended_ = false;
        if (restart.start) introduce(*restart.start);
        for (const SeenStep<Types>& step : restart.history) {
            Reason reason = step.reason;
            for (const auto& [event, after] : step.events) tell(event, after, std::exchange(reason, {}));
            note_turns(step);
        }
    }

    void take(const Suggestion<Types>& hint) {
        if (hint_.awaited()) hint_.give(advise(hint.action), hint.reason);
    }

    void take(const Reply<Types>& reply) {
        open_question_.reset();
        on_answer(reply.answer);
    }

    void move_on_to(const View& view) {
        latest_ = view;
        timeline_.rest_on(latest_);
        hint_ = {};
        open_question_.reset();
    }

    void note_turns(const SeenStep<Types>& step) {
        turn_just_ended_ = step.ended_turn_of != Seat::none;
        if (turn_just_ended_) left_off_[step.ended_turn_of] = step.after;
    }

    std::vector<RecapLine> fresh_recap(Seat reader) const {
        std::vector<RecapLine> lines;
        if (reader == Seat::none || !turn_just_ended_) return lines;
        const std::optional<View>& before = left_off_[reader];
        for (const Seat seat : status_.seating.everyone()) {
            if (Message text = before ? changes(*before, seat) : Message{}; !text.empty())
                lines.push_back({seat, std::move(text)});
        }
        return lines;
    }

    Feed<Types>& feed_;
    Status status_;
    Company company_;
    View latest_;
    std::optional<typename Types::Question> open_question_;
    PerSeat<std::optional<View>> left_off_;  ///< The game as each seat's last turn ended.
    bool turn_just_ended_ = false;
    bool ends_idle_turns_ = false;
    bool undone_ = false;
    TurnSign turn_sign_;
    std::vector<RecapLine> recap_;
    std::pair<Revision, Seat> recapped_{0, Seat::none};
};

}  // namespace parlor::scene
