#include "app/review/replay_screen.hpp"

#include "app/dialogs/branch_dialog.hpp"
#include "app/review/replay_bar.hpp"
#include "app/screens/toolbar.hpp"
#include "ui/input.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Rect;

constexpr int instant_replay_steps_a_frame = 20;
constexpr float mistake_buttons_width = 136;

/// Whether the controls need two rows.
bool is_narrow(Rect screen) {
    return play_areas(screen).board.width < 660;
}

float replay_dock_height(Rect screen) {
    return is_narrow(screen) ? 142 : 106;
}

}  // namespace

ReplayScreen::ReplayScreen(Context& context, const GameModule& game, std::shared_ptr<const Session> whole,
                           const review::Coaching& coaching)
    : context_(context),
      whole_(std::move(whole)),
      stops_(whole_->history().stops()),
      moments_(game.reviewer(*whole_)->moments()),
      shown_(game.replay(context.stage, whole_)),
      mistakes_(coaching, *shown_) {
    // What has just happened matters most in a game that goes on.
    seek(whole_->over() ? 0 : stops_.size() - 1);
}

Rect ReplayScreen::free_area() const {
    return board_view(context_, table(), replay_dock_height(ui::screen(context_.kit)) + ui::gap);
}

std::size_t ReplayScreen::stop_from(std::size_t step) const {
    const auto found = std::ranges::lower_bound(stops_, step, {}, &Stop::step);
    return std::min(static_cast<std::size_t>(found - stops_.begin()), stops_.size() - 1);
}

std::size_t ReplayScreen::turn_start(int direction) const {
    const auto at_end = [&](std::size_t stop) { return stop == (direction < 0 ? 0 : stops_.size() - 1); };
    std::size_t stop = here();
    while (!at_end(stop)) {
        stop += direction;
        if (stop > 0 && stops_[stop].turn != stops_[stop - 1].turn) break;
    }
    return stop;
}

void ReplayScreen::seek(std::size_t stop) {
    playing_ = false;
    shown_->seek(stops_.at(stop).step);
}

void ReplayScreen::show_move(std::size_t step) {
    const std::size_t stop = stop_from(step);
    seek(stop - std::min<std::size_t>(stop, 1));
    shown_->replay->play_until(stops_[stop].step);
}

void ReplayScreen::play(bool on) {
    if (on && position() == whole_->steps()) seek(0);
    playing_ = on;
    shown_->replay->play_until(on ? whole_->steps() : stops_[here()].step);
}

void ReplayScreen::advance(float seconds) {
    for (int step = 0; step < (pace_.instant ? instant_replay_steps_a_frame : 1); ++step)
        shown_->update(step == 0 ? seconds : 0, pace_);
    if (shown_->at_rest()) playing_ = false;
}

Next ReplayScreen::run(float seconds) {
    ui::Kit& kit = context_.kit;
    if (!branching_) advance(seconds);

    scene::HudAreas areas = play_areas(ui::screen(kit));
    context_.stage.camera().steer(ui::table_pointer(kit));
    Next next = draw_toolbar(toolbar_area(ui::screen(kit)));
    const Rect dock = areas.board.cut_bottom(replay_dock_height(ui::screen(kit)), ui::gap);
    draw_dock(Rect::around(dock.centre(), std::min(dock.width, 1200.0F), dock.height));
    mistakes_.follow(!playing_ && shown_->at_rest());
    areas.draw_shared = [&](Rect room) {
        const std::optional<review::Judgement>& mistake = mistakes_.shown();
        if (mistake && side_.drawer() == SideColumn::Drawer::none && mistakes_.run_card(kit, room))
            next = go::Retry{std::make_shared<review::Judgement>(*mistake)};
        side_.draw(kit, *shown_->table, room);
    };
    shown_->table->hud(kit, areas, false);
    return branching_ ? ask_branch() : next;
}

