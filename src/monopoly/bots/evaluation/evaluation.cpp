#include "monopoly/bots/evaluation/evaluation.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::monopoly::bots {
namespace {

constexpr int forecast_steps = 2;
/// With more cash a head than this, games last longer, and rent matters more than cash.
constexpr float usual_cash = 1500;
/// Even a player with nothing has salaries to come, and some chance.
constexpr float worth_of_playing = 500;
constexpr float landings_on_a_group = 0.09F;
/// The variance of one round's taxes, cards and small rents.
constexpr float least_variance = 60 * 60;
/// At this scale the logistic curve is within 0.01 of the normal distribution.
constexpr float logistic_as_normal = 1.7F;
constexpr float stalemate_rival_weight = 0.6F;
constexpr float least_worth = 20;
constexpr float rounds_to_make_a_group_pay = 20;

}  // namespace

Evaluation::Evaluation(const Rules& rules, const State& state, const PerSquare<float>& odds,
                       const EvalWeights& eval_weights, float staleness)
    : rules_(&rules),
      odds_(&odds),
      weights_(&eval_weights),
      rival_weight_(std::lerp(eval_weights.rival_weight,
                              std::min(eval_weights.rival_weight, stalemate_rival_weight), staleness)),
      bank_income_(bank_income(rules.options)) {
    float cash = 0;
    for (int at = 0; at < state.seats; ++at) {
        if (state.playing(seat_at(at))) seats_.push_back(seat_at(at));
        cash += state.players[seat_at(at)].cash;
    }
    const float left = rounds_left(rules, state);
    const float slowness = std::max(1.F, cash / seats_.size() / usual_cash);
    rounds_ = std::min(eval_weights.rounds, left);
    tail_rounds_ = std::min((eval_weights.rounds + eval_weights.tail_rounds) * slowness, left) - rounds_;
    distant_weight_ = std::min(1.F, left / rounds_to_make_a_group_pay);
    present_rounds_ = std::min(eval_weights.present_rounds, left - rounds_ - tail_rounds_);
    ruin_rounds_ = std::min(eval_weights.ruin_rounds, left - rounds_);
    for (const Seat seat : seats_) appraise(state, seat);
}

Evaluation Evaluation::with_holdings(const State& changed, std::initializer_list<Seat> seats) const {
    Evaluation next = *this;
    for (const Seat seat : seats) next.appraise(changed, seat);
    return next;
}

void Evaluation::appraise(const State& state, Seat seat) {
    portfolios_[seat] = Portfolio(*rules_, state, *odds_, seat);
    const SquareSet deeds = state.players[seat].deeds;
    float prices = 0;
    float buildings = 0;
    for (const Square deed : deeds) {
        prices += rules_->board[deed].price;
        buildings += state.level(deed) * rules_->board[deed].house_price;
    }
    // The funds hold buildings at cost and deeds at half price. A round limit counts both in full; in a
    // longer game buildings are worth only what they sell for, besides their rent.
    const float distant = weights_->deed_equity * prices - buildings / 2 + group_potential(state, seat);
    assets_[seat] = worth_of_playing + std::lerp(prices / 2, distant, distant_weight_) +
                    present_rounds_ * (seats_.size() - 1) * income_of(*rules_, state, *odds_, deeds);
    lost_in_selling_[seat] = buildings / 2;
    least_rents_[seat] = least_rents(state, seat);
}

/// A group that its owner cannot afford to build is still worth no less than before it was complete.
float Evaluation::least_rents(const State& state, Seat seat) const {
    const SquareSet deeds = state.players[seat].deeds;
    const SquareSet whole = whole_groups(rules_->board, deeds);
    if (whole.empty()) return 0;
    return weights_->two_streets_rounds * distant_weight_ *
               income_at_level(*rules_, *odds_, whole, best_level) +
           tail_rounds_ * income_of(*rules_, state, *odds_, deeds - whole);
}

