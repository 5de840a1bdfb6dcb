#include "catan/table/advising.hpp"

#include <fmt/core.h>

#include "catan/table/layout.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

using scene::Patch;

constexpr float building_reach = 0.3F;
constexpr float building_top = 0.5F;

template <class Place>
glm::vec3 on_land(const Grid& grid, Place place) {
    return scene::above(layout::centre(grid, place), layout::land_height);
}

std::optional<Patch> patch_of(const IslandLand& land, const Action& action) {
    const Grid& grid = land.grid();
    switch (action.verb) {
        case Verb::build_road:
            return Patch{on_land(grid, action.edge), {0.34F, 0.16F}, 0.16F, layout::along(grid, action.edge)};
        case Verb::build_settlement:
        case Verb::build_city: return Patch::disc(on_land(grid, action.corner), 0.38F, building_top);
        case Verb::move_robber:
            return Patch::disc(land.number_face(action.hex),
                               1.5F * layout::number_radius * land.number_size());
        default: return std::nullopt;
    }
}

std::vector<std::string> controls_of(Seat mover, const Action& action) {
    const auto for_seat = [](std::string_view name, Seat seat) {
        return fmt::format("{}.{}", name, index(seat));
    };
    switch (action.verb) {
        case Verb::roll: return {"roll"};
        case Verb::end_turn: return {"end_turn"};
        case Verb::buy_development: return {"buy"};
        case Verb::play_knight: return {"hand.knight"};
        case Verb::play_road_building: return {"hand.road_building"};
        case Verb::play_year_of_plenty: return {"hand.year_of_plenty"};
        case Verb::play_monopoly: return {"hand.monopoly"};
        case Verb::discard: return {"discard"};
        case Verb::bank_trade: return {"trade", "bank_trade"};
        case Verb::offer: return {"trade", "offer"};
        case Verb::accept: return {for_seat("accept", mover)};
        case Verb::reject: return {for_seat("reject", mover)};
        case Verb::counter: return {for_seat("counter", mover), "send"};
        case Verb::confirm: return {for_seat("confirm", action.other), "close_deal"};
        case Verb::cancel: return {"cancel"};
        default: return {};
    }
}

}  // namespace

scene::MovePlace place_of(const IslandLand& land, Seat mover, const Action& action) {
    return {patch_of(land, action), controls_of(mover, action)};
}

std::vector<scene::Landmark> landmarks_of(const IslandLand& land, const Chart& chart,
                                          const PublicState& shown) {
    constexpr float weight_of_number = 8;
    std::vector<scene::Landmark> landmarks;
    for (const Hex hex : land.grid().hexes()) {
        landmarks.push_back({Patch::disc(land.number_face(hex), layout::number_radius * land.number_size()),
                             weight_of_number});
    }
    for (const Seat seat : shown.everyone()) {
        for (const Corner corner : shown.players[seat].buildings())
            landmarks.push_back({Patch::disc(on_land(land.grid(), corner), building_reach, building_top)});
    }
    for (const Berth& berth : chart.berths)
        landmarks.push_back({Patch::disc(scene::above(berth.middle()), 0.4F * berth.size, berth.size)});
    return landmarks;
}

bool can_set_up(const Action& action) {
    return action.verb == Verb::discard || action.verb == Verb::bank_trade || action.verb == Verb::offer ||
           action.verb == Verb::counter;
}

void set_up(PanelState& panels, const PublicState& state, Seat mover, const Action& action) {
    if (action.verb == Verb::discard) {
        panels.input.picked = action.terms.give;
    } else if (action.verb == Verb::counter) {
        panels.haggle.countering = mover;
        panels.haggle.counter = {action.terms};
    } else if (can_set_up(action)) {
        panels.input = {.draft = Deal{action.terms, action.open}};
        if (!action.to.empty()) panels.input.left_out = state.everyone() - action.to - SeatSet{mover};
    }
}

}  // namespace parlor::catan
