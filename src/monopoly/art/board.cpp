#include "monopoly/art/canvas.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/art/ornaments.hpp"
#include "monopoly/art/paint.hpp"
#include "monopoly/art/track.hpp"

namespace parlor::monopoly {
namespace {

using art::Box;
using art::Canvas;
using art::rgb;
using render::Typeface;

Box centred_square(float half) {
    return {{0, 0}, glm::vec2(2 * half)};
}

void draw_title(Canvas& canvas, const Theme& theme, const Language& language) {
    const std::string title = from_data(theme.title).in(language);
    const Box place{{0, -3.68F}, {7.4F, 1.3F}};
    canvas.text(title, place.moved({0.025F, 0.035F}), {Typeface::serif_bold, 1.04F, rgb(theme.ink, 0.8F)});
    canvas.text(title, place, {Typeface::serif_bold, 1.04F, rgb(theme.paper)});
}

void draw_deck_place(Canvas& canvas, const Theme& theme, Deck deck, const Language& language) {
    const Box place{layout::deck_centre(deck), layout::card_size};
    canvas.rectangle(place.inset(-0.09F), 0.16F).fill(rgb(theme.field, 0.75F));
    canvas.rectangle(place.inset(-0.09F), 0.16F).stroke(rgb(theme.accent), 0.022F);
    canvas.text(from_data(theme.deck(deck).name).in(language), place.inset(0.1F),
                {Typeface::serif_bold, 0.42F, rgb(theme.accent)});
}

void draw_rim(Canvas& canvas, const Theme& theme, Box line) {
    if (theme.motif != Theme::Motif::snow) {
        canvas.rectangle(line, 0.04F).stroke(rgb(theme.accent), 0.03F);
        return;
    }
    constexpr int flakes_a_side = 44;
    for (int flake = 0; flake < flakes_a_side; ++flake) {
        glm::vec2 at = line.top_left() + glm::vec2{line.size.x * flake / flakes_a_side, 0};
        for (int side = 0; side < 4; ++side, at = {-at.y, at.x})
            art::draw_snowflake(canvas, at, 0.06F, rgb(theme.accent));
    }
}

void draw_middle(Canvas& canvas, const Theme& theme, const Language& language) {
    const Box middle = centred_square(layout::field_half);
    canvas.picture(theme, theme.centre_art, middle);
    // A dark margin keeps the picture's colours from running into the streets' bands.
    canvas.rectangle(middle.inset(0.05F)).stroke(rgb(theme.field), 0.1F);
    canvas.rectangle(middle.inset(0.1F)).stroke(rgb(theme.accent), 0.02F);
    draw_title(canvas, theme, language);
    for (const Deck deck : both_decks) draw_deck_place(canvas, theme, deck, language);
}

}  // namespace

render::Image paint_board(const Edition& edition, int pixels, const Language& language, Money salary) {
    const Theme& theme = edition.theme;
    const Box whole = centred_square(layout::board_half);
    Canvas canvas(pixels, pixels, whole);
    canvas.rectangle(whole.inset(-1)).fill(rgb(theme.field));
    draw_rim(canvas, theme, whole.inset((layout::board_half - layout::track_half) / 2));
    draw_middle(canvas, theme, language);
    art::draw_track(canvas, edition, language, salary);
    return std::move(canvas).finish();
}

}  // namespace parlor::monopoly
