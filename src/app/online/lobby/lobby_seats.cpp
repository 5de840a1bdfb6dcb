#include "app/online/lobby/lobby_seats.hpp"

#include <fmt/core.h>

#include "app/dialogs/name_dialog.hpp"
#include "app/setup/seat_looks.hpp"
#include "records/keeper.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float lobby_seat_height = 64;
constexpr float lobby_adding_height = 48;
constexpr float lobby_watcher_height = 32;
constexpr float lobby_margin = 16;

struct SeatState {
    Message text;
    ui::Color color = ui::color::muted;
};

SeatState state_of_seat(const online::RoomInfo& room, Seat seat) {
    const online::Person* holder = room.holder(seat);
    if (room.setup[seat].controller.is_bot()) return {label_of(room.setup[seat].controller)};
    if (holder == nullptr) return {msg("Waiting for a player")};
    if (!holder->connected) return {ui::with_icon(ui::icon::warning, msg("Not connected")), ui::color::loss};
    if (holder->host) return {ui::with_icon(ui::icon::star, msg("Host")), ui::color::accent};
    if (holder->ready) return {ui::with_icon(ui::icon::check, msg("Ready")), ui::color::gain};
    return {ui::with_icon(ui::icon::hourglass, msg("Not ready yet"))};
}

}  // namespace

LobbySeats::LobbySeats(Context& context, guest::Guest& guest) : context_(context), guest_(guest) {
    // The host's own people chose their looks on the setup screen.
    for (const Seat seat : is_host() ? own_seats(guest_) : SeatSet{})
        greeted_.insert(room().setup[seat].name);
}

void LobbySeats::greet(Seat seat) {
    const SeatSetup& sitter = room().setup[seat];
    if (greeted_.contains(sitter.name) || room().holder(seat)->ready) return;
    const std::shared_ptr<const records::Records> known = context_.records.records();
    const records::Person* person = records::find_person(known->people, sitter.name);
    if (person == nullptr) return;
    greeted_.insert(sitter.name);
    std::vector<SeatSetup> seats = room().setup.seats;
    wear_look(seats, index(seat), person->look, room().setup.humans() - room().open_seats());
    if (seats.at(index(seat)) != sitter) guest_.change_look(seat, seats.at(index(seat)));
}

std::vector<const online::Person*> LobbySeats::watchers() const {
    std::vector<const online::Person*> all;
    for (const online::Person& person : room().people) {
        if (person.seats.empty() && (person.connected || person.host)) all.push_back(&person);
    }
    return all;
}

void LobbySeats::open(Page page, Seat seat, std::string name) {
    dialog_ = {page, seat, room().setup.seats.size(), std::move(name)};
}

float LobbySeats::height() const {
    const auto watching = static_cast<float>(watchers().size());
    return lobby_seat_height * static_cast<float>(room().setup.seats.size()) +
           (can_add() ? lobby_adding_height : 0) + (watching > 0 ? lobby_watcher_height * (watching + 1) : 0);
}

void LobbySeats::run(Rect area) {
    ui::Kit& kit = context_.kit;
    ui::scroll(kit, "lobby.seats", area, height(), false, [&](Rect list) {
        list = list.inset(lobby_margin, 0);
        for (const Seat seat : room().setup.everyone()) run_seat(list.cut_top(lobby_seat_height), seat);
        if (can_add() && ui::button(kit, "add_seat", list.cut_top(lobby_adding_height).inset(0, 5),
                                    ui::with_icon(ui::icon::plus, msg("Add a seat"))))
            guest_.add_seat(human);
        if (watchers().empty()) return;
        ui::text(kit, list.cut_top(lobby_watcher_height), ui::with_icon(ui::icon::eye, msg("Watching")),
                 {Font::label, ui::color::accent});
        for (const online::Person* person : watchers())
            run_watcher(list.cut_top(lobby_watcher_height), *person);
    });
}

void LobbySeats::run_seat(Rect row, Seat seat) {
    ui::Kit& kit = context_.kit;
    if (is_own(seat)) greet(seat);
    ui::fill(kit, Rect(row).cut_top(1), ui::color::line);
    row = row.inset(0, 8);
    run_portrait(row.cut_left(row.height, 14), seat);
    const auto id = [&](const char* verb) { return fmt::format("seat.{}.{}", index(seat), verb); };
    if ((is_host() || is_own(seat)) &&
        ui::button(kit, id("options"), row.cut_right(ui::small_height, 4).inset(0, 7), ui::icon::settings,
                   {.tone = Tone::quiet, .tip = msg("Change this seat")}))
        open(Page::options, seat);

    if (room().open_seats().contains(seat)) {
        const bool seated = !own_seats(guest_).empty();
        if (ui::button(kit, id("sit"), row.cut_right(84, ui::gap).inset(0, 7), msg("Sit here"),
                       {.tip = seated ? msg("Adds another person at this screen.") : Message{}}))
            open(Page::sitting, seat, seated ? "" : context_.settings.join_name);
    }
    draw_name(row, seat);
}

void LobbySeats::run_portrait(Rect rect, Seat seat) {
    ui::Kit& kit = context_.kit;
    const bool is_open = room().open_seats().contains(seat);
    scene::draw_avatar(kit, context_.stage.assets(), rect, room().setup[seat], is_open ? 0.35F : 1);
    if (!is_own(seat) && !(is_host() && room().setup[seat].controller.is_bot())) return;
    if (offer_looks(kit, rect, index(seat))) open(Page::looks, seat);
}

