#include "review/panel/panel.hpp"

#include <algorithm>
#include <array>

#include "review/panel/heat_map.hpp"
#include "review/panel/tabs.hpp"
#include "review/panel/verdict.hpp"
#include "ui/widgets.hpp"

namespace parlor::review {
namespace {

using ui::Font;
using ui::Rect;

constexpr float turning_points_height = 276;
constexpr float widest_turning_points = 820;
constexpr scene::Viewpoint overhead{.pitch = 84};

struct Areas {
    Rect sheet;
    Rect beside;
};

Areas areas_of(Rect screen) {
    Rect rest = screen.inset(ui::gap);
    const Rect sheet = rest.cut_left(std::clamp(screen.width * 0.47F, 600.F, 860.F), ui::gap);
    return {sheet, rest};
}

/// In a narrow window each turning point takes two lines, and together they take the board's place too.
Rect turning_points_card(Rect beside) {
    if (beside.width < least_width_of_turning_points) return beside;
    return Rect::around(beside.cut_bottom(turning_points_height).centre(),
                        std::min(beside.width, widest_turning_points), turning_points_height);
}

/// Its size is the same for every move, so that the board holds still.
Rect verdict_card_in(Rect beside) {
    const bool narrow = beside.width < least_width_of_turning_points;
    const float height = narrow ? std::min(0.56F * beside.height, 340.F) : 236;
    return Rect::around(beside.cut_bottom(height).centre(), std::min(beside.width, widest_turning_points),
                        height);
}

}  // namespace

Panel::Panel(scene::Stage& stage, std::unique_ptr<Reviewer> reviewer, Setup setup, const Coaching& coaching,
             Seat seat)
    : stage_(stage),
      setup_(std::move(setup)),
      analysis_(std::move(reviewer)),
      findings_(std::make_shared<Findings>()),
      coaching_(coaching),
      coach_(seat) {}

Rect Panel::free_area(Rect screen) const {
    Rect beside = areas_of(screen).beside;
    if (tab_ == Tab::chances && beside.width >= least_width_of_turning_points)
        beside.cut_bottom(turning_points_height, ui::gap);
    if (shown_move() != nullptr) beside.cut_bottom(verdict_card_in(beside).height);
    return beside.inset(ui::gap);
}

scene::Extent Panel::extent(const scene::TableScene& board) const {
    return tab_ == Tab::board && findings_->story ? seen_from_above(board.extent(), findings_->story->heat)
                                                  : board.extent();
}

scene::Viewpoint Panel::viewpoint(const scene::TableScene& board) const {
    return tab_ == Tab::board ? overhead : board.extent().home();
}

void Panel::catch_up() {
    findings_ = analysis_.findings();
    coach_.follow(coaching_.findings());
}

Choice Panel::run(ui::Kit& kit, scene::Table& board) {
    const Areas areas = areas_of(ui::screen(kit));
    if (tab_ == Tab::board && findings_->story)
        label_heat(kit, areas.beside, stage_.camera(), *findings_->story, lit_place_);

    ui::panel(kit, areas.sheet);
    Rect inside = areas.sheet.inset(20, 14);
    const scene::Viewpoint view = viewpoint(board);
    Choice choice{.closed = run_header(kit, inside)};
    if (viewpoint(board) != view) stage_.camera().go_to(viewpoint(board));
    if (!findings_->story) {
        ui::paragraph(kit, inside.inset(0, 40),
                      findings_->complete
                          ? msg("This game cannot be reviewed: {cause}.", {{"cause", findings_->failure}})
                          : msg("Reading the game…"),
                      {Font::body, ui::color::muted, ui::Align::centre});
        return choice;
    }
    const TabContext context{kit, stage_, setup_, *findings_, *findings_->story};
    switch (tab_) {
        case Tab::coach:
            coach_.run(context, inside, coaching_.progress());
            run_verdict(kit, board, choice);
            break;
        case Tab::chances:
            choice.replay_step =
                run_chances(context, inside, turning_points_card(areas.beside), analysis_.progress());
            break;
        case Tab::luck: choice.replay_step = run_luck(context, inside); break;
        case Tab::dice: run_dice(context, inside); break;
        case Tab::board: lit_place_ = run_board(context, inside); break;
    }
    return choice;
}

void Panel::run_verdict(ui::Kit& kit, scene::Table& board, Choice& choice) const {
    const Judgement* move = shown_move();
    if (move == nullptr) return;
    const VerdictCard card{*move, setup_[move->seat],
                           [&](Rect row) { board.draw_held(kit, row, move->seat); }, true};
    const VerdictCard::Request request = card.run(kit, verdict_card_in(areas_of(ui::screen(kit)).beside));
    choice.tries_again = request == VerdictCard::Request::try_again;
    if (request == VerdictCard::Request::replay) choice.replay_step = move->step;
}

bool Panel::run_header(ui::Kit& kit, Rect& inside) {
    Rect top = inside.cut_top(44, 6);
    const bool closed = ui::button(kit, "review.close", top.cut_right(36, 12).inset(0, 4), ui::icon::close,
                                   {.tip = msg("Close (Esc)")});
    ui::text(kit, top.cut_left(top.width / 2), msg("Review"), {Font::title});
    if (const Story* story = findings_->story.get()) {
        const int round = story->points.back().round;
        ui::text(kit, top,
                 story->finished ? msg_n("A game of {count} round", "A game of {count} rounds", round)
                                 : msg("So far, in round {round}", {{"round", round}}),
                 {Font::label, ui::color::accent, ui::Align::right});
    }

    constexpr std::array tabs{Tab::coach, Tab::chances, Tab::luck, Tab::dice, Tab::board};
    auto chosen = static_cast<int>(std::ranges::find(tabs, tab_) - tabs.begin());
    ui::segmented(kit, "review.tab", inside.cut_top(38, 14),
                  {msg("Coach"), msg("Chances"), msg("Luck"), msg("Dice"), msg("Board")}, chosen);
    if (ui::take_key(kit, ui::Key::left)) --chosen;
    if (ui::take_key(kit, ui::Key::right)) ++chosen;
    tab_ = tabs.at(std::clamp<int>(chosen, 0, tabs.size() - 1));
    return closed || ui::take_key(kit, ui::Key::escape);
}

void Panel::draw(render::DrawList& list) const {
    if (tab_ == Tab::board && findings_->story)
        draw_heat(list, stage_.assets(), findings_->story->heat, lit_place_);
}

}  // namespace parlor::review
