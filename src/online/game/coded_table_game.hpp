// The TableGame of any game. It is slow to compile: include it in one source file a game.
#pragma once

#include <cmath>

#include "core/system.hpp"
#include "host/bots.hpp"
#include "host/hints.hpp"
#include "match/saves/record.hpp"
#include "online/game/follower.hpp"
#include "online/room_info.hpp"

namespace parlor::online {

template <OnlineRules O>
class CodedTableGame final : public TableGame, private Match<typename O::Game>::Listener {
    using Game = typename O::Game;
    using Played = Match<Game>;
    using Step = typename Played::Step;
    using Move = typename Played::Move;
    using Action = typename Game::Action;
    using Entry = typename Revisions<O>::Entry;
    using Undo = typename Revisions<O>::Undo;

public:
    CodedTableGame(std::unique_ptr<Session> session, Revision first)
        : owned_(std::move(session)),
          session_(Teller<O>::OwnSession::of(*owned_)),
          codec_(session_.codec()),
          match_(session_.match()),
          game_{.first = first, .beginning = record_of(session_)} {
        asked_since_.values.fill(first);
    }

    Session& session() override { return session_; }
    Revision first_revision() const override { return game_.first; }
    Revision revision() const override { return game_.last(); }
    const std::string& beginning() const override { return game_.beginning; }
    int round_limit() const override { return Game::round_limit(match_.rules()); }
    bool time_is_up() const override { return match_.clock_runs() && session_.seconds_left() == 0; }
    SeatSet playing() const override { return seats_playing<O>(match_.state()); }

    SeatSet asked() const override { return seats_asked<O>(match_.state()) - game_.answered(); }
    Revision asked_since(Seat seat) const override { return asked_since_[seat]; }

    void act(Seat seat, const Field& field, Revision seen) override {
        const Action action = codec_.read_action(field);
        const Revision since = involved().contains(seat) ? asked_since_[seat] : revision();
        if (seen < since || seen > revision() || game_.held[seat]) throw Error(stale_move);
        const std::optional<Action> refusal = O::answer_when_closed(action);
        if (O::asked_early(match_.state()).contains(seat)) {
            require(Game::check(match_.rules(), O::as_if_asked(match_.state(), seat), seat, action));
            game_.held[seat] = action;
        } else if (refusal && seat == O::offer_maker(match_.state())) {
            for (const Move& move : closing_moves({seat, action}, *refusal)) take(move);
        } else {
            take(Move{seat, action});
        }
    }

    Seat undoer() const override {
        return match_.undoer() == match_.state().turn ? match_.undoer() : Seat::none;
    }

    void undo() override {
        const Seat seat = match_.undoer();
        session_.undo();
        game_.held = {};
        append({Undo{seat, std::make_shared<const typename Played::Snapshot>(match_.now())}}, {});
    }

    void set_order(Seat seat, int limit) override {
        const std::string occasion = O::occasion_of_order(match_);
        if (limit > 0 && occasion.empty()) throw Error("not_allowed", msg("No auction is running."));
        session_.set_standing_order(seat, limit > 0 ? StandingOrder{occasion, limit} : StandingOrder{});
    }

    bool play_ready_move(SeatSet helped) override {
        const auto [kind, seat] = match_.pending();
        if (kind != Pending::Kind::decision) return false;
        std::optional<Action> action = std::exchange(game_.held[seat], {});
        if (!action && helped.contains(seat)) action = O::automatic_move(match_, session_);
        if (action) take(Move{seat, *action});
        return action.has_value();
    }

    void resolve_chance() override {
        Random random(unguessable_number());
        if (match_.pending().kind != Pending::Kind::dice)
            return take(typename Game::Outcome{Game::random_outcome(match_.rules(), match_.state(), random)});
        // The poses could give their generator away, so a dealt roll has another.
        dice::Throw thrown =
            dice::throw_dice(Random(unguessable_number()), Game::dice_due(match_.rules(), match_.state()));
        if (Game::deals_rolls(match_.rules())) {
            const typename Game::Outcome dealt = Game::random_outcome(match_.rules(), match_.state(), random);
            thrown = dice::turned_to_show(std::move(thrown), std::get<Roll>(dealt));
        }
        take(typename Game::Outcome{thrown.roll}, thrown.seconds());
        game_.latest_throws.emplace(revision(), std::move(thrown));
        if (game_.latest_throws.size() > throws_kept) game_.latest_throws.erase(game_.latest_throws.begin());
    }

    void play(const Field& step) override { take(read_log_step<Game>(codec_, match_.state(), step)); }

