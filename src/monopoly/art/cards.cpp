#include <algorithm>
#include <array>
#include <optional>

#include "monopoly/art/canvas.hpp"
#include "monopoly/art/ornaments.hpp"
#include "monopoly/art/paint.hpp"
#include "monopoly/layout/emblems.hpp"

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

constexpr Box card_scene{{card_width / 2, 24 + 192}, {512, 384}};
constexpr float card_scene_corner = 18;
constexpr float card_keyline = 4;
/// The deck's name lies across the foot of the picture.
constexpr Box card_ribbon{{card_width / 2, 414}, {216, 56}};
constexpr Box card_words{{card_width / 2, 598}, {492, 250}};
constexpr float card_small_print_depth = 36;
constexpr float card_foot_level = 742;

/// Paper with rounded corners, on which only the part inside the border takes ink.
Canvas blank_card(const Theme& theme) {
    Canvas canvas(card_width, card_height, whole_card);
    canvas.rectangle(whole_card, 36).fill(rgb(theme.paper));
    // The board is of the same paper, so a card that is held over it needs an edge.
    canvas.rectangle(whole_card.inset(2), 34).stroke(blend(theme.paper, theme.ink, 0.6F), 4);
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

/// Waves lie behind the emblem of a card that has no picture, and beside a picture of another shape.
void draw_card_scene(Canvas& canvas, const Edition& edition, Deck deck, int card) {
    const Theme& theme = edition.theme;
    const Theme::Cards& cards = theme.deck(deck);
    canvas.rectangle(card_scene).fill(rgb(cards.color));
    draw_weather(canvas, theme.motif, card_scene, rgb(theme.paper, 0.22F));
    flood(canvas, theme.motif, card_scene.without(top, 260), 0, blend(cards.color, theme.paper, 0.3F));
    flood(canvas, theme.motif, card_scene.without(top, 310), 0.5F, blend(cards.color, theme.paper, 0.55F));
    if (const std::string& picture = cards.pictures.at(card); !picture.empty()) {
        canvas.picture(theme, picture, card_scene);
    } else {
        draw_medallion(canvas, theme, art::card_emblem(edition, deck, card),
                       card_scene.centre - glm::vec2{0, 8}, 156);
    }
    // Paper goes over all that lies outside the frame, since a canvas cannot undo a clip.
    constexpr float mask = 40;
    canvas.rectangle(card_scene.inset(-mask / 2), card_scene_corner + mask / 2)
        .stroke(rgb(theme.paper), mask);
    canvas.rectangle(card_scene, card_scene_corner).stroke(rgb(theme.ink), card_keyline);
}

void draw_card_ribbon(Canvas& canvas, const Theme& theme, const Theme::Cards& cards,
                      const Language& language) {
    // From the ribbon's end, with x pointing outwards.
    constexpr std::array<glm::vec2, 6> swallowtail{
        {{-20, -12}, {48, -12}, {32, 14}, {48, 40}, {-20, 40}, {-20, -12}}};
    for (const float side : {-1.0F, 1.0F}) {
        auto tail = swallowtail;
        for (glm::vec2& corner : tail)
            corner = card_ribbon.centre + glm::vec2{side * (card_ribbon.size.x / 2 + corner.x), corner.y};
        canvas.polyline(tail).fill(blend(cards.color, theme.ink, 0.3F));
        canvas.polyline(tail).stroke(rgb(theme.ink), card_keyline);
    }
    canvas.rectangle(card_ribbon).fill(rgb(cards.color));
    canvas.rectangle(card_ribbon).stroke(rgb(theme.ink), card_keyline);
    canvas.text(from_data(cards.name).in(language), {card_ribbon.centre, card_ribbon.size - glm::vec2{24, 8}},
                {Typeface::serif_bold, 46, rgb(theme.paper)});
}

std::optional<Message> card_small_print(const Board& board, const Card& card) {
    const Square square = art::card_destination(board, card);
    if (square == no_square) return std::nullopt;
    switch (board.squares.at(square).kind) {
        case SquareKind::railroad: return msg("Familiar term: railroad");
        case SquareKind::utility: return msg("Familiar term: utility");
        default: return std::nullopt;
    }
}

}  // namespace

render::Image paint_card_face(const Edition& edition, Deck deck, int card, const Language& language) {
    const Theme& theme = edition.theme;
    const Theme::Cards& cards = theme.deck(deck);

    Canvas canvas = blank_card(theme);
    draw_card_scene(canvas, edition, deck, card);
    flood(canvas, theme.motif, below(card_foot_level), 0.5F, blend(cards.color, theme.paper, 0.6F));
    flood(canvas, theme.motif, below(card_foot_level + 16), 0, rgb(cards.color));

    draw_card_ribbon(canvas, theme, cards, language);

    Box words = card_words;
    if (const auto small_print = card_small_print(edition.board, edition.board.cards(deck).at(card))) {
        canvas.text(small_print->in(language), words.strip(art::bottom, card_small_print_depth),
                    {Typeface::sans_semibold, 27, blend(cards.color, theme.ink, 0.45F)});
        words = words.without(art::bottom, card_small_print_depth + 4);
    }
    canvas.text(from_data(cards.texts.at(card)).in(language), words,
                {.typeface = Typeface::sans_semibold, .size = 39, .color = rgb(theme.ink), .leading = 1.22F});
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
