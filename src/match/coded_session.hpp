// A Session for any game, given a `Codec` that reads and writes its types as JSON.
// It is slow to compile: include it in one source file a game.
#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

#include "core/overloaded.hpp"
#include "match/play_bots.hpp"
#include "match/session.hpp"

namespace parlor {

template <class Game, class Codec>
class CodedSession final : public SessionOf<Game, typename Codec::Content> {
    using Base = SessionOf<Game, typename Codec::Content>;
    using Played = Match<Game>;
    using Snapshot = typename Played::Snapshot;

public:
    /// A new game.
    CodedSession(const GameKind& kind, const Setup& setup, const Field* position)
        : Base(kind, setup),
          codec_(Codec::for_new_game(setup, position)),
          match_(codec_.rules(), {codec_.first_state(setup, position), {}}, setup.seed) {}

    /// A saved one, whose log is played again.
    CodedSession(const GameKind& kind, const Setup& setup, const Field& record)
        : Base(kind, setup),
          codec_(Codec::for_saved_game(setup, record["data"])),
          match_(codec_.rules(), read_snapshot(record["start"]), setup.seed) {
        const Snapshot last = read_snapshot(record["snapshot"]);
        if (const auto earlier = record.find("earlier")) {
            for (const Field& part : earlier->items()) earlier_->push_back(part.json());
        }
        const bool same_rules = record["rules_revision"].integer(0, INT32_MAX) == Codec::rules_revision;
        try {
            for (const Field& step : record["log"].items()) replay(step);
            if (match_.now() != last) record["snapshot"].fail("it is not where the log leads");
        } catch (const Error&) {
            if (same_rules) throw;
            earlier_->push_back({{"start", record["start"].json()}, {"log", record["log"].json()}});
            match_ = Played(codec_.rules(), last, setup.seed);
            notice_ =
                "The rules have been corrected since this game was saved, so it goes on from its last "
                "position.";
        }
    }

    Played& match() override { return match_; }
    const Played& match() const override { return match_; }
    const typename Codec::Content& content() const override { return codec_.content(); }

    std::unique_ptr<Session> clone() const override { return copy(); }

    std::unique_ptr<Session> branch(std::size_t steps, const Setup& setup) const override {
        auto other = copy();
        other->reseat(setup);
        other->match_.branch(steps, setup.seed);
        return other;
    }

    Seat undoer() const override { return match_.undoer(); }
    void undo() override { require(match_.undo()); }
    std::size_t steps() const override { return match_.log().size(); }

    std::vector<Stop> stops() const override {
        Played again = match_.from(0);
        again.keep_only_memories_of({});
        std::vector<Stop> all;
        for (std::size_t step = 0; step <= steps(); ++step) {
            if (step == 0 || step == steps() || !again.pending().is_chance())
                all.push_back({step, again.state().round, again.state().turn});
            if (step < steps()) again.redo(match_.log()[step]);
        }
        return all;
    }

    std::string title() const override { return codec_.title(); }
    bool deals_rolls() const override { return Game::deals_rolls(match_.rules()); }
    Pending pending() const override { return match_.pending(); }
    Progress progress() const override { return match_.progress(); }
    int round() const override { return match_.state().round; }
    std::vector<Standing> standings() const override { return codec_.standings(match_.state()); }
    std::string notice() const override { return notice_; }

    void act(Seat seat, const Field& action, Json& events) override {
        const Collector collector(*this, events);
        require(match_.act(seat, codec_.read_action(action)));
    }

    void resolve(const Field& outcome, Json& events) override {
        const Collector collector(*this, events);
        require(match_.resolve(codec_.read_outcome(outcome, match_.state())));
    }

    void resolve_from_seed(Json& events) override {
        const Collector collector(*this, events);
        while (pending().is_chance()) require(match_.resolve(match_.random_outcome()));
    }

    Json state(std::optional<Seat> viewer) const override { return codec_.describe(match_.state(), viewer); }

    Json legal_actions() const override {
        Json actions = Json::array();
        for (const auto& action : Game::legal_actions(match_.rules(), match_.state())) {
            actions.push_back(codec_.write(action));
        }
        return actions;
    }

    Json bot_move(Level level, std::uint64_t seed) const override {
        if (pending().kind != Pending::Kind::decision)
            throw Error("not_pending", "No seat has a decision to make.");
        require_level(this->kind(), level);
        const auto decision =
            Game::decide(match_.rules(), match_.view(), match_.memory(), match_.brief(level, seed));
        const std::string_view reason = decision.reason.empty() ? "it is a routine move" : decision.reason;
        return {{"action", codec_.write(decision.action)}, {"reason", reason}};
    }

