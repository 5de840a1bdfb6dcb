#pragma once

#include "dare/session.hpp"
#include "support/expect.hpp"

namespace parlor::dare {

/// This game, in the shape that tests/match asks for.
struct Subject {
    using Game = dare::Game;
    using Codec = dare::Codec;
    using Hosted = dare::Hosted;

    class Auditor final : public Game::EventSink {
    public:
        Auditor(const Rules& /*rules*/, const State& /*start*/) {}

        void on_event(const Event& event, const State& /*after*/) override {
            if (const auto* banked = std::get_if<Banked>(&event)) scores_[banked->seat] += banked->points;
        }
        void audit(const State& state) const {
            expect(state.scores == scores_, "a score is not what was banked");
        }

    private:
        PerSeat<int> scores_;
    };

    static constexpr auto kind = &game_kind;

    static std::optional<Message> find_fault(const Rules& /*rules*/, const State& state) {
        if (state.stake >= 1 && state.stake <= highest_stake) return std::nullopt;
        return verbatim("the stake is out of range");
    }

    static Action any_action(const Rules& rules, const State& state, Random& random) {
        const std::vector<Action> actions = Game::legal_actions(rules, state);
        return actions[random.below(static_cast<int>(actions.size()))];
    }

    static Action wild_action(Random& random) {
        const auto verb = static_cast<Verb>(random.below(verb_count));
        return {verb, random.between(-1, highest_stake + 1)};
    }

    static Outcome wild_outcome(Random& random) {
        const int value = random.between(0, 7);
        return random.below(2) == 0 ? Outcome{Bonus{value}} : Roll::of(value, 3);
    }

    static State scrambled(State state, Seat seat, Random& random) {
        for (const Seat rival : SeatSet::first(state.seats) - SeatSet{seat})
            state.bonuses[rival] = random.between(1, highest_bonus);
        return state;
    }

    static constexpr std::size_t verb_count = 3;
    static constexpr std::size_t refusal_codes = 5;
    static constexpr bool has_secrets = true;
    static constexpr int audited_games = 20;
    static constexpr int moves_before_secrets = 10;
};

}  // namespace parlor::dare
