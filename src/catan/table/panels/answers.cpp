// The offer on the table, and what each rival says to it.
#include <fmt/core.h>

#include "catan/feed/early.hpp"
#include "catan/feed/switches.hpp"
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;
namespace color = ui::color;

constexpr float confirm_width = 76;
constexpr float reply_gap = 4;

std::string id_for(std::string_view name, Seat seat) {
    return fmt::format("{}.{}", name, index(seat));
}

/// What a person has said before the rules ask them, here or at another screen.
const std::optional<Action>& reply_of(const PanelContext& context, Seat seat) {
    const std::optional<Action>& here = context.panels.haggle.replies[seat];
    return here ? here : context.early_answers[seat];
}

bool must_reply(const PanelContext& context, Seat seat) {
    return context.plays_here(seat) && is_yet_to_answer(context.shown, seat) && !reply_of(context, seat);
}

/// What the seat has said that it would do, from the side of the offer's maker. A person may say so before
/// the rules ask them.
std::optional<Terms> terms_of(const PanelContext& context, Seat seat) {
    const Bargain& bargain = context.shown.bargain;
    if (bargain.willing.contains(seat)) return bargain.answers[seat];
    const std::optional<Action>& reply = reply_of(context, seat);
    if (!is_yet_to_answer(context.shown, seat) || !reply || reply->verb == Verb::reject) return std::nullopt;
    return reply->verb == Verb::accept ? bargain.offer : reply->terms.reversed();
}

void begin_counter(PanelContext& context, Seat seat) {
    Haggle& haggle = context.panels.haggle;
    haggle.countering = seat;
    haggle.counter = {context.shown.bargain.offer.reversed()};
    const Cards held = context.spendable(seat);
    for (const Resource kind : resources)
        haggle.counter.terms.give[kind] =
            static_cast<std::int16_t>(std::min<int>(haggle.counter.terms.give[kind], held[kind]));
}

/// Where several people have a row of buttons, the keys are those of the one whose colour is lit.
std::optional<ui::Key> key_for(const PanelContext& context, Seat seat, ui::Key key) {
    return seat == context.asked ? std::optional(key) : std::nullopt;
}

/// An open offer is accepted by naming its card.
void draw_accept(PanelContext& context, Rect rect, Seat seat, Tone tone) {
    const bool open = context.shown.bargain.open != OpenSide::none;
    const Message refusal = context.refusal_of_reply(seat, {open ? Verb::reject : Verb::accept});
    // An Enter that was meant for the last question must not give cards away.
    ui::take_key(context.kit, ui::Key::enter);
    if (!ui::button(context.kit, id_for("accept", seat), rect,
                    open ? msg_in("an open offer", "Fill in") : msg("Accept"),
                    {.tone = tone, .refusal = refusal, .key = key_for(context, seat, ui::Key::y)}))
        return;
    if (open) return begin_counter(context, seat);
    context.panels.haggle.replies[seat] = Action{Verb::accept};
}

void draw_decline_and_counter(PanelContext& context, Rect row, Seat seat) {
    const Message refusal = context.refusal_of_reply(seat, {Verb::reject});
    if (ui::button(context.kit, id_for("reject", seat), row.column(0, 2, reply_gap), msg("Decline"),
                   {.refusal = refusal, .key = key_for(context, seat, ui::Key::n)}))
        context.panels.haggle.replies[seat] = Action{Verb::reject};
    if (ui::button(context.kit, id_for("counter", seat), row.column(1, 2, reply_gap),
                   msg_in("answer to an offer", "Counter"),
                   {.refusal = refusal, .key = key_for(context, seat, ui::Key::t)}))
        begin_counter(context, seat);
}

/// Closes the offer now, whoever is yet to answer.
void draw_close_button(PanelContext& context, const std::string& id, Rect rect, const Message& label,
                       const Action& closing, ui::ButtonStyle style) {
    if (context.paused) style.refusal = context.halt();
    if (!ui::button(context.kit, id, rect, label, style)) return;
    context.panels.haggle.closing = closing;
    context.panels.refused = {};
}

Message refusal_to_pay(const PanelContext& context, const Terms& terms) {
    return context.spendable(context.shown.turn).includes(terms.give) ? Phrase{} : refusals::cards_not_held;
}

void draw_rival(PanelContext& context, Rect rect, Seat seat, const std::optional<Terms>& terms) {
    scene::draw_avatar(context.kit, context.stage.assets(), rect.cut_left(rect.height, ui::gap),
                       context.game.seating[seat]);
    if (terms && context.plays_here(context.shown.turn)) {
        draw_close_button(context, id_for("confirm", seat), rect.cut_right(confirm_width, ui::gap),
                          msg_in("verb", "Trade"), Action::confirm(seat),
                          {.refusal = refusal_to_pay(context, *terms)});
    }
    ui::text(context.kit, rect.cut_top(rect.height / 2), verbatim(context.game.name(seat)), {Font::label});
    if (terms) {
        const bool plain_yes =
            *terms == context.shown.bargain.offer && context.shown.bargain.open == OpenSide::none;
        ui::text(context.kit, rect, plain_yes ? msg("Accepts") : msg("Counters"),
                 {Font::caption, plain_yes ? color::gain : color::accent});
    } else if (is_yet_to_answer(context.shown, seat) && !reply_of(context, seat)) {
        ui::text(context.kit, rect, msg("Yet to answer"), {Font::caption, color::muted});
    } else {
        ui::text(context.kit, rect, msg("Declines"), {Font::caption, color::loss});
    }
}

