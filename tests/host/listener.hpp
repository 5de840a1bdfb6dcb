#pragma once

#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "host/match_host.hpp"

namespace parlor {

/// The far end of a feed: it keeps all that it is sent, and shows each step at once.
template <class Subject>
struct Listener {
    using Types = typename Subject::Hosted::Types;

    /// News in a form that can be compared.
    struct Heard {
        std::vector<Status> statuses;
        std::vector<typename Types::View> views;
        std::vector<std::string> words;
        std::vector<float> poses;

        bool operator==(const Heard&) const = default;
    };

    void listen() {
        while (const std::optional<News<Types>> news = feed.next()) {
            std::visit(Overloaded{[&](const Update<Types>& update) {
                                      heard.statuses.push_back(status = update.status);
                                      if (update.step) hear(*update.step);
                                  },
                                  [&](const Restart<Types>& restart) {
                                      heard.statuses.push_back(status = restart.status);
                                      for (const SeenStep<Types>& step : restart.history) hear(step);
                                      if (restart.start) heard.views.push_back(*restart.start);
                                      heard.views.push_back(view = restart.view);
                                  },
                                  [&](const Suggestion<Types>& suggestion) {
                                      hint = suggestion.moves;
                                      for (const auto& move : hint) {
                                          heard.words.push_back(to_line(codec.write(move.action)));
                                          heard.words.emplace_back(move.reason);
                                      }
                                  },
                                  [&](const Marking<Types>& marking) { marked = marking.moves; },
                                  [](const Reply<Types>&) {}},
                       *news);
        }
        require(feed.send(command::Shown{status.revision}));
    }

    void hear(const SeenStep<Types>& step) {
        for (const auto& [event, after] : step.events) {
            heard.words.push_back(to_line(codec.write(event)));
            heard.views.push_back(after);
        }
        heard.words.emplace_back(step.reason);
        heard.views.push_back(view = step.after);
        if (step.thrown) heard.poses.push_back(step.thrown->steps.back()[0].position.x);
    }

    bool is_asked() const {
        return status.pending.kind == Pending::Kind::decision &&
               status.seating.local.contains(status.pending.seat);
    }

    Feed<Types>& feed;
    typename Subject::Codec codec;
    Status status;
    typename Types::View view;
    std::vector<HintedMove<typename Types::Action>> hint;
    std::vector<MarkedMove<typename Types::Action>> marked;
    Heard heard;
};

/// A new game on a host.
template <class Subject>
struct HostedGame {
    using Game = typename Subject::Game;
    using Typed = SessionOf<Game, typename Subject::Codec::Content>;

    explicit HostedGame(std::unique_ptr<Session> session) : host(std::move(session)) {}
    explicit HostedGame(const std::vector<Controller>& seats, std::uint64_t seed = 1)
        : HostedGame(start_session(Subject::kind(),
                                   default_setup(Subject::kind().options.presets().front(), seats, seed))) {}

    Listener<Subject>& connect(SeatSet seats) {
        listeners.push_back(
            {host.connect(seats), Subject::Codec::for_new_game(host.session().setup(), nullptr)});
        listeners.back().listen();
        return listeners.back();
    }

    void advance() {
        host.advance(std::chrono::seconds{60});
        listen();
    }

    void listen() {
        for (Listener<Subject>& each : listeners) each.listen();
    }

    /// Goes on until a person must decide, or the game is over.
    void run() {
        while (!host.session().over() && (match().pending().is_chance() ||
                                          host.session().setup()[match().pending().seat].controller.is_bot()))
            advance();
    }

    const Match<Game>& match() const { return Typed::of(host.session()).match(); }

    MatchHost<typename Subject::Hosted> host;
    std::list<Listener<Subject>> listeners;
};

}  // namespace parlor
