#include "app/review/review_screen.hpp"

#include "review/panel/verdict.hpp"
#include "ui/input.hpp"

namespace parlor::app {

ReviewScreen::ReviewScreen(Context& context, const StudiedGame& game, const review::Coaching& coaching)
    : context_(context),
      game_(game),
      board_(game.module.replay(context.stage, game.whole)),
      panel_(context.stage, game.module.reviewer(*game.whole), game.whole->setup(), coaching,
             game.first_seat()) {
    board_->seek(game.whole->steps());
}

Next ReviewScreen::run(float /*seconds*/) {
    ui::Kit& kit = context_.kit;
    context_.stage.camera().steer(ui::table_pointer(kit));
    panel_.catch_up();
    set_board();
    board_->table->draw_marks(kit, free_area());
    const review::Choice choice = panel_.run(kit, *board_->table);
    if (choice.tries_again && on_board_) return go::Retry{std::make_shared<review::Judgement>(*on_board_)};
    if (choice.replay_step) return go::Replay{static_cast<std::size_t>(*choice.replay_step)};
    return choice.closed ? go::Back{} : Next{};
}

void ReviewScreen::set_board() {
    const review::Judgement* move = panel_.shown_move();
    if (move == nullptr ? !on_board_ : on_board_ == *move) return;
    on_board_ = move == nullptr ? std::nullopt : std::optional(*move);
    // The coach reports on a seat only if its hand is no secret from this screen.
    board_->replay->show_hands(move == nullptr ? SeatSet{} : SeatSet{move->seat});
    board_->seek(move == nullptr ? game_.whole->steps() : static_cast<std::size_t>(move->step));
    if (move != nullptr) board_->replay->point_out(review::marks_of(*move));
    board_->table->receive();
    ui::keep_drawing(context_.kit);
}

void ReviewScreen::draw(render::DrawList& list) const {
    table().draw(list);
    panel_.draw(list);
}

}  // namespace parlor::app
