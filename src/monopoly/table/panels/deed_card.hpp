#pragma once

#include "monopoly/table/panels/context.hpp"

namespace parlor::monopoly {

inline constexpr float deed_card_width = 224;

float deed_card_height(const GameInfo& game, Square deed);
float least_deed_card_height();

/// Draws a deed's card, and marks the rent that is in force. With less than its full height, the card shows
/// only some of its rents.
void draw_deed_card(PanelContext& context, ui::Rect rect, Square deed);

/// Where something of this size goes in `room`: near a place, on the side that is toward the room's middle.
ui::Rect place_beside(glm::vec2 place, glm::vec2 size, ui::Rect room);

}  // namespace parlor::monopoly
