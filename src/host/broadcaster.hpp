#pragma once

#include <nlohmann/json.hpp>

#include <deque>
#include <list>

#include "core/pool.hpp"
#include "host/host.hpp"
#include "host/retelling.hpp"

namespace parlor {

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
        RecordedStep<H> recorded;
        if (const Verdict refusal = recorded.take(present(), step)) return refusal;
        const auto poses = thrown ? std::make_shared<const dice::Throw>(std::move(*thrown)) : nullptr;
        move_on();
        for (Connection& each : connections_) {
            SeenStep<Types> seen = recorded.as_seen(present(), each.in_sight);
            seen.thrown = poses;
            each.news.emplace_back(Update<Types>{status_for(each), std::move(seen)});
        }
        return std::nullopt;
    }

    /// For a change that is no step, such as a switch.
    void tell_status() {
        for (Connection& each : connections_) each.news.emplace_back(Update<Types>{status_for(each)});
    }

    void tell_marks(const std::vector<MoveToMark>& moves) {
        const auto& codec = SessionWithCodec<Game, typename H::Codec>::of(whole()).codec();
        Marking<Types> marking;
        for (const MoveToMark& move : moves) {
            const Json spelt = parse_json(move.action);
            const typename Types::Action action = codec.read_action(Field(spelt));
            require(Game::check(present().rules(), present().state(), present().pending().seat, action));
            marking.moves.push_back({action, move.label, move.tone});
        }
        for (Connection& each : connections_) each.news.emplace_back(marking);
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
    void move_on() {
        ++revision_;
        for (Connection& each : connections_) {
            each.hint.reset();
            each.answer.reset();
        }
    }

    Status status_for(const Connection& connection) {
        const Setup& setup = whole().setup();
        Status status = status_of(whole(), present());
        status.revision = revision_;
        status.steps = position();
        status.seating = {setup.seats, setup.switches, setup.real_dice};
        status.seconds_left = whole().seconds_left_at(position());
        if (status.over()) status.standings = whole().standings();
        complete(status, connection);
        return status;
    }

    void restart(Connection& connection) {
        const Status status = status_for(connection);
        connection.in_sight = status.seating.in_sight;
        connection.news.emplace_back(retell<H>(status, whole().match()));
    }

    Revision revision_ = 0;
    std::list<Connection> connections_;
};

}  // namespace parlor
