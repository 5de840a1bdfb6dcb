// Everything that is printed, painted from an edition. A missing font or picture is an Error that names it.
#pragma once

#include "monopoly/rules/edition.hpp"
#include "render/image.hpp"

namespace parlor::monopoly {

/// Square and opaque, covering ±layout::board_half, with the far side at the top.
render::Image paint_board(const Edition& edition, int pixels);

/// Both are 560 by 800, with transparent rounded corners. `card` is an index into Board::cards.
render::Image paint_card_face(const Edition& edition, Deck deck, int card);
render::Image paint_card_back(const Edition& edition, Deck deck);

/// A translucent veil of 512 by 320, to lay over a mortgaged square.
render::Image paint_mortgage_stamp(const Edition& edition);

}  // namespace parlor::monopoly
