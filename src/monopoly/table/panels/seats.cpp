#include <cmath>

#include "monopoly/table/panels/panels.hpp"
#include "monopoly/table/timing.hpp"
#include "monopoly/text/items.hpp"
#include "parlor/monopoly/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float tile_width = 13.4F;
constexpr float tile_height = 19;
constexpr float group_gap = 5;
constexpr float least_height_with_money_row = 144;

void draw_tile(PanelContext& context, Rect tile, Seat seat, Square deed) {
    ui::Kit& kit = context.kit;
    const TableView& state = context.shown;
    // Dark groups are lightened, or they would vanish into the panel.
    const ui::Color band = ui::mix({context.game.group(deed).color}, color::text,
                                   context.game.rules.board.streets.contains(deed) ? 0 : 0.35F);
    if (ui::hovering(kit, tile.inset(-1))) context.hovered = deed;
    if (!state.players[seat].deeds.contains(deed)) {
        ui::fill(kit, tile, color::well, 2);
        ui::fill(kit, {tile.x, tile.y, tile.width, 3}, band.faded(0.4F), 1);
    } else if (state.mortgaged.contains(deed)) {
        constexpr std::array<glm::vec2, 4> slash{{{3.2F, -7}, {5, -6}, {-3.2F, 7}, {-5, 6}}};
        ui::fill(kit, tile, band.faded(0.22F), 2);
        ui::outline(kit, tile, band, 2);
        ui::shape(kit, tile.centre(), 1, slash, band);
    } else {
        ui::fill(kit, tile, band, 2);
        const int level = state.level(deed);
        const Message mark = level == context.game.rules.options.hotel_level()
                                 ? msg_in("one letter for a hotel", "H")
                                 : number(level);
        if (level > 0)
            ui::text(kit, tile.inset(-2, 0), mark, {Font::label, ui::ink_for(band), Align::centre});
    }
}

void draw_deed_tiles(PanelContext& context, Rect area, Seat seat) {
    glm::vec2 at{area.x, area.y};
    for (const SquareSet group : context.game.rules.board.groups) {
        if (at.x + tile_width * static_cast<float>(group.size()) > area.right() + 2)
            at = {area.x, at.y + tile_height + narrow_gap};
        for (const Square deed : group) {
            draw_tile(context, {at.x, at.y, tile_width - 1.4F, tile_height}, seat, deed);
            at.x += tile_width;
        }
        at.x += group_gap;
    }
}

Message status_of(const PanelContext& context, Seat seat) {
    if (context.shown.winner == seat) return ui::with_icon(ui::icon::trophy, msg("Winner"));
    Message status = context.shown.players[seat].in_jail ? ui::with_icon(ui::icon::lock, msg("In jail"))
                                                         : label_of(context.game.seating[seat].controller);
    const int cards = context.shown.jail_cards(seat);
    if (cards == 0) return status;
    return msg("{status} · {cards}",
               {{"status", status},
                {"cards", ui::with_icon(ui::icon::key, msg_n("{count} card", "{count} cards", cards))}});
}

/// A bid, an answer or a debt can fall to someone whose turn it is not.
Seat acting_seat(const TableView& shown) {
    if (shown.winner != Seat::none) return shown.winner;
    return prompt(shown) == Prompt::none ? shown.turn : pending(shown).seat;
}

struct CashDisplay {
    Message total;  ///< The cash, which counts up or down while bills fly.
    Message note;   ///< The sum that flies, or else the net worth.
    ui::Color ink;
    bool changing;
};

CashDisplay cash_display_of(const PanelContext& context, Seat seat) {
    const Moment* moment = context.timeline.current();
    const bool moves = moment != nullptr && transfer_in(moment->event);
    const Money cash = (moves ? moment->after : context.shown).players[seat].cash;
    const Money gain = moves ? cash - moment->before.players[seat].cash : 0;
    const Message total =
        dollars(cash - std::lround(static_cast<float>(gain) * (1 - payment_progress(moment))));
    if (gain == 0)
        return {
            total,
            msg("Worth {amount}", {{"amount", dollars(net_worth(context.game.rules, context.shown, seat))}}),
            color::text, false};
    const Argument amount{"amount", dollars(std::abs(gain))};
    return {total, gain > 0 ? msg("+{amount}", {amount}) : msg("−{amount}", {amount}),
            gain > 0 ? color::gain : color::loss, true};
}

void draw_money_row(ui::Kit& kit, Rect row, const CashDisplay& money) {
    ui::text(kit, row.cut_left(ui::text_width(kit, money.total, Font::figure), 6), money.total,
             {Font::figure, money.ink});
    const Font font = money.changing ? Font::strong : Font::caption;
    if (ui::text_width(kit, money.note, font) < row.width)
        ui::text(kit, row, money.note, {font, money.changing ? money.ink : color::muted, Align::right});
}

}  // namespace

void draw_seats(PanelContext& context, const scene::HudAreas& areas) {
    scene::draw_bank_chip(context.kit, areas, msg("Round {round}", {{"round", context.shown.round}}));
    for (const Seat seat : context.game.seating.everyone()) {
        scene::draw_seat_chip(
            context.kit, context.assets, areas, context.game.seating, seat,
            {.score = cash_display_of(context, seat).total, .acting = seat == acting_seat(context.shown)});
    }
}

}  // namespace parlor::monopoly
