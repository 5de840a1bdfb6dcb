// The small pictures that saved games are listed with.
#pragma once

#include <filesystem>

#include "scene/table.hpp"

namespace parlor::app {

/// The table alone, from the usual viewpoint, wherever the player's camera is.
render::Frame picture_of(scene::Stage& stage, const scene::Table& table);

/// Nothing, if the file is not there. A damaged one gives a blank picture.
std::optional<render::TextureId> picture_from(render::Assets& assets, const std::filesystem::path& path);

}  // namespace parlor::app
