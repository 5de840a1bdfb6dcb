// What an open chip shows: the cards, pieces and awards of a seat, or the stock of the bank.
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/standing.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float holdings_width = 360;
constexpr float held_card_height = 76;
constexpr float award_height = 44;
constexpr int most_backs_drawn = 12;

struct HeldPile {
    render::TextureId face;
    int count;
};

void draw_piles(ui::Kit& kit, Rect row, const std::vector<HeldPile>& piles, int most_drawn) {
    std::vector<int> counts;
    counts.reserve(piles.size());
    for (const HeldPile& pile : piles) counts.push_back(pile.count);
    const std::vector<Spread> spreads = lay_out(row, counts, ui::Align::left, most_drawn);
    for (std::size_t at = 0; at < piles.size(); ++at)
        draw_spread(kit, spreads[at], piles[at].face, piles[at].count);
}

std::vector<HeldPile> piles_of(const Pictures& pictures, const Player& player,
                               const std::optional<Hand>& hand) {
    std::vector<HeldPile> piles;
    if (hand) {
        for (const Resource kind : resources) piles.push_back({pictures.cards[kind], hand->cards[kind]});
        for (const Development kind : developments)
            piles.push_back({pictures.development_cards[kind], hand->developments[kind]});
    } else {
        piles = {{pictures.card_back, player.hand_size},
                 {pictures.development_back, player.development_count}};
    }
    std::erase_if(piles, [](const HeldPile& pile) { return pile.count == 0; });
    return piles;
}

std::vector<HeldPile> piles_of(const PanelContext& context, Seat seat) {
    return piles_of(context.pictures, context.shown.players[seat], context.hands[seat]);
}

void draw_pieces_left(PanelContext& context, Rect row, Seat seat) {
    const Player& player = context.shown.players[seat];
    const Supplies& supplies = context.game.rules.supplies;
    constexpr float piece_width = 56;
    for (const auto& [silhouette, count] :
         {std::pair{Silhouette::city, supplies.cities - player.cities.size()},
          {Silhouette::settlement, supplies.settlements - player.settlements.size()},
          {Silhouette::road, supplies.roads - player.roads.size()}}) {
        Rect cell = row.cut_right(piece_width);
        ui::tinted_picture(context.kit, cell.cut_left(cell.height, 4),
                           context.pictures.silhouettes[silhouette],
                           scene::seat_color(context.game.seating[seat].color));
        ui::text(context.kit, cell, number(count), {Font::strong});
    }
    ui::text(context.kit, row, msg("Left to build"), {Font::caption, color::muted});
}

void draw_award_row(PanelContext& context, Rect row, Seat seat, Award award) {
    const bool roads = award == Award::longest_road;
    const bool held = (roads ? context.shown.longest_road : context.shown.largest_army) == seat;
    ui::fill(context.kit, row, held ? color::accent : color::well, ui::gap);
    row = row.inset(ui::gap, 4);
    const ui::Color ink = held ? color::ink : color::muted;
    ui::tinted_picture(context.kit, row.cut_left(row.height, ui::gap).inset(3),
                       context.pictures.silhouettes[roads ? Silhouette::road : Silhouette::knight], ink);
    if (held) {
        ui::text(context.kit, row.cut_right(row.height),
                 msg_in("points", "+{points}", {{"points", award_points}}),
                 {Font::heading, ink, ui::Align::right});
    }
    ui::text(context.kit, row.cut_top(caption_height), both_names(context.game.theme, award),
             {Font::label, held ? ink : color::text});
    ui::text(context.kit, row, tooltip::progress_to_award(context.game, context.shown.players[seat], award),
             {Font::caption, ink});
}

void draw_seat_holdings(PanelContext& context, const scene::HudAreas& areas, Seat seat) {
    const std::vector<HeldPile> piles = piles_of(context, seat);
    const bool can_peek =
        hides_hands(context.game.seating) && context.game.human(seat) && context.shown.winner == Seat::none;
    const Message roles = roles_of(context.game, context.shown, seat);
    const float roles_height =
        roles.empty() ? 0 : ui::paragraph_height(context.kit, roles, holdings_width, Font::caption) + ui::gap;
    const float height = roles_height + (piles.empty() ? 0 : held_card_height + ui::gap) +
                         caption_height * (can_peek ? 2 : 1) + slim_row_height + 2 * award_height +
                         3 * ui::gap;
    const Message score = score_of(context.game, context.shown, seat, context.hands[seat]).in_words;
    scene::draw_holdings(
        context.kit, areas, context.game.seating, seat, {holdings_width, height}, score, [&](Rect room) {
            if (!roles.empty())
                ui::paragraph(context.kit, room.cut_top(roles_height), roles, {Font::caption, color::accent});
            if (!piles.empty())
                draw_piles(context.kit, room.cut_top(held_card_height, ui::gap), piles,
                           context.hands[seat] ? 4 : most_backs_drawn);
            ui::text(context.kit, room.cut_top(caption_height),
                     tooltip::hand_size(context.game, context.shown.players[seat]), {Font::caption});
            if (can_peek)
                ui::text(context.kit, room.cut_top(caption_height), how_to_peek(seat),
                         {Font::caption, color::accent});
            room.cut_top(ui::gap);
            draw_pieces_left(context, room.cut_top(slim_row_height, ui::gap), seat);
            for (const Award award : {Award::longest_road, Award::largest_army})
                draw_award_row(context, room.cut_top(award_height, ui::gap), seat, award);
        });
}

void draw_bank_holdings(PanelContext& context, const scene::HudAreas& areas) {
    const glm::vec2 size{holdings_width, held_card_height + ui::gap + caption_height};
    scene::draw_holdings(context.kit, areas, context.game.seating, Seat::none, size, {}, [&](Rect room) {
        const Rect row = room.cut_top(held_card_height, ui::gap);
        const auto draw_stock = [&](int at, render::TextureId face, int count) {
            const Rect card = card_in(row.column(at, kind_count + 1));
            draw_card(context.kit, card, face, count == 0);
            draw_badge(context.kit, card, count);
        };
        for (const Resource kind : resources)
            draw_stock(position_of(kind), context.pictures.cards[kind], context.shown.bank[kind]);
        draw_stock(kind_count, context.pictures.development_back, context.shown.deck_size);
        ui::text(context.kit, room, tooltip::deck(context.game, context.shown.deck_size),
                 {Font::caption, color::muted});
    });
}

}  // namespace

void draw_held_cards(ui::Kit& kit, const Pictures& pictures, Rect row, const Player& player,
                     const std::optional<Hand>& hand) {
    const std::vector<HeldPile> piles = piles_of(pictures, player, hand);
    if (piles.empty()) return ui::text(kit, row, msg("No cards"), {Font::label});
    row.cut_top(4);
    draw_piles(kit, row.inset(2, 0), piles, 4);
}

void add_held_cards(PanelContext& context, scene::Sheet& sheet, Seat seat) {
    constexpr float height = 52;
    const std::vector<HeldPile> piles = piles_of(context, seat);
    if (piles.empty()) return;
    sheet.row(height, [&context, piles](Rect row) { draw_piles(context.kit, row, piles, 4); });
}

void draw_open_chip(PanelContext& context, const scene::HudAreas& areas, Seat seat) {
    if (seat == Seat::none) return draw_bank_holdings(context, areas);
    draw_seat_holdings(context, areas, seat);
}

}  // namespace parlor::catan
