#include "monopoly/bots/expert/features.hpp"

#include <algorithm>
#include <cmath>

#include "parlor/core/assert.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr float usual_price_of_all_deeds = 5690;
constexpr float some_salaries = 500;

/// Rises from 0 toward 1, and is a half at `half`. No sum of money, however large, swamps the network.
constexpr float squashed(float value, float half) {
    const float positive = std::max(0.F, value);
    return positive / (positive + half);
}

/// How a group of streets stands for one player.
enum class Stake : std::uint8_t {
    none,
    whole,
    lacks_one_for_sale,
    lacks_one_of_a_rival,
    one_and_two_for_sale,
    one_and_one_for_sale,
    one_against_a_pair,
    one_of_three_owners,
    rivals_whole
};
/// Each but `none` has an input.
constexpr int stakes = 8;

Stake stake_in(SquareSet group, SquareSet deeds, SquareSet unowned, int holders) {
    const int held = (group & deeds).size();
    const int for_sale = (group & unowned).size();
    if (held == 0) return for_sale == 0 && holders == 1 ? Stake::rivals_whole : Stake::none;
    if (held == group.size()) return Stake::whole;
    if (held == group.size() - 1)
        return for_sale == 1 ? Stake::lacks_one_for_sale : Stake::lacks_one_of_a_rival;
    if (for_sale > 0) return for_sale == 2 ? Stake::one_and_two_for_sale : Stake::one_and_one_for_sale;
    return holders == 2 ? Stake::one_against_a_pair : Stake::one_of_three_owners;
}

}  // namespace

BoardFigures::BoardFigures(const Rules& rules)
    : weights(fitted_to(style_of(Level::hard), rules.options).eval_weights) {
    const Board& board = rules.board;
    float prices = 0;
    for (const Square deed : board.deeds) prices += board[deed].price;
    unit = prices / usual_price_of_all_deeds;
    std::size_t count = 0;
    for (const Square deed : board.deeds) {
        const SquareSet group = board.group_of(deed);
        if (board[deed].kind != SquareKind::street) {
            (board[deed].kind == SquareKind::railroad ? railroads : utilities) = group;
        } else if (deed == group.front()) {
            groups.at(count++) = {group, income_at_level(rules, rules.landings(), group, best_level) / unit,
                                  best_level * group.size() * board[deed].house_price / unit};
        }
    }
}

Features::Features(const Rules& rules, const BoardFigures& board, const State& state)
    : rules_(rules), board_(board), state_(state), unowned_(rules.board.deeds) {
    int turns = 0;
    for (int offset = 0; offset < state.seats; ++offset) {
        const Seat seat = seat_at((index(state.turn) + offset) % state.seats);
        if (!state.playing(seat)) continue;
        playing_.insert(seat);
        seats_[seat].turns_to_wait = turns++;
        unowned_ = unowned_ - state.players[seat].deeds;
    }
    PARLOR_ASSERT(playing_.size() >= min_seats);
    // The nearer the final count, the surer a lead.
    rounds_left_ = std::max(0, rounds_left(rules, state));
    exponent_ = 2.5F + 14 / (1 + rounds_left_);
    summarise_holdings();
    summarise_next_rolls();
    summarise_trades();
}

void Features::summarise_holdings() {
    const PerSquare<float>& odds = rules_.landings();
    const Evaluation evaluation(rules_, state_, odds, board_.weights);
    const Worths worths = evaluation.worths();
    const float per_unit = 1 / board_.unit;
    for (const Seat seat : playing_) {
        Summary& own = seats_[seat];
        const SquareSet deeds = state_.players[seat].deeds;
        for (const Square deed : deeds - state_.mortgaged) {
            rents_[deed] = rent_of(rules_, state_, deed, average_roll).amount() * per_unit;
            own.income += odds[deed] * rents_[deed];
        }
        const Portfolio& portfolio = evaluation.portfolio(seat);
        own.log_worth = std::log(worths[seat]);
        own.net_worth = net_worth(rules_, state_, seat) * per_unit;
        own.funds = portfolio.funds() * per_unit;
        own.raisable = raisable(rules_, state_, seat) * per_unit;
        own.mortgages = face_value(rules_, state_, deeds & state_.mortgaged) * per_unit;
        own.funded_income = portfolio.income_with(portfolio.funds()) * per_unit;
        own.later_income = portfolio.income_with(portfolio.funds() + some_salaries * board_.unit) * per_unit;
        own.full_income = portfolio.income_with(INFINITY) * per_unit;
    }
    for (int at = 0; at < street_groups; ++at) {
        const SquareSet streets = board_.groups[at].streets;
        for (const Seat seat : playing_) {
            if (streets.meets(state_.players[seat].deeds)) holders_[at].insert(seat);
        }
        if (holders_[at].size() != 1) continue;
        for (const Square street : streets) levels_[at] += state_.level(street);
        levels_[at] /= streets.size() * rules_.options.hotel_level();
    }
}

