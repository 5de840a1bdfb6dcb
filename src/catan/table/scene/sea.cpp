#include "catan/table/scene/sea.hpp"

#include <fmt/core.h>

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "catan/rules/names.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/scene/props.hpp"
#include "catan/table/sea/sea_picture.hpp"
#include "catan/table/sea/shore.hpp"
#include "catan/table/sea/water.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

constexpr float gull_height = 0.6F;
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

render::Item emblem_on_felt(render::Assets& assets, const scene::TrayPlace& tray) {
    constexpr float just_over_felt = 0.145F;
    return {assets.quad(),
            {.color = {1, 1, 1, 0.22F}, .texture = island_picture(assets, "compass")},
            scene::placed(scene::above(tray.centre, just_over_felt * tray.die_edge),
                          glm::vec3{5.2F * tray.die_edge}),
            render::Layer::decal};
}

/// Seas of one label look the same.
std::string label_of(const Grid& grid, const Chart& chart) {
    std::string label = "sea";
    const auto add = [&](glm::vec2 at) { label += fmt::format(" {},{}", at.x, at.y); };
    add(chart.sea.low());
    add(chart.sea.high());
    for (const Hex hex : grid.hexes()) add(layout::centre(grid, hex));
    label += " with a tray and skerries";
    add(chart.tray.centre);
    for (const glm::vec2 skerry : chart.skerries) add(skerry);
    return label;
}

}  // namespace

IslandSea::IslandSea(scene::Stage& stage, const Island& island, std::optional<Area> canvas)
    : stage_(stage),
      chart_(chart_of(island, canvas)),
      group_(stage.assets().group(label_of(island.grid(), chart_))),
      wharf_(island_model(stage.assets(), "wharf")),
      gull_(island_model(stage.assets(), "gull")) {
    const Grid& grid = island.grid();
    make_scenery(grid);
    for (const Harbor& harbor : island.harbors()) {
        const std::string_view cargo = harbor.resource ? name_in(resource_names, *harbor.resource) : "any";
        const render::TextureId rate = island_picture(stage.assets(), fmt::format("harbor_{}", cargo));
        const glm::mat4 wharf = scene::placed(scene::above(layout::centre(grid, harbor.edge)), glm::vec3{1},
                                              layout::angle_of(layout::seaward(grid, harbor.edge)));
        ports_.push_back({wharf, chart_.berths[ports_.size()],
                          with_ground(island_model(stage.assets(), "ship"), rate),
                          tint_of_cargo(harbor.resource)});
    }
}

void IslandSea::make_scenery(const Grid& grid) {
    using render::Layer;
    render::Assets& assets = stage_.assets();
    Coast coast = coast_of(grid);
    const std::optional<Area> tray = chart_.tray_area();
    // The sand reaches a little under the tray, whose corners are round.
    if (tray) coast.push_back(shore_round(tray->centre, tray->reach - 0.2F * chart_.tray.die_edge));
    const Area& sea = chart_.sea;
    const render::TextureId water =
        assets.texture(*group_, "water", render::Texture::Use::scene,
                       [sea, coast, skerries = chart_.skerries] { return paint_sea(sea, coast, skerries); });
    scenery_.push_back({assets.quad(),
                        {.texture = water},
                        scene::placed(scene::above(sea.centre), scene::above(2.0F * sea.reach, 1)),
                        Layer::water});
    if (chart_.compass) {
        scenery_.push_back(
            {assets.quad(),
             {.glow = 1, .texture = island_picture(assets, "compass")},
             scene::placed(scene::above(*chart_.compass, 0.006F), glm::vec3{chart_.compass_size()}),
             Layer::decal});
    }
    if (tray) scenery_.push_back(emblem_on_felt(assets, chart_.tray));
    const auto add = [&](const std::string& name, const render::Material& material, Layer layer,
                         const std::function<render::Mesh()>& build) {
        const render::MeshId mesh = assets.mesh(*group_, name, build);
        if (!assets[mesh].indices.empty()) scenery_.push_back({mesh, material, glm::mat4{1}, layer});
    };
    const float scale = chart_.extent.lamp.scale;
    const render::TextureId walnut = assets.picture("textures/walnut", render::Texture::Use::tiled);
    add("shallows", {.color = {1, 1, 1, 0.4F}}, Layer::caustics, [&] { return shallows_mesh(coast); });
    add("surf", {.color = {1, 1, 1, 0.7F}}, Layer::foam, [&] { return surf_mesh(coast); });
    add("rim", {.roughness = 0.45F, .texture = walnut}, Layer::piece, [&] { return rim_mesh(sea, scale); });
    add("inlay", {.color = {0.88F, 0.6F, 0.2F, 1}, .metallic = 1, .roughness = 0.3F}, Layer::piece,
        [&] { return inlay_mesh(sea, scale); });
    add("beach", {.roughness = 0.9F, .texture = water}, Layer::piece, [&] { return beach_mesh(coast, sea); });
    add("rocks", {.roughness = 0.7F}, Layer::piece, [&] { return rocks_mesh(coast, chart_.skerries); });
}

void IslandSea::hide_trade(std::size_t harbor) {
    Port& port = ports_.at(harbor);
    port.ship = with_ground(port.ship, island_picture(stage_.assets(), "harbor_open"));
}

void IslandSea::draw(render::DrawList& list) const {
    list.items.insert(list.items.end(), scenery_.begin(), scenery_.end());
    for (const Port& port : ports_) draw_port(list, port);
    draw_gulls(list);
}

void IslandSea::draw_port(render::DrawList& list, const Port& port) const {
    wharf_.draw(list, port.wharf);
    const glm::vec2 berth = port.berth.at;
    const float time = stage_.ambient_time() + 3 * berth.x + berth.y;
    const glm::mat4 afloat = scene::placed(scene::above(berth, 0.008F * std::sin(1.7F * time)),
                                           glm::vec3{port.berth.size}, upright_angle(stage_.camera()));
    port.ship.draw(
        list, glm::rotate(afloat * reclined(stage_.camera()), 0.04F * std::sin(1.1F * time), {0.7F, 0, 0.7F}),
        port.cargo_tint);
}

void IslandSea::draw_gulls(render::DrawList& list) const {
    for (const glm::vec2 round : chart_.gulls) {
        const float angle = 0.55F * stage_.ambient_time() + 9 * round.y;
        const glm::mat4 pose = scene::placed(scene::above(round, gull_height), glm::vec3{1}, angle) *
                               scene::placed({0, 0, gull_reach});
        gull_.draw(list, glm::rotate(pose, -0.3F + 0.15F * std::sin(3 * angle), {1, 0, 0}));
    }
}

}  // namespace parlor::catan
