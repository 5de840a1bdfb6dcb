// The action card after a bus or triples.
#include <fmt/core.h>

#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/destinations.hpp"
#include "monopoly/text/prompts.hpp"

namespace parlor::monopoly {
namespace {

using ui::Font;
using ui::Rect;

constexpr float destination_radius = 10;
constexpr float steps_width = 32;
constexpr float destination_name_height = 20;

ui::Color color_of(Prospect::Kind kind) {
    switch (kind) {
        case Prospect::Kind::gain: return ui::color::gain;
        case Prospect::Kind::loss: return ui::color::loss;
        default: return ui::color::muted;
    }
}

/// The number of steps stands on the colour of the deed's group.
void describe_destination(PanelContext& context, Rect rect, Square square, float opacity) {
    ui::Kit& kit = context.kit;
    const Prospect prospect = prospect_of(context.game, context.live, square);
    const ui::Color band = context.game.rules.board[square].is_deed()
                               ? ui::Color{context.game.group(square).color}
                               : ui::color::paper;
    rect = rect.inset(6, narrow_gap);
    const Rect steps = rect.cut_left(steps_width, ui::gap).inset(0, 2);
    ui::fill(kit, steps, band.faded(opacity), 6);
    ui::text(kit, steps, number(move_to(context.live, square).steps),
             {Font::strong, ui::ink_for(band), ui::Align::centre});
    Rect top = rect.cut_top(destination_name_height);
    if (prospect.wages > 0) {
        const Message wages = msg("+{amount}", {{"amount", dollars(prospect.wages)}});
        ui::text(kit, top.cut_right(ui::text_width(kit, wages, Font::label) + 2, narrow_gap), wages,
                 {Font::label, ui::color::gain.faded(opacity)});
    }
    ui::text(kit, top,
             ui::fitted(kit, context.game.square_name(square), top.width / ui::smallest_text_share - 4,
                        Font::strong),
             {Font::strong, ui::color::text.faded(opacity)});
    ui::text(kit, rect, prospect.words, {Font::caption, color_of(prospect.kind).faded(opacity)});
}

/// Its id is such as move.7, by its steps.
void destination_button(PanelContext& context, Rect rect, Square square) {
    const Action move = move_to(context.live, square);
    const Message refusal = context.refusal(move);
    const ui::Touch touch = ui::touch(context.kit, fmt::format("move.{}", move.steps), rect,
                                      context.game.square_name(square), refusal);
    const float warmth = context.previewed == square ? 1 : touch.warmth;
    ui::fill(context.kit, rect, ui::mix(ui::color::raised, ui::color::text, 0.12F * warmth),
             destination_radius);
    describe_destination(context, rect, square, refusal.empty() ? 1 : 0.45F);
    if (touch.hovered) context.previewed = square;
    if (touch.clicked) context.chosen = {move};
}

/// After triples there are too many to list, so one row tells of the square that is pointed at or advised.
void add_any_destination(PanelContext& context, PromptSheet& sheet) {
    sheet.main_row([&context](Rect rect) {
        const Square square = context.previewed == no_square ? context.advised : context.previewed;
        if (square != no_square) return destination_button(context, rect, square);
        ui::outline(context.kit, rect, ui::color::accent.faded(0.6F), destination_radius);
        ui::text_in_one_or_two_lines(context.kit, rect.inset(ui::gap, 2), msg("Choose a square on the board"),
                                     {Font::label, ui::color::accent, ui::Align::centre});
    });
}

}  // namespace

void add_move(PanelContext& context, PromptSheet& sheet, Seat seat) {
    const TableView& state = context.live;
    const bool triples = is_triples(state.dice);
    sheet.header(seat, triples ? msg("Triples: go anywhere") : msg("Take the bus"));
    sheet.words(move_prompt(state));
    if (triples) return add_any_destination(context, sheet);
    context.highlighted |= destinations(state);
    for (const int steps : move_choices(state.dice)) {
        const Square square = (state.players[seat].square + steps) % square_count;
        sheet.row(ui::button_height,
                  [&context, square](Rect rect) { destination_button(context, rect, square); });
    }
}

}  // namespace parlor::monopoly