void ReplayScreen::draw_dock(Rect dock) {
    ui::Kit& kit = context_.kit;
    const bool narrow = is_narrow(ui::screen(kit));
    ui::panel(kit, dock);
    dock = dock.inset(ui::padding, 8);
    Rect choices = dock.cut_bottom(ui::small_height, 2);
    draw_transport(narrow ? dock.cut_bottom(ui::small_height, 2)
                          : choices.cut_left(choices.width - 284, ui::gap));
    draw_choices(choices);
    // In two rows, the buttons lie between the speeds and Play from here.
    const Rect buttons = narrow
                             ? choices.cut_right(mistake_buttons_width + 126).cut_left(mistake_buttons_width)
                             : dock.cut_right(mistake_buttons_width, ui::gap);
    if (const auto step =
            mistakes_.run_buttons(kit, Rect::around(buttons.centre(), buttons.width, ui::small_height)))
        seek(stop_from(*step));
    if (const auto choice = run_replay_bar(kit, dock, *whole_, {moments_, mistakes_.all()}, position())) {
        if (choice->is_moment) {
            show_move(choice->step);
        } else if (stop_from(choice->step) != here() || !shown_->at_rest()) {
            seek(stop_from(choice->step));
        }
    }
}

void ReplayScreen::draw_transport(Rect row) {
    ui::Kit& kit = context_.kit;
    const Message at_start = position() == 0 ? msg("This is the start.") : Message{};
    const Message at_end = position() == whole_->steps() ? msg("This is the end.") : Message{};
    const auto control = [&](const char* id, ui::Icon icon, const ui::ButtonStyle& style, ui::Key key) {
        return ui::button(kit, id, row.cut_left(40, 4), icon, style) ||
               (ui::take_key(kit, key) && style.refusal.empty());
    };
    if (control("last_turn", ui::icon::backward, {.refusal = at_start, .tip = msg("Back a turn (Z)")},
                ui::Key::z))
        seek(turn_start(-1));
    if (control("last_move", ui::icon::step_back, {.refusal = at_start, .tip = msg("Back a move (Left)")},
                ui::Key::left))
        seek(here() - 1);
    if (control("play", playing_ ? ui::icon::pause : ui::icon::play,
                {ui::Tone::primary, {}, playing_ ? msg("Pause (Space)") : msg("Play (Space)")},
                ui::Key::space))
        play(!playing_);
    if (control("next_move", ui::icon::skip, {.refusal = at_end, .tip = msg("Forward a move (Right)")},
                ui::Key::right))
        show_move(stops_[here()].step + 1);
    if (control("next_turn", ui::icon::forward, {.refusal = at_end, .tip = msg("Forward a turn (X)")},
                ui::Key::x))
        seek(turn_start(1));
    if (ui::take_key(kit, ui::Key::home)) seek(0);
    if (ui::take_key(kit, ui::Key::end)) seek(stops_.size() - 1);
    ui::text(kit, row,
             msg("Round {round} of {total}", {{"round", stops_[here()].round}, {"total", whole_->round()}}),
             {ui::Font::label, ui::color::muted, ui::Align::centre});
}

void ReplayScreen::draw_choices(Rect row) {
    ui::Kit& kit = context_.kit;
    choose_pace(kit, "speed", row.cut_left(150, ui::gap), pace_);
    const bool ended = whole_->over() && here() + 1 == stops_.size();
    if (ui::button(kit, "branch", row.cut_right(118, ui::gap), msg("Play from here"),
                   {.refusal = ended ? msg("The game is over here.") : Message{},
                    .tip = msg("Start a new game from this point, with any players.")})) {
        seek(here());
        branching_ = whole_->setup();
    }
}

Next ReplayScreen::draw_toolbar(Rect bar) {
    ui::Kit& kit = context_.kit;
    Next next;
    if (run_side_screen_tools(context_, bar, side_, table(), msg("Leave the replay")) ||
        ui::take_key(kit, ui::Key::escape))
        next = go::Back{};
    if (ui::button(kit, "review", bar.cut_right(84, tool_gap), msg("Review"),
                   {.tip = msg("The coach, chances of winning, luck and the dice.")}))
        next = go::Review{};
    ui::text(kit, bar.inset(ui::gap, 0), msg("Replay"), {ui::Font::strong, ui::color::accent});
    return next;
}

Next ReplayScreen::ask_branch() {
    const std::optional<bool> answer =
        ask_to_branch(context_, stops_[here()].round, !whole_->over(), *branching_);
    Next next;
    if (answer == true) next = go::Branch{whole_, position(), *branching_};
    if (answer) branching_.reset();
    return next;
}

}  // namespace parlor::app
