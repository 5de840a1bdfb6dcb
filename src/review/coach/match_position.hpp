// A Position of any game. match_judge.hpp says what its `Tutor` has.
#pragma once

#include <nlohmann/json.hpp>

#include "match/saves/coded_log.hpp"
#include "match/session.hpp"
#include "review/coach/judge.hpp"

namespace parlor::review {

template <WeighingRuleset Game, class Codec, class Tutor>
class MatchPosition final : public Position {
    using Action = typename Game::Action;
    using Move = typename Match<Game>::Move;

public:
    /// The session and the tutor must outlive it.
    MatchPosition(const SessionWithCodec<Game, Codec>& session, const Tutor& tutor, int step)
        : codec_(session.codec()),
          tutor_(tutor),
          match_(session.match().from(step)),
          action_(std::get<Move>(session.match().log().at(step)).action),
          step_(step) {
        if (session.time_limit() > 0)
            turns_left_ = session.history().branch(step, session.setup())->turns_left();
        seat = match_.pending().seat;
        round = match_.state().round;
        in_opening = Tutor::in_opening(match_.state());
        routine = Tutor::is_routine(action_);
        played = text_of(action_);
    }

    std::vector<Candidate> weigh(const std::string& also, const Search& search) const override {
        const Brief terms = brief(Level::expert, search);
        std::vector<Candidate> candidates;
        for (const auto& move :
             Game::weigh(match_.rules(), match_.view(), match_.memory(), terms, read(also))) {
            candidates.push_back({text_of(move.action), move.chance, move.error,
                                  Tutor::topic(match_.view(), action_, move.action), text_of(move.reason)});
        }
        return candidates;
    }

    std::string ordinary_move() const override {
        Brief terms = brief(Level::medium, {});
        terms.left_in_peace = SeatSet::all();
        return text_of(Game::decide(match_.rules(), match_.view(), match_.memory(), terms).action);
    }

    Message words(const std::string& move) const override { return tutor_.words(match_.view(), read(move)); }

    Message contrast(const std::string& better, const std::string& reason) const override {
        return tutor_.contrast(match_.view(), action_, read(better), message_of_reason(reason));
    }

    Message praise(const std::string& reason) const override {
        const Message given = message_of_reason(reason);
        return given.empty() ? tutor_.merit(match_.view(), action_) : given;
    }

private:
    /// Its chance owes nothing to the game's seed, which would foretell the dice.
    Brief brief(Level level, const Search& search) const {
        return {.level = level,
                .random = Random(search.pass, Stream::bot, step_),
                .stop = search.stop,
                .turns_left = turns_left_,
                .effort = search.effort};
    }

    std::string text_of(const Action& action) const { return to_line(codec_.write(action)); }

    std::string text_of(const Reason& reason) const {
        Json step = write_log_step<Game>(codec_, Move{seat, action_, reason});
        step.erase("seat");
        step.erase("action");
        return to_line(step);
    }

    static Message message_of_reason(const std::string& text) {
        return read_reason<Codec>(Field(parse_json(text))).message();
    }

    Action read(const std::string& move) const {
        if (move == played) return action_;
        const Action action = codec_.read_action(Field(parse_json(move)));
        require(Game::check(match_.rules(), match_.state(), seat, action));
        return action;
    }

    const Codec& codec_;
    const Tutor& tutor_;
    Match<Game> match_;
    Action action_;
    int step_;
    std::optional<int> turns_left_;
};

}  // namespace parlor::review
