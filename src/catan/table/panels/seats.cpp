#include <fmt/core.h>

#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/wording.hpp"
#include "core/text.hpp"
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

void draw_figure(PanelContext& context, Rect rect, Mark mark, int count, ui::Color ink,
                 const std::string& tip, bool alarming = false) {
    ui::explain(context.kit, rect, tip);
    const Font font = rect.height > 20 ? Font::strong : Font::caption;
    ui::tinted_picture(context.kit, rect.cut_left(rect.height, 2), context.pictures.marks[mark], ink);
    ui::text(context.kit, rect, std::to_string(count) + (alarming ? "!" : ""), {font, ink});
}

void draw_counts(PanelContext& context, Rect row, Seat seat) {
    const Player& player = context.shown.players[seat];
    const Theme& theme = context.game.theme;
    const int due = discard_due(context.game.rules.options, player.hand_size);
    draw_figure(context, row.column(0, 4, 2), Mark::hand, player.hand_size,
                due > 0 ? color::loss : color::text,
                counted(player.hand_size, "resource card") +
                    (due > 0 ? fmt::format(": a 7 would cost {} of them", due) : ""),
                due > 0);
    const std::optional<Hand>& hand = context.hands[seat];
    draw_figure(context, row.column(1, 4, 2), Mark::development, player.development_count, color::text,
                counted(player.development_count, theme.deck + " card") +
                    (hand && !hand->developments.empty() ? ": " + describe(theme, hand->developments) : ""));

    const auto contest = [&](int at, Mark mark, int count, const std::string& what, Award award, Seat holder,
                             int least) {
        const Rect cell = row.column(at, 4, 2);
        if (holder == seat)
            ui::fill(context.kit, Rect{cell.x - 3, cell.y - 2, cell.width - 1, cell.height + 4},
                     color::accent, 7);
        draw_figure(context, cell, mark, count, holder == seat ? color::ink : color::text,
                    holder == seat ? fmt::format("{}. Holds the {}, worth {} points.", what,
                                                 theme.awards[award], award_points)
                                   : fmt::format("{}. The most, from {} up, takes the {} and {} points.",
                                                 what, least, theme.awards[award], award_points));
    };
    contest(2, Mark::knight, player.knights,
            counted(player.knights, theme.cards[Development::knight].name) + " played", Award::largest_army,
            context.shown.largest_army, smallest_largest_army);
    contest(3, Mark::road, player.road_length, counted(player.road_length, "road") + " in a row",
            Award::longest_road, context.shown.longest_road, shortest_longest_road);
}

struct Supply {
    Mark mark;
    int count;
    std::string words;
};

std::array<Supply, 3> pieces_left(const PanelContext& context, Seat seat) {
    const Player& player = context.shown.players[seat];
    const Supplies& supplies = context.game.rules.supplies;
    const auto left = [](Mark mark, int count, const char* noun, const char* plural) {
        return Supply{mark, count, counted(count, noun, plural)};
    };
    return {left(Mark::road, supplies.roads - player.roads.size(), "road", ""),
            left(Mark::settlement, supplies.settlements - player.settlements.size(), "settlement", ""),
            left(Mark::city, supplies.cities - player.cities.size(), "city", "cities")};
}

void explain_pieces_left(PanelContext& context, Rect rect, Seat seat) {
    std::vector<std::string> kinds;
    for (const Supply& supply : pieces_left(context, seat)) kinds.push_back(supply.words);
    ui::explain(context.kit, rect, listed_text(kinds) + " left to build");
}

void draw_pieces_left(PanelContext& context, Rect row, Seat seat) {
    const ui::Color ink = ui::mix(scene::seat_color(context.game.seating[seat].color), color::muted, 0.25F);
    for (const auto& [mark, count, words] : pieces_left(context, seat))
        draw_figure(context, row.cut_left(mark == Mark::road ? 43 : 35), mark, count, ink,
                    words + " left to build");

    const Developments held = context.hands[seat].value_or(Hand{}).developments;
    const float pitch = std::min(17.0F, row.width / static_cast<float>(held.size() + 1));
    for (int at = 0; at < held.size(); ++at) {
        const Rect card{row.right() - 15 - pitch * static_cast<float>(at), row.y - 2, 15, 15 * card_aspect};
        ui::picture(context.kit, card, context.pictures.development_cards[held.nth(at)]);
        if (ui::hovering(context.kit, card))
            ui::tooltip(context.kit, context.game.theme.cards[held.nth(at)].name);
    }
}

void draw_hand(PanelContext& context, Rect row, Seat seat) {
    if (const std::optional<Hand>& hand = context.hands[seat]) {
        for (const Resource resource : resources)
            draw_tally(context, row.column(static_cast<int>(resource), kind_count, 0), resource,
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
    ui::explain(context.kit, rect,
                fmt::format("{}{}. The first to have {} on their own turn wins.", counted(all, "point"),
                            all > open ? fmt::format(", of which rivals see {}", open) : "", goal));
    ui::text(context.kit, rect.cut_top(rect.height - 15), std::to_string(all),
             {Font::figure, all + 2 >= goal ? color::accent : color::text, Align::right});
    ui::text(context.kit, rect, fmt::format("of {}", goal), {Font::caption, color::muted, Align::right});
}

/// A discard or an answer can fall to someone whose turn it is not.
Seat acting_seat(const PublicState& shown) {
    if (shown.winner != Seat::none) return shown.winner;
    const bool out_of_turn = shown.prompt() == Prompt::discard || shown.prompt() == Prompt::trade;
    return out_of_turn ? shown.tasks.back().seat : shown.turn;
}

void draw_seat(PanelContext& context, Rect card, Seat seat) {
    const SeatSetup& person = context.game.seating[seat];
    const bool tight = card.height < least_height_with_pieces;
    auto [score, inside] = scene::draw_seat_card(
        context.kit, context.stage.assets(), card, person,
        {.status = context.shown.winner == seat ? fmt::format("{} Winner", ui::icon::trophy.glyph)
                                                : label_of(person.controller),
         .acting = seat == acting_seat(context.shown),
         .score_width = score_width,
         .tight = tight});
    if (ui::hovering(context.kit, card)) context.marks.picked_out = seat;
    draw_score(context, score, seat);
    draw_counts(context, inside.cut_top(22, tight ? 4 : 7), seat);
    if (tight) {
        explain_pieces_left(context, {inside.x, score.y, score.x - inside.x, score.height}, seat);
    } else {
        draw_pieces_left(context, inside.cut_top(18, 7), seat);
    }
    draw_hand(context, inside.cut_top(24), seat);
}

void draw_bank(PanelContext& context, Rect card) {
    const PublicState& shown = context.shown;
    Rect inside = scene::draw_bank_card(context.kit, card,
                                        shown.opening ? "Opening" : fmt::format("Round {}", shown.round));
    draw_figure(context, {card.x + 86, card.y + 10, 46, 18}, Mark::development, shown.deck_size, color::muted,
                counted(shown.deck_size, context.game.theme.deck + " card") + " left to buy");
    inside = inside.cut_bottom(24);
    ui::explain(context.kit, inside, "The bank holds " + describe(shown.bank) + ".");
    for (const Resource resource : resources)
        draw_tally(context, inside.column(static_cast<int>(resource), kind_count, 0), resource,
                   shown.bank[resource]);
}

}  // namespace

void draw_seats(PanelContext& context, const scene::SeatColumn& column) {
    draw_bank(context, column.card(Seat::none));
    for (const Seat seat : context.shown.everyone()) draw_seat(context, column.card(seat), seat);
}

}  // namespace parlor::catan