void LobbySeats::draw_name(Rect area, Seat seat) const {
    ui::Kit& kit = context_.kit;
    const bool is_open = room().open_seats().contains(seat);
    Rect top = area.cut_top(26);
    if (is_own(seat)) {
        const Message mark = msg_in("a seat", "Here");
        const Rect badge = top.cut_right(ui::text_width(kit, mark, Font::caption) + 16, 6).inset(0, 3);
        ui::fill(kit, badge, ui::color::raised, 10);
        ui::text(kit, badge, mark, {Font::caption, ui::color::text, ui::Align::centre});
    }
    const Message name = is_open ? msg("Open seat") : verbatim(room().setup[seat].name);
    ui::text(kit, top, name, {Font::strong, is_open ? ui::color::muted : ui::color::text});
    const SeatState state = state_of_seat(room(), seat);
    ui::text(kit, area, state.text, {Font::caption, state.color});
}

void LobbySeats::run_watcher(Rect row, const online::Person& person) {
    ui::Kit& kit = context_.kit;
    if (is_host() && person.id != room().you &&
        ui::button(kit, fmt::format("watcher.{}.remove", person.id),
                   row.cut_right(ui::small_height, 4).inset(0, 2), ui::icon::close,
                   {.tone = Tone::quiet, .tip = msg("Remove from the table")}))
        guest_.remove(person.id);
    const Message name =
        person.host ? ui::with_icon(ui::icon::star, verbatim(person.name)) : verbatim(person.name);
    ui::text(kit, row, ui::fitted(kit, name, row.width, Font::body));
}

void LobbySeats::run_dialog() {
    if (dialog_ && dialog_->seats != room().setup.seats.size()) dialog_.reset();
    if (!dialog_) return;
    const Page page = dialog_->page;
    const bool stays = page == Page::looks     ? run_looks(dialog_->seat)
                       : page == Page::options ? run_options(dialog_->seat)
                                               : run_naming(*dialog_);
    if (!stays) dialog_.reset();
}

bool LobbySeats::run_naming(Dialog& dialog) {
    const bool sits = dialog.page == Page::sitting;
    const std::optional<bool> answer =
        ask_name(context_.kit, sits ? msg("Who sits here?") : msg("Rename"),
                 sits ? msg("Sit down") : msg("Rename"), dialog.name, longest_name_bytes);
    if (answer != true) return !answer;
    SeatSetup look = room().setup[dialog.seat];
    look.name = dialog.name;
    sits ? guest_.sit(dialog.name, dialog.seat) : guest_.change_look(dialog.seat, look);
    return false;
}

bool LobbySeats::run_looks(Seat seat) {
    std::vector<SeatSetup> seats = room().setup.seats;
    const bool stays = run_looks_dialog(context_, seats, index(seat));
    if (seats.at(index(seat)) != room().setup[seat]) guest_.change_look(seat, seats.at(index(seat)));
    return stays;
}

bool LobbySeats::run_options(Seat seat) {
    ui::Kit& kit = context_.kit;
    const online::Person* holder = room().holder(seat);
    const Controller controller = room().setup[seat].controller;
    const bool is_named = is_own(seat) || (is_host() && controller.is_bot());
    const bool is_guests = is_host() && holder != nullptr && !is_own(seat);
    const int rows = (is_named ? 1 : 0) + (is_own(seat) || is_guests ? 1 : 0) + (is_host() ? 2 : 0);
    const Message title =
        room().open_seats().contains(seat) ? msg("Open seat") : verbatim(room().setup[seat].name);
    Rect inside = ui::dialog(kit, ui::fitted(kit, title, 400, Font::title), 460,
                             144 + (ui::button_height + ui::gap) * static_cast<float>(rows));
    const auto row = [&] { return inside.cut_top(ui::button_height, ui::gap); };
    bool done = false;
    const auto offer = [&](const char* id, const Message& label, const ui::ButtonStyle& style = {}) {
        const bool clicked = ui::button(kit, id, row(), label, style);
        done = done || clicked;
        return clicked;
    };

    if (is_host()) {
        const auto& offered = scene::offered_controllers;
        std::vector<Message> labels(offered.size());
        std::ranges::transform(offered, labels.begin(), parlor::short_label_of);
        labels.front() = msg("Open seat");
        int chosen = holder != nullptr
                         ? -1
                         : static_cast<int>(std::ranges::find(offered, controller) - offered.begin());
        if (ui::segmented(kit, "seat.level", row(), labels, chosen))
            guest_.give_seat(seat, offered.at(chosen));
    }
    if (is_named && ui::button(kit, "seat.rename", row(), msg("Rename")))
        open(Page::naming, seat, room().setup[seat].name);
    if (is_own(seat) && offer("seat.stand", msg("Give up this seat, and watch"))) guest_.stand(seat);
    if (is_guests && offer("seat.remove", msg("Remove this person from the table"), {Tone::danger}))
        guest_.remove(holder->id);
    const Message too_few =
        room().setup.seats.size() > min_seats ? Message{} : msg("A game needs two players.");
    if (is_host() && offer("seat.drop", msg("Take this seat away"), {.refusal = too_few}))
        guest_.drop_seat(seat);
    return !ui::button(kit, "seat.done", inside.cut_bottom(ui::button_height), msg("Done"),
                       {Tone::primary}) &&
           !ui::take_key(kit, ui::Key::escape) && !done;
}

}  // namespace parlor::app
