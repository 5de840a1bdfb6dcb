#include "app/screens/map_editor_screen.hpp"

namespace parlor::app {

MapEditorScreen::MapEditorScreen(Context& context, NewGame& new_game, const std::string& map_id)
    : context_(context),
      new_game_(new_game),
      editor_(new_game.game->edit_map(context.stage, map_id, new_game.setup.everyone().size())) {
    const GameKind& kind = *new_game.game->kind;
    const Setup usual = default_setup(kind.options.presets().front(), std::vector(usual_seats, human));
    sample_ = new_game.game->host(context.stage, start_session(kind, usual));
    context.stage.camera().go_to(editor_->extent().home());
}

Next MapEditorScreen::run(float /*seconds*/) {
    if (!editor_->run(context_.kit)) return {};
    const std::optional<ShuffledBoard>& board = new_game_.game->kind->shuffled_board;
    if (const std::string& id = editor_->map_to_choose(); board && !id.empty())
        new_game_.setup.options[std::string(board->map_option)] = id;
    return go::ToSetup{new_game_.game};
}

std::optional<ui::Question> MapEditorScreen::warning_before_quitting() const {
    if (!editor_->has_unsaved_changes()) return std::nullopt;
    return ui::Question{msg("Quit without saving?"), msg("Your changes to this map will be lost."),
                        msg("Quit")};
}

}  // namespace parlor::app
