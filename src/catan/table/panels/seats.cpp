// The chips at the top left: one for each seat, and one for the bank.
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/standing.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float narrow_count_width = 30;
constexpr float count_gap = 2;

/// A count that stands out lies on a pill of this colour.
void draw_pill(ui::Kit& kit, Rect cell, ui::Color ground) {
    ui::fill(kit, {cell.x - 2, cell.y, cell.width + 2, cell.height}, ground, 5);
}

void draw_cards_held(PanelContext& context, Rect cell, render::TextureId back, int count, bool at_risk) {
    if (at_risk) draw_pill(context.kit, cell, color::loss);
    const Rect card = card_in(cell.cut_left(cell.height / card_aspect, 3).inset(0, 1));
    ui::picture(context.kit, card, back, count > 0 ? 1 : 0.45F);
    if (count > 0) ui::outline(context.kit, card, color::paper.faded(0.7F), 2);
    ui::text(context.kit, cell, number(count),
             {Font::label, at_risk     ? color::ink
                           : count > 0 ? color::text
                                       : color::muted.faded(0.7F)});
}

void draw_progress(PanelContext& context, Rect cell, Silhouette silhouette, int count, bool has_award) {
    if (has_award) draw_pill(context.kit, cell, color::accent);
    const ui::Color ink = has_award ? color::ink : color::muted.faded(count > 0 ? 1 : 0.7F);
    const float size = cell.height - 4;
    ui::tinted_picture(context.kit, Rect::around(cell.cut_left(size, 2).centre(), size, size),
                       context.pictures.silhouettes[silhouette], ink);
    ui::text(context.kit, cell, number(count), {Font::label, ink});
}

void draw_counts(PanelContext& context, Rect row, Seat seat) {
    const PublicState& shown = context.shown;
    const Player& player = shown.players[seat];
    const float width = (row.width - narrow_count_width) / 3 - count_gap;
    draw_cards_held(context, row.cut_left(width, count_gap), context.pictures.card_back, player.hand_size,
                    discard_due(context.game.rules.options, player.hand_size) > 0);
    draw_cards_held(context, row.cut_left(narrow_count_width + count_gap), context.pictures.development_back,
                    player.development_count, false);
    draw_progress(context, row.cut_left(width - count_gap, 2 * count_gap), Silhouette::knight, player.knights,
                  shown.largest_army == seat);
    draw_progress(context, row, Silhouette::road, player.road_length, shown.longest_road == seat);
}

/// A discard, or a person's answer, can fall to someone whose turn it is not.
Seat acting_seat(const PanelContext& context) {
    const PublicState& shown = context.shown;
    if (shown.winner != Seat::none) return shown.winner;
    if (context.asked != Seat::none) return context.asked;
    return shown.prompt() == Prompt::discard ? shown.tasks.back().seat : shown.turn;
}

scene::SeatChip chip_of(const PanelContext& context, Seat seat) {
    const Score score = score_of(context.game, context.shown, seat, context.hands[seat]);
    return {.score = score.figure,
            .score_color = score.near_a_win ? color::accent : color::text,
            .acting = seat == acting_seat(context)};
}

}  // namespace

std::optional<Seat> draw_chips(PanelContext& context, const scene::HudAreas& areas) {
    std::optional<Seat> open;
    for (const Seat seat : context.shown.everyone()) {
        const scene::ChipRoom room = scene::draw_seat_chip(
            context.kit, context.stage.assets(), areas, context.game.seating, seat, chip_of(context, seat));
        draw_counts(context, room.counts, seat);
        if (room.open) open = seat;
    }
    draw_roles(context, areas);
    scene::ChipRoom bank =
        scene::draw_bank_chip(context.kit, areas, msg("Round {round}", {{"round", context.shown.round}}));
    draw_cards_held(context, bank.counts.cut_right(narrow_count_width + ui::gap),
                    context.pictures.development_back, context.shown.deck_size, false);
    return bank.open ? Seat::none : open;
}

}  // namespace parlor::catan
