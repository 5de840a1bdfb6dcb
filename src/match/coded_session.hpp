// A Session for any game, given a `Codec` that reads and writes its types as JSON.
// It is slow to compile: include it in one source file a game.
#pragma once

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

#include "match/saves/coded_log.hpp"
#include "match/saves/record_text.hpp"
#include "match/session.hpp"
#include "match/simulation/play_bots.hpp"

namespace parlor {

/// What a session needs to save a game and to serve it through the protocol. Readers throw an Error that
/// names the field.
template <class Codec, class Game>
concept CodecOf = requires(const Codec& codec, const Setup& setup, const Field& field, Match<Game>& match,
                           const typename Game::State& state, const typename Game::Action& action,
                           const typename Game::Outcome& outcome, const typename Game::Event& event) {
    // Raised by any fix that can change where an old log leads.
    { Codec::rules_revision } -> std::convertible_to<int>;
    { Codec::for_new_game(setup, &field) } -> std::same_as<Codec>;
    { Codec::for_saved_game(setup, field) } -> std::same_as<Codec>;
    // All that the game's bots can give.
    { Codec::reasons() } -> std::same_as<std::span<const Reason>>;
    // Gives the match another past, chosen by its seed, that looks the same to these seats.
    Codec::deal_afresh(match, SeatSet{});
    { codec.rules() } -> std::same_as<const typename Game::Rules&>;
    { codec.content() } -> std::same_as<const typename Codec::Content&>;
    { codec.title() } -> std::convertible_to<std::string>;
    // What `for_saved_game` is given back.
    { codec.data() } -> std::convertible_to<Json>;
    { codec.standings(state) } -> std::same_as<std::vector<Standing>>;
    { codec.first_state(setup, &field) } -> std::same_as<typename Game::State>;
    { codec.describe(state, SeatSet{}) } -> std::same_as<Json>;
    { codec.read_state(field, max_seats) } -> std::same_as<typename Game::State>;
    { codec.read_action(field) } -> std::same_as<typename Game::Action>;
    { codec.read_outcome(field, state) } -> std::same_as<typename Game::Outcome>;
    { codec.write(state) } -> std::same_as<Json>;
    { codec.write(action) } -> std::same_as<Json>;
    { codec.write(outcome) } -> std::same_as<Json>;
    { codec.write(event) } -> std::same_as<Json>;
};

template <Ruleset Game, CodecOf<Game> Codec>
class CodedSession final : public SessionWithCodec<Game, Codec>,
                           private Protocol,
                           private History,
                           private Recording {
    using Base = SessionWithCodec<Game, Codec>;
    using Played = Match<Game>;
    using Snapshot = typename Played::Snapshot;

public:
    /// A new game.
    CodedSession(const GameKind& kind, const Setup& setup, const Field* position)
        : Base(kind, setup),
          codec_(Codec::for_new_game(setup, position)),
          match_(codec_.rules(), {codec_.first_state(setup, position), {}}, setup.seed) {}

    /// A saved one, whose log is played again.
    CodedSession(const GameKind& kind, const Setup& setup, const RecordText& record)
        : Base(kind, setup),
          codec_(Codec::for_saved_game(setup, record.fields["data"])),
          match_(codec_.rules(), read_snapshot(record.fields["start"]), setup.seed) {
        const Field& fields = record.fields;
        const Snapshot last = read_snapshot(fields["snapshot"]);
        earlier_->assign(record.earlier.begin(), record.earlier.end());
        const bool same_rules = fields["rules_revision"].integer(0, INT32_MAX) == Codec::rules_revision;
        try {
            LogReader<Game, Codec>(codec_, match_, *reasons_).replay(record.log);
            if (match_.now() != last) fields["snapshot"].fail(msg("it is not where the log leads"));
        } catch (const Error&) {
            if (same_rules) throw;
            earlier_->push_back(fmt::format(R"({{"log":[{}],"start":{}}})", fmt::join(record.log, ","),
                                            to_line(fields["start"].json())));
            match_ = Played(codec_.rules(), last, setup.seed);
            notice_ =
                msg("The rules have been corrected since this game was saved, so it goes on from its last "
                    "position.");
        }
        if (const std::optional<Field> saved = fields.find("clock"); saved && time_limit() > 0)
            this->own_clock() = PlayClock::read(*saved, steps());
    }

    Protocol& protocol() override { return *this; }
    const History& history() const override { return *this; }
    const Recording& recording() const override { return *this; }
    Played& match() override { return match_; }
    const Played& match() const override { return match_; }
    const typename Codec::Content& content() const override { return codec_.content(); }
    const Codec& codec() const override { return codec_; }

    std::unique_ptr<Session> clone() const override { return copy(); }

    std::unique_ptr<Session> branch(std::size_t steps, const Setup& setup) const override {
        return copy_at(steps, setup);
    }

    std::unique_ptr<Session> play_from(std::size_t steps, const Setup& setup) const override {
        auto other = copy_at(steps, setup);
        if (this->over()) return other;
        const SeatSet people = this->setup().humans();
        Codec::deal_afresh(other->match_, people.size() == 1 ? people : SeatSet{});
        // These hold the cards as they really were.
        other->earlier_ = std::make_shared<std::vector<std::string>>();
        return other;
    }

    void undo() override {
        require(match_.undo());
        this->cancel_standing_orders();
        this->own_clock().forget_steps_after(steps());
    }

    std::size_t steps() const override { return match_.log().size(); }
    std::size_t settled_steps() const override { return match_.settled_steps(); }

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
    int time_limit() const override { return match_.time_limit(); }
    Pending pending() const override { return match_.pending(); }
    Progress progress() const override { return match_.progress(); }
    int round() const override { return match_.state().round; }
    std::vector<Standing> standings() const override { return codec_.standings(match_.state()); }
    Message notice() const override { return notice_; }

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

    void pass_time(int seconds, Json& events) override {
        if (time_limit() == 0) throw Error("no_clock", msg("This game has no time limit."));
        if (this->over()) throw Error("game_over", msg("The game is over."));
        const Collector collector(*this, events);
        this->run_clock(seconds);
        if (this->seconds_left() == 0 && match_.clock_runs()) require(match_.call_time());
    }

    Json state(std::optional<Seat> viewer) const override {
        Json described =
            codec_.describe(match_.state(), viewer ? SeatSet{*viewer} : this->setup().everyone());
        if (const std::optional<int> left = this->seconds_left())
            described["seconds_left"] = match_.time_called() ? 0 : *left;
        return described;
    }

    Json legal_actions() const override {
        Json actions = Json::array();
        for (const auto& action : Game::legal_actions(match_.rules(), match_.state())) {
            actions.push_back(codec_.write(action));
        }
        return actions;
    }

    Json bot_move(Level level, std::uint64_t seed) const override {
        if (pending().kind != Pending::Kind::decision)
            throw Error("not_pending", msg("No seat has a decision to make."));
        require_controller(this->kind(), level);
        Brief brief = match_.brief(level, seed);
        brief.turns_left = this->turns_left();
        const auto decision = Game::decide(match_.rules(), match_.view(), match_.memory(), brief);
        const std::string reason =
            decision.reason.empty() ? "It is a routine move." : decision.reason.message().english();
        return {{"action", codec_.write(decision.action)}, {"reason", reason}};
    }

    Playout play_out(const PlayoutTerms& terms) const override {
        PerSeat<Level> levels;
        for (const Seat seat : SeatSet::first(match_.state().seats))
            levels[seat] = this->setup()[seat].controller.level();
        return play_bots(
            match_, levels,
            [&](Seat /*seat*/, const auto& view, const auto& memory, const Brief& brief) {
                return Game::decide(match_.rules(), view, memory, brief);
            },
            terms, turns_until_time(terms));
    }

    std::shared_ptr<const Json> data() const override { return std::make_shared<Json>(codec_.data()); }

    void write_beginning(RecordWriter& record) const override {
        record.member("data", codec_.data());
        record.member("start", write_snapshot(match_.start()));
        if (!earlier_->empty())
            record.list("earlier", earlier_->size(), [&](std::size_t at) { return (*earlier_)[at]; });
    }

    void write_play(RecordWriter& record, std::size_t first_step) const override {
        if (time_limit() > 0) record.member("clock", this->clock().write());
        record.member("rules_revision", Codec::rules_revision);
        record.list("log", steps() - first_step, [&](std::size_t at) {
            return to_line(write_log_step<Game>(codec_, match_.log()[first_step + at]));
        });
        record.member("snapshot", write_snapshot(match_.now()));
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
        other->notice_ = {};
        return other;
    }

    std::unique_ptr<CodedSession> copy_at(std::size_t steps, const Setup& setup) const {
        auto other = copy();
        other->reseat(setup);
        if (steps < this->steps()) other->own_clock().wind_back_to(steps);
        other->match_.branch(steps, setup.seed);
        return other;
    }

    /// How many whole turns a playout has before the one in which its time runs out.
    std::optional<int> turns_until_time(const PlayoutTerms& terms) const {
        if (!match_.clock_runs()) return std::nullopt;
        const double pace = terms.seconds_a_turn.value_or(this->kind().seconds_a_turn);
        return static_cast<int>(std::ceil(this->seconds_left().value_or(0) / pace)) - 1;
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
    /// Logs that today's rules cannot replay, as JSON text, kept so that nothing is lost.
    std::shared_ptr<std::vector<std::string>> earlier_ = std::make_shared<std::vector<std::string>>();
    std::shared_ptr<std::set<std::string>> reasons_ = std::make_shared<std::set<std::string>>();
    Message notice_;
};

/// GameKind::start with a `const Field*`, and GameKind::resume with a `const RecordText&`.
template <class Game, class Codec, class Source>
std::unique_ptr<Session> open_session(const GameKind& kind, const Setup& setup, Source source) {
    return std::make_unique<CodedSession<Game, Codec>>(kind, setup, source);
}

}  // namespace parlor
