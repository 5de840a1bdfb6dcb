#include "app/setup/seat_looks.hpp"

#include <fmt/core.h>

#include "app/player_names.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

using ui::Rect;
using ui::Tone;
using Seats = std::vector<SeatSetup>;

constexpr std::array<Phrase, color_names.size()> color_labels{
    phrase("Orange"), phrase("Sky blue"), phrase("Green"), phrase("Pink"), phrase("Yellow"), phrase("Red")};
constexpr std::array<Phrase, token_names.size()> token_labels{
    phrase("Lighthouse"), phrase("Sailboat"), phrase("Teapot"), phrase("Owl"),
    phrase("Whale"),      phrase("Anchor"),   phrase("Bell"),   phrase("Acorn")};
static_assert(!color_labels.back().empty() && !token_labels.back().empty());

/// The next of `count` values, going round by `step`, that no seat has.
int next_free(const Seats& seats, int SeatSetup::* trait, int from, int step, int count) {
    int value = from;
    do {
        value = (value + step + count) % count;
    } while (std::ranges::find(seats, value, trait) != seats.end());
    return value;
}

/// Taking a colour or a token that is in use swaps the two.
void take_look(Seats& seats, SeatSetup& seat, int SeatSetup::* trait, int value) {
    if (const auto holder = std::ranges::find(seats, value, trait); holder != seats.end())
        (*holder).*trait = seat.*trait;
    seat.*trait = value;
}

void offer_token(Context& context, Rect cell, Seats& seats, int at, int token) {
    ui::Kit& kit = context.kit;
    const ui::Touch touch =
        ui::touch(kit, fmt::format("seat.{}.token.{}", at, token), cell, token_labels.at(token));
    if (touch.clicked) take_look(seats, seats.at(at), &SeatSetup::token, token);
    ui::fill(kit, cell, ui::mix(ui::color::well, ui::color::raised, touch.warmth), 10);
    if (seats.at(at).token == token) ui::outline(kit, cell, ui::color::accent, 10, 2);
    cell = cell.inset(6);
    ui::text(kit, cell.cut_bottom(18, 2), token_labels.at(token),
             {ui::Font::caption, ui::color::text, ui::Align::centre});
    const Rect portrait = Rect::around(cell.centre(), cell.height, cell.height);
    if (const auto holder = std::ranges::find(seats, token, &SeatSetup::token); holder != seats.end()) {
        scene::draw_avatar(kit, context.stage.assets(), portrait, *holder);
    } else {
        ui::picture(kit, portrait.inset(0.14F * portrait.width),
                    scene::token_portrait(context.stage.assets(), token));
    }
}

}  // namespace

SeatSetup newcomer(const ui::Kit& kit, const Seats& seats) {
    const Seats usual =
        with_default_names(kit, default_seats(std::vector<Controller>(max_seats, Level::medium)));
    SeatSetup seat = *std::ranges::find_if(usual, [&](const SeatSetup& candidate) {
        return std::ranges::find(seats, candidate.name, &SeatSetup::name) == seats.end();
    });
    seat.color = next_free(seats, &SeatSetup::color, seat.color - 1, 1, color_names.size());
    seat.token = next_free(seats, &SeatSetup::token, seat.token - 1, 1, token_names.size());
    return seat;
}

void wear_look(Seats& seats, int at, const SeatSetup& look, SeatSet keeping) {
    for (int SeatSetup::* trait : {&SeatSetup::color, &SeatSetup::token}) {
        const auto holder = std::ranges::find(seats, look.*trait, trait);
        if (holder == seats.end() || !keeping.contains(seat_at(static_cast<int>(holder - seats.begin()))))
            take_look(seats, seats.at(at), trait, look.*trait);
    }
}

void choose_color(ui::Kit& kit, Rect row, Seats& seats, int at) {
    SeatSetup& seat = seats.at(at);
    for (int color = 0; color < static_cast<int>(color_names.size()); ++color) {
        const Rect swatch = row.cut_left(row.height, 6);
        const ui::Touch touch =
            ui::touch(kit, fmt::format("seat.{}.color.{}", at, color), swatch, color_labels.at(color));
        if (touch.clicked) take_look(seats, seat, &SeatSetup::color, color);
        const ui::Color hue = scene::seat_color(color);
        const bool chosen = seat.color == color;
        ui::fill(kit, swatch, chosen ? hue : ui::mix(ui::color::well, ui::color::raised, touch.warmth), 9);
        ui::shape(kit, swatch.centre(), 8, scene::seat_symbol(color), chosen ? ui::color::ink : hue);
    }
}

void choose_token(Context& context, Rect area, Seats& seats, int at) {
    ui::Kit& kit = context.kit;
    SeatSetup& seat = seats.at(at);
    Rect picker = area.cut_bottom(28, 4);
    const float size = std::min(area.height, 90.0F);
    scene::draw_avatar(kit, context.stage.assets(), Rect::around(area.centre(), size, size), seat);
    for (const int step : {-1, 1}) {
        const Rect arrow = step < 0 ? picker.cut_left(18) : picker.cut_right(18);
        if (ui::button(kit, fmt::format("seat.{}.token.{}", at, step < 0 ? "less" : "more"), arrow,
                       step < 0 ? ui::icon::previous : ui::icon::next,
                       {Tone::quiet, {}, msg("Another token")})) {
            seat.token = next_free(seats, &SeatSetup::token, seat.token, step, token_names.size());
        }
    }
    ui::text(kit, picker, token_labels.at(seat.token),
             {ui::Font::caption, ui::color::text, ui::Align::centre});
}

bool offer_looks(ui::Kit& kit, Rect portrait, int at) {
    const Message label = msg("Choose a token and a colour");
    const ui::Touch touch = ui::touch(kit, fmt::format("seat.{}.looks", at), portrait, label);
    if (touch.hovered) ui::tooltip(kit, label);
    const Rect badge{portrait.x, portrait.bottom() - 20, 20, 20};
    ui::fill(kit, badge, ui::mix(ui::color::raised, ui::color::accent, touch.warmth), 10);
    ui::text(kit, badge, ui::icon::pencil,
             {ui::Font::caption, ui::mix(ui::color::text, ui::color::ink, touch.warmth), ui::Align::centre});
    return touch.clicked;
}

bool run_looks_dialog(Context& context, Seats& seats, int at) {
    constexpr int across = 4;
    constexpr float swatches_width = color_names.size() * (ui::button_height + 6) - 6;
    ui::Kit& kit = context.kit;
    Rect inside = ui::dialog(kit, msg("Token and colour"), 500, 452);
    ui::text(kit, inside.cut_top(22, ui::gap), verbatim(seats.at(at).name),
             {ui::Font::strong, ui::color::accent, ui::Align::centre});
    Rect row;
    for (int token = 0; token < static_cast<int>(token_names.size()); ++token) {
        if (token % across == 0) row = inside.cut_top(100, ui::gap);
        offer_token(context, row.column(token % across, across), seats, at, token);
    }
    choose_color(kit, Rect::around(inside.cut_top(52).centre(), swatches_width, ui::button_height), seats,
                 at);
    return !ui::button(kit, "looks.done", inside.cut_bottom(ui::button_height), msg("Done"),
                       {Tone::primary}) &&
           !ui::take_key(kit, ui::Key::escape);
}

}  // namespace parlor::app
