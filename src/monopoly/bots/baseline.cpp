#include "monopoly/bots/baseline.hpp"

#include <utility>

#include "monopoly/bots/baseline_player.hpp"
#include "monopoly/rules/silent.hpp"

namespace parlor::monopoly::bots {
namespace {

/// Takes the steps that a Match of `baseline` bots would, with the commonest ones in a straight line.
class BaselinePlay {
public:
    BaselinePlay(const Rules& rules, State& state, const Progress& progress, PerSeat<Memory>& memories,
                 const Sprint& sprint, PerSeat<Holding>& holdings)
        : rules_(rules),
          state_(state),
          progress_(progress),
          memories_(memories),
          sprint_(sprint),
          coming_roll_(roll_for(progress)),
          holdings_(holdings) {}

    Progress run() {
        while (!state_.tasks.empty() && state_.round <= sprint_.last_round) {
            if (state_.waiting_for<task::Draw>() != nullptr) {
                Random random = progress_.card_stream(sprint_.seed);
                ++progress_.draws;
                draw_silently(rules_, state_, random);
            } else if (state_.waiting_for<task::Throw>() != nullptr) {
                throw_silently(rules_, state_, next_roll());
            } else if (!may_decide()) {
                break;
            } else if (asks<task::EndTurn>() || (asks<task::StartRoll>() && !mover().in_jail)) {
                play_quiet_turns();
            } else {
                answer();
            }
        }
        return progress_;
    }

private:
    /// The game must not be over.
    template <class T>
    bool asks() const {
        return std::holds_alternative<T>(state_.tasks.back());
    }
    bool may_decide() const { return progress_.decisions < sprint_.last_decision; }
    const Player& mover() const { return state_.players[state_.turn]; }

    Roll roll_for(const Progress& progress) const {
        Random random = progress.dice_stream(sprint_.seed);
        return random_roll(random);
    }

    /// Each throw is worked out one ahead, while the processor is still finding its way through the last.
    Roll next_roll() {
        ++progress_.throws;
        return std::exchange(coming_roll_, roll_for(progress_));
    }

    const Holding& movers_holding() {
        Holding& known = holdings_[state_.turn];
        if (known.deeds != mover().deeds) known.update(rules_.board, mover().deeds);
        return known;
    }

    /// Until anything but a free player's roll or the end of a turn comes up.
    void play_quiet_turns() {
        if (asks<task::EndTurn>() && !finish_turn()) return;
        while (may_decide() && !mover().in_jail) {
            ++progress_.decisions;
            const Prompt next = roll_silently(rules_, state_, next_roll());
            if (next == Prompt::none || (next == Prompt::end_turn && !finish_turn())) return;
        }
    }

    Baseline bot(Seat seat) const { return {rules_, state_, seat, memories_[seat], {}}; }

    template <Verb verb>
    void play(Seat seat, Square square = no_square) {
        ++progress_.decisions;
        apply_silently<verb>(rules_, state_, seat, square);
    }

    void play(Seat seat, Action action) {
        const Seat turn = state_.turn;
        ++progress_.decisions;
        apply_dealing(rules_, state_, action, nullptr);
        if (action.verb == Verb::offer)
            remember(memories_[seat], seat, event::Offered{{seat, action.to, action.give, action.get}, false},
                     state_);
        if (state_.turn != turn || state_.tasks.empty()) ++progress_.turns;
    }

    /// Whether the next turn has begun, and is to be played.
    bool finish_turn() {
        const Seat seat = state_.turn;
        const Holding& holding = movers_holding();
        while (may_decide()) {
            const Action action = bot(seat).finish_turn(holding).action;
            if (action.verb == Verb::end_turn) {
                ++progress_.decisions;
                ++progress_.turns;
                end_turn_silently(rules_, state_);
                return !state_.tasks.empty() && state_.round <= sprint_.last_round;
            }
            if (action.verb == Verb::build) {
                play<Verb::build>(seat, action.square);
            } else if (action.verb == Verb::unmortgage) {
                play<Verb::unmortgage>(seat, action.square);
            } else {
                play(seat, action);
                break;
            }
        }
        return false;
    }

    /// Plays a move that names nothing but its verb, with a short cut for the likeliest.
    template <Verb likeliest>
    void play_plain(Seat seat, const Move& move) {
        if (move.action.verb == likeliest) return play<likeliest>(seat);
        play(seat, {move.action.verb});
    }

    void answer() {
        const Task& task = state_.tasks.back();
        const Seat turn = state_.turn;
        if (const auto* sale = std::get_if<task::Buy>(&task)) {
            play_plain<Verb::buy>(turn, bot(turn).buy(sale->square));
        } else if (const auto* trade = std::get_if<task::Trade>(&task)) {
            play_plain<Verb::reject>(trade->offer.to, bot(trade->offer.to).answer(trade->offer));
        } else if (const auto* debt = std::get_if<task::Debt>(&task)) {
            settle(debt->payment.payer, debt->payment.amount);
        } else if (asks<task::StartRoll>()) {
            play_plain<Verb::roll>(turn, bot(turn).start_turn());
        } else {
            const Seat seat = pending(state_).seat;
            play(seat, bot(seat).move().action);
        }
    }

    /// Raising cash does not change how much can be raised, so the debt is weighed only once.
    void settle(Seat seat, Money debt) {
        if (const std::optional<Move> end = bot(seat).end_debt(debt)) return play(seat, {end->action.verb});
        while (state_.players[seat].cash < debt && may_decide()) {
            const Action step = raise_by_rote(rules_, state_, seat);
            if (step.verb == Verb::mortgage) {
                play<Verb::mortgage>(seat, step.square);
            } else if (step.verb == Verb::sell_building) {
                play<Verb::sell_building>(seat, step.square);
            } else {
                play(seat, step);
            }
        }
    }

    const Rules& rules_;
    State& state_;
    Progress progress_;
    PerSeat<Memory>& memories_;
    Sprint sprint_;
    Roll coming_roll_;
    PerSeat<Holding>& holdings_;
};

}  // namespace

[[gnu::flatten]] void play_baseline(const Rules& rules, State& state, Progress& progress,
                                    PerSeat<Memory>& memories, const Sprint& sprint) {
    // Kept apart, so that all of the player's own members can live in registers.
    PerSeat<Holding> holdings;
    progress = BaselinePlay(rules, state, progress, memories, sprint, holdings).run();
}

Move baseline_move(const Rules& rules, const State& state, const Memory& memory, SeatSet left_in_peace) {
    const Baseline bot(rules, state, pending(state).seat, memory, left_in_peace);
    if (state.waiting_for<task::EndTurn>() == nullptr) return bot.move();
    Holding holding;
    holding.update(rules.board, state.players[state.turn].deeds);
    return bot.finish_turn(holding);
}

}  // namespace parlor::monopoly::bots
