#pragma once

#include <deque>
#include <list>

#include "core/pool.hpp"
#include "host/hosting.hpp"

namespace parlor {

inline constexpr Refusal not_this_screen{"not_your_seat", phrase("That cannot be done from this screen.")};

/// Turns what happens in a match into news for each of its feeds. A host or a replay adds what the screens
/// may do, and what comes next.
template <Hosting H>
class Broadcaster {
public:
    using Game = typename H::Game;
    using Types = typename H::Types;

    Broadcaster(const Broadcaster&) = delete;
    Broadcaster& operator=(const Broadcaster&) = delete;
    virtual ~Broadcaster() = default;

    /// A feed for a screen at which these seats are played, whenever a person has them. It lasts as long as
    /// this does.
    Feed<Types>& connect(SeatSet seats) {
        Connection& connection = connections_.emplace_back(*this, seats);
        restart(connection);
        return connection;
    }

protected:
    using Played = Match<Game>;
    using OwnSession = SessionOf<Game, typename Types::Content>;

    struct Connection final : Feed<Types> {
        Connection(Broadcaster& to, SeatSet claimed) : source(to), seats(claimed) {}

        const typename Types::Rules& rules() const override { return source.whole().match().rules(); }
        const typename Types::Content& content() const override { return source.whole().content(); }

        std::optional<News<Types>> next() override {
            if (news.empty()) return std::nullopt;
            std::optional<News<Types>> oldest = std::move(news.front());
            news.pop_front();
            return oldest;
        }

        Verdict submit(Seat seat, const typename Types::Action& action, Revision revision) override {
            return source.submit(*this, seat, action, revision);
        }
        Verdict ask(const typename Types::Question& question) override { return source.ask(*this, question); }
        Verdict send(const Command& command) override {
            const auto* report = std::get_if<command::Shown>(&command);
            if (report == nullptr) return source.obey(*this, command);
            shown = report->revision;
            return std::nullopt;
        }

        Broadcaster& source;
        SeatSet seats;
        SeatSet in_sight;  ///< As of its last Restart.
        Revision shown = -1;
        std::deque<News<Types>> news;
        std::optional<Job<News<Types>>> hint;
        std::optional<Job<News<Types>>> answer;
    };

    Broadcaster() = default;

    /// The game whose log leads to the present, and in a replay beyond it.
    virtual const OwnSession& whole() const = 0;
    virtual Played& present() = 0;
    /// How many steps of the whole game lead to the present.
    virtual std::size_t position() const = 0;
    /// Fills in what depends on who is at the screen.
    virtual void complete(Status& status, const Connection& connection) const = 0;

    virtual Verdict submit(Connection& /*from*/, Seat /*seat*/, const typename Types::Action& /*action*/,
                           Revision /*revision*/) {
        return not_this_screen;
    }
    virtual Verdict ask(Connection& /*from*/, const typename Types::Question& /*question*/) {
        return not_this_screen;
    }
    virtual Verdict obey(Connection& /*from*/, const Command& /*command*/) { return not_this_screen; }

    Revision revision() const { return revision_; }
    std::list<Connection>& connections() { return connections_; }

    bool all_shown() const {
        return std::ranges::all_of(connections_,
                                   [&](const Connection& each) { return each.shown == revision_; });
    }

    /// Plays a step, and tells every feed unless it is refused.
    Verdict take(const typename Played::Step& step, std::optional<dice::Throw> thrown = std::nullopt) {
        Recorded recorded;
        if (const Verdict refusal = record(present(), step, recorded)) return refusal;
        const auto poses = thrown ? std::make_shared<const dice::Throw>(std::move(*thrown)) : nullptr;
        move_on();
        for (Connection& each : connections_) {
            SeenStep<Types> seen = as_seen(recorded, present(), each.in_sight);
            seen.thrown = poses;
            each.news.emplace_back(Update<Types>{status_for(each), std::move(seen)});
        }
        return std::nullopt;
    }

    /// For a change that is no step, such as a switch.
    void tell_status() {
        for (Connection& each : connections_) each.news.emplace_back(Update<Types>{status_for(each)});
    }

    void restart_all() {
        move_on();
        for (Connection& each : connections_) restart(each);
    }

    /// Tells the story again to each feed that may now see other hands, as at the end of a game.
    void restart_where_sight_has_changed() {
        for (Connection& each : connections_) {
            if (status_for(each).seating.in_sight != each.in_sight) restart(each);
        }
    }

private:
    static constexpr std::size_t steps_retold = 500;

    /// A step, with nothing hidden.
    struct Recorded final : Played::Listener {
        void on_event(const typename Game::Event& event, const typename Game::State& after) override {
            events.emplace_back(event, after);
        }

        std::vector<std::pair<typename Game::Event, typename Game::State>> events;
        Reason reason;
        Seat ended_turn_of = Seat::none;
    };

    static Verdict record(Played& match, const typename Played::Step& step, Recorded& recorded) {
        const Seat turn = match.state().turn;
        const bool setting_up = Game::setting_up(match.state());
        match.listen(&recorded);
        const Verdict refusal = match.redo(step);
        match.listen(nullptr);
        if (const auto* move = std::get_if<typename Played::Move>(&step)) recorded.reason = move->reason;
        const bool moved_on = match.state().turn != turn || match.pending().kind == Pending::Kind::over;
        if (!refusal && !setting_up && moved_on) recorded.ended_turn_of = turn;
        return refusal;
    }

    static SeenStep<Types> as_seen(const Recorded& step, const Played& after, SeatSet seats) {
        SeenStep<Types> seen{{}, H::view_for(seats, after.state()), step.reason, step.ended_turn_of};
        for (const auto& [event, state] : step.events)
            seen.events.push_back({H::event_for(seats, event), H::view_for(seats, state)});
        return seen;
    }

    void move_on() {
        ++revision_;
        for (Connection& each : connections_) {
            each.hint.reset();
            each.answer.reset();
        }
    }

    Status status_for(const Connection& connection) {
        const Setup& setup = whole().setup();
        Status status{.revision = revision_,
                      .steps = position(),
                      .pending = present().pending(),
                      .progress = present().progress(),
                      .round = present().state().round,
                      .turn = present().state().turn,
                      .title = whole().title(),
                      .seating = {setup.seats, setup.switches, setup.real_dice},
                      .deals_rolls = whole().deals_rolls(),
                      .dice_due = Game::dice_due(present().rules(), present().state()),
                      .seconds_left = whole().seconds_left_at(position())};
        if (status.over()) status.standings = whole().standings();
        complete(status, connection);
        return status;
    }

    void restart(Connection& connection) {
        Status status = status_for(connection);
        const SeatSet seats = connection.in_sight = status.seating.in_sight;
        Restart<Types> news{std::move(status), H::view_for(seats, present().state())};

        const std::size_t first = position() - std::min(position(), steps_retold);
        Played retold = whole().match().from(first);
        retold.keep_only_memories_of({});
        if (first == 0) news.start = H::view_for(seats, retold.state());
        for (std::size_t at = first; at < position(); ++at) {
            Recorded recorded;
            require(record(retold, whole().match().log()[at], recorded));
            news.history.push_back(as_seen(recorded, retold, seats));
        }
        connection.news.emplace_back(std::move(news));
    }

    Revision revision_ = 0;
    std::list<Connection> connections_;
};

}  // namespace parlor
