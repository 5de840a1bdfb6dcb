#include "app/storage/picture.hpp"

#include <fmt/core.h>

#include <utility>

#include "parlor/core/error.hpp"

namespace parlor::app {
namespace {

constexpr glm::ivec2 picture_size{384, 256};

}  // namespace

render::Frame picture_of(scene::Stage& stage, const scene::TableScene& table) {
    const scene::Camera players = std::exchange(stage.camera(), {});
    stage.camera().update(0, {0, 0, picture_size.x, picture_size.y}, picture_size, table.extent());
    render::Frame frame{.size = picture_size, .at_rest = true};
    table.draw(frame.scene);
    stage.draw(frame.scene);
    stage.camera() = players;
    return frame;
}

std::optional<render::TextureId> ShownPictures::show(const std::filesystem::path& path) {
    std::error_code absent;
    const auto changed = std::filesystem::last_write_time(path, absent);
    if (absent) return std::nullopt;
    const std::string label = fmt::format("{} at {}", path.string(), changed.time_since_epoch().count());
    render::AssetGroup& group = *shown_.emplace_back(assets_.group(label));
    return assets_.texture(group, "picture", render::Texture::Use::overlay, [path] {
        try {
            render::Image image = render::load_png(path);
            if (image.width <= 4 * picture_size.x && image.height <= 4 * picture_size.y) return image;
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a game is whole without its picture.
        }
        return render::Image{1, 1, {0, 0, 0, 0}};
    });
}

void ShownPictures::end_frame() {
    shown_before_ = std::exchange(shown_, {});
}

}  // namespace parlor::app
