#include "app/setup/seat_list.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "app/online/icons.hpp"
#include "app/online/lobby/join_dialog.hpp"
#include "app/setup/seat_looks.hpp"
#include "core/spelling.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float seat_list_margin = 14;
constexpr float tallest_seat_card = 150;
/// A shorter card has no row of colours, and its portrait opens a dialog.
constexpr float shortest_full_seat_card = 112;
constexpr float shortest_seat_card = 70;
constexpr float add_seat_height = 48;
constexpr float address_row_height = 38;

/// Two people must differ by more than spelling, since they would share a record.
bool are_namesakes(const SeatSetup& one, const SeatSetup& other) {
    if (one.controller.is_bot() || other.controller.is_bot()) return one.name == other.name;
    return records::person_key(one.name) == records::person_key(other.name);
}

void draw_divider(ui::Kit& kit, Rect below) {
    ui::fill(kit, below.inset(seat_list_margin, 0).cut_top(1), ui::color::line);
}

/// Returns whether it was clicked. A cell that is too narrow for a name has only the seat's symbol.
bool run_starter_cell(ui::Kit& kit, Rect cell, int place, const SeatSetup* seat, const Message& label,
                      bool chosen) {
    const ui::Touch touch = ui::touch(kit, fmt::format("starter.{}", place), cell, label);
    const ui::Color lit = seat != nullptr ? scene::seat_color(seat->color) : ui::color::text;
    ui::fill(kit, cell, chosen ? lit : ui::color::raised.faded(touch.warmth), 7);
    cell = cell.inset(4, 0);
    if (seat != nullptr) {
        const bool has_name = cell.width >= 60;
        ui::shape(kit, (has_name ? cell.cut_left(16, 2) : cell).centre(), has_name ? 5.5F : 8,
                  scene::seat_symbol(seat->color), chosen ? ui::color::ink : lit);
        if (!has_name) return touch.clicked;
    }
    ui::text(kit, cell, label,
             {Font::label, chosen ? ui::color::ink : ui::color::muted,
              seat != nullptr ? ui::Align::left : ui::Align::centre});
    return touch.clicked;
}

}  // namespace

void SeatList::run(Rect area) {
    ui::Kit& kit = context_.kit;
    const bool online = !new_game_.remote.empty();
    const float address = online && context_.settings.use_server ? address_row_height : 0;
    Rect foot = area.cut_bottom(106 + (online ? 8 : 0) + address);
    known_.run_advice(area);
    run_cards(area);
    draw_divider(kit, foot);
    foot = foot.inset(16, 6);
    const Rect dice = online ? foot.cut_bottom(36 + address, 6) : foot.cut_bottom(32, 2);
    run_starter(foot);
    if (online) return run_hosting(dice);
    if (ui::hovering(kit, dice))
        ui::tooltip(kit, msg("People throw their own dice, and enter what they show."));
    ui::toggle(kit, "real_dice", dice, msg("Real dice"), new_game_.setup.real_dice);
}

void SeatList::run_hosting(Rect area) {
    ui::Kit& kit = context_.kit;
    Settings& settings = context_.settings;
    const Rect choice = area.cut_top(ui::small_height, 4);
    if (ui::hovering(kit, choice.column(0, 2, 0)))
        ui::tooltip(kit, msg("For phones and computers on the same network as this one."));
    if (ui::hovering(kit, choice.column(1, 2, 0)))
        ui::tooltip(kit, msg("For friends elsewhere. Your own maps and themes cannot go to a server."));
    const bool has_field = settings.use_server;
    int chosen = settings.use_server ? 1 : 0;
    ui::segmented(kit, "where", choice, {msg("Host it here"), msg("On a server")}, chosen);
    settings.use_server = chosen == 1;
    if (!has_field) return;
    Rect row = area.cut_top(ui::small_height);
    ui::text(kit, row.cut_left(120, ui::gap), msg("Server's address"), {Font::label, ui::color::accent});
    ui::text_field(kit, "server", row, settings.server_address, longest_link_bytes);
}

void SeatList::run_adding(Rect row) {
    ui::Kit& kit = context_.kit;
    std::vector<SeatSetup>& seats = new_game_.setup.seats;
    const bool adds =
        ui::button(kit, "add_seat", row.column(0, 2), ui::with_icon(ui::icon::plus, msg("Add a player")));
    const bool invites =
        ui::button(kit, "add_remote", row.column(1, 2), ui::with_icon(phone_icon, msg("Invite a player")),
                   {.tip = msg("Adds a seat for someone on a phone or another computer.")});
    if (adds || invites) seats.push_back(newcomer(kit, seats));
    if (!invites) return;
    seats.back().controller = human;
    new_game_.remote.insert(seat_at(static_cast<int>(seats.size()) - 1));
}

void SeatList::run_cards(Rect area) {
    std::vector<SeatSetup>& seats = new_game_.setup.seats;
    const bool has_room = seats.size() < max_seats;
    const auto count = static_cast<float>(seats.size());
    const float adding = has_room ? add_seat_height : 0;
    const float height =
        std::clamp(std::floor((area.height - adding) / count), shortest_seat_card, tallest_seat_card);
    std::optional<int> leaving;
    ui::scroll(context_.kit, "seats", area, count * height + adding, false, [&](Rect list) {
        for (int at = 0; at < std::ssize(seats); ++at) {
            if (run_card(list.cut_top(height), at)) leaving = at;
        }
        if (has_room) run_adding(list.inset(seat_list_margin, 0).cut_top(40));
    });
    if (leaving) remove(*leaving);
}

