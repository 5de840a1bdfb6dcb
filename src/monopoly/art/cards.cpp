#include <algorithm>

#include "monopoly/art/canvas.hpp"
#include "monopoly/art/ornaments.hpp"
#include "monopoly/art/paint.hpp"

namespace parlor::monopoly {
namespace {

using art::blend;
using art::Box;
using art::Canvas;
using art::rgb;
using art::top;
using render::Typeface;

constexpr int card_width = 560;
constexpr int card_height = 800;
constexpr Box whole_card{{card_width / 2, card_height / 2}, {card_width, card_height}};
constexpr Box card_print = whole_card.inset(20);

/// Paper with rounded corners, on which only the part inside the border takes ink.
Canvas blank_card(const Theme& theme) {
    Canvas canvas(card_width, card_height, whole_card);
    canvas.rectangle(whole_card, 36).fill(rgb(theme.paper));
    canvas.rectangle(card_print, 20).clip();
    return canvas;
}

Box below(float level) {
    return whole_card.without(top, level);
}

void draw_medallion(Canvas& canvas, const Theme& theme, const std::string& art, glm::vec2 centre,
                    float radius) {
    if (art.empty()) return;
    canvas.circle(centre, radius).fill(rgb(theme.paper));
    canvas.circle(centre, radius).stroke(rgb(theme.accent), 7);
    canvas.picture(theme, art, {centre, glm::vec2(1.46F * radius)});
}

Square first_of(const Board& board, SquareKind kind) {
    const auto found = std::ranges::find(board.squares, kind, &SquareInfo::kind);
    return found == board.squares.end() ? no_square : static_cast<Square>(found - board.squares.begin());
}

/// A square that stands for where the card sends its reader.
Square destination(const Board& board, const Card& card) {
    switch (card.effect) {
        case Card::Effect::advance: return card.amount;
        case Card::Effect::next_railroad: return first_of(board, SquareKind::railroad);
        case Card::Effect::next_utility: return first_of(board, SquareKind::utility);
        case Card::Effect::go_to_jail: return jail_square;
        default: return no_square;
    }
}

const std::string& card_art(const Edition& edition, Deck deck, int card) {
    const Square square = destination(edition.board, edition.board.cards(deck).at(card));
    const bool has_own = square != no_square && !edition.theme.squares.at(square).art.empty();
    return has_own ? edition.theme.squares.at(square).art : edition.theme.deck(deck).art;
}

}  // namespace

render::Image paint_card_face(const Edition& edition, Deck deck, int card, const Language& language) {
    const Theme& theme = edition.theme;
    const Theme::Cards& cards = theme.deck(deck);
    const float middle = whole_card.centre.x;

    Canvas canvas = blank_card(theme);
    canvas.rectangle(card_print).fill(rgb(cards.color));
    draw_weather(canvas, theme.motif, whole_card.strip(top, 260), rgb(theme.paper, 0.22F));
    flood(canvas, theme.motif, below(240), 0, blend(cards.color, theme.paper, 0.3F));
    flood(canvas, theme.motif, below(270), 0.5F, blend(cards.color, theme.paper, 0.62F));
    flood(canvas, theme.motif, below(300), 0, rgb(theme.paper));
    canvas.rectangle(card_print, 20).stroke(rgb(cards.color), 8);
    canvas.text(from_data(cards.name).in(language), {{middle, 78}, {460, 92}},
                {Typeface::serif_bold, 82, rgb(theme.paper)});
    draw_medallion(canvas, theme, card_art(edition, deck, card), {middle, 268}, 132);
    canvas.text(from_data(cards.texts.at(card)).in(language), {{middle, 588}, {468, 340}},
                {.typeface = Typeface::sans_semibold, .size = 48, .color = rgb(theme.ink), .leading = 1.2F});
    return std::move(canvas).finish();
}

render::Image paint_card_back(const Edition& edition, Deck deck, const Language& language) {
    const Theme& theme = edition.theme;
    const Theme::Cards& cards = theme.deck(deck);
    const float middle = whole_card.centre.x;

    Canvas canvas = blank_card(theme);
    canvas.rectangle(card_print).fill(rgb(cards.color));
    for (int swell = 0; swell < 4; ++swell) {
        flood(canvas, theme.motif, below(350 + 52 * swell), 0.5F * swell,
              blend(cards.color, theme.ink, 0.1F * (swell + 1)));
    }
    draw_weather(canvas, theme.motif, whole_card.strip(top, 540), rgb(theme.paper, 0.4F));
    canvas.rectangle(card_print.inset(18), 10).stroke(rgb(theme.accent), 5);
    draw_medallion(canvas, theme, cards.art, {middle, 280}, 190);
    canvas.text(from_data(cards.name).in(language), {{middle, 632}, {440, 220}},
                {Typeface::serif_bold, 200, rgb(theme.paper)});
    return std::move(canvas).finish();
}

}  // namespace parlor::monopoly
