// Everything that is printed, painted from an edition. A missing font or picture is an Error that names it.
#pragma once

#include "monopoly/art/box.hpp"
#include "monopoly/rules/edition.hpp"
#include "render/image.hpp"
#include "text/language.hpp"

namespace parlor::monopoly {

/// The board is square and opaque, and covers ±layout::board_half, with the far side at the top.
render::Image paint_board(const Edition& edition, int pixels, const Language& language = {},
                          Money salary = Options{}.salary);

/// A face and a back are 560 by 800, with transparent rounded corners. `card` is an index into Board::cards.
render::Image paint_card_face(const Edition& edition, Deck deck, int card, const Language& language = {});
render::Image paint_card_back(const Edition& edition, Deck deck, const Language& language = {});

/// A deed for the table, or its back, which shows while it is mortgaged. It is opaque, and 192 by 248.
render::Image paint_deed(const Edition& edition, Square deed, bool back, const Language& language = {});

/// The bill of that `rank`, from 0 for the smallest to 6. It is opaque, and 160 by 352.
render::Image paint_bill(const Theme& theme, int rank, Money value, const Language& language = {});

/// A translucent square, to lay over a mortgaged deed's.
render::Image paint_mortgage_veil(const Theme& theme);

/// What an owner's tag on a square says.
struct TagDesign {
    enum class Kind : std::uint8_t { sum, times_roll, mortgaged };

    std::uint32_t color;
    std::vector<glm::vec2> symbol;  ///< The owner's, as an outline within the unit circle.
    Kind kind;
    Money figure;  ///< The rent, or what multiplies the roll.
};
/// An enamel shield under a medallion, to fill layout::tag_size.
render::Image paint_tag(const TagDesign& design, const Language& language = {});

/// A little house with a number on it, to fill layout::house_count_size.
render::Image paint_house_count(int houses, const Language& language = {});

/// A bright frame for a square of this size, whose glow reaches `highlight_reach` beyond it.
render::Image paint_highlight(glm::vec2 size);
inline constexpr float highlight_reach = 0.2F;

/// The theme's name in gilt letters on a clear ground, to fill `size`.
render::Image paint_title(const Theme& theme, glm::vec2 size, const Language& language = {});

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
