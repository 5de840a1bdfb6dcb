#include "monopoly/bots/last_round/final_count.hpp"

#include "monopoly/bots/evaluation/income.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

/// A line of play that is rarer than this follows one random outcome, not all of them. In the game's last
/// turn, the limit still covers all three throws of a run of doubles.
constexpr double rarest_in_last_turn = 1.0 / 1500;
constexpr double rarest_before = 1.0 / 100;
constexpr double chance_epsilon = 1e-9;

/// How many seats have yet to roll, or to roll again.
int turns_to_roll(const State& state) {
    if (state.tasks.empty()) return 0;
    const Task& turn = state.tasks[0];
    const auto* move = std::get_if<task::FinishMove>(&turn);
    int turns = std::holds_alternative<task::StartRoll>(turn) || std::holds_alternative<task::Throw>(turn) ||
                        (move != nullptr && move->roll_again)
                    ? 1
                    : 0;
    for (int at = index(state.turn) + 1; at < state.seats; ++at) turns += state.playing(seat_at(at)) ? 1 : 0;
    return turns;
}

class FinalCountSearch {
public:
    FinalCountSearch(const Rules& rules, Seat seat, double rarest)
        : rules_(rules), seat_(seat), rarest_(rarest) {}

    /// `random` follows from the outcomes so far, so two positions are sampled with much the same dice.
    void follow(State state, double share, Random random) {
        while (!state.tasks.empty()) {
            if (ends_in_a_tie(state)) {
                // The last mover can raise cash, which breaks the tie. A rival may not think of that.
                if (state.turn != seat_) {
                    share /= 2;
                    count(after_action(rules_, state, {Verb::end_turn}), share);
                }
                for (const Square deed : mortgageable(rules_, state, state.turn))
                    apply(rules_, state, Action{Verb::mortgage, deed});
                apply(rules_, state, Action{Verb::end_turn});
            } else if (!pending(state).is_chance()) {
                decide(state);
            } else if (share < rarest_) {
                apply(rules_, state, random_outcome(rules_, state, random));
            } else {
                return branch(state, share, random);
            }
        }
        count(state, share);
    }

    const FinalChances& chances() const { return chances_; }

private:
    void count(const State& end, double share) {
        if (end.winner == seat_) chances_.chance += share;
        chances_.lead += share * lead_in(end);
    }

    void branch(const State& state, double share, Random random) {
        chances_.resolution = rarest_;
        for_each_outcome(state, [&](const Outcome& outcome, double chance) {
            State next = state;
            apply(rules_, next, outcome);
            follow(next, share * chance, Random(random.next()));
        });
    }

    void decide(State& state) const {
        switch (prompt(state)) {
            case Prompt::roll: return start_roll(rules_, state);
            case Prompt::bid: return sell(state);
            case Prompt::end_turn: return apply(rules_, state, Action{Verb::end_turn});
            default: apply(rules_, state, passive_move(rules_, state));
        }
    }

    bool ends_in_a_tie(const State& state) const {
        if (prompt(state) != Prompt::end_turn || !is_last_turn(rules_, state)) return false;
        const Money worth = net_worth(rules_, state, state.turn);
        return std::ranges::any_of(rivals_of(state, state.turn),
                                   [&](Seat rival) { return net_worth(rules_, state, rival) == worth; });
    }

    void sell(State& state) const {
        const task::Auction& auction = *state.waiting_for<task::Auction>();
        Seat richest = auction.asked;
        Money most = funds_without_selling(rules_, state, richest);
        Money second = 0;
        for (const Seat rival : rivals_of(state, auction.asked)) {
            if (state.players[rival].first_lap) continue;
            const Money funds = funds_without_selling(rules_, state, rival);
            second = std::max(second, std::min(funds, most));
            if (funds > most) richest = rival;
            most = std::max(most, funds);
        }
        // At its full price, a deed changes nobody's net worth.
        const bool is_cheap = most > 0 && second < rules_.board[auction.square].price;
        state = auction_won(rules_, state, is_cheap ? richest : Seat::none, std::max(1, second));
    }

    Money lead_in(const State& state) const {
        Money richest = 0;
        for (const Seat rival : rivals_of(state, seat_))
            richest = std::max(richest, net_worth(rules_, state, rival));
        return net_worth(rules_, state, seat_) - richest;
    }

    const Rules& rules_;
    Seat seat_;
    double rarest_;
    FinalChances chances_;
};

}  // namespace

bool is_last_turn(const Rules& rules, const State& state) {
    return is_last_round(rules, state) && next_playing(state, state.turn) < state.turn;
}

bool FinalChances::is_win() const {
    return chance > 1 - chance_epsilon;
}

bool FinalChances::is_likelier_than(const FinalChances& other) const {
    return chance > other.chance + std::max({resolution, other.resolution, chance_epsilon});
}

bool FinalChances::beats(const FinalChances& other) const {
    return is_likelier_than(other) ||
           (chance > other.chance - chance_epsilon && lead > other.lead + chance_epsilon);
}

FinalChances final_chances(const Rules& rules, const State& state, Seat seat) {
    PARLOR_ASSERT(is_last_round(rules, state));
    FinalCountSearch lines(rules, seat, turns_to_roll(state) <= 1 ? rarest_in_last_turn : rarest_before);
    lines.follow(state, 1, Random(0));
    return lines.chances();
}

}  // namespace parlor::monopoly::bots
