#include "scene/advice/marks.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <map>

#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

constexpr float board_tag_height = 17;
constexpr float mark_thickness = 2.5F;
constexpr float stressed_mark_thickness = 4;
constexpr float unstressed_opacity = 0.55F;
/// A label would rather hide any landmark than another mark.
constexpr float weight_of_mark = 12;

ui::Color color_of(MarkTone tone) {
    switch (tone) {
        case MarkTone::best: return ui::color::accent;
        case MarkTone::better: return ui::color::gain;
        case MarkTone::played: return ui::color::loss;
        case MarkTone::other: break;
    }
    return ui::color::text;
}

float tag_width(const ui::Kit& kit, const Message& text) {
    constexpr float margin = 4;
    const float width = ui::text_width(kit, text, ui::Font::label);
    return width < tag_height - margin ? tag_height : width + 2 * margin + 2;
}

/// How one of the marks is drawn just now.
struct MarkLook {
    MarkLook(const MoveMarks& marks, std::size_t at)
        : opacity(marks.stressed.value_or(at) == at ? 1 : unstressed_opacity),
          thickness(marks.stressed == at ? stressed_mark_thickness : mark_thickness),
          color(color_of(marks.all[at].tone).faded(opacity)) {}

    float opacity;
    float thickness;
    ui::Color color;
};

/// The marks in the order in which they are painted, so that the one that matters most lies on top.
std::vector<std::size_t> painting_order(const MoveMarks& marks) {
    std::vector<std::size_t> order;
    for (std::size_t at = marks.all.size(); at-- > 0;) {
        if (marks.stressed != at) order.push_back(at);
    }
    if (marks.stressed) order.push_back(*marks.stressed);
    return order;
}

/// A light line between dark ones shows on any ground.
void stroke(ui::Kit& kit, std::span<const glm::vec2> points, const MarkLook& look) {
    for (const bool dark : {true, false}) {
        for (std::size_t at = 1; at < points.size(); ++at) {
            if (glm::distance(points[at - 1], points[at]) < 0.01F) continue;
            ui::line(kit, points[at - 1], points[at], dark ? ui::color::ink.faded(look.opacity) : look.color,
                     look.thickness + (dark ? 2.5F : 0));
        }
    }
}

/// Draws the outline, and a line from it to its label.
void draw_ring(ui::Kit& kit, std::vector<glm::vec2> outline, ui::Rect label, const MarkLook& look) {
    const ui::Rect spine = label.inset(label.height / 2);
    const auto on_label = [&](glm::vec2 point) {
        return glm::clamp(point, {spine.x, spine.y}, {spine.right(), spine.bottom()});
    };
    const glm::vec2 nearest =
        std::ranges::min(outline, {}, [&](glm::vec2 point) { return glm::distance(point, on_label(point)); });
    const glm::vec2 toward = on_label(nearest) - nearest;
    if (const float length = glm::length(toward); length > label.height / 2)
        stroke(kit, std::array{nearest, nearest + toward * (1 - label.height / 2 / length)}, look);
    outline.push_back(outline.front());
    stroke(kit, outline, look);
}

std::optional<ui::Widget> control_of(const ui::Kit& kit, const MovePlace& place) {
    const std::vector<ui::Widget>& widgets = ui::drawn(kit).widgets;
    for (const std::string& id : place.controls) {
        const auto found = std::ranges::find(widgets, id, &ui::Widget::id);
        if (found != widgets.end() && found->visible.contains(found->rect.centre())) return *found;
    }
    return std::nullopt;
}

}  // namespace

void draw_tag(ui::Kit& kit, ui::Rect rect, const Message& text, MarkTone tone, float opacity) {
    const bool quiet = tone == MarkTone::other;
    const ui::Color color = color_of(tone).faded(opacity);
    const ui::Color dark = ui::color::ink.faded(opacity);
    ui::fill(kit, rect.inset(-1.5F), dark, rect.height);
    if (quiet) {
        ui::outline(kit, rect, color, rect.height / 2);
    } else {
        ui::fill(kit, rect, color, rect.height / 2);
    }
    ui::text(kit, rect, text, {ui::Font::label, quiet ? color : dark, ui::Align::centre});
}

void mark_board(ui::Kit& kit, const Camera& camera, const MoveMarks& marks,
                std::span<const Landmark> landmarks, ui::Rect room) {
    const float scale = ui::pixels_per_unit(kit);
    std::vector<Obstacle> obstacles;
    for (const auto& [patch, weight] : landmarks)
        obstacles.push_back({bounds_on_screen(camera, scale, patch), weight});
    for (const MoveMark& mark : marks.all) {
        if (mark.place.patch)
            obstacles.push_back({bounds_on_screen(camera, scale, *mark.place.patch), weight_of_mark});
    }

    std::vector<ui::Rect> labels(marks.all.size());
    for (std::size_t at = 0; at < labels.size(); ++at) {
        const std::optional<Patch>& patch = marks.all[at].place.patch;
        if (!patch) continue;
        labels[at] = spot_beside(bounds_on_screen(camera, scale, *patch),
                                 {tag_width(kit, marks.all[at].label), board_tag_height}, obstacles, room);
        obstacles.push_back({labels[at].inset(-3), weight_of_mark});
    }
    for (const std::size_t at : painting_order(marks)) {
        if (const std::optional<Patch>& patch = marks.all[at].place.patch)
            draw_ring(kit, outline_on_screen(camera, scale, *patch), labels[at], MarkLook(marks, at));
    }
    for (const std::size_t at : painting_order(marks)) {
        const MoveMark& mark = marks.all[at];
        // The camera may be looking elsewhere.
        if (!mark.place.patch || !ui::screen(kit).contains(labels[at].centre())) continue;
        ui::floating(kit,
                     [&] { draw_tag(kit, labels[at], mark.label, mark.tone, MarkLook(marks, at).opacity); });
    }
}

void mark_controls(ui::Kit& kit, const MoveMarks& marks) {
    constexpr float control_radius = 11;
    constexpr float overhang = 5;
    for (const std::size_t at : painting_order(marks)) {
        const std::optional<ui::Widget> control = control_of(kit, marks.all[at].place);
        if (!control) continue;
        const MarkLook look(marks, at);
        // A bright white line round a control is the keyboard's focus.
        const bool quiet = marks.all[at].tone == MarkTone::other && marks.stressed != at;
        ui::outline(kit, control->rect.inset(-2).overlap(control->visible),
                    look.color.faded(quiet ? 0.4F : 1), control_radius, look.thickness - 1);
    }
    // Badges stand in a row on a control's top edge, from its left.
    std::map<std::string, float> widths_taken;
    for (std::size_t at = 0; at < marks.all.size(); ++at) {
        const MoveMark& mark = marks.all[at];
        const std::optional<ui::Widget> control = control_of(kit, mark.place);
        if (!control) continue;
        float& taken = widths_taken[control->id];
        const ui::Rect badge{control->rect.x - overhang + taken, control->rect.y - tag_height / 2 + 1,
                             tag_width(kit, mark.badge), tag_height};
        taken += badge.width + 3;
        if (!ui::screen(kit).contains({badge.right(), badge.y})) continue;
        ui::floating(kit, [&] { draw_tag(kit, badge, mark.badge, mark.tone, MarkLook(marks, at).opacity); });
    }
}

}  // namespace parlor::scene