void Features::summarise_next_rolls() {
    PerSquare<Seat> owners{};
    for (const Seat seat : playing_) {
        for (const Square deed : state_.players[seat].deeds) owners[deed] = seat;
    }
    for (const Seat seat : playing_) {
        const Player& player = state_.players[seat];
        Summary& own = seats_[seat];
        const float moves = player.in_jail && player.jail_turns < rolls_in_jail - 1 ? 1.F / 6 : 1;
        const float unbuilt = funds_without_selling(rules_, state_, seat) / board_.unit;
        const int further = player.speed_die ? 1 : 0;
        for (int pips = 2; pips <= 12; ++pips) {
            const Square square = (player.square + pips + further) % square_count;
            const float rent = owners[square] == seat ? 0 : rents_[square];
            const float chance = moves * chance_of_sum(pips);
            const float paid = chance * std::min(rent, own.raisable);
            own.rent_to_pay += paid;
            seats_[owners[square]].rent_to_get += paid;
            own.risk_of_selling += rent > unbuilt ? chance : 0;
            own.risk_of_bankruptcy += rent > own.raisable ? chance : 0;
        }
    }
}

float Features::income_within_reach(const BoardFigures::Group& group, Seat seat) const {
    return group.income * std::clamp(seats_[seat].raisable / (group.cost + some_salaries), 0.F, 1.F);
}

void Features::summarise_trades() {
    for (const Seat one : playing_) {
        for (const Seat other : playing_& SeatSet::first(index(one))) note_pair(one, other);
    }
}

/// Notes the groups that these two hold between them.
void Features::note_pair(Seat one, Seat other) {
    const BoardFigures::Group* best = nullptr;
    const BoardFigures::Group* second = nullptr;
    for (int at = 0; at < street_groups; ++at) {
        const BoardFigures::Group* group = &board_.groups[at];
        if (holders_[at] != SeatSet{one, other} || group->streets.meets(unowned_)) continue;
        for (const Seat seat : {one, other})
            seats_[seat].best_purchase =
                std::max(seats_[seat].best_purchase, income_within_reach(*group, seat));
        if (best == nullptr || group->income > best->income) std::swap(best, group);
        if (group != nullptr && (second == nullptr || group->income > second->income)) second = group;
    }
    if (second == nullptr) return;
    const auto gain = [&](Seat seat) {
        return (income_within_reach(*best, seat) + income_within_reach(*second, seat)) / 2;
    };
    for (const Seat seat : playing_) {
        Summary& own = seats_[seat];
        if (seat != one && seat != other) {
            own.rivals_swap = std::max(own.rivals_swap, (gain(one) + gain(other)) / 2);
            continue;
        }
        ++own.partners;
        if (gain(seat) <= own.best_swap) continue;
        own.best_swap = gain(seat);
        own.other_side_of_swap = gain(seat == one ? other : one);
    }
}

void Features::write_table(Writer& writer) const {
    const Options& options = rules_.options;
    const bool has_end = last_round(rules_, state_) != 0 || options.net_worth_goal != 0;
    writer.one_of(playing_.size(), min_seats, max_seats);
    writer.amount(unowned_.size() / 14.F);
    writer.amount(squashed(state_.round, 25));
    writer.amount(has_end ? 1 - squashed(rounds_left_, 2) : 0);
    writer.amount(has_end ? 1 - squashed(rounds_left_, 12) : 0);
    writer.flag(options.net_worth_goal != 0);
    writer.flag(options.speed_die);
    writer.flag(options.auctions);
    writer.flag(options.houses_per_hotel > best_level);
    writer.flag(options.free_parking_pot);
    writer.flag(!options.rent_in_jail);
    writer.flag(!options.even_building);
    writer.amount(std::clamp((options.salary / board_.unit - Options{}.salary) / 200, -1.F, 2.F));
    writer.amount(std::max(0, 12 - state_.bank_houses) / 12.F);
}

