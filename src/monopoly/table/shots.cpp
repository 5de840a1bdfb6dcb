#include "monopoly/table/shots.hpp"

#include "core/overloaded.hpp"
#include "monopoly/art/layout.hpp"

namespace parlor::monopoly {
namespace {

std::optional<Square> focus_of(const Moment& moment) {
    using Focus = std::optional<Square>;
    return std::visit(
        Overloaded{[&](const event::Moved& e) -> Focus { return moment.after.players[e.seat].square; },
                   [](const event::Jailed&) -> Focus { return jail_square; },
                   [](const event::Built& e) -> Focus { return e.square; },
                   [](const event::GroupCompleted& e) -> Focus { return e.square; },
                   [](const event::Rolled&) -> Focus { return no_square; },
                   [](const event::GameOver&) -> Focus { return no_square; },
                   [](const auto&) -> Focus { return std::nullopt; }},
        moment.event);
}

}  // namespace

void film(scene::Camera& camera, const scene::DiceTray& /*tray*/, const GameInfo& /*game*/,
          const Moment& moment, float /*earlier*/) {
    if (const std::optional<Square> focus = focus_of(moment))
        camera.attend(*focus == no_square ? std::nullopt : std::optional(layout::centre(*focus)));
}

}  // namespace parlor::monopoly
