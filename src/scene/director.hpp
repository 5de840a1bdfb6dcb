#pragma once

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

    /// The human who must decide, once everything before has been shown.
    std::optional<Seat> asked() const { return timeline_.idle() ? human_to_decide() : std::nullopt; }

    std::optional<Seat> human_to_decide() const {
        const Pending next = match_.pending();
        const bool human = next.kind == Pending::Kind::decision && setup_[next.seat].level == Level::human;
        return human ? std::optional(next.seat) : std::nullopt;
    }

    /// Plays a legal action for the seat that must decide.
    void act(const typename Game::Action& action, std::string_view reason = {}) {
        reason_ = reason;
        require(match_.act(match_.pending().seat, action));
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
        if (next.kind == Pending::Kind::dice) {
            require(match_.resolve(throw_dice()));
        } else if (next.is_chance()) {
            require(match_.resolve(match_.random_outcome()));
        } else if (next.kind == Pending::Kind::decision && !human_to_decide()) {
            Brief brief = match_.brief(setup_[next.seat].level);
            brief.left_in_peace = left_in_peace;
            if (const auto answer = bots_.poll(match_, brief, patience)) act(answer->action, answer->reason);
        }
    }

    Roll throw_dice() {
        const Roll thrown = tray_.throw_dice(match_.chance_stream());
        if (!Game::deals_rolls(match_.rules())) return thrown;
        const Roll dealt = std::get<Roll>(match_.random_outcome());
        tray_.fix_result(dealt);
        return dealt;
    }

    Match<Game>& match_;
    const Setup& setup_;
    DiceTray& tray_;
    Events timeline_;
    BotRunner<Game> bots_;
    std::string_view reason_;
};

}  // namespace parlor::scene
