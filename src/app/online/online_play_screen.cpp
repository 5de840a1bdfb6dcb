#include "app/online/online_play_screen.hpp"

#include <utility>

#include "app/dialogs/game_menu.hpp"
#include "app/dialogs/results.hpp"
#include "app/online/attendance.hpp"
#include "app/online/awaited_strip.hpp"
#include "app/screens/toolbar.hpp"

namespace parlor::app {
namespace {

using ui::Rect;

constexpr float tallest_chat = 320;
constexpr float new_lines_width = 260;

/// A speed of 0, at which the table waits for no animation, is the fastest.
scene::Pace pace_of(const online::TableSettings& settings) {
    return settings.speed == 0 ? paces.back()
                               : scene::Pace{static_cast<float>(settings.speed) / online::normal_speed};
}

/// With bots alone at the table, it is for the host to ask.
bool may_ask_for_rematch(const guest::Guest& guest) {
    const online::RoomInfo& room = *guest.room();
    return room.open_seats() == room.setup.humans() ? is_table_host(guest) : !own_seats(guest).empty();
}

}  // namespace

OnlinePlayScreen::OnlinePlayScreen(Context& context, guest::Guest& guest, std::unique_ptr<RemoteGame> game,
                                   OnlinePlayOptions options)
    : TableScreen(context, *game->table),
      guest_(guest),
      game_(std::move(game)),
      options_(std::move(options)),
      banner_(guest, options_.invite),
      chat_(guest) {
    table_.expect_onlookers(options_.overlooked);
}

Rect OnlinePlayScreen::free_area() const {
    Rect area = TableScreen::free_area();
    area.cut_top(banner_.height());
    return area;
}

bool OnlinePlayScreen::waiting() const {
    return table_.waiting() || (stands_still(guest_) && table_.at_rest());
}

scene::Pace OnlinePlayScreen::pace() const {
    const online::TableSettings& settings = guest_.room()->settings;
    return settings.speed == 0 ? context_.settings.pace : pace_of(settings);
}

Next OnlinePlayScreen::run(float seconds) {
    ui::Kit& kit = context_.kit;
    if (context_.under_dialog) seconds = ui::table_pointer(kit).seconds;
    company_ = company_of(guest_);
    advance_by(
        [&] {
            table_.set_company(company_);
            table_.receive();
            table_.end_idle_turns(context_.settings.auto_end_turn);
            game_->update(seconds, pace());
        },
        pace().instant);
    warn_of_clock();
    side_.set_unread(chat_.unread());
    lay_out(paused() || !company_.halt.empty());
    const Next next = either(std::exchange(from_banner_, {}), draw_dialog());

    while (const std::optional<Message> refusal = guest_.take_refusal()) refusals_.warn(*refusal);
    refusals_.draw(kit, seconds);
    if (!refusals_.empty() || (context_.under_dialog && !waiting())) ui::keep_drawing(kit);
    return next;
}

void OnlinePlayScreen::warn_of_clock() {
    bool runs_out = false;
    for (const Seat seat : company_.awaited) {
        const std::optional<scene::TurnClock>& clock = company_.clocks[seat];
        if (clock) ui::keep_drawing(context_.kit);
        runs_out = runs_out || (clock && clock->runs_out() && table_.status().seating.local.contains(seat));
    }
    if (!std::exchange(warned_of_clock_, runs_out) && runs_out) context_.stage.play("debt");
}

void OnlinePlayScreen::set_paused(bool paused) {
    online::TableSettings settings = guest_.room()->settings;
    settings.paused = paused;
    guest_.change_settings(settings);
}

Message OnlinePlayScreen::refusal_to_set_pace() const {
    return table_.status().over() ? msg("The game is over.") : refusal_to_direct(guest_);
}

Message OnlinePlayScreen::refusal_to_undo() const {
    const Status& status = table_.status();
    if (!company_.halt.empty()) return company_.halt;
    if (paused()) return msg("The game is paused.");
    if (status.undoer != Seat::none && !status.held_up && !company_.stand_ins.contains(status.undoer))
        return {};
    return msg(
        "You can take a move back only in your own turn, and not past a roll, a card or another player's "
        "decision.");
}

Message OnlinePlayScreen::speed_label() const {
    return short_label_of(pace_of(guest_.room()->settings));
}

void OnlinePlayScreen::draw_speeds(Rect& column) {
    Rect panel = speed_panel(column, 1);
    online::TableSettings settings = guest_.room()->settings;
    scene::Pace chosen = pace_of(settings);
    if (!choose_pace(context_.kit, "table_speed", speed_row(panel, msg("Everyone")), chosen)) return;
    settings.speed = chosen.instant ? 0 : static_cast<int>(chosen.speed * online::normal_speed);
    guest_.change_settings(settings);
}

void OnlinePlayScreen::draw_signs(scene::HudAreas& areas) {
    from_banner_ = banner_.run(context_.kit, areas.board);
}

void OnlinePlayScreen::draw_side(Rect room) {
    draw_awaited_strip(context_, table_, company_, room);
    if (side_.drawer() == SideColumn::Drawer::chat) return draw_chat(room);
    TableScreen::draw_side(room);

    scene::HudAreas areas = play_areas(ui::screen(context_.kit));
    areas.seats = table_.status().seating.everyone().size();
    Rect under_chips = areas.left;
    under_chips.cut_top(areas.chip(Seat::none).bottom() - under_chips.y, ui::gap);
    under_chips.width = new_lines_width;
    chat_.draw_new_lines(context_.kit, under_chips);
}

/// It never gives way to the action card, or what is being typed would reach the game as shortcuts.
void OnlinePlayScreen::draw_chat(Rect& room) {
    Rect frame = room;
    if (room.height < ChatPanel::least_height) {
        Rect board = play_areas(ui::screen(context_.kit)).board;
        board.cut_top(banner_.height());
        frame = board.cut_right(room.width).cut_top(1.5F * ChatPanel::least_height);
    }
    frame.height = std::min(frame.height, tallest_chat);
    ui::arriving(context_.kit, "chat.arrival", {0, -ui::gap}, [&] {
        ui::panel(context_.kit, frame);
        chat_.draw(context_.kit, frame.inset(ui::gap));
    });
}

Next OnlinePlayScreen::draw_dialog() {
    if (!menu_) return showing_results_ ? draw_standings() : Next{};
    Next next = menu_->run(context_, table_);
    if (closes_the_menu(next)) menu_.reset();
    return next;
}

Next OnlinePlayScreen::draw_standings() {
    const online::RoomInfo& room = *guest_.room();
    ResultsChoices choices{.refusal_to_look_back = refusal_to_look_back(guest_),
                           .refusal_of_rematch = may_ask_for_rematch(guest_)
                                                     ? refusal_to_ask(guest_)
                                                     : msg("Only the players can ask for a rematch.")};
    for (const online::Person& person : room.people) {
        if (!person.ready) continue;
        choices.want_rematch = choices.want_rematch | person.seats;
        choices.asked_here = choices.asked_here || person.id == room.you;
    }
    const std::optional<Next> next = draw_results(context_, table_, choices);
    if (next && std::holds_alternative<go::Rematch>(*next)) {
        guest_.set_ready(!choices.asked_here);
        return {};
    }
    if (next) showing_results_ = false;
    return next.value_or(Next{});
}

}  // namespace parlor::app