    Thinking<Json> bot_move(Seat seat, Level level, const Catalog& language) const override {
        return [think = bot_thinking<Game>(match_.rules(), view_of(seat), match_.memory_of(seat),
                                           brief_for(level)),
                codec = codec_, seat, words = &language](const std::stop_token& stop) {
            const Decision<Action> decision = think(stop);
            return spelt(codec, {seat, decision.action, decision.reason}, *words);
        };
    }

    Thinking<Json> hint(Seat seat, const Catalog& language) const override {
        return [think = hint_thinking<Game>(match_.rules(), view_of(seat), match_.memory_of(seat),
                                            brief_for(Level::expert)),
                codec = codec_, seat, words = &language](const std::stop_token& stop) {
            constexpr double thousandths = 1000;
            Json moves = Json::array();
            for (const auto& [action, reason, chance] : think(stop)) {
                moves.push_back(spelt(codec, {seat, action, reason}, *words));
                if (chance) moves.back()["chance"] = std::round(*chance * thousandths) / thousandths;
            }
            return moves;
        };
    }

    Thinking<Json> answer(Seat seat, const Field& question, const Catalog& language) const override {
        if (match_.pending() != Pending{Pending::Kind::decision, seat})
            throw Error("not_your_move", msg("It is another player's move."));
        return O::answer(question, match_, codec_, session_.setup(), language);
    }

    void set_speed(int speed) override { speed_ = speed; }
    double take_seconds_to_show() override { return std::exchange(unshown_ms_, 0) / ms_a_second; }

    std::unique_ptr<Follower> follow(const Audience& audience, std::optional<Revision> after) const override {
        return std::make_unique<CodedFollower<O>>(session_, game_, audience, after);
    }

    Json waiting_for(SeatSet seats) const override {
        const bool is_public = O::offer_maker(match_.state()) != Seat::none;
        const bool may_undo = undoer() != Seat::none && seats.contains(undoer());
        return {{"early", held_answers(is_public ? SeatSet::all() : seats)},
                {"answered", seat_list(game_.answered())},
                {"undo", seat_json(may_undo ? undoer() : Seat::none)},
                {"orders", running_orders(seats)}};
    }

    Json replay(const Audience& audience, std::size_t steps) const override {
        constexpr std::size_t steps_in_log = 60;
        const std::size_t first = steps - std::min(steps, steps_in_log);
        Teller<O> teller(session_, {{}, audience.view, audience.language}, session_.setup().everyone(),
                         match_.from(first).now());
        if (first == 0) teller.introduce();
        for (std::size_t at = first; at < steps; ++at) teller.play(match_.log()[at]);
        return teller.update({}, session_.seconds_left_at(steps));
    }

    Json entry(Revision at) const override {
        const Entry& entry = game_.at(at);
        const auto* step = std::get_if<Step>(&entry.change);
        Json json = step != nullptr ? write_log_step<Game>(codec_, *step) : Json{{"undo", true}};
        if (!entry.answered.empty()) json["answered"] = seat_list(entry.answered);
        if (entry.show_ms > 0) json["show_ms"] = entry.show_ms;
        if (entry.clock_ms > 0) json["clock_ms"] = entry.clock_ms;
        return json;
    }

    Json loose_ends() const override {
        return {{"held", held_answers(SeatSet::all())}, {"orders", running_orders(SeatSet::all())}};
    }

    void restore(std::span<const std::string> entries, const Field& loose) override {
        for (const std::string& text : entries) restore_entry(Field(parse_json(text)));
        const int seats = match_.state().seats;
        for (const Field& answer : loose["held"].items(0, max_seats))
            game_.held[read_seat(answer["seat"], seats)] = codec_.read_action(answer["action"]);
        for (const Field& order : loose["orders"].items(0, max_seats))
            set_order(read_seat(order["seat"], seats), order["limit"].integer(1, INT32_MAX));
    }

private:
    static constexpr std::size_t throws_kept = 4;
    static constexpr double ms_a_second = 1000;

    Brief brief_for(Level level) const {
        return {.level = level,
                .random = Random(unguessable_number()),
                .left_in_peace = seats_left_in_peace(session_.setup()),
                .turns_left = session_.turns_left()};
    }

    typename Game::View view_of(Seat asked) const {
        return Game::view(state_facing<O>(match_.state(), asked), asked);
    }

    /// As a save spells it, and with its reason in words.
    static Json spelt(const typename O::Codec& codec, const Move& move, const Catalog& language) {
        Json step = write_log_step<Game>(codec, move);
        if (!move.reason.empty()) step["reason"] = move.reason.message().in(language);
        return step;
    }

    /// An offer's maker counts, so that a confirmation is not made stale by an answer that crosses it.
    SeatSet involved() const {
        SeatSet seats = seats_asked<O>(match_.state());
        if (const Seat maker = O::offer_maker(match_.state()); maker != Seat::none) seats.insert(maker);
        return seats;
    }

