#include "review/panel/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "review/panel/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr float verdict_header_height = 40;
constexpr float hand_row_height = 46;
/// From this width, the hand lies beside the buttons and the two moves beside each other.
constexpr float wide_verdict_width = 560;
constexpr float move_caption_height = 17;
constexpr float move_margin = 6;
constexpr float move_indent = 32;
constexpr float room_for_scroll_bar = 16;

bool is_mistake(const Judgement& move) {
    return move.loss > 0;
}

bool is_wide(float card_width) {
    return card_width >= wide_verdict_width;
}

/// The chances with the better move and with the played one. They differ by just the points that are shown.
std::pair<Message, Message> chances_of(const Judgement& move) {
    const int before = std::max(points_of(move.chance), 1);
    const int after = before - points_of(move.loss);
    return {percent_text(move.chance), percent_text(std::max(static_cast<float>(after) / 100, 0.001F))};
}

float move_height(const ui::Kit& kit, const ToldMove& move, float width) {
    return move_caption_height + 2 * move_margin +
           ui::paragraph_height(kit, move.words, width - move_indent - move_margin, Font::label);
}

void draw_move(ui::Kit& kit, Rect box, const Message& caption, const ToldMove& move, bool good) {
    const ui::Color color = good ? ui::color::gain : ui::color::loss;
    ui::fill(kit, box, ui::mix(ui::color::well, color, 0.1F), 8);
    ui::text(kit, box.cut_left(move_indent), good ? ui::icon::check : ui::icon::close,
             {Font::body, color, ui::Align::centre});
    box.cut_right(move_margin);
    box = box.inset(0, move_margin);
    ui::text(kit, box.cut_top(move_caption_height), caption, {Font::caption, color});
    ui::paragraph(kit, box, move.words, {Font::label});
}

/// Where the parts of a card's middle lie, from its top.
struct VerdictBody {
    Rect played;
    Rect better;
    Rect why;
    Rect hand;
    float height = 0;
};

VerdictBody body_of(const ui::Kit& kit, const VerdictCard& card, Rect room, bool wide) {
    const float top = room.y;
    const Judgement& move = card.move;
    VerdictBody body;
    if (wide && is_mistake(move)) {
        const float width = room.column(0, 2).width;
        const Rect row = room.cut_top(
            std::max(move_height(kit, move.played, width), move_height(kit, move.better, width)), ui::gap);
        body.played = row.column(0, 2);
        body.better = row.column(1, 2);
    } else {
        body.played = room.cut_top(move_height(kit, move.played, room.width), 4);
        if (is_mistake(move)) body.better = room.cut_top(move_height(kit, move.better, room.width), 4);
        room.cut_top(4);
    }
    body.why =
        room.cut_top(ui::paragraph_height(kit, move.why, room.width, wide ? Font::body : Font::caption));
    if (card.draw_hand && !wide) {
        room.cut_top(ui::gap);
        body.hand = room.cut_top(hand_row_height);
    }
    body.height = room.y - top;
    return body;
}

void draw_hand_row(ui::Kit& kit, Rect row, const VerdictCard& card) {
    const Message label = msg_in("cards or money", "In hand");
    ui::text(kit, row.cut_left(ui::text_width(kit, label, Font::caption) + 2, 10), label,
             {Font::caption, ui::color::muted});
    card.draw_hand(row);
}

void draw_verdict_header(ui::Kit& kit, Rect row, const VerdictCard& card, bool wide) {
    const Judgement& move = card.move;
    draw_verdict_badge(kit, row.cut_left(26, ui::gap).centre(), move);
    if (is_mistake(move) || move.lead > 0) {
        const auto [before, after] = chances_of(move);
        const Message change =
            msg_in("change of chance", "{before} → {after}", {{"before", before}, {"after", after}});
        const Message mistaken = wide ? msg("Chance of winning: {change}", {{"change", change}}) : change;
        const Message caption = is_mistake(move) ? mistaken : msg("over the usual move");
        Rect cost = row.cut_right(
            std::clamp(ui::text_width(kit, caption, Font::caption) + 2, 64.F, row.width / 2), 4);
        ui::text(kit, cost.cut_top(23), points_text(points_of(is_mistake(move) ? -move.loss : move.lead)),
                 {Font::heading, color_of(move), ui::Align::right});
        ui::text(kit, cost, caption, {Font::caption, ui::color::muted, ui::Align::right});
    }
    ui::text(kit, row.cut_top(23), heading_of(move), {Font::heading, color_of(move)});
    const Message round = msg("Round {round}", {{"round", move.round}});
    ui::text(kit, row.cut_left(std::min(ui::text_width(kit, round, Font::caption) + 2, row.width), 6), round,
             {Font::caption, ui::color::muted});
    if (row.width < 40) return;
    scene::draw_symbol(kit, row.cut_left(10, 4).centre(), 5, card.player);
    ui::text(kit, row, verbatim(card.player.name), {Font::caption, ui::color::muted});
}

