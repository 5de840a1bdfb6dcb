// A Judge for any game. Include it in one source file a game.
#pragma once

#include <utility>

#include "review/coach/kept_marks.hpp"
#include "review/coach/match_position.hpp"

namespace parlor::review {

/// `Tutor` says which moves are real choices, and puts them into words. `Tally` hears the events of each
/// step, lists the outcomes of chance, and gives the totals.
template <WeighingRuleset Game, class Codec, class Tutor, class Tally>
class MatchJudge final : public Judge {
    using Played = Match<Game>;
    using State = typename Game::State;
    using Move = typename Played::Move;

public:
    /// Nothing may change the session any more.
    explicit MatchJudge(const std::shared_ptr<Session>& session)
        : owned_(session),
          session_(SessionWithCodec<Game, Codec>::of(*session)),
          match_(session_.match()),
          tutor_(session_.setup(), match_.rules(), session_.content()) {
        const Setup& setup = session_.setup();
        seats = static_cast<int>(setup.seats.size());
        if (Tutor::hides_cards && !session_.over()) open_seats = open_seats_of(setup);
        scale = Tutor::scale;
        opening_meaning = Tutor::opening_meaning();
    }

    PerSeat<std::vector<int>> decisions(const std::stop_token& stop) const override {
        PerSeat<std::vector<int>> steps;
        PerSeat<std::optional<int>> runs;
        Played again = retelling();
        for (int step = 0; step < std::ssize(match_.log()) && !stop.stop_requested(); ++step) {
            if (const auto* move = std::get_if<Move>(&match_.log()[step])) {
                const std::optional<int> run = Tutor::run_of(again.state(), move->action);
                const bool continues = std::exchange(runs[move->seat], run) == run && run;
                if (continues) steps[move->seat].pop_back();
                if (run || Tutor::is_choice(match_.rules(), again.state(), move->action))
                    steps[move->seat].push_back(step);
            }
            require(again.redo(match_.log()[step]));
        }
        return steps;
    }

    std::unique_ptr<const Position> position(int step) const override {
        if (step < 0 || step >= std::ssize(match_.log()) || !std::holds_alternative<Move>(match_.log()[step]))
            return nullptr;
        return std::make_unique<MatchPosition<Game, Codec, Tutor>>(session_, tutor_, step);
    }

    Accounts accounts(bool sees_hands, const std::stop_token& stop) const override {
        const bool weighs = sees_hands && match_.log().size() <= most_steps_weighed;
        Tally tally(match_.rules(), session_.content(), weighs);
        Played again = retelling();
        again.listen(&tally);
        PerSeat<float> luck;
        for (const auto& step : match_.log()) {
            if (stop.stop_requested()) break;
            const State before = again.state();
            require(again.redo(step));
            tally.end_step(before, again.state());
            if (weighs && std::holds_alternative<typename Game::Outcome>(step))
                add_luck(luck, before, again.state());
        }
        Accounts found;
        for (const Seat seat : SeatSet::first(seats)) found.totals[seat] = tally.totals(seat);
        if (weighs) found.splits = splits_with(luck);
        return found;
    }

    std::uint64_t identity(const std::stop_token& stop) const override {
        const Codec& codec = session_.codec();
        const GameKind& kind = session_.kind();
        std::uint64_t sum = checksum(to_line({kind.id, kind.options.to_json(session_.setup().options),
                                              codec.data(), codec.write(match_.start().state)}));
        for (const auto& step : match_.log()) {
            if (stop.stop_requested()) break;
            Json line = step.index();
            if (const auto* move = std::get_if<Move>(&step)) line = codec.write(move->action);
            if (const auto* outcome = std::get_if<typename Game::Outcome>(&step))
                line = codec.write(*outcome);
            sum = checksum(to_line(line), sum);
        }
        return sum;
    }

private:
    /// Weighing every outcome of a longer log would hold up the first results.
    static constexpr std::size_t most_steps_weighed = 20'000;

    /// Bots have no secrets from someone who only watches them, and a lone person has none from themselves.
    static SeatSet open_seats_of(const Setup& setup) {
        const SeatSet people = setup.humans();
        if (people.empty()) return setup.everyone();
        return people.size() == 1 ? people : SeatSet{};
    }

    Played retelling() const {
        Played again(match_.rules(), match_.start(), 0);
        again.keep_only_memories_of({});
        return again;
    }

    void add_luck(PerSeat<float>& luck, const State& before, const State& after) const {
        const auto add = [&](const State& state, float weight) {
            const PerSeat<float> chances = Tally::chances(match_.rules(), state);
            for (const Seat seat : SeatSet::first(seats)) luck[seat] += weight * chances[seat];
        };
        add(after, 1);
        for (const auto& [outcome, likelihood] : Tally::outcomes(before)) {
            State instead = before;
            Game::apply(match_.rules(), instead, outcome, nullptr);
            add(instead, -likelihood);
        }
    }

    PerSeat<Split> splits_with(const PerSeat<float>& luck) const {
        const PerSeat<float> start = Tally::chances(match_.rules(), match_.start().state);
        const PerSeat<float> end = Tally::chances(match_.rules(), match_.state());
        PerSeat<Split> splits;
        for (const Seat seat : SeatSet::first(seats))
            splits[seat] = {.start = start[seat], .luck = luck[seat], .end = end[seat]};
        return splits;
    }

    std::shared_ptr<const Session> owned_;
    const SessionWithCodec<Game, Codec>& session_;
    const Played& match_;
    Tutor tutor_;
};

}  // namespace parlor::review
