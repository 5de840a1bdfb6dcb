#include "monopoly/art/track.hpp"

#include <algorithm>
#include <array>

#include "monopoly/art/layout.hpp"
#include "monopoly/art/ornaments.hpp"

namespace parlor::monopoly::art {
namespace {

constexpr float largest_name = 0.3F;
constexpr float smallest_common_name = 0.22F;
constexpr float price_size = 0.25F;
constexpr float rule_width = 0.016F;
constexpr float square_margin = 0.045F;
constexpr float price_height = 0.27F;
/// Narrow letters can be taller, and the camera's slant gives them back their proportions.
constexpr float name_squeeze = 0.88F;

Box box_of(Square square) {
    return {layout::centre(square), layout::size(square)};
}

class TrackPainter {
public:
    TrackPainter(Canvas& canvas, const Edition& edition, const Language& language)
        : canvas_(canvas),
          board_(edition.board),
          theme_(edition.theme),
          language_(language),
          name_size_(common_name_size()) {}

    void draw() {
        for (Square square = 0; square < square_count; ++square) {
            canvas_.rectangle(box_of(square)).fill(background(square));
            if (!layout::is_corner(square)) draw_kerb(square);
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
            default: return blend(theme_.paper, theme_.accent, layout::is_corner(square) ? 0.22F : 0);
        }
    }

    float picture_depth(Square square) const {
        if (theme_.squares.at(square).art.empty()) return 0;
        if (board_[square].price > 0) return 0.47F;
        return layout::outward(square).x == 0 ? 0.8F : 0.62F;
    }

    /// Where a side square's name and price go.
    Box caption(Square square) const {
        const bool is_street = board_[square].kind == SquareKind::street;
        const float taken = is_street ? layout::band_depth : picture_depth(square);
        const glm::vec2 outward = layout::outward(square);
        return box_of(square)
            .without(-outward, taken)
            .without(outward, layout::kerb_depth)
            .inset(square_margin);
    }

    Box name_box(Square square) const {
        return caption(square).without(bottom, board_[square].price > 0 ? price_height : 0);
    }

    /// The largest size that suits every street's name. One that needs far less shrinks alone.
    float common_name_size() const {
        float size = largest_name;
        for (const Square square : board_.streets) {
            const float fitted =
                fit_text(name_of(square), name_box(square).size, lettering(largest_name)).size;
            if (fitted >= smallest_common_name) size = std::min(size, fitted);
        }
        return size;
    }

    void draw_kerb(Square square) {
        const Box kerb = box_of(square).strip(layout::outward(square), layout::kerb_depth);
        const glm::vec2 along = layout::forward(square);
        const glm::vec2 across = layout::outward(square) * (layout::kerb_depth / 2);
        canvas_.rectangle(kerb).fill(blend(theme_.paper, theme_.field, 0.16F));
        if (theme_.motif == Theme::Motif::snow) {
            for (const float flake : {-0.3F, 0.0F, 0.3F})
                draw_snowflake(canvas_, kerb.centre + along * flake, 0.085F, rgb(theme_.paper));
            return;
        }
        for (const float joint : {-0.25F, 0.0F, 0.25F})
            canvas_.segment(kerb.centre + along * joint - across, kerb.centre + along * joint + across);
        canvas_.rectangle(kerb).stroke(blend(theme_.paper, theme_.field, 0.3F), rule_width / 2);
    }

    void draw_caption(Square square) {
        canvas_.text(name_of(square), name_box(square), lettering(name_size_));
        const SquareInfo& info = board_[square];
        if (info.price == 0) return;
        TextStyle style = lettering(price_size);
        style.color = blend(theme_.ink, theme_.accent, 0.22F);
        const Message price = info.is_deed() ? dollars(info.price)
                                             : msg_in("printed on a tax square", "Pay {amount}",
                                                      {{"amount", dollars(info.price)}});
        canvas_.text(price.in(language_), caption(square).strip(bottom, price_height), style);
    }

    void draw_street(Square square) {
        const SquareInfo& street = board_[square];
        const Box band = box_of(square).strip(-layout::outward(square), layout::band_depth);
        const Color color = rgb(theme_.group(street).color);
        canvas_.rectangle(band).fill(color);
        canvas_.rectangle(band).stroke(rgb(theme_.field), rule_width / 2);
        draw_group_symbol(canvas_, street.group, band.centre, 0.105F,
                          rgb(is_light(color) ? theme_.field : theme_.paper));
        draw_caption(square);
    }

    void draw_pictured(Square square) {
        const glm::vec2 outward = layout::outward(square);
        const Box place = box_of(square).inset(square_margin).strip(-outward, picture_depth(square) - 0.02F);
        canvas_.picture(theme_, theme_.squares.at(square).art, place);
        draw_caption(square);
    }

    /// Draws a picture with the square's name below it.
    void draw_emblem(Square square, Box box, float name_height) {
        canvas_.picture(theme_, theme_.squares.at(square).art, box.without(bottom, name_height));
        canvas_.text(name_of(square), box.strip(bottom, name_height), lettering(name_size_));
    }

    void draw_corner(Square square) { draw_emblem(square, box_of(square).inset(0.07F), 0.32F); }

    void draw_start(Square square) {
        constexpr float banner_depth = 0.34F;
        const Box above = box_of(square).without(bottom, banner_depth);
        draw_emblem(square, above.inset(square_margin), 0.29F);

        const Box banner = box_of(square).strip(bottom, banner_depth);
        canvas_.rectangle(banner).fill(rgb(theme_.accent));
        // Translators: This is printed on the first square. A player who passes it is paid the amount.
        const Message salary = msg("Pass for {amount}", {{"amount", dollars(go_salary)}});
        canvas_.text(salary.in(language_), banner.inset(square_margin), lettering(0.24F));

        // Three chevrons, like a bow wave, point the way of play.
        const glm::vec2 ahead = layout::forward(square);
        const glm::vec2 abeam = layout::outward(square);
        for (int ripple = 0; ripple < 3; ++ripple) {
            const glm::vec2 tip = above.centre + top * 0.1F + ahead * (0.73F - 0.075F * ripple);
            const glm::vec2 wake = tip - ahead * 0.07F;
            canvas_.polyline(std::array{wake + abeam * 0.09F, tip, wake - abeam * 0.09F})
                .stroke(rgb(theme_.field, 1 - 0.33F * ripple), 0.03F);
        }
    }

    void draw_jail(Square square) {
        const Box cell{layout::cell_centre, glm::vec2(layout::cell_size)};
        canvas_.rectangle(cell).fill(blend(theme_.paper, theme_.field, 0.2F));
        canvas_.rectangle(cell).stroke(rgb(theme_.field), rule_width);
        draw_emblem(square, cell.inset(square_margin), 0.29F);

        const float strip_depth = layout::square_depth - layout::cell_size;
        canvas_.text(msg_in("printed beside the jail", "Visitors").in(language_),
                     box_of(square).strip(bottom, strip_depth), lettering(name_size_));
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
    float name_size_;
};

}  // namespace

void draw_track(Canvas& canvas, const Edition& edition, const Language& language) {
    TrackPainter(canvas, edition, language).draw();
}

}  // namespace parlor::monopoly::art
