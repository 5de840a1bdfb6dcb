// Deeds, buildings and mortgages.
#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {

void Referee::buy(Seat seat, Square square, Money price, bool at_auction) {
    state_.players[seat].cash -= price;
    state_.players[seat].deeds.insert(square);
    emit(event::Bought{seat, square, price, at_auction});
    announce_groups(seat, {square});
}

void Referee::build(Seat seat, Square square) {
    const Money cost = board_[square].house_price;
    state_.players[seat].cash -= cost;
    set_level(square, state_.level(square) + 1);
    emit(event::Built{seat, square, cost});
}

void Referee::sell_building(Seat seat, Square square) {
    const Money refund = board_[square].building_refund();
    state_.players[seat].cash += refund;
    set_level(square, state_.level(square) - 1);
    emit(event::Sold{seat, square, 1, refund});
}

void Referee::sell_all(Seat seat, Square square) {
    event::Sold sold{seat, square, 0, 0};
    for (const Square street : board_.group_of(square)) {
        if (state_.level(street) == 0) continue;
        sold.square = street;
        sold.levels += state_.level(street);
        sold.refund += state_.level(street) * board_[street].building_refund();
        set_level(street, 0);
    }
    state_.players[seat].cash += sold.refund;
    emit(sold);
}

void Referee::mortgage(Seat seat, Square square) {
    const Money value = board_[square].mortgage_value();
    state_.players[seat].cash += value;
    state_.mortgaged.insert(square);
    emit(event::Mortgaged{seat, square, value});
}

void Referee::unmortgage(Seat seat, Square square) {
    const Money cost = lift_cost(rules_, state_, square);
    if (auto* lift = std::get_if<task::Lift>(&state_.tasks.back())) lift->deeds.erase(square);
    state_.players[seat].cash -= cost;
    state_.mortgaged.erase(square);
    emit(event::Unmortgaged{seat, square, cost});
}

void Referee::set_level(Square square, int level) {
    const auto buildings_at = [&](int at) {
        return at == options_.hotel_level() ? Buildings{.hotels = 1} : Buildings{.houses = at};
    };
    const Buildings before = buildings_at(state_.level(square));
    const Buildings after = buildings_at(level);
    state_.levels[square] = static_cast<std::uint8_t>(level);
    if (!options_.limited_buildings) return;
    state_.bank_houses += before.houses - after.houses;
    state_.bank_hotels += before.hotels - after.hotels;
}

void Referee::hand_over_deeds(Seat from, Seat to, SquareSet deeds) {
    state_.players[from].deeds = state_.players[from].deeds - deeds;
    if (to == Seat::none) {
        state_.mortgaged = state_.mortgaged - deeds;
    } else {
        state_.players[to].deeds = state_.players[to].deeds | deeds;
    }
    // An heir who parts with deeds while still owing their fees loses the chance to lift them.
    for (Task& task : state_.tasks) {
        if (auto* lift = std::get_if<task::Lift>(&task)) lift->deeds = lift->deeds - deeds;
    }
    state_.tasks.erase_if([](const Task& task) {
        const auto* lift = std::get_if<task::Lift>(&task);
        return lift != nullptr && lift->deeds.empty();
    });
}

void Referee::announce_groups(Seat seat, SquareSet gained) {
    if (sink_ == nullptr) return;
    for (const SquareSet group : board_.groups) {
        if (!(group & gained & board_.streets).empty() && state_.players[seat].deeds.includes(group)) {
            emit(event::GroupCompleted{seat, group.front()});
        }
    }
}

}  // namespace parlor::monopoly
