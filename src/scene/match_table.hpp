#pragma once

#include "core/text.hpp"
#include "scene/director.hpp"
#include "scene/game_log.hpp"
#include "scene/hint.hpp"

namespace parlor::scene {

/// What every game's table has: the match and its director, the dice, the log, hints and the bots' manners.
/// A game adds its board, its panels, and how it times, tells and sounds each event.
template <class Game, class Content>
class MatchTable : public Table, protected Director<Game>::Events::Presenter {
public:
    const Session& session() const final { return *session_; }
    DiceTray& tray() final { return tray_; }

    void update(float seconds, Pace pace) final {
        hurried_ = pace.speed >= hurried_speed;
        log_.advance(seconds);
        if (const std::optional<Action> move = director_.asked() ? automatic_move() : std::nullopt) {
            director_.act(*move);
        } else {
            director_.update(seconds, pace, left_in_peace());
        }
        hint_.follow(match_.progress(), director_.asked().has_value());
        if (!hint_.awaited()) return;
        if (const auto advice = director_.advice()) hint_.give(advise(advice->action), advice->reason);
    }

    void skip() final { director_.skip(); }

    void adjourn() final {
        skip();
        close_panels();
        require(match_.adjourn());
    }

    void hand_over(Seat seat, Controller controller) final {
        skip();
        close_panels();
        session_->hand_over(seat, controller);
    }

    std::vector<Switch> switches(Seat seat) const override {
        return seat == Seat::none ? std::vector<Switch>{} : std::vector{mute_bots};
    }

    void flip(Seat seat, const Switch& which) final {
        session_->set_switch(seat, which.id, !which.is_on(setup(), seat));
    }

    Seat undoer() const final {
        const Seat seat = match_.undoer();
        return seat != Seat::none && setup().humans().contains(seat) ? seat : Seat::none;
    }

    void undo() final {
        jump([&] { session_->undo(); });
    }

    void use_real_dice(bool real) final { session_->use_real_dice(real); }
    Seat thrower() const final { return director_.thrower(); }
    void enter_roll(std::optional<Roll> roll) final { director_.throw_dice(roll); }

    void replay(const Session& whole, std::size_t from, std::size_t until) final {
        whole_ = &dynamic_cast<const OwnSession&>(whole).match();
        skipped_steps_ = std::min(from, whole.steps());
        jump([&] { match_ = whole_->from(from); });
        replay_until(until);
    }

    void replay_until(std::size_t until) final {
        const std::size_t end = std::clamp(until, position(), whole_->log().size());
        director_.follow(std::span(whole_->log()).subspan(position(), end - position()));
    }

    std::size_t position() const final { return skipped_steps_ + match_.log().size(); }

    Seat asked() const final {
        return automatic_move() ? Seat::none : director_.asked().value_or(Seat::none);
    }

    const std::vector<RecapLine>& recap() final {
        const auto moment = std::pair(match_.progress(), asked());
        if (std::exchange(recapped_, moment) != moment) recap_ = fresh_recap(moment.second);
        return recap_;
    }

    bool animating() const final { return !director_.timeline().idle(); }

    bool waiting() const final {
        if (animating()) return director_.timeline().held();
        if (director_.script_ended() || thrower() != Seat::none) return true;
        return session_->over() || (director_.asked() && !automatic_move() && !hint_.awaited());
    }

    bool only_bots_left() const override { return setup().humans().empty(); }

protected:
    using Action = typename Game::Action;
    using OwnSession = SessionOf<Game, Content>;

    MatchTable(Stage& stage, std::unique_ptr<Session> session, TrayPlace tray)
        : stage_(stage),
          session_(std::move(session)),
          match_(dynamic_cast<OwnSession&>(*session_).match()),
          tray_(stage, tray, match_.state().dice),
          director_(match_, session_->setup(), tray_, *this) {}

    const Setup& setup() const { return session_->setup(); }
    const Content& content() const { return dynamic_cast<const OwnSession&>(*session_).content(); }

