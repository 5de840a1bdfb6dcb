#include "app/review/retry_screen.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "app/screens/toolbar.hpp"
#include "parlor/core/error.hpp"
#include "review/panel/verdict.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using RetryResult = review::RetryVerdict::Result;

constexpr float widest_retry_banner = 640;
constexpr float retry_heading_height = 26;

/// The position, with a person in the mover's seat and bots to answer them in the others.
std::unique_ptr<Session> position_to_retry(const Session& whole, const review::Judgement& mistake) {
    Setup setup = whole.setup();
    setup.real_dice = false;
    // The game's own seed could deal the real hands again.
    setup.seed = seed_from(Random(setup.seed, Stream::games, mistake.step));
    for (SeatSetup& seat : setup.seats) {
        if (!seat.controller.is_bot()) seat.controller = Level::hard;
        seat.switches = {};
    }
    setup.seats.at(index(mistake.seat)).controller = human;
    const auto step = static_cast<std::size_t>(mistake.step);
    // Bots by themselves have no secrets to deal afresh.
    return whole.setup().humans().empty() ? whole.history().branch(step, setup)
                                          : whole.history().play_from(step, setup);
}

ui::Color color_of_result(RetryResult result) {
    switch (result) {
        case RetryResult::solved:
        case RetryResult::better: return ui::color::gain;
        case RetryResult::worse: return ui::color::loss;
        case RetryResult::no_better: break;
    }
    return ui::color::accent;
}

}  // namespace

RetryScreen::RetryScreen(Context& context, const StudiedGame& game, review::Judgement mistake,
                         Message way_back)
    : context_(context), game_(game), mistake_(std::move(mistake)), way_back_(std::move(way_back)) {
    set_up(false);
    context.stage.camera().go_to(table().extent().home());
}

void RetryScreen::set_up(bool shows_answer) {
    judging_.reset();
    verdict_.reset();
    moved_ = false;
    shows_answer_ = shows_answer;
    tried_ = game_.module.host(context_.stage, position_to_retry(*game_.whole, mistake_));
    if (shows_answer) tried_->host->point_out(review::marks_of(mistake_));
    tried_->table->receive();
    ui::change_meaning(context_.kit);
}

Rect RetryScreen::free_area() const {
    Rect view = board_view(context_, table());
    view.cut_top(banner_height_);
    return view;
}

Next RetryScreen::run(float seconds) {
    ui::Kit& kit = context_.kit;
    // Once the move is made, nothing more happens: no throw, no draw and no bot's turn.
    if (moved_) {
        tried_->table->update(seconds, context_.settings.pace);
    } else {
        tried_->update(seconds, context_.settings.pace);
    }
    judge_once_moved();
    take_verdict();

    scene::HudAreas areas = play_areas(ui::screen(kit));
    Next next = run_banner(areas.board);
    Rect bar = toolbar_area(ui::screen(kit));
    const bool closed = run_side_screen_tools(context_, bar, side_, table(), way_back_);
    ui::text(kit, bar.inset(ui::gap, 0), msg_in("a move", "Try again"), {Font::strong, ui::color::accent});
    areas.draw_shared = [&](Rect room) { side_.draw(kit, *tried_->table, room); };
    tried_->table->hud(kit, areas, moved_);
    judge_once_moved();
    context_.stage.camera().steer(ui::table_pointer(kit));
    // The game's own panels have the first claim to Escape.
    if (closed || ui::take_key(kit, ui::Key::escape)) next = go::Back{};
    if (const std::optional<bool> shows_answer = std::exchange(restart_, std::nullopt)) {
        set_up(*shows_answer);
        ui::keep_drawing(kit);
    }
    return next;
}

