#include "catan/table/shots.hpp"

#include "catan/table/layout.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {
namespace {

std::optional<glm::vec2> place_of(const Event& event) {
    using Place = std::optional<glm::vec2>;
    return std::visit(
        Overloaded{[](const event::RobberMoved& e) -> Place { return layout::centre(e.to); },
                   [](const event::RoadBuilt& e) -> Place { return layout::centre(e.edge); },
                   [](const event::SettlementBuilt& e) -> Place { return layout::centre(e.corner); },
                   [](const event::CityBuilt& e) -> Place { return layout::centre(e.corner); },
                   [](const event::GameOver&) -> Place { return layout::sea_centre; },
                   [](const auto&) -> Place { return std::nullopt; }},
        event);
}

}  // namespace

void film(scene::Camera& camera, const scene::DiceTray& /*tray*/, const GameInfo& game, const Moment& moment,
          float /*earlier*/) {
    const std::optional<glm::vec2> place = place_of(moment.event);
    if (place && !game.human(moment.before.turn)) camera.attend(place);
}

}  // namespace parlor::catan
