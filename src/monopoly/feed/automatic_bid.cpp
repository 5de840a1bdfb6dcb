#include "monopoly/feed/automatic_bid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {

std::string auction_occasion(const TableView& state, const Progress& progress) {
    const auto* auction = state.waiting_for<task::Auction>();
    return auction == nullptr ? ""
                              : fmt::format("auction of {} after throw {}", auction->square, progress.throws);
}

std::optional<Action> automatic_bid(const Rules& rules, const TableView& state, const Progress& progress,
                                    const PerSeat<StandingOrder>& limits) {
    const auto* auction = state.waiting_for<task::Auction>();
    if (auction == nullptr) return std::nullopt;
    if (raisable(rules, state, auction->asked) <= auction->high_bid) return Action{Verb::pass};

    const StandingOrder& order = limits[auction->asked];
    if (order.occasion != auction_occasion(state, progress)) return std::nullopt;
    const Money bid =
        std::min({auction->high_bid + automatic_bid_step, order.limit, state.players[auction->asked].cash});
    return bid > auction->high_bid ? Action{.verb = Verb::bid, .amount = bid} : Action{Verb::pass};
}

}  // namespace parlor::monopoly
