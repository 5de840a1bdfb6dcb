#include "monopoly/bots/decisions/moving.hpp"

#include <algorithm>
#include <tuple>

#include "monopoly/bots/evaluation/evaluation.hpp"
#include "monopoly/bots/search/quick_move.hpp"

namespace parlor::monopoly::bots {
namespace {

/// A prisoner who rolls for doubles sits out this many turns on average, and then pays with this chance.
constexpr float turns_sat_out = 1.5F;
constexpr float chance_of_forced_fine = 0.58F;

/// Values each place where the mover could stop, with the roll that follows from there. Every value is in
/// dollars: the sum from the Bank that would do as much for the bot's standing.
class StopValuation {
public:
    explicit StopValuation(const Situation& now)
        : now_(now),
          evaluation_(now.rules, now.state, now.odds, now.style.eval_weights),
          standing_(evaluation_.standing(evaluation_.worths(), now.seat)) {
        constexpr Money gift = 100;
        constexpr float least_slope = 1e-6F;
        per_dollar_ = std::max(least_slope, gain(evaluation_, {Seat::none, now.seat, gift}) / gift);
        for (Square square = 0; square < square_count; ++square)
            landing_[square] = of_landing(square, average_roll);
    }

    float of(int steps) const {
        const Stop stop = stop_after(now_.rules, now_.state, steps);
        const SquareKind kind = now_.rules.board[stop.square].kind;
        if (kind == SquareKind::go_to_jail) return stop.wages + of_jail();
        if (kind == SquareKind::chance || kind == SquareKind::chest)
            return stop.wages + of_draw(stop.square, kind == SquareKind::chance ? Deck::chance : Deck::chest);
        return stop.wages + of_landing(stop.square, pips_of(now_.state.dice)) + of_standing_on(stop.square);
    }

private:
    float gain(const Evaluation& evaluation, Transfer transfer) const {
        return evaluation.standing(evaluation.worths(transfer), now_.seat) - standing_;
    }

    float of_landing(Square square, int pips) const {
        const SquareInfo& info = now_.rules.board[square];
        if (info.kind == SquareKind::tax) return -info.price;
        if (info.kind == SquareKind::free_parking) return now_.state.pot;
        if (!info.is_deed()) return 0;
        const Seat owner = now_.state.owner(square);
        if (owner == Seat::none) return of_buying(square);
        const Money rent = rent_due(now_.rules, now_.state, now_.seat, square, pips);
        // The evaluation bottoms out at a ruin, beyond which a higher rent is still no better.
        return rent == 0 ? 0
                         : std::min<float>(-rent, gain(evaluation_, {now_.seat, owner, rent}) / per_dollar_);
    }

    float of_buying(Square deed) const {
        const Money price = now_.rules.board[deed].price;
        if (now_.spare_funds() < price) return 0;
        State bought = now_.state;
        bought.players[now_.seat].deeds.insert(deed);
        const Evaluation after = evaluation_.with_holdings(bought, {now_.seat});
        return std::max(0.F, gain(after, {now_.seat, Seat::none, price}) / per_dollar_);
    }

    float mean_over(const PerSquare<float>& odds) const {
        float mean = 0;
        for (Square square = 0; square < square_count; ++square) mean += odds[square] * landing_[square];
        return mean;
    }

    /// The share of the next salary that has been earned by this square, and what the next roll may bring.
    float of_standing_on(Square square) const {
        return static_cast<float>(square * now_.rules.options.salary) / square_count +
               mean_over(next_roll_odds(now_.rules, now_.state, now_.seat, square));
    }

    float of_jail() const {
        const Money fine = now_.state.jail_cards(now_.seat) > 0 ? 0 : now_.rules.options.jail_fine;
        const float turn = mean_over(now_.odds) + bank_income(now_.rules.options);
        return of_standing_on(jail_square) -
               std::min<float>(fine, chance_of_forced_fine * fine + turns_sat_out * turn);
    }

    float of_card(Square from, const Card& card) const {
        using Effect = Card::Effect;
        if (card.effect == Effect::go_to_jail) return of_jail();
        const Square to = card_destination(now_.rules.board, from, card);
        float value = landing_[to] + of_standing_on(to);
        if (to < from && card.effect != Effect::back) value += now_.rules.options.salary;
        const int rivals = players_left(now_.state) - 1;
        const Buildings built = buildings_on(now_.rules, now_.state, now_.me().deeds);
        switch (card.effect) {
            case Effect::gain: return value + card.amount;
            case Effect::pay: return value - card.amount;
            case Effect::collect_each: return value + card.amount * rivals;
            case Effect::pay_each: return value - card.amount * rivals;
            case Effect::repairs: return value - built.houses * card.amount - built.hotels * card.per_hotel;
            default: return value;
        }
    }

    float of_draw(Square from, Deck deck) const {
        const unsigned left = now_.state.deck(deck).undrawn;
        float total = 0;
        int cards = 0;
        for (int card = 0; card < cards_per_deck; ++card) {
            // An empty deck is about to be shuffled.
            if (left != 0 && (left & card_bit(card)) == 0) continue;
            total += of_card(from, now_.rules.board.cards(deck)[card]);
            ++cards;
        }
        return total / cards;
    }

    const Situation& now_;
    Evaluation evaluation_;
    float standing_;
    float per_dollar_ = 0;
    PerSquare<float> landing_{};
};

}  // namespace

Move choose_steps(const Situation& now) {
    if (!now.style.looks_ahead)
        return explained_move(now.rules, now.state, quick_steps(now.rules, now.state));
    const StopValuation valuation(now);
    std::optional<std::tuple<int, float, int>> best;
    for (const int steps : move_choices(now.state.dice)) {
        const int fate = fate_at(now.rules, now.state, stop_after(now.rules, now.state, steps));
        const std::tuple choice(fate, valuation.of(steps), steps);
        if (!best || choice > *best) best = choice;
    }
    return explained_move(now.rules, now.state, std::get<2>(*best));
}

}  // namespace parlor::monopoly::bots
