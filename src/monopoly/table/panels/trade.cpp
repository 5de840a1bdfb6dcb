#include <fmt/core.h>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/items.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float chip_height = 28;
constexpr float chip_tag_width = 25;
constexpr float chip_mark_width = 18;
constexpr float side_gap = 20;
constexpr float hint_room = 84;
constexpr float caption_room = 50;
constexpr float full_height = 620;

/// A player's name, cut short enough to leave room for the rest of its sentence.
Message short_name(const PanelContext& context, Seat seat, Font font) {
    return ui::fitted(context.kit, context.game.name(seat), 136, font);
}

/// The tag has the group's colour, and a letter for those who cannot tell colours apart.
void draw_group_tag(PanelContext& context, Rect rect, Square deed, float opacity) {
    const Board& board = context.game.rules.board;
    const auto place = std::ranges::find(board.groups, board.group_of(deed)) - board.groups.begin();
    const ui::Color band{context.game.group(deed).color};
    ui::fill(context.kit, rect, band.faded(opacity), 3);
    ui::text(context.kit, rect, verbatim(std::string(1, static_cast<char>('A' + place))),
             {Font::caption, ui::ink_for(band).faded(opacity), Align::centre});
}

void draw_chip(PanelContext& context, Rect rect, Square deed, Bundle& side) {
    ui::Kit& kit = context.kit;
    const bool built = group_is_built(context.game.rules, context.live, deed);
    const ui::Touch touch =
        ui::touch(kit, fmt::format("trade.deed.{}", deed), rect, context.game.square_name(deed),
                  built ? disabled::group_is_built : Phrase{});
    if (touch.clicked) toggle_deed(side, deed);
    if (touch.hovered) context.hovered = deed;

    const bool chosen = side.deeds.contains(deed);
    const ui::Color ink = (chosen ? ui::color::ink : ui::color::text).faded(built ? 0.35F : 1);
    ui::fill(kit, rect,
             chosen ? ui::color::text
                    : ui::mix(ui::color::raised, ui::color::line, touch.warmth).faded(built ? 0.4F : 1),
             6);
    draw_group_tag(context, rect.cut_left(chip_tag_width).inset(3, 4), deed, built ? 0.4F : 1);
    if (context.live.mortgaged.contains(deed))
        ui::text(kit, rect.cut_right(chip_mark_width), msg_in("one letter for mortgaged", "m"),
                 {Font::caption, ink.faded(0.7F)});
    ui::text(kit, rect, context.game.square_name(deed), {Font::label, ink});
}

/// The chips stand in two columns, unless that would cut a name short.
int chip_columns(const PanelContext& context, Rect area, SquareSet deeds) {
    const float room = (area.width - scroll_bar_width - narrow_gap) / 2 - chip_tag_width - chip_mark_width;
    for (const Square deed : deeds) {
        if (ui::text_width(context.kit, context.game.square_name(deed), Font::label) *
                ui::smallest_text_share >
            room)
            return 1;
    }
    return 2;
}

void draw_deeds(PanelContext& context, Rect area, const std::string& id, Seat seat, Bundle& side) {
    const SquareSet deeds = context.live.players[seat].deeds;
    if (deeds.empty())
        ui::text(context.kit, area.cut_top(chip_height), msg("No deeds"), {Font::caption, ui::color::muted});
    const int columns = chip_columns(context, area, deeds);
    const int rows = (deeds.size() + columns - 1) / columns;
    ui::scroll(context.kit, id + ".deeds", area, static_cast<float>(rows) * (chip_height + narrow_gap), false,
               [&](Rect list) {
                   int at = 0;
                   Rect row;
                   for (const SquareSet group : context.game.rules.board.groups) {
                       for (const Square deed : deeds& group) {
                           if (at % columns == 0) row = list.cut_top(chip_height, narrow_gap);
                           draw_chip(context, row.column(at++ % columns, columns, narrow_gap), deed, side);
                       }
                   }
               });
}

void draw_consequences(PanelContext& context, Rect rect, const Offer& side) {
    ui::paragraph(
        context.kit, rect,
        explain_trade(context.game, context.live, side, short_name(context, side.from, Font::label)),
        {Font::label});
}

