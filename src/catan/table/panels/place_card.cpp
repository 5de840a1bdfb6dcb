// The card beside a place that is pointed at: what a piece there costs, and what it gathers.
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/tooltips.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float place_card_width = 200;
constexpr float place_card_distance = 72;
constexpr float price_height = 34;
constexpr float yield_line_height = 24;
constexpr float price_block_height = yield_line_height + price_height + 4;

/// Draws a plate that keeps clear of the hexes around the pointer, and returns its inside.
Rect draw_place_card(PanelContext& context, Rect board, float inner_height) {
    Rect card{0, 0, place_card_width, inner_height + 2 * ui::gap};
    const glm::vec2 pointer = ui::pointer(context.kit);
    card.x = pointer.x < board.centre().x ? pointer.x + place_card_distance
                                          : pointer.x - place_card_distance - card.width;
    card.y = std::clamp(pointer.y - card.height / 2, board.y, board.bottom() - card.height);
    // The arrows need every corner in sight, so for them it lies on the sea.
    if (!ui::focus(context.kit).empty())
        card = {board.x, board.bottom() - hand_height - ui::gap - card.height, card.width, card.height};
    ui::plate(context.kit, card);
    return card.inset(ui::padding, ui::gap);
}

void draw_price(PanelContext& context, Rect room, Verb piece) {
    ui::text(context.kit, room.cut_top(yield_line_height), name_of_purchase(context.game, piece),
             {Font::strong, color::accent});
    const Cards cost = cost_of(context.game.rules.costs, piece);
    const std::vector<Spread> places =
        lay_out(room.cut_top(price_height), std::vector<int>(cost.size(), 1), ui::Align::left);
    for (int at = 0; at < cost.size(); ++at)
        draw_card(context.kit, places[at].first, context.pictures.cards[cost.nth(at)]);
}

}  // namespace

void draw_road_price(PanelContext& context, Rect board) {
    draw_price(context, draw_place_card(context, board, price_block_height), Verb::build_road);
}

void draw_yield(PanelContext& context, Rect board, Corner corner, bool city, bool for_sale) {
    ui::Kit& kit = context.kit;
    const Island& island = context.game.rules.island;
    const HexSet hexes = island.grid()[corner].hexes - island.deserts();
    const Harbor* harbor = harbor_at(island, corner);
    constexpr float line = yield_line_height;
    const auto lines = static_cast<float>(hexes.size() + (harbor != nullptr ? 2 : 1));
    Rect inside = draw_place_card(context, board, line * lines + (for_sale ? price_block_height : 0));
    if (for_sale)
        draw_price(context, inside.cut_top(price_block_height),
                   city ? Verb::build_city : Verb::build_settlement);
    for (const Hex hex : hexes) {
        const Tile& tile = island[hex];
        const float opacity = hex == context.shown.robber ? 0.4F : 1;
        Rect row = inside.cut_top(line);
        ui::picture(kit, row.cut_left(line, 6).inset(1), context.pictures.icons[tile.resource()], opacity);
        for (int pip = 0; pip < pips_of(tile.number); ++pip)
            ui::fill(kit, Rect::around(row.cut_right(8).centre(), 5, 5), color::accent.faded(opacity), 2.5F);
        ui::text(kit, row, tooltip::yield_of_tile(tile), {Font::label, color::text.faded(opacity)});
    }
    if (harbor != nullptr)
        ui::text(kit, inside.cut_top(line), tooltip::rate_of_harbor(*harbor), {Font::label});
    ui::text(kit, inside, tooltip::cards_in_36_rolls((city ? 2 : 1) * yield_of(island, corner).size()),
             {Font::caption, color::muted});
}

}  // namespace parlor::catan
