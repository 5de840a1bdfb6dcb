#include "app/online/online_players.hpp"

#include <fmt/core.h>

#include "app/dialogs/players_dialog.hpp"
#include "app/online/attendance.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr float person_height = 44;
constexpr float person_margin = 6;
constexpr float person_row_height = person_height + 2 * person_margin;
constexpr float own_switches_height = 36;
constexpr float seat_button_width = 100;
constexpr float seat_levels_width = 340;

/// One frame of the dialog's list.
struct PlayerList {
    Context& context;
    guest::Guest& guest;
    scene::TableControls& table;
    std::optional<int>& removing;
    const online::RoomInfo room = *guest.room();
    const bool directs = refusal_to_direct(guest).empty();

    Message standing_of(const online::Person& person, bool stood_in) const {
        if (stood_in) return person.connected ? msg("A bot stands in") : msg("Away, and a bot stands in");
        if (!person.connected) return msg_in("player", "Away");
        if (person.id == room.you)
            return person.host ? msg("At this screen, and hosting") : msg("At this screen");
        if (person.host) return msg("Hosting the table");
        return person.seats.empty() ? msg("Watching") : msg("Connected");
    }

    Rect begin_row(Rect& list) const {
        const Rect row = list.cut_top(person_row_height);
        ui::fill(context.kit, {row.x, row.y, row.width, 1}, ui::color::line);
        return row.inset(0, person_margin);
    }

    void draw_name(Rect rect, const std::string& name, const Message& standing) const {
        ui::text(context.kit, rect.cut_top(26),
                 ui::fitted(context.kit, verbatim(name), rect.width, Font::heading), {Font::heading});
        ui::text(context.kit, rect, standing, {Font::caption, ui::color::muted});
    }

    bool side_button(Rect& row, const std::string& id, const Message& label,
                     const ui::ButtonStyle& style) const {
        const Rect cell = row.cut_right(seat_button_width, ui::gap);
        return ui::button(context.kit, id, Rect::around(cell.centre(), cell.width, ui::small_height), label,
                          style);
    }

    void run_remove_button(Rect& row, const std::string& id, const online::Person& person) const {
        if (directs && person.id != room.you && side_button(row, id, msg("Remove"), {ui::Tone::danger}))
            removing = person.id;
    }

    void run_held_seat(Rect& row, const std::string& prefix, Seat seat, const online::Person& holder) const {
        if (!directs) return;
        Rect last = row.cut_right(seat_button_width, ui::gap);
        run_remove_button(last, prefix + "remove", holder);
        if (side_button(row, prefix + "open", msg("Open the seat"),
                        {.tip = msg("Anyone at the table, or with its invitation, can then take it.")}))
            guest.give_seat(seat, human);
        if (side_button(row, prefix + "bot", msg("Give to a bot"),
                        {.tip = msg("Its player stays to watch.")}))
            guest.give_seat(seat, Level::medium);
    }

    void run_free_seat(Rect& row, const std::string& prefix, Seat seat) const {
        Controller controller = room.setup[seat].controller;
        if (directs &&
            scene::choose_controller(context.kit, prefix + "level",
                                     row.cut_right(seat_levels_width, ui::gap).inset(0, 5), controller))
            guest.give_seat(seat, controller);
        if (room.open_seats().contains(seat) && own_seats(guest).empty() &&
            side_button(row, prefix + "sit", msg("Take the seat"), {.refusal = refusal_to_ask(guest)}))
            take_open_seat(guest, seat);
    }

    void run_seat(Rect& list, Seat seat) const {
        const SeatSetup& setup = room.setup[seat];
        const online::Person* holder = room.holder(seat);
        const std::string prefix = fmt::format("player.{}.", index(seat));
        Rect row = begin_row(list);
        scene::draw_avatar(context.kit, context.stage.assets(), row.cut_left(person_height, ui::padding),
                           setup);
        holder != nullptr ? run_held_seat(row, prefix, seat, *holder) : run_free_seat(row, prefix, seat);
        draw_name(row, setup.name,
                  holder != nullptr           ? standing_of(*holder, room.stand_ins.contains(seat))
                  : setup.controller.is_bot() ? label_of(setup.controller)
                                              : msg("Open seat"));
        if (!table.status().seating.local.contains(seat)) return;
        Rect switches = list.cut_top(own_switches_height);
        switches.cut_left(person_height + ui::padding);
        run_own_switches(context.kit, switches.cut_top(switches.height - person_margin), table, seat);
    }

    void run_watcher(Rect& list, const online::Person& person) const {
        Rect row = begin_row(list);
        ui::text(context.kit, row.cut_left(person_height, ui::padding), ui::icon::eye,
                 {Font::heading, ui::color::muted, ui::Align::centre});
        run_remove_button(row, fmt::format("watcher.{}.remove", person.id), person);
        draw_name(row, person.name, standing_of(person, false));
    }
};

void ask_to_remove(ui::Kit& kit, guest::Guest& guest, std::optional<int>& removing,
                   const online::Person& person) {
    const Argument player{"player", ui::fitted(kit, verbatim(person.name), 160, Font::title)};
    const std::optional<bool> answer =
        ui::confirm(kit, {msg("Remove {player}?", {player}),
                          sentences({person.seats.empty() ? Message{} : msg("A bot takes their seat."),
                                     msg("Lock the table too, if they should not join again.")}),
                          msg("Remove")});
    if (answer == true) guest.remove(person.id);
    if (answer) removing.reset();
}

}  // namespace

bool run_online_players(Context& context, guest::Guest& guest, scene::TableControls& table,
                        std::optional<int>& removing) {
    ui::Kit& kit = context.kit;
    const PlayerList players{context, guest, table, removing};
    const online::RoomInfo& room = players.room;
    if (const online::Person* person = room.person(removing.value_or(0)); person != nullptr) {
        ask_to_remove(kit, guest, removing, *person);
        return true;
    }
    const auto watches = [](const online::Person& person) { return person.seats.empty(); };
    const std::vector<Switch> shared = table.switches(Seat::none);
    const auto rows = room.setup.everyone().size() + std::ranges::count_if(room.people, watches);
    const auto switch_rows = table.status().seating.local.size() + std::ssize(shared);
    const float height =
        person_row_height * static_cast<float>(rows) + own_switches_height * static_cast<float>(switch_rows);
    Rect inside = ui::dialog(kit, msg("Players"), 780, height + 148);
    const Rect last = inside.cut_bottom(ui::button_height, ui::gap);
    ui::scroll(kit, "players", inside, height, false, [&](Rect list) {
        for (const Switch& each : shared)
            run_table_switch(kit, list.cut_top(own_switches_height - person_margin, person_margin), table,
                             each);
        for (const Seat seat : room.setup.everyone()) players.run_seat(list, seat);
        for (const online::Person& person : room.people) {
            if (watches(person)) players.run_watcher(list, person);
        }
    });
    return !ui::button(kit, "done", last, msg("Done"), {ui::Tone::primary}) &&
           !ui::take_key(kit, ui::Key::escape);
}

}  // namespace parlor::app
