#include "catan/editor/draft_scene.hpp"

#include <glm/gtc/constants.hpp>

#include <cmath>
#include <utility>

#include "catan/table/layout.hpp"
#include "catan/table/scene/props.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

using render::Layer;

/// At this size the outlines of two cells lie on each other.
constexpr float cell_picture_size = 2.128F;
/// There is room for a harbor's ship beside the outermost cells.
constexpr float sea_margin = 1.6F;
/// It is steeper than in play, so that the far rows are as easy to hit as the near ones.
constexpr float painting_pitch = 66;

render::Mesh blank_tile_mesh() {
    render::Mesh mesh;
    for (int corner = 0; corner < 6; ++corner) {
        const float angle = glm::two_pi<float>() * static_cast<float>(corner) / 6;
        mesh.vertices.push_back(
            {scene::above({std::sin(angle), std::cos(angle)}, layout::land_height), {0, 1, 0}, {}});
    }
    mesh.indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};
    return mesh;
}

}  // namespace

DraftScene::DraftScene(scene::Stage& stage, const Canvas& canvas)
    : stage_(stage),
      canvas_(canvas),
      cell_(island_picture(stage.assets(), "tile_cell")),
      back_(island_picture(stage.assets(), "tile_face_down")),
      ring_(island_picture(stage.assets(), "glow_ring")),
      blank_tile_(stage.assets().mesh("blank tile", blank_tile_mesh)) {}

void DraftScene::show(const Map& map) {
    const auto grid = std::make_shared<const Grid>(distinct_land_of(map));
    Tiles tiles;
    HexSet face_down;
    for (const Hex hex : grid->hexes()) {
        const MapHex& painted = *hex_of(map, (*grid)[hex].at);
        // A tile that lies face down needs a terrain that has a number.
        tiles[hex] = {painted.terrain.value_or(Terrain::pasture),
                      static_cast<std::uint8_t>(painted.number.value_or(0))};
        if (!painted.terrain) face_down.insert(hex);
    }
    Harbors harbors;
    std::vector<std::size_t> undecided;
    for (const MapHarbor& harbor : map.harbors) {
        const std::optional<Edge> edge = grid->find(harbor.edge);
        if (!edge || (*grid)[*edge].hexes.size() != 1) continue;
        if (!harbor.trade) undecided.push_back(harbors.size());
        harbors.push_back({*edge, harbor.trade.value_or(Trade{}).resource});
    }
    show(Island(grid, tiles, harbors));
    face_down_ = face_down;
    for (const std::size_t harbor : undecided) parts_->sea.hide_trade(harbor);
}

void DraftScene::show(Island island) {
    island_ = std::move(island);
    face_down_ = {};
    IslandSea sea(stage_, island_, Area{canvas_.centre(), canvas_.reach() + sea_margin});
    IslandLand land(stage_, island_, sea.chart().remoteness);
    parts_ = std::make_unique<Parts>(Parts{std::move(sea), std::move(land)});
}

scene::Extent DraftScene::extent() const {
    scene::Extent view = parts_->sea.extent();
    view.reach = canvas_.reach() + 0.4F;
    view.pitch = painting_pitch;
    return view;
}

void DraftScene::draw(render::DrawList& list, const Spot& pointed,
                      const std::optional<MapFault>& fault) const {
    parts_->sea.draw(list);
    for (const Axial cell : canvas_.cells()) {
        if (!island_.grid().find(cell)) draw_cell(list, cell, 0.01F, {1, 1, 1, 0.1F}, Layer::decal);
    }
    for (const Hex hex : island_.grid().hexes()) draw_tile(list, hex);
    if (fault) {
        const Spot place = fault->edge ? Spot{*fault->edge} : fault->hex ? Spot{*fault->hex} : Spot{};
        draw_mark(list, place, render::linear(0xFF4A38));
    }
    draw_mark(list, pointed, render::linear(0xFFF2C4));
}

void DraftScene::draw_tile(render::DrawList& list, Hex hex) const {
    const glm::vec2 centre = layout::centre(island_.grid(), hex);
    if (face_down_.contains(hex)) {
        list.items.push_back({blank_tile_,
                              {.color = render::linear(0xE3CC9C)},
                              scene::placed(scene::above(centre)),
                              Layer::surface});
        list.items.push_back({stage_.assets().quad(),
                              {.texture = back_},
                              scene::placed(scene::above(centre, layout::land_height + 0.005F), glm::vec3{2}),
                              Layer::decal});
    } else {
        parts_->land.draw_terrain(list, hex);
    }
    if (island_[hex].yields()) parts_->land.draw_number(list, hex, glm::vec4{1});
}

void DraftScene::draw_mark(render::DrawList& list, const Spot& spot, glm::vec4 color) const {
    if (const auto* cell = std::get_if<Axial>(&spot))
        draw_cell(list, *cell, layout::land_height, color, Layer::effect);
    if (const auto* edge = std::get_if<EdgePlace>(&spot)) {
        list.items.push_back(
            {stage_.assets().quad(),
             {.color = color, .glow = 1, .texture = ring_},
             scene::placed(scene::above(middle_of(*edge), layout::land_height), glm::vec3{1.3F}),
             Layer::effect});
    }
}

void DraftScene::draw_cell(render::DrawList& list, Axial cell, float height, glm::vec4 color,
                           Layer layer) const {
    list.items.push_back(
        {stage_.assets().quad(),
         {.color = color, .glow = 1, .texture = cell_},
         scene::placed(scene::above(layout::centre(cell), height), glm::vec3{cell_picture_size}),
         layer});
}

}  // namespace parlor::catan
