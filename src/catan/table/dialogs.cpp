#include <fmt/core.h>

#include "catan/table/card_widgets.hpp"
#include "catan/table/panels.hpp"
#include "core/text.hpp"
#include "parlor/catan/figures.hpp"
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

constexpr float card_width = 104;

void add_title(Desk& desk, Sheet& sheet, const std::string& title) {
    sheet.row(28, [&desk, title](Rect rect) {
        ui::text(desk.kit, rect, title, {Font::heading, color::text, ui::Align::centre});
    });
}

void back_button(Desk& desk, Rect rect, const char* label) {
    if (ui::button(desk.kit, "back", rect, label)) desk.panels.errand = {};
}

void add_discard(Desk& desk, Sheet& sheet) {
    const int due = discard_due(desk.cast.rules.options, desk.shown.players[desk.asked].hand_size);
    add_title(desk, sheet, "Discard " + counted(due, "card"));
    sheet.row(picker_height, [&desk, due](Rect rect) {
        Cards& picked = desk.panels.errand.picked;
        pick_cards(desk, "discard", rect, picked,
                   {desk.spendable(desk.asked), "You have no more of that.",
                    picked.size() >= due ? "That is enough. Put one back to choose another." : ""});
    });
    sheet.row(ui::button_height, [&desk, due](Rect rect) {
        const Cards& picked = desk.panels.errand.picked;
        desk.button("discard", rect,
                    picked.size() == due ? "Discard these" : fmt::format("Pick {} more", due - picked.size()),
                    Action::discard(picked), Tone::primary);
    });
}

void add_victims(Desk& desk, Sheet& sheet, Hex hex) {
    add_title(desk, sheet, "Whom will you rob?");
    for (const Seat victim : victims_at(desk.shown, desk.asked, hex)) {
        sheet.row(ui::button_height, [&desk, hex, victim](Rect rect) {
            const std::string id = fmt::format("victim.{}", index(victim));
            ui::prefer_focus(desk.kit, id);
            desk.button(id, rect, "", Action::robber(hex, victim));
            if (ui::hovering(desk.kit, rect)) desk.marks.picked_out = victim;
            Rect inside = rect.inset(10, 5);
            scene::draw_avatar(desk.kit, desk.stage.assets(), inside.cut_left(inside.height, 10),
                               desk.cast.setup[victim]);
            ui::text(desk.kit, inside.cut_right(124),
                     fmt::format("{}, {}", counted(public_points(desk.shown, victim), "point"),
                                 counted(desk.shown.players[victim].hand_size, "card")),
                     {Font::caption, color::muted, ui::Align::right});
            ui::text(desk.kit, inside, desk.cast.name(victim), {Font::strong});
        });
    }
    sheet.row(ui::small_height, [&desk](Rect rect) { back_button(desk, rect, "Choose another hex"); });
}

Action playing(Development card, const Cards& picked) {
    switch (card) {
        case Development::knight: return {Verb::play_knight};
        case Development::road_building: return {Verb::play_road_building};
        case Development::year_of_plenty: return Action::year_of_plenty(picked);
        default: return Action::monopoly(picked.empty() ? Resource{} : picked.nth(0));
    }
}

void add_choice(Desk& desk, Sheet& sheet, Development card) {
    Cards& picked = desk.panels.errand.picked;
    if (card == Development::year_of_plenty) {
        sheet.row(picker_height, [&](Rect rect) {
            pick_cards(desk, "take", rect, picked,
                       {desk.shown.bank, "The bank has no more of that.",
                        picked.size() >= 2 ? "That is two. Put one back to choose another." : ""});
        });
    } else if (card == Development::monopoly) {
        sheet.row(52, [&](Rect rect) {
            for (const Resource resource : resources) {
                if (resource_tile(desk, "name", picker_column(rect, resource), resource, picked[resource] > 0,
                                  ""))
                    picked = Cards::of(resource);
            }
        });
    }
}

void add_card(Desk& desk, Sheet& sheet, Development card) {
    const Theme::Card& words = desk.cast.theme.cards[card];
    const bool kept = card == Development::victory_point;
    const Message why_not = kept ? "" : desk.refusal(playing(card, {}).verb);
    add_title(desk, sheet, words.name);
    sheet.row(card_width * card_aspect, [&desk, card](Rect rect) {
        draw_development(desk, Rect::around(rect.centre(), card_width, rect.height), card);
    });
    sheet.words(words.text);
    if (!why_not.empty()) sheet.words(why_not);
    if (!kept && why_not.empty()) add_choice(desk, sheet, card);
    sheet.row(ui::button_height, [&desk, card, kept](Rect rect) {
        const Cards picked = desk.panels.errand.picked;
        back_button(desk, kept ? rect : rect.cut_left(120, ui::gap), "Put it back");
        if (kept) return;
        const Action action = playing(card, picked);
        const Message refusal = desk.refusal(action);
        const bool unnamed = refusal.empty() && card == Development::monopoly && picked.empty();
        if (ui::button(desk.kit, "play", rect, "Play",
                       {Tone::primary, unnamed ? "Name a resource." : refusal}))
            desk.chosen = {action};
    });
}

void draw_outlined(Desk& desk, Sheet& sheet, Rect& column) {
    ui::outline(desk.kit, sheet.draw(column), color::accent.faded(0.6F), 12);
}

}  // namespace

void draw_card_dialog(Desk& desk, Rect& column) {
    Sheet sheet(desk.kit, desk.stage.assets(), column.width);
    add_card(desk, sheet, *desk.panels.errand.reading);
    draw_outlined(desk, sheet, column);
}

bool draw_question(Desk& desk, Rect& column) {
    const std::optional<Hex> robbing = desk.panels.errand.robbing;
    Sheet sheet(desk.kit, desk.stage.assets(), column.width);
    if (desk.asks(Prompt::discard)) {
        add_discard(desk, sheet);
    } else if (robbing && desk.asks(Prompt::robber)) {
        add_victims(desk, sheet, *robbing);
    } else {
        return false;
    }
    draw_outlined(desk, sheet, column);
    return true;
}

}  // namespace parlor::catan
