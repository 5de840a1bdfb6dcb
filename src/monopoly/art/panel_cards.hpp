// The cards that the panels show. Each is painted at the size at which it is seen, so that its print is
// sharp.
#pragma once

#include <glm/vec2.hpp>

#include "monopoly/rules/edition.hpp"
#include "render/image.hpp"
#include "text/language.hpp"

namespace parlor::monopoly {

/// A card is 3 wide by 4 high, with transparent rounded corners.
render::Image paint_small_deed(const Edition& edition, Square deed, bool mortgaged, glm::ivec2 pixels,
                               const Language& language);
render::Image paint_small_jail_card(const Theme& theme, glm::ivec2 pixels, const Language& language);
/// Its middle is left blank for a sum.
render::Image paint_small_banknote(const Theme& theme, glm::ivec2 pixels);

/// The deed's picture, or else its group's symbol, to go on its group's colour. It is square.
render::Image paint_deed_emblem(const Edition& edition, Square deed, glm::ivec2 pixels);

}  // namespace parlor::monopoly
