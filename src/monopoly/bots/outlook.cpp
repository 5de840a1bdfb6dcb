#include "monopoly/bots/outlook.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::monopoly::bots {
namespace {

constexpr int steps = 2;
/// Salary and cards, less taxes and fines.
constexpr float bank_income_a_round = 0.14F * go_salary;
/// With more cash a head than this, games last longer, and rent matters more than cash.
constexpr float usual_cash = 1500;
/// Even a player with nothing has salaries to come, and some chance.
constexpr float worth_of_playing = 500;
constexpr float least_worth = 20;
constexpr float rounds_to_make_a_group_pay = 20;

}  // namespace

Outlook::Outlook(const Rules& rules, const State& state, const PerSquare<float>& odds,
                 const Foresight& foresight)
    : rules_(&rules), odds_(&odds), foresight_(&foresight) {
    float cash = 0;
    for (int at = 0; at < state.seats; ++at) {
        if (state.playing(seat_at(at))) seats_.push_back(seat_at(at));
        cash += state.players[seat_at(at)].cash;
    }
    const float left = rounds_left(rules, state);
    const float slowness = std::max(1.F, cash / seats_.size() / usual_cash);
    rounds_ = std::min(foresight.rounds, left);
    tail_rounds_ = std::min((foresight.rounds + foresight.tail_rounds) * slowness, left) - rounds_;
    distant_weight_ = std::min(1.F, left / rounds_to_make_a_group_pay);
    present_rounds_ = std::min(foresight.present_rounds, left - rounds_ - tail_rounds_);
    for (const Seat seat : seats_) appraise(state, seat);
}

Outlook Outlook::with_holdings(const State& changed, std::initializer_list<Seat> seats) const {
    Outlook next = *this;
    for (const Seat seat : seats) next.appraise(changed, seat);
    return next;
}

void Outlook::appraise(const State& state, Seat seat) {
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
    const float distant = foresight_->deed_equity * prices - buildings / 2 + prospects(state, seat);
    assets_[seat] = worth_of_playing + std::lerp(prices / 2, distant, distant_weight_) +
                    present_rounds_ * (seats_.size() - 1) * income_of(*rules_, state, *odds_, deeds);
    least_rents_[seat] = least_rents(state, seat);
}

/// A group that its owner cannot afford to build is still worth no less than before it was complete.
float Outlook::least_rents(const State& state, Seat seat) const {
    const SquareSet deeds = state.players[seat].deeds;
    const SquareSet whole = whole_groups(rules_->board, deeds);
    if (whole.empty()) return 0;
    return foresight_->near_group * distant_weight_ * income_at_level(*rules_, *odds_, whole, best_level) +
           tail_rounds_ * income_of(*rules_, state, *odds_, deeds - whole);
}

/// What streets are worth for the groups that they may yet complete, or keep from a rival.
float Outlook::prospects(const State& state, Seat seat) const {
    const SquareSet streets = state.players[seat].deeds & rules_->board.streets;
    float worth = 0;
    for (const SquareSet group : rules_->board.groups) {
        const int held = (group & streets).size();
        if (held == 0 || held == group.size()) continue;
        const float rounds = held == 1 ? foresight_->foothold : foresight_->near_group;
        worth += rounds * income_at_level(*rules_, *odds_, group, best_level);
    }
    return worth * (seats_.size() - 1);
}

void Outlook::pass_rounds(PerSeat<float>& funds, float rounds) const {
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
        funds[seat] += bank_income_a_round * rounds;
        const float rent = total - incomes[seat];
        const float means = std::max(0.F, funds[seat]) + incomes[seat] * rounds;
        turns_paid[seat] = rent * rounds > means ? means / rent : rounds;
        all_turns_paid += turns_paid[seat];
    }
    for (const Seat seat : seats_) {
        funds[seat] += incomes[seat] * all_turns_paid - total * turns_paid[seat];
    }
}

Worths Outlook::worths(Transfer transfer) const {
    PerSeat<float> funds;
    for (const Seat seat : seats_) funds[seat] = portfolios_[seat].funds();
    if (transfer.from != Seat::none) funds[transfer.from] -= transfer.amount;
    if (transfer.to != Seat::none) funds[transfer.to] += transfer.amount;

    for (int step = 0; step < steps; ++step) pass_rounds(funds, rounds_ / steps);

    Worths worths;
    for (const Seat seat : seats_) {
        const float income = portfolios_[seat].income_with(funds[seat] + go_salary);
        const float rents = std::max(income * tail_rounds_, least_rents_[seat]) * (seats_.size() - 1);
        worths[seat] = std::max(least_worth, funds[seat] + assets_[seat] + rents);
    }
    return worths;
}

float Outlook::standing(const Worths& worths, Seat seat) const {
    const float own = worths[seat];
    float field = 0;
    for (const Seat rival : seats_) {
        if (rival != seat) field += std::pow(worths[rival] / own, foresight_->dominance);
    }
    const float lead = -std::log(field) / foresight_->dominance;
    return std::lerp(std::log(own), lead, foresight_->rivalry);
}

}  // namespace parlor::monopoly::bots