/// What streets are worth for the groups that they may yet complete, or keep from a rival.
float Evaluation::group_potential(const State& state, Seat seat) const {
    const SquareSet streets = state.players[seat].deeds & rules_->board.streets;
    float worth = 0;
    for (const SquareSet group : rules_->board.groups) {
        const int held = (group & streets).size();
        if (held == 0 || held == group.size()) continue;
        const float rounds = held == 1 ? weights_->one_street_rounds : weights_->two_streets_rounds;
        worth += rounds * income_at_level(*rules_, *odds_, group, best_level);
    }
    return worth * (seats_.size() - 1);
}

void Evaluation::pass_rounds(PerSeat<float>& funds, float rounds) const {
    PerSeat<float> incomes;
    float total = 0;
    for (const Seat seat : seats_) {
        incomes[seat] = portfolios_[seat].income_with(funds[seat]);
        total += incomes[seat];
    }
    // A ruined player pays only what they have.
    PerSeat<float> turns_paid;
    float all_turns_paid = 0;
    for (const Seat seat : seats_) {
        funds[seat] += bank_income_ * rounds;
        const float rent = total - incomes[seat];
        const float means = std::max(0.F, funds[seat]) + incomes[seat] * rounds;
        turns_paid[seat] = rent * rounds > means ? means / rent : rounds;
        all_turns_paid += turns_paid[seat];
    }
    for (const Seat seat : seats_) {
        funds[seat] += incomes[seat] * all_turns_paid - total * turns_paid[seat];
    }
}

Evaluation::Forecast Evaluation::forecast(Transfer transfer) const {
    Forecast forecast;
    PerSeat<float>& funds = forecast.funds;
    for (const Seat seat : seats_) funds[seat] = portfolios_[seat].funds();
    if (transfer.from != Seat::none) funds[transfer.from] -= transfer.amount;
    if (transfer.to != Seat::none) funds[transfer.to] += transfer.amount;

    for (int step = 0; step < forecast_steps; ++step) pass_rounds(funds, rounds_ / forecast_steps);
    for (const Seat seat : seats_)
        forecast.incomes[seat] = portfolios_[seat].income_with(funds[seat] + rules_->options.salary);
    return forecast;
}

float Evaluation::chance_of_ruin(const Forecast& forecast, Seat seat) const {
    // A rival's income is taken to come in lumps, from one group.
    float net_income = bank_income_;
    float variance = least_variance;
    for (const Seat rival : seats_) {
        if (rival == seat) continue;
        net_income += forecast.incomes[seat] - forecast.incomes[rival];
        variance += forecast.incomes[rival] * forecast.incomes[rival] / landings_on_a_group;
    }
    const float cushion = forecast.funds[seat] - lost_in_selling_[seat] + net_income * ruin_rounds_;
    const float spreads = cushion / std::sqrt(variance * std::max(1.F, ruin_rounds_));
    return 1 / (1 + std::exp(std::min(logistic_as_normal * spreads, 30.F)));
}

float Evaluation::chance_of_ruin(Seat seat, Transfer transfer) const {
    return chance_of_ruin(forecast(transfer), seat);
}

Worths Evaluation::worths(Transfer transfer) const {
    const Forecast ahead = forecast(transfer);
    Worths worths;
    for (const Seat seat : seats_) {
        const float rents =
            std::max(ahead.incomes[seat] * tail_rounds_, least_rents_[seat]) * (seats_.size() - 1);
        const float kept = weights_->bankruptcy_penalty > 0
                               ? 1 - weights_->bankruptcy_penalty * chance_of_ruin(ahead, seat)
                               : 1;
        worths[seat] = std::max(least_worth, kept * (ahead.funds[seat] + assets_[seat] + rents));
    }
    return worths;
}

float Evaluation::chance_of_winning(const Worths& worths, Seat seat, float win_exponent) const {
    float field = 1;
    for (const Seat rival : seats_) {
        if (rival != seat) field += std::pow(worths[rival] / worths[seat], win_exponent);
    }
    return 1 / field;
}

float Evaluation::standing(const Worths& worths, Seat seat) const {
    const float own = worths[seat];
    float field = 0;
    for (const Seat rival : seats_) {
        if (rival != seat) field += std::pow(worths[rival] / own, weights_->leader_exponent);
    }
    const float lead = -std::log(field) / weights_->leader_exponent;
    return std::lerp(std::log(own), lead, rival_weight_);
}

}  // namespace parlor::monopoly::bots
