#include "monopoly/art/track.hpp"

#include <algorithm>
#include <array>

#include "monopoly/art/layout.hpp"
#include "monopoly/art/ornaments.hpp"

namespace parlor::monopoly::art {
namespace {

constexpr float largest_name = 0.3F;
constexpr float smallest_common_name = 0.2F;
constexpr float price_size = 0.3F;
constexpr float rule_width = 0.016F;
constexpr float square_margin = 0.035F;
constexpr float price_depth = 0.7F;
/// Narrow letters can be taller, and the camera's slant gives them back their proportions.
constexpr float name_squeeze = 0.88F;

Box box_of(Square square) {
    return {layout::centre(square), layout::size(square)};
}

/// Whether the square is on the near or the far side.
bool is_in_row(Square square) {
    return layout::outward(square).x == 0;
}

class TrackPainter {
public:
    TrackPainter(Canvas& canvas, const Edition& edition, const Language& language, Money salary)
        : canvas_(canvas),
          board_(edition.board),
          theme_(edition.theme),
          language_(language),
          salary_(salary),
          row_name_size_(common_name_size(true)),
          column_name_size_(common_name_size(false)) {}

    void draw() {
        for (Square square = 0; square < square_count; ++square) {
            canvas_.rectangle(box_of(square)).fill(background(square));
            switch (board_[square].kind) {
                case SquareKind::go: draw_start(square); break;
                case SquareKind::jail: draw_jail(square); break;
                case SquareKind::street: draw_street(square); break;
                default: layout::is_corner(square) ? draw_corner(square) : draw_pictured(square);
            }
        }
        for (Square square = 0; square < square_count; ++square) {
            canvas_.rectangle(box_of(square)).stroke(rgb(theme_.field), rule_width);
        }
    }

private:
    std::string name_of(Square square) const { return from_data(theme_.name(square)).in(language_); }

    TextStyle lettering(float size) const {
        return {.size = size, .color = rgb(theme_.ink), .squeeze = name_squeeze};
    }

    Color background(Square square) const {
        switch (board_[square].kind) {
            case SquareKind::chance: return blend(theme_.paper, theme_.deck(Deck::chance).color, 0.17F);
            case SquareKind::chest: return blend(theme_.paper, theme_.deck(Deck::chest).color, 0.15F);
            case SquareKind::street: return blend(theme_.paper, theme_.group(board_[square]).color, 0.1F);
            default: return blend(theme_.paper, theme_.accent, layout::is_corner(square) ? 0.22F : 0);
        }
    }

    /// How much of a side square, from its inner edge, its band or its picture takes.
    float head_depth(Square square) const {
        if (board_[square].price > 0) return layout::band_depth;
        return theme_.squares.at(square).art.empty() ? 0 : 1.05F;
    }

    Box caption(Square square) const {
        return box_of(square).without(-layout::outward(square), head_depth(square));
    }

    static glm::vec2 price_side(Square square) {
        return is_in_row(square) ? bottom : layout::outward(square);
    }

    Box name_box(Square square) const {
        const float taken = board_[square].price == 0 ? 0 : price_depth + (is_in_row(square) ? 0.04F : 0);
        return caption(square).without(price_side(square), taken).inset(square_margin);
    }

    /// The largest size that suits every street's name, in the rows or in the columns. One that needs far
    /// less shrinks alone.
    float common_name_size(bool in_rows) const {
        float size = largest_name;
        for (const Square square : board_.streets) {
            if (is_in_row(square) != in_rows) continue;
            const float fitted =
                fit_text(name_of(square), name_box(square).size, lettering(largest_name)).size;
            if (fitted >= smallest_common_name) size = std::min(size, fitted);
        }
        return size;
    }

    void draw_caption(Square square) {
        const SquareInfo& info = board_[square];
        const float common_size = is_in_row(square) ? row_name_size_ : column_name_size_;
        canvas_.text(name_of(square), name_box(square),
                     lettering(info.price == 0 ? largest_name : common_size));
        if (info.price == 0) return;
        // A price is fainter than the rent on a tag, so that one is not taken for the other.
        TextStyle style = lettering(price_size);
        if (info.is_deed()) style.color = blend(theme_.ink, theme_.paper, 0.3F);
        const Message price = info.is_deed() ? dollars(info.price)
                                             : msg_in("printed on a tax square", "Pay {amount}",
                                                      {{"amount", dollars(info.price)}});
        canvas_.text(price.in(language_),
                     caption(square).strip(price_side(square), price_depth).inset(square_margin), style);
    }

