#include "scene/seat_look.hpp"

#include <fmt/core.h>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

/// Okabe and Ito's palette, which colour-blind players can tell apart.
constexpr std::array<std::uint32_t, color_names.size()> palette{0xE69F00, 0x56B4E9, 0x009E73,
                                                                0xCC79A7, 0xF0E442, 0xD55E00};

/// The first corner is `turn` of a circle clockwise from the top. Every other one lies at `inner`, from the
/// first.
std::vector<glm::vec2> polygon(int corners, float turn, float outer, float inner) {
    std::vector<glm::vec2> points;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle =
            glm::two_pi<float>() * (turn + static_cast<float>(corner) / static_cast<float>(corners));
        points.push_back(glm::vec2{std::sin(angle), -std::cos(angle)} * (corner % 2 == 0 ? inner : outer));
    }
    return points;
}

}  // namespace

ui::Color seat_color(int color) {
    return {palette.at(color)};
}

const std::vector<glm::vec2>& seat_symbol(int color) {
    static const std::array<std::vector<glm::vec2>, palette.size()> symbols{
        polygon(20, 0, 0.85F, 0.85F),     {{0, -0.9F}, {1, 0.8F}, {-1, 0.8F}},
        polygon(4, 0.125F, 1.05F, 1.05F), polygon(4, 0, 0.85F, 1.1F),
        polygon(10, 0.1F, 1.15F, 0.5F),   {{0, 0.9F}, {-1, -0.8F}, {1, -0.8F}}};
    return symbols.at(color);
}

glm::vec4 seat_tint(const SeatSetup& seat) {
    return render::linear(seat_color(seat.color).rgb);
}

render::MeshId symbol_mesh(render::Assets& assets, int color) {
    return assets.mesh(fmt::format("symbol {}", color), [color] {
        render::Mesh mesh;
        for (const glm::vec2 point : seat_symbol(color))
            mesh.vertices.push_back({{point.x, 0, point.y}, {0, 1, 0}, {}});
        for (std::uint32_t at = 2; at < mesh.vertices.size(); ++at)
            mesh.indices.insert(mesh.indices.end(), {0, at, at - 1});
        return mesh;
    });
}

const render::Model& token_model(render::Assets& assets, int token) {
    return assets.model(fmt::format("token_{}", token_names.at(token)));
}

render::TextureId token_portrait(render::Assets& assets, int token) {
    return assets.picture(fmt::format("portraits/{}", token_names.at(token)), render::Texture::Use::overlay);
}

bool choose_controller(ui::Kit& kit, std::string_view id, ui::Rect rect, Controller& controller) {
    const auto& offered = offered_controllers;
    std::vector<Message> labels(offered.size());
    std::ranges::transform(offered, labels.begin(), short_label_of);
    auto chosen = static_cast<int>(std::ranges::find(offered, controller) - offered.begin());
    if (!ui::segmented(kit, id, rect, labels, chosen)) return false;
    return std::exchange(controller, offered.at(chosen)) != offered.at(chosen);
}

void draw_symbol(ui::Kit& kit, glm::vec2 centre, float radius, const SeatSetup& seat) {
    ui::shape(kit, centre, radius, seat_symbol(seat.color), seat_color(seat.color));
}

void draw_avatar(ui::Kit& kit, render::Assets& assets, ui::Rect rect, const SeatSetup& seat, float opacity) {
    const ui::Color color = seat_color(seat.color).faded(opacity);
    ui::fill(kit, rect, ui::mix(ui::color::well.faded(opacity), color, 0.22F), rect.width / 2);
    ui::outline(kit, rect, color, rect.width / 2, 2);
    ui::picture(kit, rect.inset(rect.width * 0.14F), token_portrait(assets, seat.token), opacity);
    const ui::Rect badge{rect.right() - 15, rect.bottom() - 15, 17, 17};
    ui::fill(kit, badge, ui::color::panel.faded(opacity), 9);
    ui::shape(kit, badge.centre(), 5.5F, seat_symbol(seat.color), color);
}

}  // namespace parlor::scene