    /// Fills the log afresh with the latest part of the game so far.
    void retell() {
        const Match<Game>& source = whole_ != nullptr ? *whole_ : match_;
        const std::size_t first = position() - std::min(position(), steps_retold);
        Match<Game> retold = source.from(first);
        Teller teller(*this);
        retold.keep_only_memories_of({});
        retold.listen(&teller);
        log_ = {};
        if (first == 0) introduce(retold.state());
        for (const auto& step : std::span(source.log()).subspan(first, position() - first)) {
            if (const auto* move = std::get_if<typename Match<Game>::Move>(&step))
                teller.reason = move->reason;
            retold.redo(step);
        }
        log_.hush();
    }

    /// The move to make for the person who is asked, if there is no need to ask.
    virtual std::optional<Action> automatic_move() const = 0;
    /// Words for a hinted move, such as "Roll the dice".
    virtual std::string advise(const Action& action) = 0;
    // The log's first lines, and its lines for an event.
    virtual void introduce(const typename Game::State& start) = 0;
    virtual void tell(const typename Game::Event& event, const typename Game::State& after,
                      std::string_view reason) = 0;
    /// What changed for a seat, as phrases that follow its name.
    virtual std::vector<std::string> changes(const typename Game::State& before, Seat seat) const = 0;
    /// Forgets whatever people were in the middle of.
    virtual void close_panels() = 0;

    Stage& stage_;
    std::unique_ptr<Session> session_;
    Match<Game>& match_;
    DiceTray tray_;
    GameLog log_;
    Hint hint_;
    Director<Game> director_;
    bool hurried_ = false;  ///< So fast that the small sounds would be a rattle.

private:
    static constexpr float hurried_speed = 3;

    static constexpr Switch mute_bots{"mute_bots", phrase("No offers from bots"),
                                      phrase("Bots still answer the offers that you make.")};
    static constexpr std::size_t steps_retold = 500;

    struct Teller final : Match<Game>::Listener {
        explicit Teller(MatchTable& to) : table(to) {}
        void on_event(const typename Game::Event& event, const typename Game::State& after) override {
            table.tell(event, after, std::exchange(reason, {}));
        }

        MatchTable& table;
        std::string_view reason;
    };

    template <class Change>
    void jump(Change change) {
        director_.jump(change);
        close_panels();
        retell();
    }

    std::vector<RecapLine> fresh_recap(Seat reader) const {
        const auto& log = match_.log();
        const auto ended_turn = [&](std::size_t steps) {
            const auto* move = std::get_if<typename Match<Game>::Move>(&log[steps - 1]);
            return move != nullptr && move->action.verb == decltype(Action::verb)::end_turn ? move->seat
                                                                                            : Seat::none;
        };
        if (reader == Seat::none || log.empty() || ended_turn(log.size()) == Seat::none) return {};
        std::size_t steps = log.size();
        while (steps > 0 && ended_turn(steps) != reader) --steps;
        if (steps == 0) return {};

        const typename Game::State before = match_.from(steps).state();
        std::vector<RecapLine> lines;
        for (const Seat seat : setup().everyone()) {
            if (const std::vector<std::string> phrases = changes(before, seat); !phrases.empty())
                lines.push_back({seat, setup()[seat].name + " " + listed_text(phrases) + "."});
        }
        return lines;
    }

    SeatSet left_in_peace() const {
        SeatSet seats;
        for (const Seat seat : setup().humans()) {
            if (mute_bots.is_on(setup(), seat)) seats.insert(seat);
        }
        return seats;
    }

    std::vector<RecapLine> recap_;
    std::pair<Progress, Seat> recapped_{{}, Seat::none};
    const Match<Game>* whole_ = nullptr;  ///< The game that is replayed, if one is.
    std::size_t skipped_steps_ = 0;       ///< Those of it that come before `match_`.
};

}  // namespace parlor::scene