void draw_side(PanelContext& context, Rect area, const std::string& id, Seat seat, Bundle& side,
               Bundle& other) {
    ui::Kit& kit = context.kit;
    const Money cash = context.live.players[seat].cash;
    Rect head = area.cut_top(40, ui::gap);
    scene::draw_avatar(kit, context.assets, head.cut_left(40, 10), context.game.seating[seat]);
    ui::text(kit, head.cut_top(23),
             msg("{player} gives", {{"player", short_name(context, seat, Font::strong)}}), {Font::strong});
    ui::text(kit, head, msg("{amount} in cash", {{"amount", dollars(cash)}}),
             {Font::caption, ui::color::muted});

    const Rect summary = area.cut_bottom(area.height > 300 ? 66 : 34, ui::gap);
    ui::fill(kit, summary, ui::color::well, 8);
    // Translators: This heads a side of the trade panel that has nothing on it yet.
    Message terms = side.empty() ? msg("Nothing") : list_bundle(context.game, context.live, side);
    if (ui::paragraph_height(kit, terms, summary.width - 20, Font::label) > summary.height - 12) {
        ui::explain(kit, summary, terms);
        terms = list_bundle_briefly(context.game.edition.theme, side);
    }
    ui::paragraph(kit, summary.inset(10, 8), terms,
                  {Font::label, side.empty() ? ui::color::muted : ui::color::accent});

    const Rect cash_row = area.cut_bottom(ui::small_height, ui::gap);
    const int cards = context.live.jail_cards(seat);
    const Rect cards_row = cards > 0 ? area.cut_bottom(chip_height, ui::gap) : Rect{};
    draw_deeds(context, area, id, seat, side);
    if (cards > 0) {
        ui::stepper(kit, id + ".jail_cards", cards_row, counted_jail_cards(side.jail_cards), side.jail_cards,
                    {0, cards});
    }
    // Only one side may give cash, so putting some on this side takes it off the other.
    if (ui::amount_field(kit, id + ".cash", cash_row, side.cash, {0, cash}) && side.cash > 0) other.cash = 0;
}

/// Puts other terms on the panel, in place of whatever has been typed there too.
void replace_terms(ui::Kit& kit, Offer& draft, const Offer& terms) {
    ui::drop_typed_numbers(kit);
    draft = terms;
}

void draw_partners(PanelContext& context, Rect rect, Offer& draft) {
    std::vector<Seat> rivals;
    std::vector<Message> names;
    int chosen = 0;
    for (Seat seat = next_playing(context.live, draft.from); seat != draft.from;
         seat = next_playing(context.live, seat)) {
        if (seat == draft.to) chosen = static_cast<int>(rivals.size());
        rivals.push_back(seat);
        names.push_back(context.game.name(seat));
    }
    ui::prefer_focus(context.kit, fmt::format("trade.with.{}", chosen));
    ui::text(context.kit, rect.cut_left(120), msg("Trade with"), {Font::heading});
    if (ui::segmented(context.kit, "trade.with", rect, names, chosen) && rivals.at(chosen) != draft.to)
        replace_terms(context.kit, draft, {draft.from, rivals.at(chosen), draft.give});
}

void draw_counter_buttons(PanelContext& context, Rect buttons, const Offer& received, Offer& draft) {
    const bool unchanged = draft == received.turned_round() && ui::number_refusal(context.kit).empty();
    ui::prefer_focus(context.kit, "trade.cancel");
    if (ui::button(context.kit, "trade.restore", buttons.column(1, 3), msg("Back to their terms"),
                   {.refusal = unchanged ? disabled::already_their_terms : Phrase{}}))
        replace_terms(context.kit, draft, received.turned_round());
    const Message label = msg("Send the counteroffer");
    if (unchanged) {
        ui::button(context.kit, "counter", buttons.column(2, 3), label,
                   {Tone::primary, disabled::terms_unchanged});
    } else {
        context.button("counter", buttons.column(2, 3), label,
                       {.verb = Verb::counter, .give = draft.give, .get = draft.get}, Tone::primary);
    }
}

