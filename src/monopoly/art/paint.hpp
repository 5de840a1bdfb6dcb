// Everything that is printed, painted from an edition. A missing font or picture is an Error that names it.
#pragma once

#include "monopoly/art/box.hpp"
#include "monopoly/rules/edition.hpp"
#include "render/image.hpp"
#include "text/language.hpp"

namespace parlor::monopoly {

/// The board is square and opaque, and covers ±layout::board_half, with the far side at the top.
render::Image paint_board(const Edition& edition, int pixels, const Language& language = {});

/// A face and a back are 560 by 800, with transparent rounded corners. `card` is an index into Board::cards.
render::Image paint_card_face(const Edition& edition, Deck deck, int card, const Language& language = {});
render::Image paint_card_back(const Edition& edition, Deck deck, const Language& language = {});

/// A deed for the table, or its back, which shows while it is mortgaged. It is opaque, and 192 by 248.
render::Image paint_deed(const Edition& edition, Square deed, bool back, const Language& language = {});

/// The bill of that `rank`, from 0 for the smallest to 6. It is opaque, and 160 by 352.
render::Image paint_bill(const Theme& theme, int rank, Money value, const Language& language = {});

/// A translucent square, to lay over a mortgaged deed's.
render::Image paint_mortgage_veil(const Theme& theme);
/// The word that goes on a mortgaged square's kerb.
render::Image paint_mortgage_label(const Theme& theme, const Language& language = {});

/// An owner's enamel plate of this size on the board, in greys for a colour to be multiplied by.
render::Image paint_plate(glm::vec2 size);
/// A disc with the number of a street's houses.
render::Image paint_house_count(int houses);

/// In the board's units, from the mat's middle.
struct MatDesign {
    glm::vec2 size;
    std::uint32_t color;
    std::vector<art::Box> slots;
    std::string label;  ///< It is printed as it stands, so the caller translates it.
    art::Box label_box;
};
/// Stitched leather with a coloured edge.
render::Image paint_mat(const MatDesign& design);

}  // namespace parlor::monopoly
