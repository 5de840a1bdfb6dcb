#pragma once

#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "guest/guest.hpp"
#include "guest/mirror.hpp"
#include "host/retelling.hpp"
#include "support/catch.hpp"
#include "support/expect.hpp"
#include "support/local_network.hpp"

namespace parlor::guest {

/// A guest, with the far end of its feed. It shows each step at once, and keeps it to be compared with the
/// truth.
template <class Subject>
struct Screen {
    using Game = typename Subject::Game;
    using Types = typename Subject::Hosted::Types;
    using Action = typename Types::Action;

    struct Heard {
        std::size_t at;  ///< Its place in the log.
        SeatSet in_sight;
        SeenStep<Types> step;
    };

    /// Returns whether anything has changed.
    bool poll(net::Clock::time_point now) {
        bool changed = false;
        while (guest->poll(now)) changed = true;
        if (guest->game() != mirror) {
            mirror = guest->game();
            feed = &dynamic_cast<MirrorOf<Types>&>(*mirror).connect();
            heard.clear();
        }
        while (const std::optional<Message> refusal = guest->take_refusal())
            refusals.push_back(refusal->english());
        return listen() || changed;
    }

    bool listen() {
        bool changed = false;
        while (const std::optional<News<Types>> news = feed != nullptr ? feed->next() : std::nullopt) {
            std::visit(Overloaded{[&](const Update<Types>& update) { take(update); },
                                  [&](const Restart<Types>& restart) { take(restart); },
                                  [&](const Suggestion<Types>& suggestion) { hint = suggestion.moves; },
                                  [](const Marking<Types>&) {},
                                  [&](const Reply<Types>& reply) { answer = reply.answer; }},
                       *news);
            if (shows) require(feed->send(command::Shown{status.revision}));
            changed = true;
        }
        return changed;
    }

    void take(const Update<Types>& update) {
        expect(update.status.steps == status.steps + (update.step ? 1 : 0), "a step is missing or repeated");
        status = update.status;
        if (!update.step) return;
        heard.push_back({status.steps - 1, status.seating.in_sight, *update.step});
        if (update.step->thrown) {
            expect(dice::roll_shown(update.step->thrown->steps.back()) == update.step->after.dice,
                   "a throw does not end on its roll");
            throws.push_back(update.step->thrown);
        }
        expect(update.step->thrown || update.status.progress.throws == throws_told, "a roll has no throw");
        throws_told = status.progress.throws;
        view = update.step->after;
    }

    void take(const Restart<Types>& restart) {
        std::size_t at = restart.status.steps - restart.history.size();
        expect(restart.start.has_value() == (at == 0), "a history's start is wrong");
        const auto undos = [](const Status& of) { return of.revision - static_cast<Revision>(of.steps); };
        if (undos(restart.status) != undos(status))
            std::erase_if(heard, [&](const Heard& each) { return each.at >= at; });
        status = restart.status;
        for (const SeenStep<Types>& step : restart.history)
            heard.push_back({at++, status.seating.in_sight, step});
        throws_told = status.progress.throws;
        view = restart.view;
        ++restarts;
    }

    /// Its seats that may move now.
    SeatSet asked() const {
        if (feed == nullptr || status.held_up || status.pending.kind != Pending::Kind::decision) return {};
        return (status.asked_early | SeatSet{status.pending.seat}) & status.seating.local;
    }

    void play(Seat seat, const Action& action) {
        require(feed->submit(seat, action, status.revision));
        made[seat].push_back(action);
        listen();
    }
    void play(const Action& action) { play(status.pending.seat, action); }
    void send(const Command& command) {
        require(feed->send(command));
        listen();
    }
    Action any_move(Seat seat, Random& random) const {
        return Subject::any_move(feed->rules(), view, seat, random);
    }

    /// Every view and event that it was sent must be the true one, as its seats may know it.
    void check_against(const Session& record) const {
        const auto& whole = dynamic_cast<const SessionWithCodec<Game, typename Subject::Codec>&>(record);
        std::vector<SeenStep<Types>> truth;
        Match<Game> match = whole.match().from(0);
        match.keep_only_memories_of({});
        std::multimap<std::size_t, const Heard*> by_place;
        for (const Heard& each : heard) by_place.emplace(each.at, &each);
        for (const auto& [at, each] : by_place) {
            expect(at < record.steps(), "a step is past the end of the record");
            while (truth.size() <= at) {
                RecordedStep<typename Subject::Hosted> recorded;
                require(recorded.take(match, whole.match().log()[truth.size()]));
                truth.push_back(recorded.as_seen(match, record.setup().everyone()));
            }
            INFO("step " << at);
            expect(is_true(*each, truth[at], whole.codec()), "a step is not as it truly was");
        }
    }

    static bool is_true(const Heard& told, const SeenStep<Types>& truth,
                        const typename Subject::Codec& codec) {
        const auto same_event = [&](const auto& ours, const auto& real) {
            return codec.write(ours.event) ==
                       codec.write(Subject::Hosted::event_for(told.in_sight, real.event)) &&
                   ours.after == Subject::only(told.in_sight, real.after);
        };
        return told.step.after == Subject::only(told.in_sight, truth.after) &&
               std::ranges::equal(told.step.events, truth.events, same_event) &&
               told.step.reason.message() == truth.reason.message() &&
               told.step.ended_turn_of == truth.ended_turn_of;
    }

    std::shared_ptr<Wire> wire;
    std::unique_ptr<Guest> guest;
    std::shared_ptr<Mirror> mirror;
    Feed<Types>* feed = nullptr;
    bool shows = true;

    Status status;
    typename Types::View view;
    std::vector<Heard> heard;
    std::vector<std::shared_ptr<const dice::Throw>> throws;
    PerSeat<std::vector<Action>> made;
    int throws_told = 0;
    int restarts = 0;
    std::optional<std::vector<HintedMove<Action>>> hint;
    std::optional<typename Types::Answer> answer;
    std::vector<std::string> refusals;
};

}  // namespace parlor::guest
