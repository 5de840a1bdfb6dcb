// The action cards that ask one thing: what to discard, whom to rob, and whether to play a card.
#include <fmt/core.h>

#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/standing.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/core/assert.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using scene::Sheet;
using ui::Font;
using ui::Rect;
using ui::Tone;
namespace color = ui::color;

constexpr float least_read_card_height = 72;
constexpr float read_card_height = 212;
constexpr float named_card_height = 64;

void back_button(PanelContext& context, Rect rect, const Message& label) {
    if (ui::button(context.kit, "back", rect, label)) context.panels.input = {};
}

/// Showing the hand has cost its owner a click, and the others are waiting to look again.
bool last_card_discards(const PanelContext& context) {
    return hides_hands(context.game.seating) && context.privacy.holder() == context.asked;
}

void draw_victim(PanelContext& context, Rect rect, Hex hex, Seat victim) {
    const std::string id = fmt::format("victim.{}", index(victim));
    ui::prefer_focus(context.kit, id);
    context.button(id, rect, {}, Action::robber(hex, victim));
    if (ui::hovering(context.kit, rect)) context.highlights.ringed = victim;
    Rect inside = rect.inset(ui::gap, 4);
    scene::draw_avatar(context.kit, context.stage.assets(), inside.cut_left(inside.height, ui::gap),
                       context.game.seating[victim]);
    ui::text(context.kit, inside.cut_top(caption_height), verbatim(context.game.name(victim)), {Font::label});
    ui::text(context.kit, inside, worth_of_victim(context.shown, victim), {Font::caption, color::muted});
}

Action action_of_card(Development card, const Cards& picked) {
    PARLOR_ASSERT(card != Development::victory_point);
    switch (card) {
        case Development::knight: return {Verb::play_knight};
        case Development::road_building: return {Verb::play_road_building};
        case Development::year_of_plenty: return Action::year_of_plenty(picked);
        default: return Action::monopoly(picked.empty() ? Resource{} : picked.nth(0));
    }
}

void add_choice(PanelContext& context, Sheet& sheet, Development card) {
    Cards& picked = context.panels.input.picked;
    if (card == Development::year_of_plenty) {
        sheet.row(picker_height, [&](Rect rect) {
            pick_cards(context, "take", rect, picked,
                       {context.shown.bank, refusals::no_more_in_bank,
                        picked.size() >= 2 ? refusals::enough_picked : Phrase{}});
        });
    } else if (card == Development::monopoly) {
        sheet.row(named_card_height, [&](Rect rect) {
            for (const Resource kind : resources) {
                if (card_button(context, resource_id("name", kind),
                                rect.column(position_of(kind), kind_count, 6), kind, {}, picked[kind] > 0))
                    picked = Cards::of(kind);
            }
        });
    }
}

void draw_play_button(PanelContext& context, Rect rect, Development card) {
    const Cards picked = context.panels.input.picked;
    const Action action = action_of_card(card, picked);
    const Message refusal = context.refusal(action);
    const bool unnamed = refusal.empty() && card == Development::monopoly && picked.empty();
    if (ui::button(context.kit, "play", rect, msg_in("a card", "Play"),
                   {Tone::primary, unnamed ? refusals::no_resource_named : refusal}))
        context.choose(action);
}

}  // namespace

int discards_to_pick(const PanelContext& context) {
    return discard_due(context.game.rules.options, context.shown.players[context.asked].hand_size) -
           context.panels.input.picked.size();
}

void discard_if_that_was_all(PanelContext& context) {
    const Action discard = Action::discard(context.panels.input.picked);
    if (last_card_discards(context) && context.refusal(discard).empty()) context.choose(discard);
}

void add_discard(PanelContext& context, Sheet& sheet) {
    sheet.words(last_card_discards(context) ? notice::last_card_discards : notice::discard);
    sheet.row(picker_height, [&context](Rect rect) {
        if (pick_cards(context, "discard", rect, context.panels.input.picked,
                       {context.spendable(context.asked), refusals::no_more_in_hand,
                        discards_to_pick(context) > 0 ? Phrase{} : refusals::enough_picked}))
            discard_if_that_was_all(context);
    });
    sheet.main_row([&context](Rect rect) {
        const int left = discards_to_pick(context);
        context.button(
            "discard", rect,
            left == 0 ? msg("Discard these") : msg_n("Pick {count} more", "Pick {count} more", left),
            Action::discard(context.panels.input.picked), Tone::primary);
    });
}

void add_victims(PanelContext& context, Sheet& sheet, Hex hex) {
    sheet.words(msg("Whom will you rob?"));
    for (const Seat victim : victims_at(context.game.rules, context.shown, context.asked, hex))
        sheet.row(ui::button_height,
                  [&context, hex, victim](Rect rect) { draw_victim(context, rect, hex, victim); });
    sheet.second_row([&context](Rect rect) { back_button(context, rect, msg("Choose another hex")); });
}

void add_card_dialog(PanelContext& context, Sheet& sheet) {
    PARLOR_ASSERT(context.panels.input.reading);
    const Development card = *context.panels.input.reading;
    const bool kept = card == Development::victory_point;
    const Message why_not = kept ? Message{} : context.refusal(action_of_card(card, {}).verb);
    sheet.header(context.game.seating[context.privacy.holder()], both_names(context.game.theme, card));
    sheet.elastic_row(least_read_card_height, read_card_height,
                      [&context, card](Rect rect) { draw_development(context, card_in(rect), card); });
    sheet.words(sentences({card_text(context.game.theme, card), why_not}));
    const auto put_back = [&context](Rect rect) { back_button(context, rect, msg("Put it back")); };
    if (kept) return sheet.main_row(put_back);
    if (why_not.empty()) add_choice(context, sheet, card);
    sheet.second_row(put_back);
    sheet.main_row([&context, card](Rect rect) { draw_play_button(context, rect, card); });
}

}  // namespace parlor::catan
