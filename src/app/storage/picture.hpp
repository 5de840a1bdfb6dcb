// The small pictures that saved games are listed with.
#pragma once

#include <filesystem>

#include "scene/table.hpp"

namespace parlor::app {

/// Shows the table alone, from the usual viewpoint, wherever the player's camera is.
render::Frame picture_of(scene::Stage& stage, const scene::TableScene& table);

/// The saved games' pictures that are in sight. Any other is released.
class ShownPictures {
public:
    explicit ShownPictures(render::Assets& assets) : assets_(assets) {}

    /// Returns nothing if the file is not there. A damaged file gives a blank picture.
    std::optional<render::TextureId> show(const std::filesystem::path& path);
    /// Releases each picture that was not shown since the last call.
    void end_frame();

private:
    render::Assets& assets_;
    std::vector<std::shared_ptr<render::AssetGroup>> shown_;
    std::vector<std::shared_ptr<render::AssetGroup>> shown_before_;
};

}  // namespace parlor::app
