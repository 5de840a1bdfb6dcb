#pragma once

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

    void hand_over(Seat seat, Level level) final {
        skip();
        close_panels();
        session_->hand_over(seat, level);
    }

    std::vector<Switch> switches(Seat seat) override {
        if (seat == Seat::none) return {};
        return {{"mute_bots", "No offers from bots", "Bots still answer the offers that you make.",
                 &mutes_bots_[seat]}};
    }

    bool animating() const final { return !director_.timeline().idle(); }

    bool waiting() const final {
        if (animating()) return director_.timeline().held();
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

    /// Plays the game so far to a listener, to fill the log of a loaded game.
    void retell_history(typename Match<Game>::Listener& listener) const {
        Match<Game> retold(match_.rules(), match_.start(), setup().seed);
        retold.keep_only_memories_of({});
        retold.listen(&listener);
        for (const auto& step : match_.log()) retold.redo(step);
    }

    /// The move to make for the person who is asked, if there is no need to ask.
    virtual std::optional<Action> automatic_move() const = 0;
    /// Words for a hinted move, such as "Roll the dice".
    virtual std::string advise(const Action& action) = 0;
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

    SeatSet left_in_peace() const {
        SeatSet seats;
        for (const Seat seat : setup().humans()) {
            if (mutes_bots_[seat]) seats.insert(seat);
        }
        return seats;
    }

    PerSeat<bool> mutes_bots_;
};

}  // namespace parlor::scene
