// Turns the pointer, or the keys, into strokes of a brush.
#pragma once

#include "catan/editor/canvas.hpp"
#include "catan/editor/draft.hpp"
#include "scene/camera.hpp"

namespace parlor::catan {

/// A place on the canvas, or nowhere.
using Spot = std::variant<std::monostate, Axial, EdgePlace>;

class Painter {
public:
    Painter(const scene::Camera& camera, const Canvas& canvas, MapDraft& draft)
        : camera_(camera), canvas_(canvas), draft_(draft) {}

    /// Paints what is pressed or dragged over within `area`, and returns the place that is pointed at.
    Spot run(ui::Kit& kit, ui::Rect area, const Brush& tool);

    /// Why some of the last stroke was not painted, if so.
    const Message& refusal() const { return refusal_; }
    void forget_refusal() { refusal_ = {}; }

private:
    std::vector<EdgePlace> edges_for(const Brush& tool) const;
    void add_targets(ui::Kit& kit, const Brush& tool) const;
    Spot spot_at(glm::vec2 point, const Brush& tool) const;
    void paint_line(glm::vec2 from, glm::vec2 to, const Brush& tool);

    const scene::Camera& camera_;
    const Canvas& canvas_;
    MapDraft& draft_;
    bool held_ = false;
    std::optional<glm::vec2> last_point_;
    Spot last_painted_;
    Message refusal_;
};

}  // namespace parlor::catan