    Playout play_out() const override {
        PerSeat<Level> levels;
        for (const Seat seat : SeatSet::first(match_.state().seats)) levels[seat] = this->setup()[seat].level;
        return play_bots(match_, levels,
                         [&](Seat /*seat*/, const auto& view, const auto& memory, const Brief& brief) {
                             return Game::decide(match_.rules(), view, memory, brief);
                         });
    }

    void write_record(Json& record) const override {
        record["rules_revision"] = Codec::rules_revision;
        record["data"] = codec_.data();
        record["start"] = write_snapshot(match_.start());
        record["snapshot"] = write_snapshot(match_.now());
        if (!earlier_->empty()) record["earlier"] = *earlier_;
        Json& log = record["log"] = Json::array();
        const Overloaded write_step{
            [&](const typename Played::Move& move) {
                Json step{{"seat", index(move.seat)}, {"action", codec_.write(move.action)}};
                if (!move.reason.empty()) step["reason"] = move.reason;
                return step;
            },
            [&](const typename Game::Outcome& outcome) { return Json{{"chance", codec_.write(outcome)}}; },
            [](typename Played::Adjournment) { return Json{{"adjourn", true}}; }};
        for (const auto& step : match_.log()) log.push_back(std::visit(write_step, step));
    }

private:
    /// Gathers the match's events as JSON for as long as it lives.
    class Collector final : public Played::Listener {
    public:
        Collector(CodedSession& session, Json& events) : session_(session), events_(events) {
            session_.match_.listen(this);
        }
        ~Collector() override { session_.match_.listen(nullptr); }

        void on_event(const typename Game::Event& event, const typename Game::State& /*after*/) override {
            events_.push_back(session_.codec_.write(event));
        }

    private:
        CodedSession& session_;
        Json& events_;
    };

    std::unique_ptr<CodedSession> copy() const {
        auto other = std::make_unique<CodedSession>(*this);
        other->match_.listen(nullptr);
        other->notice_.clear();
        return other;
    }

    std::string_view read_reason(const Field& step) {
        constexpr std::size_t longest_reason_bytes = 300;
        const std::optional<Field> reason = step.find("reason");
        return reason ? *reasons_->insert(reason->text(longest_reason_bytes)).first : std::string_view{};
    }

    void replay(const Field& step) {
        Verdict refusal;
        if (const auto outcome = step.find("chance")) {
            refusal = match_.resolve(codec_.read_outcome(*outcome, match_.state()));
        } else if (step.find("adjourn")) {
            refusal = match_.adjourn();
        } else {
            refusal = match_.act(seat_at(step["seat"].integer(0, max_seats - 1)),
                                 codec_.read_action(step["action"]), read_reason(step));
        }
        if (refusal) step.fail(fmt::format("this step is against the rules. {}", refusal->message));
    }

    Json write_snapshot(const Snapshot& snapshot) const {
        const Progress& count = snapshot.progress;
        return {{"state", codec_.write(snapshot.state)},
                {"decisions", count.decisions},
                {"throws", count.throws},
                {"draws", count.draws},
                {"turns", count.turns}};
    }

    Snapshot read_snapshot(const Field& field) const {
        const auto count = [&](std::string_view key) { return field[key].integer(0, 1'000'000'000); };
        return {codec_.read_state(field["state"], static_cast<int>(this->setup().seats.size())),
                {count("decisions"), count("throws"), count("draws"), count("turns")}};
    }

    Codec codec_;
    Played match_;
    // Filled only while loading, and then shared by every copy.
    /// Logs that today's rules cannot replay, kept so that nothing is lost.
    std::shared_ptr<Json> earlier_ = std::make_shared<Json>(Json::array());
    std::shared_ptr<std::set<std::string>> reasons_ = std::make_shared<std::set<std::string>>();
    std::string notice_;
};

/// GameKind::start with a `const Field*`, and GameKind::resume with a `const Field&`.
template <class Game, class Codec, class Source>
std::unique_ptr<Session> open_session(const GameKind& kind, const Setup& setup, Source source) {
    return std::make_unique<CodedSession<Game, Codec>>(kind, setup, source);
}

}  // namespace parlor
