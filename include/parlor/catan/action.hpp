#pragma once

#include <variant>

#include "parlor/catan/cards.hpp"
#include "parlor/catan/grid.hpp"
#include "parlor/core/play.hpp"

namespace parlor::catan {

enum class Verb : std::uint8_t {
    roll,
    end_turn,
    build_road,
    build_settlement,
    build_city,
    buy_development,
    play_knight,
    play_road_building,
    play_year_of_plenty,
    play_monopoly,
    discard,
    move_robber,
    bank_trade,
    offer,
    accept,
    reject,
    counter,
    confirm,
    cancel
};

/// A verb that takes nothing is written `Action{Verb::roll}`; the others have a function below.
struct Action {
    Verb verb = Verb::roll;
    Edge edge{};
    Corner corner{};
    Hex hex{};
    Resource resource{};
    Seat other = Seat::none;         ///< The robber's victim, or the partner of a trade.
    SeatSet to;                      ///< The seats to which an offer goes; empty for every rival.
    OpenSide open = OpenSide::none;  ///< Only an offer has one.
    Terms terms;  ///< The cards of a trade. A discard only gives, and a year of plenty only gets.

    static constexpr Action road(Edge at) { return {.verb = Verb::build_road, .edge = at}; }
    static constexpr Action settlement(Corner at) { return {.verb = Verb::build_settlement, .corner = at}; }
    static constexpr Action city(Corner at) { return {.verb = Verb::build_city, .corner = at}; }
    static constexpr Action year_of_plenty(Cards cards) {
        return {.verb = Verb::play_year_of_plenty, .terms = {.get = cards}};
    }
    static constexpr Action monopoly(Resource of) { return {.verb = Verb::play_monopoly, .resource = of}; }
    static constexpr Action discard(Cards cards) { return {.verb = Verb::discard, .terms = {.give = cards}}; }
    static constexpr Action robber(Hex onto, Seat victim) {
        return {.verb = Verb::move_robber, .hex = onto, .other = victim};
    }
    static constexpr Action bank_trade(Resource give, int count, Resource get) {
        return {.verb = Verb::bank_trade, .terms = {Cards::of(give, count), Cards::of(get)}};
    }
    static constexpr Action offer(Terms mine, SeatSet seats = {}, OpenSide any = OpenSide::none) {
        return {.verb = Verb::offer, .to = seats, .open = any, .terms = mine};
    }
    static constexpr Action counter(Terms mine) { return {.verb = Verb::counter, .terms = mine}; }
    static constexpr Action confirm(Seat with) { return {.verb = Verb::confirm, .other = with}; }

    bool operator==(const Action&) const = default;
};

/// A roll, the development card drawn, or the card stolen.
using Outcome = std::variant<Roll, Development, Resource>;

}  // namespace parlor::catan
