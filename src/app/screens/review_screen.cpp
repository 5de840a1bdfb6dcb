#include "app/screens/review_screen.hpp"

#include "ui/input.hpp"

namespace parlor::app {

ReviewScreen::ReviewScreen(Context& context, const GameModule& game, const Session& whole)
    : context_(context),
      board_(game.host(context.stage, whole.clone())),
      panel_(context.stage, game.reviewer(whole), whole.setup()) {
    context.stage.camera().go_to({});
}

Next ReviewScreen::run(float /*seconds*/) {
    context_.stage.camera().steer(ui::table_pointer(context_.kit));
    const review::Choice choice = panel_.run(context_.kit);
    if (choice.replay_step) return go::Replay{static_cast<std::size_t>(*choice.replay_step)};
    return choice.closed ? go::Back{} : Next{};
}

void ReviewScreen::draw(render::DrawList& list) const {
    table().draw(list);
    panel_.draw(list);
}

}  // namespace parlor::app