    void draw_street(Square square) {
        const SquareInfo& street = board_[square];
        const Box band = box_of(square).strip(-layout::outward(square), layout::band_depth);
        const Color color = rgb(theme_.group(street).color);
        canvas_.rectangle(band).fill(color);
        canvas_.rectangle(band).stroke(rgb(theme_.field), rule_width / 2);
        draw_group_symbol(canvas_, street.group, band.centre, 0.125F,
                          rgb(is_light(color) ? theme_.field : theme_.paper));
        draw_caption(square);
    }

    void draw_pictured(Square square) {
        const glm::vec2 outward = layout::outward(square);
        const Box place = box_of(square).inset(square_margin).strip(-outward, head_depth(square) + 0.02F);
        canvas_.picture(theme_, theme_.squares.at(square).art,
                        board_[square].price > 0 ? place : place.inset(0.06F));
        draw_caption(square);
    }

    /// Draws a picture with the square's name below it.
    void draw_emblem(Square square, Box box, float name_height) {
        canvas_.picture(theme_, theme_.squares.at(square).art, box.without(bottom, name_height));
        canvas_.text(name_of(square), box.strip(bottom, name_height), lettering(largest_name));
    }

    void draw_corner(Square square) { draw_emblem(square, box_of(square).inset(0.14F), 0.4F); }

    void draw_start(Square square) {
        constexpr float banner_depth = 0.42F;
        const Box above = box_of(square).without(bottom, banner_depth);
        draw_emblem(square, above.inset(0.07F), 0.36F);

        const Box banner = box_of(square).strip(bottom, banner_depth);
        canvas_.rectangle(banner).fill(rgb(theme_.accent));
        // Translators: This is printed on the first square. A player who passes it is paid the amount.
        const Message salary = msg("Pass for {amount}", {{"amount", dollars(salary_)}});
        canvas_.text(salary.in(language_), banner.inset(square_margin), lettering(0.28F));

        // Three chevrons, like a bow wave, point the way of play.
        const glm::vec2 ahead = layout::forward(square);
        const glm::vec2 abeam = layout::outward(square);
        for (int ripple = 0; ripple < 3; ++ripple) {
            const glm::vec2 tip = above.centre + top * 0.1F + ahead * (0.92F - 0.085F * ripple);
            const glm::vec2 wake = tip - ahead * 0.07F;
            canvas_.polyline(std::array{wake + abeam * 0.09F, tip, wake - abeam * 0.09F})
                .stroke(rgb(theme_.field, 1 - 0.33F * ripple), 0.03F);
        }
    }

    void draw_jail(Square square) {
        const Box cell{layout::cell_centre, glm::vec2(layout::cell_size)};
        canvas_.rectangle(cell).fill(blend(theme_.paper, theme_.field, 0.2F));
        canvas_.rectangle(cell).stroke(rgb(theme_.field), rule_width);
        draw_emblem(square, cell.inset(square_margin), 0.3F);

        const float strip_depth = layout::square_depth - layout::cell_size;
        canvas_.text(msg_in("printed beside the jail", "Visitors").in(language_),
                     box_of(square).strip(bottom, strip_depth), lettering(largest_name));
        // Stepping stones lead the visitors on past the cell.
        for (int stone = -2; stone <= 2; ++stone) {
            canvas_.circle(cell.centre + glm::vec2(-layout::square_depth / 2, 0.2F * stone), 0.035F);
        }
        canvas_.fill(rgb(theme_.field, 0.35F));
    }

    Canvas& canvas_;
    const Board& board_;
    const Theme& theme_;
    const Language& language_;
    Money salary_;
    float row_name_size_;
    float column_name_size_;
};

}  // namespace

void draw_track(Canvas& canvas, const Edition& edition, const Language& language, Money salary) {
    TrackPainter(canvas, edition, language, salary).draw();
}

}  // namespace parlor::monopoly::art
