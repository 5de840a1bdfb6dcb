#include "monopoly/bots/search/rollout.hpp"

#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/evaluation/income.hpp"
#include "monopoly/bots/search/quick_move.hpp"
#include "monopoly/rules/silent.hpp"

namespace parlor::monopoly::bots {
namespace {

/// A seat keeps this much back from building, in cash and mortgages, and more once a rival has built.
constexpr Money rollout_reserve = 50;
constexpr Money rollout_reserve_once_built = 150;
constexpr Money rollout_lifting_reserve = 250;

class Rollout {
public:
    Rollout(const Rules& rules, State& state) : rules_(rules), board_(rules.board), state_(state) {}

    void start_turn() {
        const Player& player = state_.players[state_.turn];
        const Money fine = rules_.options.jail_fine;
        if (player.in_jail && !rivals_have_built(state_.turn)) {
            if (state_.jail_cards(state_.turn) > 0) {
                play({Verb::use_jail_card});
            } else if (player.jail_turns == 0 && player.cash >= fine && fine <= rules_.options.salary / 2) {
                play({Verb::pay_fine});
            }
        }
        play({Verb::roll});
    }

    void finish_turn() {
        const Player& player = state_.players[state_.turn];
        const SquareSet whole = whole_groups(board_, player.deeds);
        const bool fully_built = whole.empty() || develop(whole);
        for (const Square deed : player.deeds & state_.mortgaged) {
            if (!fully_built || player.cash < rollout_lifting_reserve + lift_cost(rules_, state_, deed))
                break;
            play({Verb::unmortgage, deed});
        }
        play({Verb::end_turn});
    }

    /// Answers any prompt but `roll` and `end_turn`.
    void answer() {
        const Seat seat = pending(state_).seat;
        const Money cash = state_.players[seat].cash;
        if (const auto* sale = state_.waiting_for<task::Buy>()) {
            buy(seat, sale->square);
        } else if (const auto* debt = state_.waiting_for<task::Debt>()) {
            settle(seat, debt->payment.amount);
        } else if (const auto* auction = state_.waiting_for<task::Auction>()) {
            const Money price = board_[auction->square].price;
            const bool bids = auction->high_bid < price && cash >= price;
            play(bids ? Action{.verb = Verb::bid, .amount = price} : Action{Verb::pass});
        } else if (prompt(state_) == Prompt::move) {
            play({.verb = Verb::move, .steps = quick_steps(rules_, state_)});
        } else {
            play({prompt(state_) == Prompt::lift ? Verb::done : Verb::reject});
        }
    }

private:
    void play(const Action& action) { act_silently(rules_, state_, action); }

    bool rivals_have_built(Seat seat) const {
        int levels = levels_standing(state_);
        if (levels == 0) return false;
        for (const Square deed : state_.players[seat].deeds) levels -= state_.level(deed);
        return levels > 0;
    }

    /// Mortgages `deeds`, which must be enough, until the seat holds `wanted`.
    void raise(Seat seat, Money wanted, SquareSet deeds) {
        for (const Square deed : deeds) {
            if (state_.players[seat].cash >= wanted) return;
            if (!state_.mortgaged.contains(deed)) play({Verb::mortgage, deed});
        }
    }

    void buy(Seat seat, Square deed) {
        const Player& player = state_.players[seat];
        const Money price = board_[deed].price;
        if (player.cash < price) {
            const SquareSet loose = player.deeds - whole_groups(board_, player.deeds);
            if (player.cash + liquidation_value(rules_, state_, loose) < price) return play({Verb::decline});
            raise(seat, price, loose);
        }
        play({Verb::buy});
    }

    void settle(Seat seat, Money debt) {
        if (raisable(rules_, state_, seat) < debt) return play({Verb::declare_bankruptcy});
        while (state_.players[seat].cash < debt) play(raise_in_fixed_order(rules_, state_, seat));
        play({Verb::pay_debt});
    }

    /// The group to build on next: of those short of `best_level` if there are any, the best for its price.
    SquareSet group_to_build(SquareSet whole) const {
        SquareSet best;
        float best_merit = 0;
        while (!whole.empty()) {
            const Square street = whole.front();
            const SquareSet group = board_.group_of(street);
            whole = whole - group;
            const Square site = site_in(group);
            if (site == no_square) continue;
            const int level = state_.level(site);
            const float yield = rules_.landings()[street] * board_[street].rent[best_level] /
                                std::max(1, board_[street].house_price);
            const float merit = yield * (level == 0 ? 2 : level < best_level ? 3 : 1);
            if (merit > best_merit) {
                best = group;
                best_merit = merit;
            }
        }
        return best;
    }

    /// Builds as far as the mover's funds allow. Returns true if nothing is left to build.
    bool develop(SquareSet whole) {
        SquareSet group = group_to_build(whole);
        if (group.empty()) return true;
        const Seat seat = state_.turn;
        const SquareSet loose = state_.players[seat].deeds - whole;
        Money budget = state_.players[seat].cash + liquidation_value(rules_, state_, loose) -
                       (rivals_have_built(seat) ? rollout_reserve_once_built : rollout_reserve);
        for (; !group.empty(); group = group_to_build(whole)) {
            const Action step = next_step(group);
            const Money cost = step.verb == Verb::build ? board_[step.square].house_price
                                                        : lift_cost(rules_, state_, step.square);
            if (cost > budget) return false;
            budget -= cost;
            raise(seat, cost, loose);
            play(step);
        }
        return true;
    }

    Action next_step(SquareSet group) const {
        if (group.meets(state_.mortgaged)) return {Verb::unmortgage, (group & state_.mortgaged).front()};
        return {Verb::build, site_in(group)};
    }

    /// Where the group's next building goes, or no_square if it can take none.
    Square site_in(SquareSet group) const {
        if (!rules_.options.even_building)
            return best_uneven_site(rules_, state_, rules_.landings(), group).street;
        Square lowest = group.front();
        for (const Square street : three_streets(group))
            lowest = state_.level(street) <= state_.level(lowest) ? street : lowest;
        return bank_can_raise(rules_, state_, state_.level(lowest)) ? lowest : no_square;
    }

    const Rules& rules_;
    const Board& board_;
    State& state_;
};

}  // namespace

void play_to_roll(const Rules& rules, State& state) {
    Rollout rollout(rules, state);
    for (Prompt asked = prompt(state); asked != Prompt::roll && asked != Prompt::none; asked = prompt(state))
        asked == Prompt::end_turn ? rollout.finish_turn() : rollout.answer();
}

void roll_out(const Rules& rules, State& state, int last_round, Random random) {
    const auto streams = [&] {
        return std::array{Random(random.next()), Random(random.next()), Random(random.next()),
                          Random(random.next()), Random(random.next()), Random(random.next())};
    };
    std::array<Random, max_seats> dice = streams();
    std::array<Random, max_seats> cards = streams();
    Rollout rollout(rules, state);
    while (!state.tasks.empty() && state.round <= last_round) {
        if (state.waiting_for<task::StartRoll>() != nullptr) rollout.start_turn();
        if (state.waiting_for<task::Throw>() != nullptr)
            throw_silently(rules, state, random_roll(dice[index(state.turn)], dice_due(state)));
        if (state.waiting_for<task::EndTurn>() != nullptr) {
            rollout.finish_turn();
        } else if (state.waiting_for<task::Draw>() != nullptr) {
            draw_silently(rules, state, cards[index(state.turn)]);
        } else if (const Prompt asked = prompt(state); asked != Prompt::roll && asked != Prompt::none) {
            rollout.answer();
        }
    }
}

}  // namespace parlor::monopoly::bots
