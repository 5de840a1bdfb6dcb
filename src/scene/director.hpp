#pragma once

#include <span>
#include <utility>

#include "match/bot_runner.hpp"
#include "match/setup.hpp"
#include "scene/dice_tray.hpp"
#include "scene/table.hpp"
#include "scene/timeline.hpp"

namespace parlor::scene {

/// Runs a match at a table: it throws the dice, draws the cards and asks the bots, each only once the
/// timeline has shown all that came before.
template <class Game>
class Director {
public:
    using Events = Timeline<typename Game::Event, typename Game::State>;

    Director(Match<Game>& match, const Setup& setup, DiceTray& tray, typename Events::Presenter& presenter)
        : match_(match), setup_(setup), tray_(tray), timeline_(presenter, match.state()) {
        match_.listen(&timeline_);
    }
    ~Director() { match_.listen(nullptr); }
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    /// Commits one step of the game at most.
    void update(float seconds, Pace pace, SeatSet left_in_peace) {
        if (pace.instant) skip();
        timeline_.advance(seconds * pace.speed);
        timeline_.rest_on(match_.state());
        if (timeline_.idle()) step(pace.instant ? long_wait : short_wait, left_in_peace);
        if (pace.instant) skip();
    }

    void skip() {
        timeline_.skip();
        timeline_.rest_on(match_.state());
        tray_.settle();
    }

    /// Shows the match as it stands after `change`, which may take it to any other moment.
    template <class Change>
    void jump(Change change) {
        skip();
        const Roll before = match_.state().dice;
        change();
        match_.listen(&timeline_);
        timeline_.rest_on(match_.state());
        if (match_.state().dice != before) tray_.rest_on(match_.state().dice);
    }

    /// In a replay, the steps to play next. They must last until they are played or replaced.
    void follow(std::span<const typename Match<Game>::Step> script) { script_ = script; }
    bool script_ended() const { return setup_.viewing != Viewing::live && script_.empty(); }

    /// The person who must say what their own dice show, or Seat::none.
    Seat thrower() const {
        const Pending next = match_.pending();
        const bool own = setup_.real_dice && !Game::deals_rolls(match_.rules());
        return own && timeline_.idle() && next.kind == Pending::Kind::dice &&
                       setup_.humans().contains(next.seat)
                   ? next.seat
                   : Seat::none;
    }

    /// Resolves the pending throw: as `fixed`, or else as the dice fall.
    void throw_dice(std::optional<Roll> fixed) {
        const Roll thrown = tray_.throw_dice(match_.chance_stream());
        if (!fixed && Game::deals_rolls(match_.rules())) fixed = std::get<Roll>(match_.random_outcome());
        if (fixed) tray_.fix_result(*fixed);
        require(match_.resolve(fixed.value_or(thrown)));
    }

    /// The human who must decide, once everything before has been shown.
    std::optional<Seat> asked() const { return timeline_.idle() ? human_to_decide() : std::nullopt; }

    std::optional<Seat> human_to_decide() const {
        const Pending next = match_.pending();
        const bool human = next.kind == Pending::Kind::decision && setup_.humans().contains(next.seat);
        return human ? std::optional(next.seat) : std::nullopt;
    }

    /// Plays a legal action for the seat that must decide.
    void act(const typename Game::Action& action, std::string_view reason = {}) {
        reason_ = reason;
        require(match_.act(match_.pending().seat, action, reason));
        timeline_.rest_on(match_.state());
    }

    /// What the Hard bot would do for the person who is asked, once it is ready. Call it again until then.
    auto advice() { return bots_.poll(match_, match_.brief(Level::hard), short_wait); }

    /// Why a bot made the last decision. It is given once, for the first event that follows.
    std::string_view take_reason() { return std::exchange(reason_, {}); }
    Events& timeline() { return timeline_; }
    const Events& timeline() const { return timeline_; }

private:
    // How long a frame waits for a bot.
    static constexpr std::chrono::milliseconds short_wait{2};
    static constexpr std::chrono::milliseconds long_wait{20};

    void step(std::chrono::milliseconds patience, SeatSet left_in_peace) {
        const Pending next = match_.pending();
        if (setup_.viewing != Viewing::live) {
            play_from_script();
        } else if (next.kind == Pending::Kind::dice) {
            if (thrower() == Seat::none) throw_dice(std::nullopt);
        } else if (next.is_chance()) {
            require(match_.resolve(match_.random_outcome()));
        } else if (next.kind == Pending::Kind::decision && !human_to_decide()) {
            Brief brief = match_.brief(setup_[next.seat].controller.level());
            brief.left_in_peace = left_in_peace;
            if (const auto answer = bots_.poll(match_, brief, patience)) act(answer->action, answer->reason);
        }
    }

    void play_from_script() {
        if (script_.empty()) return;
        const auto& step = script_.front();
        script_ = script_.subspan(1);
        if (const auto* move = std::get_if<typename Match<Game>::Move>(&step))
            return act(move->action, move->reason);
        if (match_.pending().kind == Pending::Kind::dice) {
            if (const auto* outcome = std::get_if<typename Game::Outcome>(&step))
                return throw_dice(std::get<Roll>(*outcome));
        }
        require(match_.redo(step));
    }

    Match<Game>& match_;
    const Setup& setup_;
    DiceTray& tray_;
    Events timeline_;
    BotRunner<Game> bots_;
    std::string_view reason_;
    std::span<const typename Match<Game>::Step> script_;
};

}  // namespace parlor::scene