void RetryScreen::judge_once_moved() {
    const Session& session = tried_->host->session();
    if (moved_ || std::cmp_equal(session.steps(), mistake_.step)) return;
    std::vector<int> steps(session.steps() - mistake_.step);
    std::iota(steps.begin(), steps.end(), mistake_.step);
    if (game_.module.steps_of_move != nullptr) steps = game_.module.steps_of_move(session, mistake_.step);
    if (steps.empty()) return;
    moved_ = true;
    tried_->table->set_company({.halt = msg("Only one move is tried at a time.")});
    judging_.emplace([whole = game_.module.reviewer(*game_.whole), mistake = mistake_,
                      branch = game_.module.reviewer(session), steps,
                      effort = game_.coach_effort.value_or(0)](const std::stop_token& stop) {
        return review::judge_retry(*whole, mistake, *branch, steps, effort, stop);
    });
}

void RetryScreen::take_verdict() {
    if (!judging_ || !judging_->ready()) return;
    try {
        const bool own = mistake_.seat == game_.own;
        verdict_ = review::verdict_on(judging_->take(),
                                      own ? std::string() : game_.whole->setup()[mistake_.seat].name);
    } catch (const Error& error) {
        verdict_ = {.heading = msg("No verdict"),
                    .text = msg("The coach stopped: {cause}.", {{"cause", error.message()}})};
    }
    judging_.reset();
    ui::guard_question(context_.kit);
}

RetryScreen::Notice RetryScreen::notice() const {
    if (verdict_) return {verdict_->heading, verdict_->text, color_of_result(verdict_->result)};
    if (moved_) return {ui::with_icon(ui::icon::hourglass, msg("The coach is thinking…")), {}};
    if (shows_answer_)
        return {msg("The coach's move"), sentences({mistake_.better.words, mistake_.why}), ui::color::gain};
    // Translators: {move} is a whole sentence, such as "End your turn."
    const Message played = msg("The move in the game was: {move}", {{"move", mistake_.played.words}});
    return {msg("Find a better move"),
            sentences({played, msg_n("It took {count} point off the chance of winning.",
                                     "It took {count} points off the chance of winning.",
                                     review::points_of(mistake_.loss))})};
}

Next RetryScreen::run_banner(Rect& board) {
    ui::Kit& kit = context_.kit;
    const auto [heading, text, color] = notice();
    const float width = std::min(board.width, widest_retry_banner);
    const float needed = retry_heading_height +
                         ui::paragraph_height(kit, text, width - 2 * ui::padding, Font::caption) +
                         ui::small_height + 4 * ui::gap;
    // It does not shrink for a short text, so that the board and the buttons hold still.
    banner_height_ = moved_ ? std::max(banner_height_, needed) : needed;
    const float height = banner_height_ - ui::gap;
    const Rect frame = Rect::around(board.cut_top(height, ui::gap).centre(), width, height);
    ui::panel(kit, frame, ui::mix(ui::color::panel, color, 0.1F));
    ui::outline(kit, frame, color, ui::panel_radius);
    Rect inside = frame.inset(ui::padding, ui::gap);
    const Rect buttons = inside.cut_bottom(ui::small_height, ui::gap);
    ui::text(kit, inside.cut_top(retry_heading_height), heading, {Font::heading, color});
    ui::paragraph(kit, inside, text, {Font::caption});
    return run_buttons(buttons);
}

Next RetryScreen::run_buttons(Rect row) {
    ui::Kit& kit = context_.kit;
    const bool solved = verdict_ && verdict_->result == RetryResult::solved;
    const auto tone = [](bool first) { return first ? ui::Tone::primary : ui::Tone::plain; };
    const bool untouched = !shows_answer_ && std::cmp_equal(table().status().steps, mistake_.step);
    if (ui::button(kit, "retry.again", row.column(0, 3), msg_in("a move", "Try again"),
                   {tone(verdict_ && !solved), untouched ? msg("Make a move first.") : Message{}}))
        restart_ = false;
    if (ui::button(kit, "retry.answer", row.column(1, 3), msg("Show the answer"),
                   {.refusal = shows_answer_ && !moved_ ? msg("The answer is shown.") : Message{}}))
        restart_ = true;
    return ui::button(kit, "retry.back", row.column(2, 3), way_back_, {tone(solved)}) ? Next{go::Back{}}
                                                                                      : Next{};
}

}  // namespace parlor::app
