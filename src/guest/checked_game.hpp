// It is slow to compile: see coded_mirror.hpp.
#pragma once

#include <nlohmann/json.hpp>

#include "guest/agreement.hpp"
#include "guest/seen_match.hpp"
#include "match/saves/coded_log.hpp"
#include "match/saves/sent_game.hpp"
#include "match/values.hpp"
#include "online/game/throw_json.hpp"
#include "online/room_info.hpp"

namespace parlor::guest {

/// Holds all that a host says of a game to the rules. Whatever fails throws an Error, and changes nothing.
template <Mirroring M>
class CheckedGame {
    using Game = typename M::Game;
    using Played = Match<Game>;
    using Step = typename Played::Step;
    using Move = typename Played::Move;
    using Action = typename Game::Action;
    using State = typename Game::State;
    using Codec = typename M::Codec;
    using OwnSession = SessionWithCodec<Game, Codec>;

public:
    CheckedGame(const GameKind& kind, const Field& beginning, const Setup& setup, SeatSet seats)
        : session_(read_sent_game(kind, Codec::rules_revision, beginning.text())),
          codec_(OwnSession::of(*session_).codec()),
          seats_(seats),
          match_(OwnSession::of(*session_).match()) {
        if (session_->steps() > 0 || session_->setup().everyone() != setup.everyone() ||
            session_->setup().options != setup.options)
            beginning.fail(msg("it is not the beginning of this table's game"));
    }

    const Session& beginning() const { return *session_; }
    const Codec& codec() const { return codec_; }
    const SeenMatch<M>& match() const { return match_; }
    const State& state() const { return match_.now().state(); }
    /// The seats whose early answers the host holds.
    SeatSet answered() const { return answered_; }
    std::optional<Action> early_answer(Seat seat) const {
        const bool is_public = M::offer_maker(state()) != Seat::none;
        return is_public && SeatSet::valid(seat) && answered_.contains(seat) ? early_[seat] : std::nullopt;
    }

    /// Only a step that is to be `shown` gets a throw.
    SeenStep<typename M::Types> take_step(const Field& update, bool shown) {
        const auto [step, secrets] = read_step(update);
        Played after = match_.with(secrets);
        RecordedStep<M> recorded;
        if (const Verdict refusal = recorded.take(after, step)) refuse(update["step"], *refusal);
        SeenStep<typename M::Types> seen = recorded.as_seen(after, seats_);

        Json events = Json::array();
        for (const auto& happening : seen.events) events.push_back(codec_.write(happening.event));
        require_events(events, update["events"]);
        if (after.pending().kind == Pending::Kind::over || update.find("state"))
            require_agreement(codec_.describe(after.state(), seats_), update["state"]);
        const Roll* roll = std::get_if<Roll>(std::get_if<typename Game::Outcome>(&step));
        if (roll != nullptr && shown) seen.thrown = std::make_shared<dice::Throw>(throw_of(update, *roll));

        match_.append(step, secrets, after);
        if (const auto* move = std::get_if<Move>(&step)) answered_.erase(move->seat);
        answered_ = answered_ & online::seats_asked<M>(state());
        return seen;
    }

    /// The seat that may take back an action in its own turn, or Seat::none.
    Seat undoer() const { return match_.undoer() == state().turn ? state().turn : Seat::none; }

    void take_undo(const Field& seat) {
        if (read_seat(seat, state().seats) != undoer()) seat.fail(msg("this seat has no move to take back"));
        match_.undo();
        answered_ = {};
    }

    void take_early_answers(const Field& waiting) {
        const SeatSet answered = online::read_seat_list(waiting["answered"], state().seats);
        if (!online::seats_asked<M>(state()).includes(answered))
            waiting["answered"].fail(msg("this seat is not asked"));
        PerSeat<std::optional<Action>> early;
        for (const Field& answer : waiting["early"].items(0, max_seats)) {
            const Move move = read_answer(answer);
            early[move.seat] = move.action;
        }
        answered_ = answered;
        early_ = early;
    }

