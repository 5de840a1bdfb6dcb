// The offer on the table, and what each rival says to it.
#include <fmt/core.h>

#include "catan/feed/switches.hpp"
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/words.hpp"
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

constexpr float offer_side_height = 32;
constexpr float counter_side_height = 22;

bool yet_to_answer(const PublicState& state, Seat seat) {
    return std::ranges::find(state.tasks, Task{Prompt::trade, seat}) != state.tasks.end();
}

void add_side(PanelContext& context, scene::Sheet& sheet, const Message& label, const Cards& cards,
              float height) {
    sheet.row(height, [&context, label, cards](Rect rect) {
        ui::explain(context.kit, rect, describe(cards));
        ui::text(context.kit, rect.cut_left(76), label, {Font::label, color::muted});
        draw_cards(context, rect, cards);
    });
}

/// `terms` are from the side of `maker`, under whose name they stand. If the person who has the screen is
/// a party to them, they are put from that side instead.
void add_terms(PanelContext& context, scene::Sheet& sheet, const Terms& terms, Seat maker, SeatSet takers,
               float height) {
    const Seat holder = context.privacy.holder();
    if (holder == Seat::none || (holder != maker && !takers.contains(holder))) {
        add_side(context, sheet, msg_in("trade", "Gives"), terms.give, height);
        add_side(context, sheet, msg_in("trade", "Wants"), terms.get, height);
        return;
    }
    const Terms mine = holder == maker ? terms : terms.reversed();
    add_side(context, sheet, msg("You give"), mine.give, height);
    add_side(context, sheet, msg("You get"), mine.get, height);
}

void draw_reply_buttons(PanelContext& context, Rect row, Seat seat) {
    PanelState& panels = context.panels;
    const auto reply = [&](int at, const char* id, const Message& label, Verb verb,
                           std::optional<ui::Key> key) {
        const Message refusal = context.refusal_of_reply(seat, {verb == Verb::counter ? Verb::reject : verb});
        return ui::button(context.kit, fmt::format("{}.{}", id, index(seat)), row.column(at, 3, 6), label,
                          {.refusal = refusal, .key = key});
    };
    ui::prefer_focus(context.kit, fmt::format("reject.{}", index(seat)));
    if (reply(0, "accept", msg("Accept"), Verb::accept, ui::Key::y))
        panels.replies[seat] = Action{Verb::accept};
    if (reply(1, "counter", msg_in("answer to an offer", "Counter"), Verb::counter, ui::Key::t)) {
        panels.input = {.countering = seat};
        panels.draft = context.shown.bargain.offer.reversed();
        const Cards held = context.spendable(seat);
        for (const Resource kind : resources)
            panels.draft.give[kind] =
                static_cast<std::int16_t>(std::min<int>(panels.draft.give[kind], held[kind]));
    }
    if (reply(2, "reject", msg("Decline"), Verb::reject, ui::Key::n))
        panels.replies[seat] = Action{Verb::reject};
}

struct AnswerLabel {
    Message word;
    ui::Color ink;
};

AnswerLabel answer_of(const PanelContext& context, Seat seat) {
    const Bargain& bargain = context.shown.bargain;
    if (yet_to_answer(context.shown, seat))
        return {context.panels.replies[seat] ? msg("Has answered") : verbatim("…"), color::muted};
    if (!bargain.willing.contains(seat)) return {msg("Declines"), color::loss};
    return bargain.answers[seat] == bargain.offer ? AnswerLabel{msg("Accepts"), color::gain}
                                                  : AnswerLabel{msg("Counters"), color::accent};
}

void add_rival(PanelContext& context, scene::Sheet& sheet, Seat seat) {
    const Bargain& bargain = context.shown.bargain;
    sheet.row(1, [&context](Rect rect) { ui::fill(context.kit, rect, color::line); });
    sheet.row(ui::small_height, [&context, &bargain, seat](Rect rect) {
        scene::draw_avatar(context.kit, context.stage.assets(), rect.cut_left(rect.height, ui::gap),
                           context.game.seating[seat]);
        if (bargain.willing.contains(seat) && context.game.human(context.shown.turn)) {
            const bool plain_yes = bargain.willing.size() == 1 && bargain.answers[seat] == bargain.offer;
            const std::string id = fmt::format("confirm.{}", index(seat));
            ui::prefer_focus(context.kit, id);
            context.button(id, rect.cut_right(70, ui::gap), msg_in("verb", "Trade"), Action::confirm(seat),
                           plain_yes ? Tone::primary : Tone::plain);
        }
        const AnswerLabel answer = answer_of(context, seat);
        ui::text(context.kit, rect.cut_right(ui::text_width(context.kit, answer.word, Font::label) + 1, 4),
                 answer.word, {Font::label, answer.ink});
        ui::text(context.kit, rect, verbatim(context.game.name(seat)), {Font::strong});
    });
    if (bargain.willing.contains(seat) && bargain.answers[seat] != bargain.offer)
        add_terms(context, sheet, bargain.answers[seat].reversed(), seat, {context.shown.turn},
                  counter_side_height);
    if (!context.game.human(seat) || !yet_to_answer(context.shown, seat) || context.panels.replies[seat])
        return;
    sheet.row(ui::small_height, [&context, seat](Rect rect) { draw_reply_buttons(context, rect, seat); });
    if (hides_hands(context.game.seating) || context.spendable(seat).includes(bargain.offer.get)) return;
    sheet.row(slim_row_height, [&context, seat](Rect rect) {
        bool on = auto_decline.is_on(context.game.seating, seat);
        if (ui::toggle(context.kit, auto_decline.id, rect, auto_decline.label, on))
            context.flips_auto_decline = seat;
    });
}

}  // namespace

void draw_answers(PanelContext& context, Rect& column) {
    const PublicState& shown = context.shown;
    scene::Sheet sheet(context.kit, context.stage.assets(), column.width);
    sheet.header(context.game.seating[shown.turn], msg("Offers a trade"));
    // A hint could tell the others what a hand that is face down holds.
    if (context.privacy.holder() != Seat::none) sheet.offer_hint(context.hint, context.busy());
    add_terms(context, sheet, shown.bargain.offer, shown.turn, shown.bargain.asked, offer_side_height);
    for (const Seat seat : shown.bargain.asked) add_rival(context, sheet, seat);
    if (hides_hands(context.game.seating) && shown.prompt() == Prompt::trade &&
        shown.bargain.asked.meets(context.game.seating.local))
        sheet.words(notice::unpaid_answer);
    if (context.game.human(shown.turn) && !shown.bargain.willing.empty()) {
        sheet.row(ui::small_height, [&](Rect rect) {
            context.button("cancel", rect, msg("Withdraw the offer"), {Verb::cancel});
            if (context.asks(Prompt::confirm) && context.backs_out()) context.chosen = {{Verb::cancel}};
        });
    }
    sheet.draw(column);
}

}  // namespace parlor::catan