bool SeatList::run_card(Rect card, int at) {
    ui::Kit& kit = context_.kit;
    std::vector<SeatSetup>& seats = new_game_.setup.seats;
    draw_divider(kit, card);
    const bool full = card.height >= shortest_full_seat_card;
    card = card.inset(seat_list_margin, std::max((card.height - (full ? 124 : 74)) / 2, full ? 8.0F : 5.0F));
    if (full) {
        choose_token(context_, card.cut_left(112, 12), seats, at);
    } else {
        run_portrait(card.cut_left(card.height, 12), at);
    }

    constexpr float spacing = 4;
    const float rows = full ? 3 : 2;
    const float row = (card.height + spacing) / rows - spacing;
    Rect top = card.cut_top(row, spacing);
    const Rect cross = top.cut_right(34, 2);
    run_name(top, at);
    const bool leaves =
        ui::button(kit, fmt::format("seat.{}.remove", at), cross, ui::icon::close,
                   {Tone::quiet, seats.size() > min_seats ? Message{} : msg("A game needs two players."),
                    msg("Remove this player")});
    if (scene::choose_controller(kit, fmt::format("seat.{}.level", at), card.cut_top(row, spacing),
                                 seats.at(at).controller))
        new_game_.remote.erase(seat_at(at));
    if (full) choose_color(kit, card.cut_top(std::min(row, ui::small_height)), seats, at);
    return leaves;
}

void SeatList::run_name(Rect row, int at) {
    ui::Kit& kit = context_.kit;
    SeatSetup& seat = new_game_.setup.seats.at(at);
    const Message label = msg("On a phone or another computer");
    const Rect button = row.cut_right(34, 6);
    if (is_remote(at)) {
        ui::text_in_one_or_two_lines(kit, row, label, {Font::label, ui::color::accent});
    } else {
        const Rect list = known_.has_list() ? row.cut_right(34, 6) : Rect{};
        if (ui::text_field(kit, fmt::format("seat.{}.name", at), row, seat.name, longest_name_bytes))
            known_.follow_name(at);
        if (known_.has_list()) known_.offer_list(list, at);
    }
    const ui::Touch touch = ui::touch(kit, fmt::format("seat.{}.remote", at), button, label);
    if (touch.hovered) ui::tooltip(kit, is_remote(at) ? msg("Play at this screen instead") : label);
    if (touch.clicked) {
        is_remote(at) ? new_game_.remote.erase(seat_at(at)) : new_game_.remote.insert(seat_at(at));
        seat.controller = human;
    }
    const ui::Color rest = is_remote(at) ? ui::color::accent : ui::color::raised;
    ui::fill(kit, button, ui::mix(rest, ui::color::text, 0.16F * touch.warmth), 8);
    ui::text(kit, button, phone_icon,
             {Font::heading, is_remote(at) ? ui::color::ink : ui::color::text, ui::Align::centre});
}

Message SeatList::name_of(int at) const {
    return is_remote(at) ? msg("Guest") : verbatim(new_game_.setup.seats.at(at).name);
}

void SeatList::run_portrait(Rect rect, int at) {
    scene::draw_avatar(context_.kit, context_.stage.assets(), rect, new_game_.setup.seats.at(at));
    if (offer_looks(context_.kit, rect, at)) dressing_ = at;
}

void SeatList::run_starter(Rect area) {
    ui::Kit& kit = context_.kit;
    const std::vector<SeatSetup>& seats = new_game_.setup.seats;
    std::optional<int>& starter = new_game_.starter;
    const Rect heading = area.cut_top(24);
    ui::text(kit, heading.column(0, 2), msg("Who starts"), {Font::label, ui::color::accent});
    ui::text(kit, heading.column(1, 2),
             starter                    ? name_of(*starter)
             : new_game_.remote.empty() ? msg("The highest throw")
                                        : msg("Chance decides"),
             {Font::caption, ui::color::muted, ui::Align::right});
    ui::fill(kit, area, ui::color::well, 9);
    area = area.inset(3);
    if (run_starter_cell(kit, area.cut_left(76), 0, nullptr,
                         new_game_.remote.empty() ? msg("Roll-off") : msg_in("who starts", "Random"),
                         !starter))
        starter.reset();
    const auto count = static_cast<int>(seats.size());
    for (int at = 0; at < count; ++at) {
        if (run_starter_cell(kit, area.column(at, count, 0), at + 1, &seats[at], name_of(at), starter == at))
            starter = at;
    }
}

void SeatList::remove(int at) {
    new_game_.setup.seats.erase(new_game_.setup.seats.begin() + at);
    if (new_game_.starter == at) new_game_.starter.reset();
    if (new_game_.starter > at) --*new_game_.starter;
    for (const Seat seat : std::exchange(new_game_.remote, {})) {
        if (index(seat) != at) new_game_.remote.insert(index(seat) > at ? seat_at(index(seat) - 1) : seat);
    }
}

void SeatList::run_dialog() {
    if (dressing_ && !run_looks_dialog(context_, new_game_.setup.seats, *dressing_)) dressing_.reset();
    known_.run_dialog();
}

Message SeatList::refusal() const {
    // A guest brings their own name.
    std::vector<SeatSetup> seats;
    for (const Seat seat : new_game_.setup.everyone() - new_game_.remote)
        seats.push_back(new_game_.setup[seat]);
    for (const SeatSetup& seat : seats) {
        if (trimmed(seat.name).empty()) return msg("Every player needs a name.");
        if (!ui::can_draw(context_.kit, seat.name))
            return msg("No font on this computer has some of the letters in {name}.", {{"name", seat.name}});
        if (std::ranges::count_if(seats, [&](const SeatSetup& other) { return are_namesakes(seat, other); }) >
            1)
            return msg("Two players are called {name}.", {{"name", seat.name}});
    }
    return {};
}

}  // namespace parlor::app
