#include "monopoly/table/panels/prompt_sheet.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "monopoly/rules/limits.hpp"
#include "monopoly/table/panels/deed_card.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {

void PromptSheet::deed(Square square) {
    context_.highlighted.insert(square);
    const float whole = deed_card_height(context_.game, square);
    elastic_row(least_deed_card_height(), whole, [this, square, whole](ui::Rect rect) {
        draw_deed_card(context_, ui::Rect::around(rect.centre(), deed_card_width, rect.height), square);
        if (rect.height < whole && ui::visit(context_.kit, "deed", rect))
            context_.hovered = {square, rect.centre()};
    });
}

void PromptSheet::deeds_with_buttons(SquareSet deeds, int buttons,
                                     const std::function<void(ui::Rect, Square)>& draw) {
    constexpr std::size_t columns = 3;
    constexpr float card_width = 72;
    constexpr float card_height = card_width * small_card_shape;
    const std::vector<Square> ordered = by_group(context_.game.rules.board, deeds);
    const float height = card_height + static_cast<float>(buttons) * (ui::small_height + narrow_gap);
    for (std::size_t first = 0; first < ordered.size(); first += columns) {
        row(height, [this, ordered, first, draw](ui::Rect rect) {
            int at = 0;
            for (const Square each :
                 std::span(ordered).subspan(first, std::min(ordered.size() - first, std::size_t{columns}))) {
                ui::Rect cell = rect.column(at++, columns, narrow_gap);
                const ui::Rect top = cell.cut_top(card_height, narrow_gap);
                context_.small_deed(ui::Rect::around(top.centre(), card_width, card_height), each);
                draw(cell, each);
            }
        });
    }
}

void PromptSheet::remark(const Remark& said) {
    constexpr float face_size = 32;
    const float width = inner_width_ - face_size - 3 * ui::gap;
    const float height =
        ui::paragraph_height(context_.kit, said.words, width, ui::Font::caption) + ui::padding;
    row(std::max(height, face_size), [this, said, height](ui::Rect rect) {
        const SeatSetup& speaker = context_.game.seating[said.seat];
        scene::draw_avatar(context_.kit, context_.assets,
                           rect.cut_left(face_size, ui::gap).cut_top(face_size), speaker);
        ui::fill(context_.kit, rect, ui::mix(ui::color::paper, scene::seat_color(speaker.color), 0.15F),
                 ui::gap);
        ui::paragraph(context_.kit, rect.inset(ui::gap, (rect.height - height + ui::padding) / 2), said.words,
                      {ui::Font::caption, ui::color::ink});
    });
}

void PromptSheet::raise_button(ui::Rect rect, Money wanted, ui::Tone tone) {
    Message refusal = context_.busy_or_bad_sum();
    if (refusal.empty()) refusal = raising_refusal(context_.game.rules, context_.live, wanted);
    const std::optional<RaisingAnswer>& known = context_.panels.raising;
    const std::vector<Action>* plan = known && known->wanted == wanted ? &known->plan : nullptr;
    const Message tip = plan == nullptr ? Message{} : explain_raising(context_.game, context_.live, *plan);
    if (ui::button(context_.kit, "raise", rect, msg("Raise it for me"),
                   {.tone = tone, .refusal = refusal, .tip = tip})) {
        context_.panels.wants_raised = wanted;
        context_.question = RaisingQuestion{wanted};
    } else if (plan == nullptr && refusal.empty() && !context_.open_question &&
               ui::hovering(context_.kit, rect)) {
        context_.question = RaisingQuestion{wanted};
    }
}

void PromptSheet::manage_button(ui::Rect rect, const Message& label) {
    Message refusal = context_.busy();
    if (refusal.empty() && context_.live.players[context_.decider].deeds.empty())
        refusal = disabled::no_deeds;
    if (ui::button(context_.kit, "manage", rect, label,
                   {.refusal = refusal, .tip = tooltip::manage, .key = ui::Key::m})) {
        context_.panels.managing = true;
        context_.panels.popover.reset();
    }
}

void PromptSheet::trade_button(ui::Rect rect) {
    if (!ui::button(context_.kit, "trade", rect, msg_in("button", "Trade"),
                    {.refusal = context_.busy(), .key = ui::Key::t}))
        return;
    const Seat seat = context_.decider;
    const std::optional<Offer>& last = context_.panels.last_offer;
    const bool still_stands =
        last && last->from == seat && !check_offer(context_.game.rules, context_.live, *last);
    context_.open_trade(still_stands ? *last : Offer{seat, next_playing(context_.live, seat)});
}

}  // namespace parlor::monopoly
