#pragma once

#include <memory>

#include "module/map_editor.hpp"
#include "scene/stage.hpp"

namespace parlor::catan {

/// Opens the map that has this id at a table of `seats`, or with an empty id a new one. A built-in map is
/// opened as a copy. Throws an Error if it cannot be read or shown.
std::unique_ptr<MapEditor> make_map_editor(scene::Stage& stage, const std::string& id, int seats);

}  // namespace parlor::catan
