// The left column: a card for the bank, and one for each seat.
#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/seat_look.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
namespace color = ui::color;

constexpr float score_width = 46;
constexpr float least_height_with_pieces = 148;

void draw_figure(PanelContext& context, Rect rect, Silhouette silhouette, int count, ui::Color ink,
                 const Message& tip, bool alarming = false) {
    ui::explain(context.kit, rect, tip);
    const Font font = rect.height > 20 ? Font::strong : Font::caption;
    ui::tinted_picture(context.kit, rect.cut_left(rect.height, 2), context.pictures.silhouettes[silhouette],
                       ink);
    ui::text(context.kit, rect,
             alarming ? msg_in("a hand that a 7 would halve", "{cards}!", {{"cards", count}}) : number(count),
             {font, ink});
}

void draw_counts(PanelContext& context, Rect row, Seat seat) {
    const Player& player = context.shown.players[seat];
    const int due = discard_due(context.game.rules.options, player.hand_size);
    draw_figure(context, row.column(0, 4, 2), Silhouette::hand, player.hand_size,
                due > 0 ? color::loss : color::text, tooltip::hand_size(context.game, player), due > 0);
    const Developments known = context.hands[seat].value_or(Hand{}).developments;
    draw_figure(context, row.column(1, 4, 2), Silhouette::development, player.development_count, color::text,
                tooltip::development_cards(context.game, player, known));

    const auto draw_progress = [&](int at, Silhouette silhouette, int count, Award award, Seat holder) {
        const Rect cell = row.column(at, 4, 2);
        if (holder == seat)
            ui::fill(context.kit, Rect{cell.x - 3, cell.y - 2, cell.width - 1, cell.height + 4},
                     color::accent, 7);
        draw_figure(context, cell, silhouette, count, holder == seat ? color::ink : color::text,
                    tooltip::progress_to_award(context.game, player, award, holder == seat));
    };
    draw_progress(2, Silhouette::knight, player.knights, Award::largest_army, context.shown.largest_army);
    draw_progress(3, Silhouette::road, player.road_length, Award::longest_road, context.shown.longest_road);
}

struct PiecesLeft {
    Silhouette silhouette;
    int count;
    Message words;
};

std::array<PiecesLeft, 3> pieces_left(const PanelContext& context, Seat seat) {
    const Player& player = context.shown.players[seat];
    const Supplies& supplies = context.game.rules.supplies;
    const int roads = supplies.roads - player.roads.size();
    const int settlements = supplies.settlements - player.settlements.size();
    const int cities = supplies.cities - player.cities.size();
    return {{{Silhouette::road, roads, count_of_roads(roads)},
             {Silhouette::settlement, settlements, count_of_settlements(settlements)},
             {Silhouette::city, cities, count_of_cities(cities)}}};
}

void explain_pieces_left(PanelContext& context, Rect rect, Seat seat) {
    std::vector<Message> kinds;
    for (const PiecesLeft& supply : pieces_left(context, seat)) kinds.push_back(supply.words);
    ui::explain(context.kit, rect, tooltip::pieces_left(listed(kinds)));
}

void draw_pieces_left(PanelContext& context, Rect row, Seat seat) {
    const ui::Color ink = ui::mix(scene::seat_color(context.game.seating[seat].color), color::muted, 0.25F);
    for (const auto& [silhouette, count, words] : pieces_left(context, seat))
        draw_figure(context, row.cut_left(silhouette == Silhouette::road ? 43 : 35), silhouette, count, ink,
                    tooltip::pieces_left(words));

    const Developments held = context.hands[seat].value_or(Hand{}).developments;
    const float pitch = std::min(17.0F, row.width / static_cast<float>(held.size() + 1));
    for (int at = 0; at < held.size(); ++at) {
        const Rect card{row.right() - 15 - pitch * static_cast<float>(at), row.y - 2, 15, 15 * card_aspect};
        ui::picture(context.kit, card, context.pictures.development_cards[held.nth(at)]);
        if (ui::hovering(context.kit, card))
            ui::tooltip(context.kit, card_name(context.game.theme, held.nth(at)));
    }
}

void draw_seat_hand(PanelContext& context, Rect row, Seat seat) {
    if (const std::optional<Hand>& hand = context.hands[seat]) {
        for (const Resource resource : resources)
            draw_tally(context, row.column(position_of(resource), kind_count, 0), resource,
                       hand->cards[resource]);
        return;
    }
    const int count = context.shown.players[seat].hand_size;
    const float width = row.height / card_aspect;
    const float pitch = std::min(width + 2, (row.width - width) / static_cast<float>(std::max(count - 1, 1)));
    for (int at = 0; at < count; ++at)
        ui::picture(context.kit, {row.x + pitch * static_cast<float>(at), row.y, width, row.height},
                    context.pictures.card_back);
}

void draw_score(PanelContext& context, Rect rect, Seat seat) {
    const int open = public_points(context.shown, seat);
    const int all = points(context.shown, seat, context.hands[seat].value_or(Hand{}));
    const int goal = context.game.rules.options.points_to_win;
    ui::explain(context.kit, rect, tooltip::score(context.game, all, open));
    ui::text(context.kit, rect.cut_top(rect.height - 15), number(all),
             {Font::figure, all + 2 >= goal ? color::accent : color::text, Align::right});
    ui::text(context.kit, rect, msg_in("under a score", "of {goal}", {{"goal", goal}}),
             {Font::caption, color::muted, Align::right});
}

/// A discard or an answer can fall to someone whose turn it is not.
Seat acting_seat(const PublicState& shown) {
    if (shown.winner != Seat::none) return shown.winner;
    const bool out_of_turn = shown.prompt() == Prompt::discard || shown.prompt() == Prompt::trade;
    return out_of_turn ? shown.tasks.back().seat : shown.turn;
}

}  // namespace

void draw_seats(PanelContext& context, const scene::HudAreas& areas) {
    scene::draw_bank_chip(context.kit, areas, msg("Round {round}", {{"round", context.shown.round}}));
    for (const Seat seat : context.shown.everyone()) {
        const auto [counts, open] =
            scene::draw_seat_chip(context.kit, context.stage.assets(), areas, context.game.seating, seat,
                                  {.score = number(public_points(context.shown, seat)),
                                   .acting = seat == acting_seat(context.shown)});
        draw_counts(context, counts, seat);
    }
}

}  // namespace parlor::catan
