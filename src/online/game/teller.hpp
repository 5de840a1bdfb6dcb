// It is slow to compile: see coded_table_game.hpp.
#pragma once

#include <nlohmann/json.hpp>

#include "match/saves/coded_log.hpp"
#include "match/values.hpp"
#include "online/game/online_rules.hpp"
#include "online/game/table_game.hpp"
#include "online/page/page_log.hpp"

namespace parlor::online {

/// Plays a game's steps on a match of its own, and puts them into updates for one audience. All that a client
/// learns of a game in play passes through here.
template <OnlineRules O>
class Teller final : private Match<typename O::Game>::Listener {
    using Game = typename O::Game;
    using Played = Match<Game>;

public:
    using OwnSession = SessionWithCodec<Game, typename O::Codec>;

    Teller(const OwnSession& session, const Audience& audience, SeatSet in_sight,
           const typename Played::Snapshot& start)
        : session_(session),
          codec_(session.codec()),
          audience_(audience),
          seating_{
              .seats = session.setup().seats, .online = true, .local = audience.seats, .in_sight = in_sight},
          log_(in_sight) {
        go_to(start);
        if (audience.view == ClientView::page) page_.emplace(seating_, codec_, log_, *audience.language);
    }
    Teller(const Teller&) = delete;
    Teller& operator=(const Teller&) = delete;

    Json board() const { return page_->board(); }

    /// Writes the log's first lines.
    void introduce() {
        if (page_) page_->begin(view_of(match_->state()));
    }

    void go_to(const typename Played::Snapshot& snapshot) {
        match_.emplace(codec_.rules(), snapshot, 0);
        match_->keep_only_memories_of({});
    }

    void note_undo(Seat seat) {
        if (page_) log_.add({seat, msg("{player} takes back a move.", {{"player", seating_[seat].name}})});
    }

    /// Takes a step without a word.
    void skip(const typename Played::Step& step) { require(match_->redo(step)); }

    /// Takes a step, and keeps its events and its lines for the next update.
    void play(const typename Played::Step& step) {
        seating_.seats = session_.setup().seats;
        const auto* move = std::get_if<typename Played::Move>(&step);
        reason_ = move != nullptr ? move->reason : Reason{};
        events_ = Json::array();
        match_->listen(this);
        skip(step);
        match_->listen(nullptr);
    }

    /// The step that is about to be taken, as the audience may know it.
    Json as_seen(const typename Played::Step& step) const {
        const auto* outcome = std::get_if<typename Game::Outcome>(&step);
        if (outcome != nullptr && O::hides(match_->state(), *outcome, seating_.in_sight))
            return {{"chance", nullptr}};
        return write_log_step<Game>(codec_, step);
    }

    void forget_events() { events_ = Json::array(); }

    /// `answered` are the seats whose early answers are held.
    Json update(SeatSet answered, std::optional<int> seconds_left) {
        seating_.seats = session_.setup().seats;
        Json update = typed("update", {{"events", std::exchange(events_, Json::array())}});
        const typename Game::State& state = match_->state();
        const bool has_rules = audience_.view == ClientView::steps;
        if (!has_rules || match_->pending().kind == Pending::Kind::over)
            update["state"] = codec_.describe(state, seating_.in_sight);
        if (seconds_left) (has_rules ? update : update["state"])["seconds_left"] = *seconds_left;
        if (has_rules) return update;

        const SeatSet asked = (seats_asked<O>(state) - answered) & audience_.seats;
        Seat seat = asked.empty() ? Seat::none : asked.front();
        if (!asked.empty() && asked.contains(match_->pending().seat)) seat = match_->pending().seat;
        const typename Game::State facing = state_facing<O>(state, seat);
        add_question(update, facing, seat);
        if (page_) {
            update["page"] = page_->panels(view_of(facing), seat);
            update["log"] = log_.take(*audience_.language);
        }
        return update;
    }

    Json judge(Seat seat, const Field& field) {
        const typename Game::Action action = codec_.read_action(field);
        const typename Game::State facing = state_facing<O>(match_->state(), seat);
        const Verdict refusal = Game::check(codec_.rules(), facing, seat, action);
        return {{"refusal", refusal ? Json(Message(refusal->message).in(*audience_.language)) : Json()},
                {"notes", page_ ? page_->notes_on(view_of(facing), seat, action) : Json()}};
    }

    Message advise(Seat seat, const Field& action) {
        if (!page_) return {};
        return page_->advise(view_of(state_facing<O>(match_->state(), seat)), codec_.read_action(action));
    }

private:
    typename O::Types::View view_of(const typename Game::State& state) const {
        return O::view_for(seating_.in_sight, state);
    }

    void on_event(const typename Game::Event& event, const typename Game::State& after) override {
        const typename Game::Event seen = O::event_for(seating_.in_sight, event);
        events_.push_back(codec_.write(seen));
        if (page_) page_->tell(seen, view_of(after), std::exchange(reason_, {}));
    }

    void add_question(Json& update, const typename Game::State& facing, Seat seat) const {
        Json& actions = update["actions"] = Json::array();
        Json& asked = update["asked"];
        if (seat == Seat::none) return;
        for (const auto& action : Game::legal_actions(codec_.rules(), facing))
            actions.push_back(codec_.write(action));
        asked = seat == match_->pending().seat ? update["state"]["pending"]
                                               : codec_.describe(facing, {})["pending"];
    }

    const OwnSession& session_;
    const typename O::Codec& codec_;
    Audience audience_;
    Seating seating_;
    PageLog log_;
    std::optional<typename O::Page> page_;
    std::optional<Played> match_;
    Json events_ = Json::array();
    Reason reason_;
};

}  // namespace parlor::online
