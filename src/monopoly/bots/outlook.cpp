#include "monopoly/bots/outlook.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::monopoly::bots {
namespace {

constexpr int steps = 5;
/// Salary and cards, less taxes and fines.
constexpr float bank_income_a_round = 0.14F * go_salary;
/// With more cash a head than this, games last longer, and rent matters more than cash.
constexpr float usual_cash = 1500;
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
    for (const Seat seat : seats_) appraise(state, seat);
}

Outlook Outlook::with_holdings(const State& changed, std::initializer_list<Seat> seats) const {
    Outlook next = *this;
    for (const Seat seat : seats) next.appraise(changed, seat);
    return next;
}

void Outlook::appraise(const State& state, Seat seat) {
    portfolios_[seat] = Portfolio(*rules_, state, *odds_, seat);
    Money prices = 0;
    for (const Square deed : state.players[seat].deeds) prices += rules_->board[deed].price;
    // At a round limit a deed counts at its price, of which the funds hold half.
    assets_[seat] =
        std::lerp(prices / 2.F, foresight_->deed_equity * prices + prospects(state, seat), distant_weight_);
}

/// What streets are worth for the groups that they may yet complete, or keep from a rival.
float Outlook::prospects(const State& state, Seat seat) const {
    const SquareSet streets = state.players[seat].deeds & rules_->board.streets;
    const SquareSet taken = rival_deeds(state, seat);
    float worth = 0;
    for (const SquareSet group : rules_->board.groups) {
        const int held = (group & streets).size();
        if (held == 0) continue;
        const float beyond_first = group.size() == 2 && held == 1 ? 0.4F : std::min(held - 1, 1);
        float rounds = std::lerp(foresight_->foothold, foresight_->near_group, beyond_first);
        if ((group & taken).empty()) rounds *= 1 + foresight_->open_group;
        worth += rounds * income_at_level(*rules_, *odds_, group, best_level);
    }
    return worth * (seats_.size() - 1);
}

void Outlook::follow_money(PerSeat<float>& funds, PerSeat<float>& incomes, float rounds) const {
    float earlier_total = 0;
    for (const Seat seat : seats_) earlier_total += incomes[seat];
    float total = 0;
    for (const Seat seat : seats_) {
        const float idle = foresight_->idle_cash * (earlier_total - incomes[seat]);
        incomes[seat] = portfolios_[seat].income_with(funds[seat] - idle);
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

    PerSeat<float> incomes;
    for (const Seat seat : seats_) incomes[seat] = portfolios_[seat].income_with(funds[seat]);
    for (int step = 0; step < steps; ++step) follow_money(funds, incomes, rounds_ / steps);

    Worths worths;
    for (const Seat seat : seats_) {
        worths[seat] = funds[seat] + assets_[seat] + incomes[seat] * (seats_.size() - 1) * tail_rounds_;
    }
    return worths;
}

float Outlook::standing(const Worths& worths, Seat seat) const {
    float leader = std::numeric_limits<float>::lowest();
    for (const Seat rival : seats_) {
        if (rival != seat) leader = std::max(leader, worths[rival]);
    }
    float field = 0;
    for (const Seat rival : seats_) {
        if (rival != seat) field += std::exp((worths[rival] - leader) / foresight_->leader_gap);
    }
    return worths[seat] - foresight_->rivalry * (leader + foresight_->leader_gap * std::log(field));
}

}  // namespace parlor::monopoly::bots
