#include "catan/editor/painter.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

#include "catan/rules/names.hpp"
#include "catan/table/layout.hpp"
#include "core/overloaded.hpp"
#include "scene/motion.hpp"
#include "ui/interact.hpp"

namespace parlor::catan {
namespace {

/// A ship lies about this far from its edge, and a click on it should find the edge.
constexpr float coast_reach = 1.2F;
/// A stroke is painted at points this far apart, so that a quick one skips no hex.
constexpr float stroke_step = 0.4F;

}  // namespace

Spot Painter::run(ui::Kit& kit, ui::Rect area, const Brush& tool) {
    add_targets(kit, tool);
    const ui::TablePointer& pointer = ui::table_pointer(kit);
    // The frame in which the button is let go still has the last of the stroke.
    const bool stroking = std::exchange(held_, pointer.carrying);
    const bool on_table = stroking ? area.contains(ui::pointer(kit)) : pointer.present && !pointer.dragging;
    const std::optional<glm::vec2> point =
        on_table ? camera_.ground_at(pointer.pixel, layout::land_height) : std::nullopt;
    const std::optional<glm::vec2> from = std::exchange(last_point_, point);
    if (!point) return {};

    const Spot spot = spot_at(*point, tool);
    if (stroking) {
        paint_line(from.value_or(*point), *point, tool);
    } else if ((pointer.pressed || pointer.clicked) && spot != Spot{}) {
        // A press anywhere else turns the table.
        if (pointer.pressed) ui::capture_press(kit);
        held_ = pointer.pressed;
        draft_.begin_stroke();
        last_painted_ = {};
        refusal_ = {};
        paint_line(*point, *point, tool);
    }
    return spot;
}

std::vector<EdgePlace> Painter::edges_for(const Brush& tool) const {
    if (!std::holds_alternative<brush::NoPort>(tool)) return coast_edges_of(draft_.map());
    std::vector<EdgePlace> edges;
    for (const MapHarbor& harbor : draft_.map().harbors) edges.push_back(harbor.edge);
    return edges;
}

void Painter::add_targets(ui::Kit& kit, const Brush& tool) const {
    const auto add = [&](std::string id, glm::vec2 point) {
        ui::add_target(kit, {std::move(id), camera_.pixel_of(scene::above(point, layout::land_height))});
    };
    if (paints_edges(tool)) {
        for (const EdgePlace edge : edges_for(tool)) add("edge." + name_of(edge), middle_of(edge));
        return;
    }
    for (const Axial cell : canvas_.cells())
        add(fmt::format("hex.{},{}", cell.q, cell.r), layout::centre(cell));
}

Spot Painter::spot_at(glm::vec2 point, const Brush& tool) const {
    if (!paints_edges(tool)) {
        const std::optional<Axial> cell = canvas_.cell_at(point);
        return cell ? Spot{*cell} : Spot{};
    }
    const std::vector<EdgePlace> edges = edges_for(tool);
    const auto distance = [&](EdgePlace edge) { return glm::distance(point, middle_of(edge)); };
    const auto nearest = std::ranges::min_element(edges, {}, distance);
    return nearest != edges.end() && distance(*nearest) < coast_reach ? Spot{*nearest} : Spot{};
}

void Painter::paint_line(glm::vec2 from, glm::vec2 to, const Brush& tool) {
    const int steps = 1 + static_cast<int>(glm::distance(from, to) / stroke_step);
    for (int step = 1; step <= steps; ++step) {
        const Spot spot =
            spot_at(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)), tool);
        if (std::exchange(last_painted_, spot) == spot) continue;
        Message refused = std::visit(Overloaded{[](std::monostate) { return Message{}; },
                                                [&](auto place) { return draft_.paint(place, tool); }},
                                     spot);
        if (!refused.empty()) refusal_ = std::move(refused);
    }
}

}  // namespace parlor::catan
