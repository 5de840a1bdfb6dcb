#include "catan/table/scene/sea.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <optional>
#include <string_view>

#include "catan/rules/names.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/scene/props.hpp"
#include "catan/table/scene/water.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

constexpr glm::vec2 compass_spot{5.7F, -3.1F};
constexpr float compass_size = 1.2F;

/// The middle of each gull's circle, over open water, and its height.
constexpr std::array<glm::vec3, 3> gull_rounds{
    {{-5.6F, 0.7F, 0.5F}, {-0.6F, 0.5F, -4.7F}, {5.2F, 0.7F, 2.0F}}};
constexpr float gull_reach = 0.45F;

glm::vec4 tint_of_cargo(std::optional<Resource> cargo) {
    if (!cargo) return render::linear(0x2A9AA8);
    switch (*cargo) {
        case Resource::brick: return render::linear(0xD8623C);
        case Resource::lumber: return render::linear(0x3A9058);
        case Resource::wool: return render::linear(0xB4DC6E);
        case Resource::grain: return render::linear(0xF6C63F);
        default: return render::linear(0x8C9CB8);
    }
}

}  // namespace

IslandSea::IslandSea(scene::Stage& stage, const Island& island)
    : stage_(stage),
      grid_(island.grid()),
      water_(island_picture(stage.assets(), "sea")),
      compass_(island_picture(stage.assets(), "compass")),
      shore_(with_ground(island_model(stage.assets(), "shore"), water_)),
      frame_(island_model(stage.assets(), "frame")),
      wharf_(island_model(stage.assets(), "wharf")),
      gull_(island_model(stage.assets(), "gull")),
      surf_(stage.assets().mesh("surf", [&] { return surf_mesh(grid_); })),
      shallows_(stage.assets().mesh("shallows", [&] { return shallows_mesh(grid_); })) {
    for (const Harbor& harbor : island.harbors()) {
        const std::string_view cargo = harbor.resource ? name_in(resource_names, *harbor.resource) : "any";
        const render::TextureId rate = island_picture(stage.assets(), fmt::format("harbor_{}", cargo));
        ports_.push_back({harbor.edge, with_ground(island_model(stage.assets(), "ship"), rate),
                          tint_of_cargo(harbor.resource)});
    }
}

void IslandSea::draw(render::DrawList& list) const {
    constexpr glm::vec2 size = layout::sea_size;
    const render::MeshId quad = stage_.assets().quad();
    list.items.push_back({quad,
                          {.texture = water_},
                          scene::placed(scene::above(layout::sea_centre), {size.x, 1, size.y}),
                          render::Layer::water});
    list.items.push_back({quad,
                          {.glow = 1, .texture = compass_},
                          scene::placed(scene::above(compass_spot, 0.006F), glm::vec3{compass_size}),
                          render::Layer::decal});
    list.items.push_back({shallows_, {.color = {1, 1, 1, 0.4F}}, glm::mat4{1}, render::Layer::caustics});
    list.items.push_back({surf_, {.color = {1, 1, 1, 0.7F}}, glm::mat4{1}, render::Layer::foam});
    frame_.draw(list, scene::placed(scene::above(layout::sea_centre)));
    shore_.draw(list, glm::mat4{1});
    for (const Port& port : ports_) draw_port(list, port);
    draw_gulls(list);
}

void IslandSea::draw_port(render::DrawList& list, const Port& port) const {
    wharf_.draw(list, scene::placed(scene::above(layout::centre(grid_, port.coast)), glm::vec3{1},
                                    layout::angle_of(layout::seaward(grid_, port.coast))));
    const glm::vec2 berth = layout::berth(grid_, port.coast);
    const float time = stage_.ambient_time() + 3 * berth.x + berth.y;
    const glm::mat4 afloat = scene::placed(scene::above(berth, 0.008F * std::sin(1.7F * time)), glm::vec3{1},
                                           upright_angle(stage_.camera()));
    port.ship.draw(
        list, glm::rotate(afloat * reclined(stage_.camera()), 0.04F * std::sin(1.1F * time), {0.7F, 0, 0.7F}),
        port.cargo_tint);
}

void IslandSea::draw_gulls(render::DrawList& list) const {
    for (const glm::vec3 round : gull_rounds) {
        const float angle = 0.55F * stage_.ambient_time() + 9 * round.z;
        const glm::mat4 pose = scene::placed(round, glm::vec3{1}, angle) * scene::placed({0, 0, gull_reach});
        gull_.draw(list, glm::rotate(pose, -0.3F + 0.15F * std::sin(3 * angle), {1, 0, 0}));
    }
}

}  // namespace parlor::catan
