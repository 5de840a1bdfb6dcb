#pragma once

#include "app/screen.hpp"
#include "module/map_editor.hpp"

namespace parlor::app {

/// Shows a game's map editor, and goes back to the setup screen with the map that was made.
class MapEditorScreen final : public Screen {
public:
    /// With an empty `map_id` it begins a new map. Throws an Error if the map cannot be opened.
    MapEditorScreen(Context& context, NewGame& new_game, const std::string& map_id);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *sample_->table; }
    void draw(render::DrawList& list) const override { editor_->draw(list); }
    scene::Extent extent() const override { return editor_->extent(); }
    ui::Rect free_area() const override { return editor_->free_area(ui::screen(context_.kit)); }
    std::optional<ui::Question> warning_before_quitting() const override;

private:
    Context& context_;
    NewGame& new_game_;
    std::unique_ptr<MapEditor> editor_;
    std::unique_ptr<LocalGame> sample_;  ///< It is never drawn, but How to play needs a table.
};

}  // namespace parlor::app
