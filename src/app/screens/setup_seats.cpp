#include "app/screens/setup_seats.hpp"

#include <fmt/core.h>

#include "app/player_names.hpp"
#include "scene/seat_look.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Rect;
using ui::Tone;
using Seats = std::vector<SeatSetup>;

constexpr float tallest_seat_card = 160;

constexpr std::array<Phrase, color_names.size()> color_labels{
    phrase("Orange"), phrase("Sky blue"), phrase("Green"), phrase("Pink"), phrase("Yellow"), phrase("Red")};
constexpr std::array<Phrase, token_names.size()> token_labels{
    phrase("Lighthouse"), phrase("Sailboat"), phrase("Teapot"), phrase("Owl"),
    phrase("Whale"),      phrase("Anchor"),   phrase("Bell"),   phrase("Acorn")};
static_assert(!color_labels.back().empty() && !token_labels.back().empty());

bool is_taken(const Seats& seats, int SeatSetup::* trait, int value) {
    return std::ranges::find(seats, value, trait) != seats.end();
}

/// The next of `count` values, going round by `step`, that no seat has.
int next_free(const Seats& seats, int SeatSetup::* trait, int from, int step, int count) {
    int value = from;
    do {
        value = (value + step + count) % count;
    } while (is_taken(seats, trait, value));
    return value;
}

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

void draw_swatches(ui::Kit& kit, Rect row, const std::string& id, Seats& seats, SeatSetup& seat) {
    for (int color = 0; color < static_cast<int>(color_names.size()); ++color) {
        const Rect swatch = row.cut_left(row.height, 6);
        const ui::Touch touch =
            ui::touch(kit, fmt::format("{}.color.{}", id, color), swatch, color_labels.at(color));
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
                       step < 0 ? ui::icon::previous : ui::icon::next,
                       {Tone::quiet, {}, msg("Another token")})) {
            seat.token = next_free(seats, &SeatSetup::token, seat.token, step, token_names.size());
        }
    }
    ui::text(kit, picker, token_labels.at(seat.token),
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
    const bool remove =
        ui::button(kit, id + ".remove", top.cut_right(34, 6), ui::icon::close,
                   {Tone::quiet, seats.size() > min_seats ? Message{} : msg("A game needs two players."),
                    msg("Remove this player")});
    ui::text_field(kit, id + ".name", top, seat.name, longest_name_bytes);
    scene::choose_controller(kit, id + ".level", card.cut_top(row, spacing), seat.controller);
    draw_swatches(kit, card.cut_top(std::min(card.height, ui::small_height)), id, seats, seat);
    return remove;
}

}  // namespace

void run_seat_list(Context& context, Rect area, NewGame& new_game) {
    Seats& seats = new_game.setup.seats;
    const float height = std::min(tallest_seat_card, area.height / max_seats);
    std::optional<int> leaving;
    for (int at = 0; at < std::ssize(seats); ++at) {
        if (run_seat(context, area.cut_top(height), seats, at)) leaving = at;
    }
    if (seats.size() < max_seats &&
        ui::button(context.kit, "add_seat", area.cut_top(ui::button_height + 24).inset(12),
                   ui::with_icon(ui::icon::plus, msg("Add a player"))))
        seats.push_back(newcomer(context.kit, seats));
    if (!leaving) return;
    seats.erase(seats.begin() + *leaving);
    if (new_game.starter == leaving) new_game.starter.reset();
    if (new_game.starter > leaving) --*new_game.starter;
}

}  // namespace parlor::app
