#include "app/screens/setup_seats.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/seat_look.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Rect;
using ui::Tone;
using Seats = std::vector<SeatSetup>;

constexpr float seat_height = 160;

bool taken(const Seats& seats, int SeatSetup::* trait, int value) {
    return std::ranges::find(seats, value, trait) != seats.end();
}

/// The next of `count` values, going round by `step`, that no seat has.
int next_free(const Seats& seats, int SeatSetup::* trait, int from, int step, int count) {
    int value = from;
    do {
        value = (value + step + count) % count;
    } while (taken(seats, trait, value));
    return value;
}

SeatSetup newcomer(const Seats& seats) {
    const Seats usual = default_seats(std::vector<Controller>(max_seats, Level::medium));
    SeatSetup seat = *std::ranges::find_if(usual, [&](const SeatSetup& candidate) {
        return std::ranges::find(seats, candidate.name, &SeatSetup::name) == seats.end();
    });
    seat.color = next_free(seats, &SeatSetup::color, seat.color - 1, 1, color_names.size());
    seat.token = next_free(seats, &SeatSetup::token, seat.token - 1, 1, token_names.size());
    return seat;
}

void draw_swatches(ui::Kit& kit, Rect row, const std::string& id, Seats& seats, SeatSetup& seat) {
    for (int color = 0; color < static_cast<int>(color_names.size()); ++color) {
        const Rect swatch = row.cut_left(row.height, 6);
        const ui::Touch touch =
            ui::touch(kit, fmt::format("{}.color.{}", id, color), swatch, color_names.at(color));
        if (touch.clicked) {
            // Taking a colour that is in use swaps the two.
            if (const auto holder = std::ranges::find(seats, color, &SeatSetup::color); holder != seats.end())
                holder->color = seat.color;
            seat.color = color;
        }
        const ui::Color hue = scene::seat_color(color);
        const bool chosen = seat.color == color;
        ui::fill(kit, swatch, chosen ? hue : ui::mix(ui::color::well, ui::color::raised, touch.warmth), 9);
        ui::shape(kit, swatch.centre(), 8, scene::seat_symbol(color), chosen ? ui::color::ink : hue);
    }
}

void choose_token(Context& context, Rect area, const std::string& id, const Seats& seats, SeatSetup& seat) {
    ui::Kit& kit = context.kit;
    Rect picker = area.cut_bottom(28, 4);
    const float size = std::min(area.height, 90.0F);
    scene::draw_avatar(kit, context.stage.assets(), Rect::around(area.centre(), size, size), seat);
    for (const int step : {-1, 1}) {
        const Rect arrow = step < 0 ? picker.cut_left(18) : picker.cut_right(18);
        if (ui::button(kit, id + (step < 0 ? ".token.less" : ".token.more"), arrow,
                       step < 0 ? ui::icon::previous : ui::icon::next, {Tone::quiet, "", "Another token"})) {
            seat.token = next_free(seats, &SeatSetup::token, seat.token, step, token_names.size());
        }
    }
    ui::text(kit, picker, capitalised(token_names.at(seat.token)),
             {ui::Font::caption, ui::color::text, ui::Align::centre});
}

/// Returns whether the seat is to be removed.
bool run_seat(Context& context, Rect card, Seats& seats, int at) {
    ui::Kit& kit = context.kit;
    SeatSetup& seat = seats.at(at);
    const std::string id = fmt::format("seat.{}", at);
    ui::fill(kit, card.inset(14, 0).cut_top(1), ui::color::line);
    const bool tight = card.height < 140;
    card = card.inset(14, tight ? 8 : (card.height - 124) / 2);
    choose_token(context, card.cut_left(112, 12), id, seats, seat);

    const float spacing = tight ? 4 : ui::gap;
    const float row = (card.height - 2 * spacing) / 3;
    Rect top = card.cut_top(row + 2, spacing);
    const bool remove = ui::button(
        kit, id + ".remove", top.cut_right(34, 6), ui::icon::close,
        {Tone::quiet, seats.size() > min_seats ? "" : "A game needs two players.", "Remove this player"});
    ui::text_field(kit, id + ".name", top, seat.name, longest_name_bytes);
    scene::choose_controller(kit, id + ".level", card.cut_top(row, spacing), seat.controller);
    draw_swatches(kit, card.cut_top(std::min(card.height, ui::small_height)), id, seats, seat);
    return remove;
}

}  // namespace

void run_seat_list(Context& context, Rect area, Plan& plan) {
    Seats& seats = plan.setup.seats;
    const float height = std::min(seat_height, area.height / max_seats);
    std::optional<int> leaving;
    for (int at = 0; at < std::ssize(seats); ++at) {
        if (run_seat(context, area.cut_top(height), seats, at)) leaving = at;
    }
    if (seats.size() < max_seats &&
        ui::button(context.kit, "add_seat", area.cut_top(ui::button_height + 24).inset(12),
                   fmt::format("{}  Add a player", ui::icon::plus.glyph)))
        seats.push_back(newcomer(seats));
    if (!leaving) return;
    seats.erase(seats.begin() + *leaving);
    if (plan.starter == leaving) plan.starter.reset();
    if (plan.starter > leaving) --*plan.starter;
}

}  // namespace parlor::app
