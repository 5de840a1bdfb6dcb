// The panels that ask one thing: what to discard, whom to rob, and whether to play a card.
#include <fmt/core.h>

#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/core/assert.hpp"
#include "scene/seat_look.hpp"
#include "scene/sheet.hpp"
#include "ui/focus.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using scene::Sheet;
using ui::Font;
using ui::Rect;
using ui::Tone;
namespace color = ui::color;

constexpr float read_card_width = 104;

void add_title(PanelContext& context, Sheet& sheet, const Message& title) {
    sheet.row(28, [&context, title](Rect rect) {
        ui::text(context.kit, rect, title, {Font::heading, color::text, ui::Align::centre});
    });
}

void back_button(PanelContext& context, Rect rect, const Message& label) {
    if (ui::button(context.kit, "back", rect, label)) context.panels.input = {};
}

void add_discard(PanelContext& context, Sheet& sheet) {
    const int due = discard_due(context.game.rules.options, context.shown.players[context.asked].hand_size);
    add_title(context, sheet, msg_n("Discard {count} card", "Discard {count} cards", due));
    sheet.row(picker_height, [&context, due](Rect rect) {
        Cards& picked = context.panels.input.picked;
        pick_cards(context, "discard", rect, picked,
                   {context.spendable(context.asked), refusals::no_more_in_hand,
                    picked.size() >= due ? refusals::enough_picked : Phrase{}});
    });
    sheet.row(ui::button_height, [&context, due](Rect rect) {
        const Cards& picked = context.panels.input.picked;
        context.button("discard", rect,
                       picked.size() == due
                           ? msg("Discard these")
                           : msg_n("Pick {count} more", "Pick {count} more", due - picked.size()),
                       Action::discard(picked), Tone::primary);
    });
}

void add_victims(PanelContext& context, Sheet& sheet, Hex hex) {
    add_title(context, sheet, msg("Whom will you rob?"));
    for (const Seat victim : victims_at(context.shown, context.asked, hex)) {
        sheet.row(ui::button_height, [&context, hex, victim](Rect rect) {
            const std::string id = fmt::format("victim.{}", index(victim));
            ui::prefer_focus(context.kit, id);
            context.button(id, rect, {}, Action::robber(hex, victim));
            if (ui::hovering(context.kit, rect)) context.highlights.ringed = victim;
            Rect inside = rect.inset(10, 5);
            scene::draw_avatar(context.kit, context.stage.assets(), inside.cut_left(inside.height, 10),
                               context.game.seating[victim]);
            const Message holdings = msg_n(
                "{points}, {count} card", "{points}, {count} cards", context.shown.players[victim].hand_size,
                {{"points", count_of_points(public_points(context.shown, victim))}});
            ui::text(context.kit, inside.cut_right(124), holdings,
                     {Font::caption, color::muted, ui::Align::right});
            ui::text(context.kit, inside, verbatim(context.game.name(victim)), {Font::strong});
        });
    }
    sheet.row(ui::small_height,
              [&context](Rect rect) { back_button(context, rect, msg("Choose another hex")); });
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
        sheet.row(52, [&](Rect rect) {
            for (const Resource resource : resources) {
                if (resource_tile(context, "name", picker_column(rect, resource), resource,
                                  picked[resource] > 0, {}))
                    picked = Cards::of(resource);
            }
        });
    }
}

void add_card(PanelContext& context, Sheet& sheet, Development card) {
    const bool kept = card == Development::victory_point;
    const Message why_not = kept ? Message{} : context.refusal(action_of_card(card, {}).verb);
    add_title(context, sheet, card_name(context.game.theme, card));
    sheet.row(read_card_width * card_aspect, [&context, card](Rect rect) {
        draw_development(context, Rect::around(rect.centre(), read_card_width, rect.height), card);
    });
    sheet.words(card_text(context.game.theme, card));
    if (!why_not.empty()) sheet.words(why_not);
    if (!kept && why_not.empty()) add_choice(context, sheet, card);
    sheet.row(ui::button_height, [&context, card, kept](Rect rect) {
        const Cards picked = context.panels.input.picked;
        back_button(context, kept ? rect : rect.cut_left(120, ui::gap), msg("Put it back"));
        if (kept) return;
        const Action action = action_of_card(card, picked);
        const Message refusal = context.refusal(action);
        const bool unnamed = refusal.empty() && card == Development::monopoly && picked.empty();
        if (ui::button(context.kit, "play", rect, msg_in("a card", "Play"),
                       {Tone::primary, unnamed ? refusals::no_resource_named : refusal}))
            context.chosen = {action};
    });
}

void draw_outlined(PanelContext& context, Sheet& sheet, Rect& column) {
    ui::outline(context.kit, sheet.draw(column), color::accent.faded(0.6F), ui::panel_radius);
}

}  // namespace

void draw_card_dialog(PanelContext& context, Rect& column) {
    PARLOR_ASSERT(context.panels.input.reading);
    Sheet sheet(context.kit, context.stage.assets(), column.width);
    add_card(context, sheet, *context.panels.input.reading);
    draw_outlined(context, sheet, column);
}

bool draw_question(PanelContext& context, Rect& column) {
    const std::optional<Hex> robbing = context.panels.input.robbing;
    Sheet sheet(context.kit, context.stage.assets(), column.width);
    if (context.asks(Prompt::discard)) {
        add_discard(context, sheet);
    } else if (robbing && context.asks(Prompt::robber)) {
        add_victims(context, sheet, *robbing);
    } else {
        return false;
    }
    draw_outlined(context, sheet, column);
    return true;
}

}  // namespace parlor::catan
