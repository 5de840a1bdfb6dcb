// A Reviewer for any game, given the three readers of its events. Include it in one source file a game.
#pragma once

#include <memory>

#include "match/session.hpp"
#include "review/story.hpp"

namespace parlor::review {

/// `Teller` writes the notes, `Bookkeeper` counts luck and heat, and `Forecaster` prepares the playouts.
template <class Game, class Content, class Teller, class Bookkeeper, class Forecaster>
class MatchReviewer final : public Reviewer {
    using Played = Match<Game>;
    using State = typename Game::State;
    using Event = typename Game::Event;

public:
    /// Nothing may change the session any more.
    MatchReviewer(std::shared_ptr<const Session> session, std::shared_ptr<const Judge> judge)
        : session_(std::move(session)), judge_(std::move(judge)) {}

    std::shared_ptr<const Judge> judge() const override { return judge_; }

    std::vector<Moment> moments() const override {
        Notebook notebook(big_weight, false);
        Teller teller(rules_, content_.theme, setup_, notebook);
        Listener listener([&](const Event& event, const State& after) { teller.hear(event, after); });
        Played match = retelling(listener);
        for (int step = 0; step < std::ssize(log_); ++step) {
            notebook.turn_to(step + 1, match.state().round);
            require(match.redo(log_[step]));
        }
        return biggest_moments(notebook.take());
    }

    Story story(const std::stop_token& stop) const override {
        Story story{.finished = finished_,
                    .hides_cards = Forecaster::hides_cards && !finished_,
                    .playouts = Forecaster::playouts};
        story.dice.dealt = Game::deals_rolls(rules_);
        Notebook notebook(0, finished_);
        Teller teller(rules_, content_.theme, setup_, notebook);
        Bookkeeper bookkeeper(rules_, content_.theme, story);
        Forecaster forecaster(std::make_shared<const typename Game::Rules>(rules_), finished_);
        Listener listener([&](const Event& event, const State& after) {
            teller.hear(event, after);
            bookkeeper.hear(event, after);
            forecaster.hear(event, after);
        });
        Played match = retelling(listener);

        const auto turns = [&] { return match.progress().turns - start_.progress.turns; };
        const auto mark = [&](int step) {
            Point point{step, match.state().round, Forecaster::playing(match.state())};
            for (const Seat seat : setup_.everyone()) {
                point.worth[seat] = forecaster.worth(match.state(), seat);
                point.luck[seat] = static_cast<float>(story.luck.net(seat));
            }
            point.play_out = forecaster.playouts_from(match.state());
            story.points.push_back(std::move(point));
        };
        mark(0);
        std::vector<Yield> possible;
        for (int step = 0; step < std::ssize(log_) && !stop.stop_requested(); ++step) {
            const int turns_before = turns();
            const bool was_setting_up = Game::setting_up(match.state());
            possible.clear();
            if (const auto* outcome = std::get_if<typename Game::Outcome>(&log_[step])) {
                bookkeeper.list_yields(match.state(), possible);
                if (const Roll* roll = std::get_if<Roll>(outcome)) story.dice.add(*roll);
            }
            notebook.turn_to(step + 1, match.state().round);
            require(match.redo(log_[step]));
            story.luck.add(possible, bookkeeper.take_yield(match.state()));
            if (stretch_of(turns()) != stretch_of(turns_before) || step + 1 == std::ssize(log_) ||
                (was_setting_up && !Game::setting_up(match.state())))
                mark(step + 1);
        }
        story.notes = notebook.take();
        return story;
    }

private:
    template <class Hear>
    class Listener final : public Played::Listener {
    public:
        explicit Listener(Hear hear) : hear_(hear) {}
        void on_event(const Event& event, const State& after) override { hear_(event, after); }

    private:
        Hear hear_;
    };

    Played retelling(typename Played::Listener& listener) const {
        Played match(rules_, start_, 0);
        match.keep_only_memories_of({});
        match.listen(&listener);
        return match;
    }

    /// A point is marked as each stretch of turns begins. That leaves three for the start, the end of the
    /// setting up, and the present.
    std::int64_t stretch_of(int turn) const {
        return std::int64_t{turn} * (most_points - 3) / std::max(turns_, 1);
    }

    std::shared_ptr<const Session> session_;
    std::shared_ptr<const Judge> judge_;
    const SessionOf<Game, Content>& typed_ = SessionOf<Game, Content>::of(*session_);
    const typename Game::Rules& rules_ = typed_.match().rules();
    const Content& content_ = typed_.content();
    const Setup& setup_ = typed_.setup();
    const typename Played::Snapshot& start_ = typed_.match().start();
    const std::vector<typename Played::Step>& log_ = typed_.match().log();
    int turns_ = typed_.progress().turns - start_.progress.turns;
    bool finished_ = typed_.over();
};

}  // namespace parlor::review