    /// The answers that are still due, and then `closing` unless they leave nothing to cancel.
    std::vector<Move> closing_moves(const Move& closing, const Action& refusal) const {
        Played trial(match_.rules(), match_.now(), 0);
        trial.keep_only_memories_of({});
        std::vector<Move> moves;
        while (trial.pending().seat != closing.seat) {
            const Seat seat = trial.pending().seat;
            moves.push_back({seat, game_.held[seat].value_or(refusal)});
            require(trial.redo(moves.back()));
        }
        if (O::offer_maker(trial.state()) == Seat::none && O::cancels(closing.action)) return moves;
        require(trial.redo(closing));
        moves.push_back(closing);
        return moves;
    }

    void take(const Step& step, float throw_seconds = 0) {
        SeatSet still_asked = involved();
        const Seat maker = O::offer_maker(match_.state());
        const auto* move = std::get_if<Move>(&step);
        throw_seconds_ = throw_seconds;
        step_seconds_ = 0;
        if (speed_ > 0) seating_.seats = session_.setup().seats;
        match_.listen(speed_ > 0 ? this : nullptr);
        const Verdict refusal = match_.redo(step);
        match_.listen(nullptr);
        require(refusal);

        if (move != nullptr) still_asked.erase(move->seat);
        // The last refusal closes an offer, and its maker then has a new question.
        if (maker != Seat::none && O::offer_maker(match_.state()) == Seat::none) still_asked.erase(maker);
        for (const Seat seat : game_.answered() - (still_asked & involved())) game_.held[seat].reset();
        const int show_ms =
            speed_ > 0 ? static_cast<int>(step_seconds_ * ms_a_second * normal_speed / speed_) : 0;
        unshown_ms_ += show_ms;
        append({step, game_.answered(), show_ms}, still_asked);
    }

    void on_event(const typename Game::Event& event, const typename Game::State& after) override {
        step_seconds_ += O::seconds_to_show(seating_, event, after, throw_seconds_);
    }

    void append(Entry entry, SeatSet still_asked) {
        entry.clock_ms = static_cast<int>(session_.clock().seconds() * ms_a_second);
        game_.entries.push_back(std::move(entry));
        if (std::ssize(game_.entries) % game_.checkpoint_interval == 0)
            game_.checkpoints.push_back(match_.now());
        for (const Seat seat : SeatSet::all() - still_asked) asked_since_[seat] = revision();
    }

    void restore_entry(const Field& field) {
        const auto count = [&](std::string_view key) {
            const std::optional<Field> found = field.find(key);
            return found ? found->integer(0, INT32_MAX) : 0;
        };
        session_.run_clock(std::max(count("clock_ms") / ms_a_second - session_.clock().seconds(), 0.0));
        if (field.find("undo")) {
            undo();
        } else {
            play(field);
        }
        Entry& entry = game_.entries.back();
        if (const auto answered = field.find("answered"))
            entry.answered = read_seat_list(*answered, max_seats);
        entry.show_ms = count("show_ms");
        entry.clock_ms = count("clock_ms");
    }

    Json held_answers(SeatSet seats) const {
        Json list = Json::array();
        for (const Seat seat : seats) {
            if (const std::optional<Action>& action = game_.held[seat])
                list.push_back({{"seat", index(seat)}, {"action", codec_.write(*action)}});
        }
        return list;
    }

    Json running_orders(SeatSet seats) const {
        Json list = Json::array();
        for (const Seat seat : seats) {
            const StandingOrder& order = session_.standing_orders()[seat];
            if (!order.occasion.empty() && order.occasion == O::occasion_of_order(match_))
                list.push_back({{"seat", index(seat)}, {"limit", order.limit}});
        }
        return list;
    }

    std::unique_ptr<Session> owned_;
    typename Teller<O>::OwnSession& session_;
    const typename O::Codec& codec_;
    Played& match_;
    Revisions<O> game_;
    PerSeat<Revision> asked_since_;
    int speed_ = 0;
    int unshown_ms_ = 0;
    // These three time the step that is being taken.
    Seating seating_;
    float throw_seconds_ = 0;
    double step_seconds_ = 0;
};

template <OnlineRules O>
OnlineGame online_game_of(const GameKind& kind, decltype(OnlineGame::reviewer) reviewer) {
    return {&kind,
            [](std::unique_ptr<Session> session, Revision first) -> std::unique_ptr<TableGame> {
                return std::make_unique<CodedTableGame<O>>(std::move(session), first);
            },
            reviewer};
}

}  // namespace parlor::online
