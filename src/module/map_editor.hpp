// What the program needs of a game's map editor.
#pragma once

#include <string>

#include "render/draw_list.hpp"
#include "scene/camera.hpp"

namespace parlor {

class MapEditor {
public:
    virtual ~MapEditor() = default;

    /// Lays out its panels, and paints. Returns whether the player is done with it.
    virtual bool run(ui::Kit& kit) = 0;
    virtual void draw(render::DrawList& list) const = 0;
    virtual scene::Extent extent() const = 0;
    /// The part of the screen that its panels leave for the map.
    virtual ui::Rect free_area(ui::Rect screen) const = 0;

    virtual bool has_unsaved_changes() const = 0;
    /// The id of the map to play on now: the one that was saved, or the default if it was deleted. It is
    /// empty if the choice should stay as it was.
    virtual const std::string& map_to_choose() const = 0;
};

}  // namespace parlor
