// The offer on the table, and what each rival says to it.
#include <fmt/core.h>

#include "catan/table/card_widgets.hpp"
#include "catan/table/panels.hpp"
#include "catan/table/switches.hpp"
#include "catan/table/wording.hpp"
#include "scene/seat_look.hpp"
#include "scene/sheet.hpp"
#include "ui/focus.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;
namespace color = ui::color;

bool yet_to_answer(const PublicState& state, Seat seat) {
    return std::ranges::find(state.tasks, Task{Prompt::trade, seat}) != state.tasks.end();
}

void add_side(Desk& desk, scene::Sheet& sheet, const char* label, const Cards& cards, float height) {
    sheet.row(height, [&desk, label, cards](Rect rect) {
        ui::explain(desk.kit, rect, describe(cards));
        ui::text(desk.kit, rect.cut_left(76), label, {Font::label, color::muted});
        draw_cards(desk, rect, cards);
    });
}

/// `terms` are from the side of `maker`, under whose name they stand. If the person who has the screen is
/// a party to them, they are put from that side instead.
void add_terms(Desk& desk, scene::Sheet& sheet, const Terms& terms, Seat maker, SeatSet takers,
               float height) {
    const Seat holder = desk.privacy.holder();
    if (holder == Seat::none || (holder != maker && !takers.contains(holder))) {
        add_side(desk, sheet, "Gives", terms.give, height);
        add_side(desk, sheet, "Wants", terms.get, height);
        return;
    }
    const Terms mine = holder == maker ? terms : terms.reversed();
    add_side(desk, sheet, "You give", mine.give, height);
    add_side(desk, sheet, "You get", mine.get, height);
}

void draw_reply_buttons(Desk& desk, Rect row, Seat seat) {
    PanelState& panels = desk.panels;
    const auto reply = [&](int at, const char* id, const char* label, Verb verb, std::optional<ui::Key> key) {
        const Verdict verdict = check_reply(desk.cast.rules, desk.shown, seat, desk.spendable(seat),
                                            {verb == Verb::counter ? Verb::reject : verb});
        const Message refusal = desk.paused ? desk.busy() : verdict ? verdict->message : Phrase{};
        return ui::button(desk.kit, fmt::format("{}.{}", id, index(seat)), row.column(at, 3, 6), label,
                          {.refusal = refusal, .key = key});
    };
    ui::prefer_focus(desk.kit, fmt::format("reject.{}", index(seat)));
    if (reply(0, "accept", "Accept", Verb::accept, ui::Key::y)) panels.replies[seat] = Action{Verb::accept};
    if (reply(1, "counter", "Counter", Verb::counter, ui::Key::t)) {
        panels.errand = {.countering = seat};
        panels.draft = desk.shown.bargain.offer.reversed();
        const Cards held = desk.spendable(seat);
        for (const Resource kind : resources)
            panels.draft.give[kind] =
                static_cast<std::int16_t>(std::min<int>(panels.draft.give[kind], held[kind]));
    }
    if (reply(2, "reject", "Decline", Verb::reject, ui::Key::n)) panels.replies[seat] = Action{Verb::reject};
}

struct Stance {
    const char* word;
    ui::Color ink;
};

Stance stance_of(const Desk& desk, Seat seat) {
    const Bargain& bargain = desk.shown.bargain;
    if (yet_to_answer(desk.shown, seat))
        return {desk.panels.replies[seat] ? "Has answered" : "…", color::muted};
    if (!bargain.willing.contains(seat)) return {"Declines", color::loss};
    return bargain.answers[seat] == bargain.offer ? Stance{"Accepts", color::gain}
                                                  : Stance{"Counters", color::accent};
}

void add_rival(Desk& desk, scene::Sheet& sheet, Seat seat) {
    const Bargain& bargain = desk.shown.bargain;
    sheet.row(1, [&desk](Rect rect) { ui::fill(desk.kit, rect, color::line); });
    sheet.row(ui::small_height, [&desk, &bargain, seat](Rect rect) {
        scene::draw_avatar(desk.kit, desk.stage.assets(), rect.cut_left(rect.height, ui::gap),
                           desk.cast.setup[seat]);
        if (bargain.willing.contains(seat) && desk.cast.human(desk.shown.turn)) {
            const bool plain_yes = bargain.willing.size() == 1 && bargain.answers[seat] == bargain.offer;
            const std::string id = fmt::format("confirm.{}", index(seat));
            ui::prefer_focus(desk.kit, id);
            desk.button(id, rect.cut_right(70, ui::gap), "Trade", Action::confirm(seat),
                        plain_yes ? Tone::primary : Tone::plain);
        }
        const Stance stance = stance_of(desk, seat);
        ui::text(desk.kit, rect.cut_right(ui::text_width(desk.kit, stance.word, Font::label) + 1, 4),
                 stance.word, {Font::label, stance.ink});
        ui::text(desk.kit, rect, desk.cast.name(seat), {Font::strong});
    });
    if (bargain.willing.contains(seat) && bargain.answers[seat] != bargain.offer)
        add_terms(desk, sheet, bargain.answers[seat].reversed(), seat, {desk.shown.turn}, 22);
    if (!desk.cast.human(seat) || !yet_to_answer(desk.shown, seat) || desk.panels.replies[seat]) return;
    sheet.row(ui::small_height, [&desk, seat](Rect rect) { draw_reply_buttons(desk, rect, seat); });
    if (hides_hands(desk.cast.setup) || desk.spendable(seat).includes(bargain.offer.get)) return;
    sheet.row(26, [&desk, seat](Rect rect) {
        bool on = auto_decline.is_on(desk.cast.setup, seat);
        if (ui::toggle(desk.kit, auto_decline.id, rect, auto_decline.label, on))
            desk.flips_auto_decline = seat;
    });
}

}  // namespace

void draw_answers(Desk& desk, Rect& column) {
    const PublicState& shown = desk.shown;
    scene::Sheet sheet(desk.kit, desk.stage.assets(), column.width);
    sheet.header(desk.cast.setup[shown.turn], "Offers a trade");
    // A hint could tell the others what a hand that is face down holds.
    if (desk.privacy.holder() != Seat::none) sheet.offer_hint(desk.hint, desk.busy());
    add_terms(desk, sheet, shown.bargain.offer, shown.turn, shown.bargain.asked, 32);
    for (const Seat seat : shown.bargain.asked) add_rival(desk, sheet, seat);
    if (hides_hands(desk.cast.setup) && shown.prompt() == Prompt::trade &&
        shown.bargain.asked.meets(desk.cast.setup.humans()))
        sheet.words("If you cannot pay, your answer is given as a plain no.");
    if (desk.cast.human(shown.turn) && !shown.bargain.willing.empty()) {
        sheet.row(ui::small_height, [&](Rect rect) {
            desk.button("cancel", rect, "Withdraw the offer", {Verb::cancel});
            if (desk.asks(Prompt::confirm) && desk.backs_out()) desk.chosen = {{Verb::cancel}};
        });
    }
    sheet.draw(column);
}

}  // namespace parlor::catan
