// The tab with the heat map's legend and the places that earned most.

#include <algorithm>
#include <functional>

#include "review/panel/chart.hpp"
#include "review/panel/figures.hpp"
#include "review/panel/heat_map.hpp"
#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr float place_row_height = 32;

Message text_of(const TabContext& context, std::int64_t amount) {
    return amount_text(context.story.wording, static_cast<double>(amount));
}

void draw_legend(const TabContext& context, Rect room) {
    constexpr int pieces = 4;
    ui::Kit& kit = context.kit;
    const Rect strip = room.cut_top(12, 4);
    for (int at = 0; at < pieces; ++at) {
        const Rect piece = strip.column(at, pieces, 0);
        ui::fill(kit, piece, heat_color((at + 1.F) / pieces));
        ui::fade_right(kit, piece, heat_color(static_cast<float>(at) / pieces));
    }
    const std::int64_t most = most_earned(context.story.heat);
    ui::text(kit, room, text_of(context, 0), {Font::caption, ui::color::muted});
    if (most >= 10)
        ui::text(kit, room, text_of(context, most / 2), {Font::caption, ui::color::muted, ui::Align::centre});
    ui::text(kit, room, text_of(context, most), {Font::caption, ui::color::muted, ui::Align::right});
}

Message earnings_of(const TabContext& context, const Place& place) {
    std::vector<Message> shares;
    for (const Seat seat : context.setup.everyone()) {
        if (place.earned[seat] == 0) continue;
        // Translators: This is one of the {shares} in "{place} has earned {shares}."
        shares.push_back(msg("{amount} for {player}", {{"amount", text_of(context, place.earned[seat])},
                                                       {"player", context.setup[seat].name}}));
    }
    if (shares.empty()) return msg("{place} has earned nothing.", {{"place", place.name}});
    return msg("{place} has earned {shares}.", {{"place", place.name}, {"shares", listed(shares)}});
}

/// The bar is split by who earned it.
void draw_place(const TabContext& context, Rect row, const Place& place) {
    ui::Kit& kit = context.kit;
    const auto most = static_cast<float>(most_earned(context.story.heat));
    ui::fill(kit, Rect::around(row.cut_left(14, 10).centre(), 14, 14), heat_color(place.total() / most), 4);
    const Rect name = row.cut_left(132, 8);
    ui::text(kit, name, ui::fitted(kit, place.name, name.width, Font::body));
    const float widest =
        ui::text_width(kit, text_of(context, most_earned(context.story.heat)), Font::strong) + 8;
    ui::text(kit, row.cut_right(widest, 8), text_of(context, place.total()),
             {Font::strong, ui::color::text, ui::Align::right});

    Rect bar = Rect::around(row.centre(), row.width, 18);
    for (const Seat seat : context.setup.everyone()) {
        if (place.earned[seat] == 0) continue;
        const Rect part = bar.cut_left(std::max(row.width * place.earned[seat] / most - 2, 2.F), 2);
        const int color = context.setup[seat].color;
        ui::fill(kit, part, scene::seat_color(color), 3);
        Rect inside = part;
        if (part.width < 13) continue;
        ui::shape(kit, inside.cut_left(std::min(part.width, 18.F)).centre(), 4.5F, scene::seat_symbol(color),
                  ui::color::ink);
        const Message share = text_of(context, place.earned[seat]);
        if (place.earned[seat] < place.total() && ui::text_width(kit, share, Font::label) + 4 < inside.width)
            ui::text(kit, inside, share, {Font::label, ui::color::ink});
    }
}

}  // namespace

std::optional<int> run_board(const TabContext& context, Rect room) {
    ui::Kit& kit = context.kit;
    const Heat& heat = context.story.heat;
    const Rect totals = room.cut_top(58, 8);
    for (const Seat seat : context.setup.everyone())
        ui::text(kit, draw_seat_card(context, totals, seat),
                 text_of(context, context.story.luck.gained[seat].actual), {Font::heading});
    draw_heading(kit, room.cut_top(28, 4), context.story.wording.gained, context.story.wording.heat);
    draw_legend(context, room.cut_top(34, 8));

    std::vector<int> earners;
    for (int at = 0; at < std::ssize(heat.places); ++at) {
        if (heat.places[at].total() > 0) earners.push_back(at);
    }
    std::ranges::stable_sort(earners, std::greater{}, [&](int at) { return heat.places[at].total(); });
    if (earners.empty())
        ui::text(kit, room, msg("Nothing has been earned yet."),
                 {Font::body, ui::color::muted, ui::Align::centre});

    const ui::TablePointer& pointer = ui::table_pointer(kit);
    std::optional<int> lit;
    if (pointer.present && !pointer.dragging) lit = place_at(context.stage.camera(), heat, pointer.pixel);
    if (lit && !heat.places[*lit].can_earn) lit.reset();
    if (lit) ui::tooltip(kit, earnings_of(context, heat.places[*lit]));
    ui::scroll(kit, "review.places", room, place_row_height * static_cast<float>(earners.size()), false,
               [&](Rect list) {
                   for (const int at : earners) {
                       const Rect row = list.cut_top(place_row_height);
                       if (ui::hovering(kit, row)) lit = at;
                       if (lit == at) ui::fill(kit, row, ui::color::raised, 8);
                       draw_place(context, row.inset(8, 0), heat.places[at]);
                   }
               });
    return lit;
}

}  // namespace parlor::review