void draw_offer_buttons(PanelContext& context, Rect buttons, Offer& draft) {
    const bool blank = draft.give.empty() && draft.get.empty() && ui::number_refusal(context.kit).empty();
    if (ui::button(context.kit, "trade.clear", buttons.column(1, 3), msg("Clear"),
                   {.refusal = blank ? disabled::nothing_to_clear : Phrase{}}))
        replace_terms(context.kit, draft, {draft.from, draft.to});
    context.button("offer", buttons.column(2, 3), msg("Make the offer"),
                   {.verb = Verb::offer, .to = draft.to, .give = draft.give, .get = draft.get},
                   Tone::primary);
}

/// What the bot has said of this draft; empty if it was not asked about it.
Message bot_reply_to(const PanelContext& context, const Offer& draft) {
    const Message bot = short_name(context, draft.to, Font::label);
    if (context.open_question == TableTypes::Question{TermsQuestion{draft}})
        return msg("{player} is thinking…", {{"player", bot}});
    const std::optional<TermsAnswer>& answer = context.panels.terms;
    if (!answer || answer->terms.value_or(answer->draft) != draft) return {};
    return terms_reply(*answer, bot);
}

void draw_terms_query(PanelContext& context, Rect row, const Offer& draft) {
    const bool thinking =
        context.open_question && std::holds_alternative<TermsQuestion>(*context.open_question);
    if (ui::button(context.kit, "trade.terms", row.cut_left(170, ui::padding), msg("What would it take?"),
                   {.refusal = thinking ? Message(disabled::bot_is_thinking) : context.busy_or_bad_sum(),
                    .tip = tooltip::ask_for_terms}))
        context.question = TermsQuestion{draft};
    if (const Message reply = bot_reply_to(context, draft); !reply.empty())
        ui::paragraph(context.kit, row.inset(0, 2), reply, {Font::label, ui::color::accent});
}

}  // namespace

void toggle_deed(Bundle& side, Square deed) {
    side.deeds = side.deeds.contains(deed) ? side.deeds - SquareSet{deed} : side.deeds | SquareSet{deed};
}

void draw_trade(PanelContext& context, Rect area) {
    PARLOR_ASSERT(context.panels.draft.has_value());
    Offer& draft = *context.panels.draft;
    const auto* trade = context.live.waiting_for<task::Trade>();
    const bool tight = area.height < full_height;
    area.cut_top(std::clamp(area.height - full_height, caption_room, hint_room));
    const Rect frame = Rect::around(area.centre(), 720, full_height).overlap(area);
    ui::panel(context.kit, frame);
    Rect inside = frame.inset(tight ? 10 : 18);
    Rect head = inside.cut_top(36, tight ? 6 : 14);
    if (trade == nullptr) {
        draw_partners(context, head, draft);
    } else {
        ui::text(context.kit, head.cut_right(106),
                 msg_n("{count} counter left", "{count} counters left", trade->counters_left),
                 {Font::caption, ui::color::muted, Align::right});
        ui::text(
            context.kit, head,
            msg("Your counteroffer to {player}", {{"player", short_name(context, draft.to, Font::heading)}}),
            {Font::heading});
    }

    const Rect buttons = inside.cut_bottom(ui::button_height, ui::gap);
    const bool with_bot = !context.game.is_local(draft.to);
    const Rect query = with_bot ? inside.cut_bottom(ui::small_height, ui::gap) : Rect{};
    const Rect notes = inside.cut_bottom(36, ui::gap);
    draw_side(context, inside.column(0, 2, side_gap), "give", draft.from, draft.give, draft.get);
    draw_side(context, inside.column(1, 2, side_gap), "get", draft.to, draft.get, draft.give);
    draw_consequences(context, notes.column(0, 2, side_gap), draft);
    draw_consequences(context, notes.column(1, 2, side_gap), draft.turned_round());

    if (with_bot) draw_terms_query(context, query, draft);
    if (trade != nullptr) {
        draw_counter_buttons(context, buttons, trade->offer, draft);
    } else {
        draw_offer_buttons(context, buttons, draft);
    }
    if (ui::button(context.kit, "trade.cancel", buttons.column(0, 3), msg("Cancel")) ||
        ui::take_key(context.kit, ui::Key::escape)) {
        context.panels.draft.reset();
    }
}

}  // namespace parlor::monopoly