void Features::write_own(Writer& writer, Seat seat) const {
    const Player& player = state_.players[seat];
    const Summary& own = seats_[seat];
    const Money goal = rules_.options.net_worth_goal;
    writer.one_of(own.turns_to_wait, 0, max_seats - 1);
    writer.flag(last_round(rules_, state_) != 0 && seat < state_.turn);
    writer.amount(goal == 0 ? 0 : 2 - 2 * squashed(goal / board_.unit - own.net_worth, 500));
    writer.amount(player.in_jail ? 1 - player.jail_turns / 3.F : 0);
    writer.amount(state_.jail_cards(seat) / 2.F);
    writer.amount(static_cast<float>(player.square) / square_count);
    writer.amount(2 * squashed(player.cash / board_.unit, 600));
    writer.amount(2 * squashed(own.funds, 2000) - 1);
    writer.amount(2 * squashed(own.raisable, 400) - 1);
    writer.amount(2 * squashed(own.raisable, 1500) - 1);
    writer.amount(2 * squashed(own.mortgages, 600));
    for (const float income : {own.income, own.funded_income, own.later_income, own.full_income})
        writer.amount(2 * squashed(income, 80));
    writer.amount(2 * squashed(own.rent_to_pay, 150));
    writer.amount(2 * squashed(own.rent_to_get, 250));
    writer.amount(3 * own.risk_of_selling);
    writer.amount(3 * own.risk_of_bankruptcy);
    for (const float income : {own.best_purchase, own.best_swap, own.other_side_of_swap, own.rivals_swap})
        writer.amount(2 * squashed(income, 60));
    writer.amount(own.partners / 2.F);
    writer.one_of((player.deeds & board_.railroads).size(), 0, 4);
    writer.amount((player.deeds & board_.utilities).size() / 2.F);
}

void Features::write_rivals(Writer& writer, Seat seat) const {
    const Summary& own = seats_[seat];
    const SeatSet rivals = playing_ - SeatSet{seat};
    const Summary* leader = &seats_[rivals.front()];
    Summary mean;
    float richest = 0;
    float poorest = INFINITY;
    float most_income = 0;
    for (const Seat rival : rivals) {
        const Summary& other = seats_[rival];
        if (other.log_worth > leader->log_worth) leader = &other;
        mean.log_worth += other.log_worth / rivals.size();
        mean.raisable += other.raisable / rivals.size();
        mean.income += other.income;
        mean.funded_income += other.funded_income;
        mean.full_income += other.full_income;
        richest = std::max(richest, other.net_worth);
        poorest = std::min(poorest, other.raisable);
        most_income = std::max(most_income, other.later_income);
    }
    const auto lead = [](float mine, float theirs, float half) {
        return 2 * (mine - theirs) / (std::abs(mine - theirs) + half);
    };
    writer.amount(std::clamp(own.log_worth - leader->log_worth, -3.F, 3.F));
    writer.amount(std::clamp(own.log_worth - mean.log_worth, -3.F, 3.F));
    writer.amount(lead(own.net_worth, richest, 1000));
    writer.amount(last_round(rules_, state_) == 0 ? 0
                                                  : lead(own.net_worth, richest, 300 * (1 + rounds_left_)));
    writer.amount(lead(own.later_income, most_income, 60));
    writer.amount(lead(own.income * rivals.size(), mean.income, 120));
    writer.amount(lead(own.funded_income * rivals.size(), mean.funded_income, 120));
    for (const float income : {mean.income, mean.funded_income, mean.full_income, leader->income})
        writer.amount(2 * squashed(income, 120));
    writer.amount(2 * squashed(own.raisable, 1 + 12 * mean.income) - 1);
    for (const float funds : {mean.raisable, leader->raisable, poorest})
        writer.amount(2 * squashed(funds, 1200) - 1);
}

// Few of a group's inputs are set, so only those are written.
std::size_t Features::write_groups(Room& room, std::size_t size, Seat seat) const {
    const SquareSet deeds = state_.players[seat].deeds;
    for (int at = 0; at < street_groups; ++at) {
        const BoardFigures::Group& group = board_.groups[at];
        const Stake stake = stake_in(group.streets, deeds, unowned_, holders_[at].size());
        const auto put = [&](int offset, float value) {
            room[size] = {static_cast<std::uint32_t>(player_inputs + at * group_inputs + offset), value};
            size += value != 0 ? 1 : 0;
        };
        put(static_cast<int>(stake) - 1, stake != Stake::none ? 1 : 0);
        if (stake == Stake::whole) {
            put(stakes, 1.5F * levels_[at]);
            put(stakes + 1, 2 * squashed(seats_[seat].funds, group.cost + some_salaries) - 1);
            put(stakes + 2, group.streets.meets(state_.mortgaged) ? 1 : 0);
        } else if (stake == Stake::rivals_whole) {
            put(stakes + 3, levels_[at]);
        }
    }
    return size;
}

// This is flattened, so that the writer stays in registers.
[[gnu::flatten]] learning::Inputs Features::inputs(Seat seat, Room& room) const {
    Writer writer(room);
    write_table(writer);
    write_own(writer, seat);
    write_rivals(writer, seat);
    PARLOR_ASSERT(writer.next() == player_inputs);
    return {room.data(), write_groups(room, writer.written().size(), seat)};
}

}  // namespace parlor::monopoly::bots
