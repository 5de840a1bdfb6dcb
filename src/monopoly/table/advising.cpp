#include "monopoly/table/advising.hpp"

#include <fmt/core.h>

#include "monopoly/art/layout.hpp"
#include "monopoly/rules/names.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

scene::Patch patch_of(Square square) {
    constexpr float corner_radius = 0.12F;
    return {scene::above(layout::centre(square)), layout::size(square) / 2.0F, corner_radius};
}

/// The first deed that the mover would get, or else give.
Square deed_traded(const Bundle& get, const Bundle& give) {
    const SquareSet deeds = get.deeds.empty() ? give.deeds : get.deeds;
    return deeds.empty() ? no_square : deeds.front();
}

Square deed_in_question(const TableView& state) {
    if (const auto* sale = state.waiting_for<task::Buy>()) return sale->square;
    if (const auto* auction = state.waiting_for<task::Auction>()) return auction->square;
    const auto* trade = state.waiting_for<task::Trade>();
    return trade != nullptr ? deed_traded(trade->offer.give, trade->offer.get) : no_square;
}

}  // namespace

Square destination_of(const TableView& state, const Action& action) {
    return action.verb == Verb::move ? (state.players[state.turn].square + action.steps) % square_count
                                     : no_square;
}

scene::MovePlace place_of(const TableView& state, const Action& action, bool controls) {
    const std::string verb(name_in(verb_names, action.verb));
    if (names_square(action.verb))
        return {patch_of(action.square), {fmt::format("{}.{}", verb, action.square)}};
    if (action.verb == Verb::move) return {.patch = patch_of(destination_of(state, action))};

    scene::MovePlace place{.controls = {verb}};
    const bool trades = action.verb == Verb::offer || action.verb == Verb::counter;
    if (trades) place.controls.emplace_back("trade");
    Square deed = trades ? deed_traded(action.get, action.give) : no_square;
    if (deed == no_square && !controls) deed = deed_in_question(state);
    if (deed != no_square) place.patch = patch_of(deed);
    return place;
}

std::vector<scene::Landmark> square_landmarks() {
    std::vector<scene::Landmark> landmarks;
    landmarks.reserve(square_count);
    for (Square square = 0; square < square_count; ++square) landmarks.push_back({patch_of(square)});
    return landmarks;
}

bool can_set_up(const Action& action) {
    return action.verb == Verb::bid || action.verb == Verb::offer || action.verb == Verb::counter;
}

void set_up(PanelState& panels, const TableView& state, const Action& action) {
    if (!can_set_up(action)) return;
    const Seat mover = pending(state).seat;
    if (const auto* auction = state.waiting_for<task::Auction>()) {
        panels.bid = {mover, auction->high_bid, action.amount};
        return;
    }
    const auto* trade = state.waiting_for<task::Trade>();
    panels.draft = Offer{mover, trade != nullptr ? trade->offer.from : action.to, action.give, action.get};
    panels.managing = false;
    panels.popover.reset();
}

}  // namespace parlor::monopoly