void add_reply_row(PanelContext& context, scene::Sheet& sheet, Seat seat) {
    sheet.row(ui::small_height, [&context, seat](Rect row) {
        scene::draw_avatar(context.kit, context.stage.assets(), row.cut_left(row.height, reply_gap),
                           context.game.seating[seat]);
        if (seat == context.asked) ui::prefer_focus(context.kit, id_for("reject", seat));
        draw_accept(context, row.cut_left((row.width - 2 * reply_gap) / 3, reply_gap), seat, Tone::plain);
        draw_decline_and_counter(context, row, seat);
    });
}

/// `makers_side` says whether a counter is laid out as the offer is, from the side of its maker.
void add_rival(PanelContext& context, scene::Sheet& sheet, Seat seat, bool makers_side) {
    if (must_reply(context, seat)) return add_reply_row(context, sheet, seat);
    const std::optional<Terms> terms = terms_of(context, seat);
    const std::optional<Reason>& refusal = context.panels.input.refusers[seat];
    if (!terms && refusal && context.game.bot(seat)) return;
    sheet.row(ui::small_height + 2,
              [&context, seat, terms](Rect rect) { draw_rival(context, rect, seat, terms); });
    if (!terms || (*terms == context.shown.bargain.offer && context.shown.bargain.open == OpenSide::none))
        return;
    add_small_deal(context, sheet, makers_side ? *terms : terms->reversed(),
                   makers_side ? context.shown.turn : Seat::none);
}

void add_own_reply(PanelContext& context, scene::Sheet& sheet, Seat seat) {
    const bool switch_applies = !context.game.seating.online || context.game.bot(context.shown.turn);
    if (switch_applies && !hides_hands(context.game.seating) &&
        !context.spendable(seat).includes(context.shown.bargain.offer.get)) {
        sheet.row(slim_row_height, [&context, seat](Rect rect) {
            bool on = auto_decline.is_on(context.game.seating, seat);
            if (ui::toggle(context.kit, auto_decline.id, rect, auto_decline.label, on))
                context.flips_auto_decline = seat;
        });
    }
    sheet.main_row([&context, seat](Rect rect) {
        ui::prefer_focus(context.kit, id_for("reject", seat));
        draw_accept(context, rect, seat, Tone::primary);
    });
    sheet.second_row([&context, seat](Rect rect) { draw_decline_and_counter(context, rect, seat); });
}

void add_makers_choices(PanelContext& context, scene::Sheet& sheet, SeatSet takers) {
    sheet.main_row([&context, takers](Rect rect) {
        const Seat partner = takers.size() == 1 ? takers.front() : Seat::none;
        const Message refusal = partner != Seat::none ? refusal_to_pay(context, *terms_of(context, partner))
                                : takers.empty()      ? refusals::no_taker_yet
                                                      : refusals::several_takers;
        draw_close_button(context, "close_deal", rect,
                          takers.size() > 1 ? msg("Choose an answer") : msg("Make the trade"),
                          Action::confirm(partner), {Tone::primary, refusal});
    });
    sheet.second_row([&context](Rect rect) {
        draw_close_button(context, "cancel", rect, msg("Withdraw the offer"), {Verb::cancel}, {});
        if (context.asks(Prompt::confirm) && context.backs_out())
            context.panels.haggle.closing = Action{Verb::cancel};
    });
}

}  // namespace

void add_answers(PanelContext& context, scene::Sheet& sheet) {
    const PublicState& shown = context.shown;
    const Deal offer{shown.bargain.offer, shown.bargain.open};
    const SeatSet people = shown.bargain.asked & context.game.seating.local;
    const bool made_here = context.plays_here(shown.turn);
    SeatSet takers;
    for (const Seat seat : shown.bargain.asked) {
        if (terms_of(context, seat)) takers.insert(seat);
    }
    // One person alone answers with the card's own buttons, unless the maker has a taker to close with.
    const bool alone =
        people.size() == 1 && must_reply(context, people.front()) && !(made_here && !takers.empty());
    const Seat reader = alone ? people.front() : context.viewer;
    const bool answers = reader != Seat::none && people.contains(reader);

    add_header(context, sheet, shown.turn, msg("Offers a trade"));
    add_deal(context, sheet, answers ? offer.reversed() : offer, answers ? reader : shown.turn,
             answers || reader == shown.turn);
    for (const Seat seat : shown.bargain.asked) {
        if (!(alone && seat == reader)) add_rival(context, sheet, seat, !answers);
    }
    PerSeat<std::optional<Reason>> bots = context.panels.input.refusers;
    for (const Seat seat : shown.bargain.asked) {
        if (!context.game.bot(seat)) bots[seat].reset();
    }
    add_refusers(context, sheet, bots);
    if (hides_hands(context.game.seating) && shown.prompt() == Prompt::trade && !people.empty())
        sheet.words(notice::unpaid_answer);
    if (alone && made_here) {
        sheet.row(slim_row_height, [&context](Rect rect) {
            draw_close_button(context, "cancel", rect, msg("Withdraw the offer"), {Verb::cancel},
                              {Tone::quiet});
        });
    }
    if (alone) return add_own_reply(context, sheet, reader);
    if (made_here) add_makers_choices(context, sheet, takers);
}

}  // namespace parlor::catan