    /// A `seat`, and an `action` that it may make now, whether it is pending or asked early.
    Move read_answer(const Field& field) const {
        const Move move{read_seat(field["seat"], state().seats), codec_.read_action(field["action"])};
        State facing = online::state_facing<M>(state(), move.seat);
        if constexpr (HidesCards<M>) {
            if (!seats_.contains(move.seat)) M::deal_for(codec_.rules(), facing, seats_, move, nullptr);
        }
        if (const Verdict refusal = Game::check(codec_.rules(), facing, move.seat, move.action))
            refuse(field, *refusal);
        return move;
    }

    /// Judges a move of one of its own seats as the host will.
    Verdict check(Seat seat, const Action& action) const {
        if (answered_.contains(seat)) return stale_move;
        State facing = online::state_facing<M>(state(), seat);
        const std::optional<Action> silence = M::answer_when_closed(action);
        if (silence && seat == M::offer_maker(facing)) {
            if (M::cancels(action)) return std::nullopt;
            for (Seat next = Game::pending(facing).seat; next != seat; next = Game::pending(facing).seat)
                Game::apply(codec_.rules(), facing, early_answer(next).value_or(*silence), nullptr);
        }
        return Game::check(codec_.rules(), facing, seat, action);
    }

    /// The whole game, which must have looked to its seats just as this one has, after every step.
    std::unique_ptr<Session> read_record(const Field& field) const {
        std::unique_ptr<Session> record =
            read_sent_game(session_->kind(), Codec::rules_revision, field.text());
        if (!is_same_game(OwnSession::of(*record))) field.fail(msg("it is not the game that was played"));
        return record;
    }

private:
    [[noreturn]] static void refuse(const Field& field, const Refusal& refusal) {
        field.fail(msg("this step is against the rules. {cause}", {{"cause", refusal.message}}));
    }

    std::pair<Step, typename M::Secrets> read_step(const Field& update) const {
        const Field field = update["step"];
        if constexpr (HidesCards<M>) {
            const bool is_hidden = field.json().contains("chance") && !field.find("chance");
            std::optional<Step> told;
            if (!is_hidden) told = read_log_step<Game>(codec_, state(), field);
            State dealt = state();
            const Step step = M::deal_for(codec_.rules(), dealt, seats_, told, &update);
            if (is_hidden && !M::hides(state(), std::get<typename Game::Outcome>(step), seats_))
                field.fail(msg("this card is no secret from you"));
            return {step, typename M::Secrets{dealt}};
        } else {
            return {read_log_step<Game>(codec_, state(), field), {}};
        }
    }

    /// A host keeps only its latest throws.
    dice::Throw throw_of(const Field& update, Roll roll) const {
        if (const std::optional<Field> thrown = update.find("throw"))
            return online::read_throw(*thrown, roll);
        return dice::turned_to_show(dice::throw_dice(match_.now().chance_stream(), roll.count()), roll);
    }

    bool is_same_game(const OwnSession& record) const {
        const std::vector<Standing> standings = codec_.standings(state());
        const auto same_standing = [](const Standing& one, const Standing& other) {
            return one.seat == other.seat && one.result == other.result && one.detail == other.detail;
        };
        if (record.steps() != match_.log().size() || record.setup().options != session_->setup().options ||
            record.codec().data() != codec_.data() ||
            !std::ranges::equal(record.standings(), standings, same_standing))
            return false;
        Played seen = match_.from(0);
        Played real = record.match().from(0);
        real.keep_only_memories_of({});
        for (std::size_t at = 0; M::view_for(seats_, seen.state()) == M::view_for(seats_, real.state());
             ++at) {
            if (at == record.steps()) return seen.progress() == real.progress();
            match_.redo(seen, at);
            require(real.redo(record.match().log()[at]));
        }
        return false;
    }

    std::unique_ptr<Session> session_;
    const Codec& codec_;
    SeatSet seats_;
    SeenMatch<M> match_;
    SeatSet answered_;
    PerSeat<std::optional<Action>> early_;
};

}  // namespace parlor::guest
