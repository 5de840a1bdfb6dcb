#include "scene/advice/hint_card.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/percent.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

constexpr float hint_margin = 4;
constexpr float hint_heading_height = 24;
constexpr float hint_row_margin = 5;
constexpr float rank_width = tag_height + 7;
constexpr float hint_chance_width = 42;
/// It puts the first line level with the rank.
constexpr float words_drop = 2;

/// What the card says of the moves after the best: all, their words, or the start of those.
enum class Fullness : std::uint8_t { reasons, words, terse };

/// A row as it is laid out in a card of some width.
struct LaidRow {
    LaidRow(const ui::Kit& kit, const HintRow& row, bool best, Fullness fullness, float card_width)
        : words(row.words), font(best ? ui::Font::label : ui::Font::caption) {
        const float width = card_width - 2 * (hint_margin + hint_row_margin) - rank_width;
        const float words_width = width - (row.chance ? hint_chance_width : 0);
        if (!best && fullness == Fullness::terse) words = ui::fitted(kit, words, words_width - 1, font);
        words_height = std::max(ui::paragraph_height(kit, words, words_width, font) + words_drop, tag_height);
        if (best || fullness == Fullness::reasons) reason = row.reason;
        height = words_height + 2 * hint_row_margin +
                 (reason.empty() ? 0 : ui::paragraph_height(kit, reason, width, ui::Font::caption));
    }

    Message words;
    Message reason;
    ui::Font font;
    float words_height = 0;
    float height = 0;
};

float height_at(const ui::Kit& kit, std::span<const HintRow> rows, Fullness fullness, float width) {
    float height = hint_heading_height + 2 * hint_margin;
    for (const HintRow& row : rows) height += LaidRow(kit, row, &row == rows.data(), fullness, width).height;
    return height;
}

/// What the row has had to leave out, and what it does not show.
Message tip_of(std::span<const HintRow> rows, std::size_t at, const LaidRow& laid) {
    const HintRow& row = rows[at];
    const bool ties = at > 0 && row.chance && row.chance == rows.front().chance;
    return sentences({laid.words == row.words ? Message{} : row.words,
                      laid.reason.empty() ? row.reason : Message{},
                      ties ? msg("It is too close to the first to tell them apart.") : Message{},
                      row.can_be_set_up ? msg("Click to set it up.") : Message{}});
}

void draw_hint_row(ui::Kit& kit, ui::Rect rect, const HintRow& row, std::size_t rank, const LaidRow& laid) {
    const bool best = rank == 0;
    rect = rect.inset(hint_row_margin);
    const ui::Rect disc = rect.cut_left(rank_width).cut_top(tag_height).cut_left(tag_height);
    draw_tag(kit, disc, number(static_cast<int>(rank) + 1), tone_of_rank(rank));
    ui::Rect top = rect.cut_top(laid.words_height);
    if (row.chance) {
        ui::text(kit, top.cut_right(hint_chance_width).cut_top(tag_height), percent_text(*row.chance),
                 {best ? ui::Font::strong : ui::Font::label, best ? ui::color::accent : ui::color::text,
                  ui::Align::right});
    }
    top.cut_top(words_drop);
    ui::paragraph(kit, top, laid.words, {laid.font});
    if (!laid.reason.empty())
        ui::paragraph(kit, rect, laid.reason,
                      {ui::Font::caption, best ? ui::color::text.faded(0.8F) : ui::color::muted});
}

HintTouch run_hint_rows(ui::Kit& kit, ui::Rect room, std::span<const HintRow> rows, Fullness fullness) {
    HintTouch touched;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const LaidRow laid(kit, rows[at], at == 0, fullness, room.width + 2 * hint_margin);
        const ui::Rect rect = room.cut_top(laid.height);
        const ui::Touch touch = ui::touch(kit, fmt::format("hint.{}", at), rect, rows[at].words);
        const ui::Color ground = ui::mix(ui::color::panel, ui::color::accent, at == 0 ? 0.16F : 0);
        ui::fill(kit, rect, ui::mix(ground, ui::color::text, 0.1F * touch.warmth), ui::gap);
        draw_hint_row(kit, rect, rows[at], at, laid);
        if (touch.hovered) ui::tooltip(kit, tip_of(rows, at, laid));
        if (touch.hovered) touched.pointed = at;
        if (touch.clicked) touched.clicked = at;
    }
    return touched;
}

void draw_hint_heading(ui::Kit& kit, ui::Rect rect, std::span<const HintRow> rows) {
    rect = rect.inset(hint_row_margin + 2, 0);
    const Message title = ui::with_icon(ui::icon::hint, rows.empty() ? msg("No hint just now") : msg("Hint"));
    ui::text(kit, rect.cut_left(std::min(ui::text_width(kit, title, ui::Font::label) + 1, rect.width), 2),
             title, {ui::Font::label, ui::color::accent});
    if (!rows.empty() && rows.front().chance)
        ui::text(kit, rect, msg("Chance to win"), {ui::Font::caption, ui::color::muted, ui::Align::right});
}

HintTouch run_hint_card_in(ui::Kit& kit, std::span<const HintRow> rows, ui::Rect& room, Fullness fullness) {
    const float wanted = height_at(kit, rows, fullness, room.width);
    const bool scrolls = wanted > room.height;
    ui::Rect card = room.cut_bottom(std::min(wanted, room.height), ui::gap);
    ui::panel(kit, card);
    if (ui::hovering(kit, card)) ui::keep_tips_off(kit, card);
    ui::outline(kit, card, ui::color::accent.faded(0.7F), ui::panel_radius);
    card = card.inset(hint_margin);
    draw_hint_heading(kit, card.cut_top(hint_heading_height), rows);
    if (!scrolls) return run_hint_rows(kit, card, rows, fullness);

    constexpr float scroll_bar_width = 12;
    const float content =
        height_at(kit, rows, fullness, room.width - scroll_bar_width) - hint_heading_height - 2 * hint_margin;
    HintTouch touched;
    ui::scroll(kit, "hint.rows", card, content, false,
               [&](ui::Rect inside) { touched = run_hint_rows(kit, inside, rows, fullness); });
    return touched;
}

}  // namespace

float hint_card_height(const ui::Kit& kit, std::span<const HintRow> rows, float width) {
    return height_at(kit, rows, Fullness::words, width);
}

HintTouch run_hint_card(ui::Kit& kit, std::span<const HintRow> rows, ui::Rect& column, ui::Rect spare) {
    const std::array<std::pair<ui::Rect*, Fullness>, 5> forms{{{&column, Fullness::reasons},
                                                               {&column, Fullness::words},
                                                               {&column, Fullness::terse},
                                                               {&spare, Fullness::words},
                                                               {&spare, Fullness::terse}}};
    for (const auto& [room, fullness] : forms) {
        if (height_at(kit, rows, fullness, room->width) <= room->height)
            return run_hint_card_in(kit, rows, *room, fullness);
    }
    return run_hint_card_in(kit, rows, column.height >= spare.height ? column : spare, Fullness::terse);
}

}  // namespace parlor::scene