float footer_height(const VerdictCard& card, bool wide) {
    return wide && card.draw_hand ? hand_row_height : ui::small_height;
}

VerdictCard::Request run_verdict_footer(ui::Kit& kit, Rect row, const VerdictCard& card, bool wide) {
    using Request = VerdictCard::Request;
    const int count = (is_mistake(card.move) ? 1 : 0) + (card.leads_to_replay ? 1 : 0);
    Rect buttons = wide ? row.cut_right(140 * static_cast<float>(count), ui::gap) : row;
    buttons = Rect::around(buttons.centre(), buttons.width, std::min(buttons.height, 40.F));
    if (wide && card.draw_hand) draw_hand_row(kit, row, card);
    Request request = Request::none;
    if (card.leads_to_replay &&
        ui::button(kit, "verdict.replay", buttons.column(0, count), msg("See the replay")))
        request = Request::replay;
    if (is_mistake(card.move) &&
        ui::button(kit, "verdict.try", buttons.column(count - 1, count), msg_in("a move", "Try again"),
                   {.tone = card.leads_to_replay ? ui::Tone::primary : ui::Tone::plain,
                    .tip = msg("Play this position yourself, and have the coach judge your move."),
                    .key = ui::Key::t}))
        request = Request::try_again;
    return request;
}

}  // namespace

int points_of(float chance) {
    if (chance == 0) return 0;
    const int size = std::max(static_cast<int>(std::lround(100 * std::abs(chance))), 1);
    return chance < 0 ? -size : size;
}

Message points_text(int points) {
    Message size = msg_in("percentage", "{number}%", {{"number", std::abs(points)}});
    if (points == 0) return size;
    return points < 0 ? msg_in("balance", "−{amount}", {{"amount", size}})
                      : msg_in("balance", "+{amount}", {{"amount", size}});
}

ui::Color color_of(const Judgement& move) {
    switch (move.severity()) {
        case Severity::slip: return {0xEBD27A};
        case Severity::mistake: return {0xF2A65E};
        case Severity::blunder: return {0xF2796B};
        case Severity::none: break;
    }
    return ui::color::gain;
}

Message heading_of(const Judgement& move) {
    return move.lead > 0 ? msg("Best move") : label_of(move.severity());
}

void draw_verdict_badge(ui::Kit& kit, glm::vec2 centre, const Judgement& move) {
    const auto mark = [&]() -> Message {
        switch (move.severity()) {
            case Severity::slip: return verbatim("?!");
            case Severity::mistake: return verbatim("?");
            case Severity::blunder: return verbatim("??");
            case Severity::none: break;
        }
        return move.lead > 0 ? ui::icon::star : ui::icon::check;
    };
    const Rect disc = Rect::around(centre, 26, 26);
    ui::fill(kit, disc, color_of(move), 13);
    ui::text(kit, disc, mark(), {Font::label, ui::color::ink, ui::Align::centre});
}

std::vector<MarkedMove<std::string>> marks_of(const Judgement& move) {
    if (!is_mistake(move)) return {{move.played.json, heading_of(move), MarkTone::better}};
    return {{move.better.json, msg_in("a move", "Better"), MarkTone::better},
            {move.played.json, msg_in("a move", "Played"), MarkTone::played}};
}

float VerdictCard::height(const ui::Kit& kit, float width) const {
    const bool wide = is_wide(width);
    return 2 * (ui::padding + ui::gap) + verdict_header_height + footer_height(*this, wide) + 1 +
           body_of(kit, *this, {0, 0, width - 2 * ui::padding, 0}, wide).height;
}

VerdictCard::Request VerdictCard::run(ui::Kit& kit, Rect card) const {
    const bool wide = is_wide(card.width);
    ui::panel(kit, card);
    ui::keep_tips_off(kit, card);
    card = card.inset(ui::padding);
    draw_verdict_header(kit, card.cut_top(verdict_header_height, ui::gap), *this, wide);
    const Rect footer = card.cut_bottom(footer_height(*this, wide), ui::gap);

    Rect measured = card;
    if (body_of(kit, *this, card, wide).height > card.height) measured.cut_right(room_for_scroll_bar);
    ui::scroll(kit, fmt::format("verdict.{}", move.step), card, body_of(kit, *this, measured, wide).height,
               false, [&](Rect room) {
                   const VerdictBody body = body_of(kit, *this, {room.x, room.y, measured.width, 0}, wide);
                   draw_move(kit, body.played, msg_in("a move", "Played"), move.played, !is_mistake(move));
                   if (is_mistake(move))
                       draw_move(kit, body.better, msg_in("a move", "Better"), move.better, true);
                   ui::paragraph(kit, body.why, move.why, {wide ? Font::body : Font::caption});
                   if (draw_hand && !wide) draw_hand_row(kit, body.hand, *this);
               });
    return run_verdict_footer(kit, footer, *this, wide);
}

}  // namespace parlor::review
