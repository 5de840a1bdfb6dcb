#include "app/layout_faults.hpp"

#include <fmt/core.h>

#include "scene/motion.hpp"

namespace parlor::app {
namespace {

using Faults = std::vector<std::string>;
using ui::Rect;

/// For rounding to whole pixels, in interface units.
constexpr float slack = 1;

bool is_empty(Rect rect) {
    return rect.width <= slack || rect.height <= slack;
}

bool meet(Rect one, Rect other) {
    return !is_empty(one.overlap(other));
}

bool fits_across(Rect inner, Rect outer) {
    return inner.overlap(outer).width >= inner.width - slack;
}

bool fits(Rect inner, Rect outer) {
    return fits_across(inner, outer) && inner.overlap(outer).height >= inner.height - slack;
}

/// In a scrolling list, only the sides must be in sight.
bool is_cut_off(Rect rect, Rect visible, Rect screen) {
    return visible.height < screen.height - slack ? !fits_across(rect, visible) : !fits(rect, screen);
}

Rect ink_of(const ui::Label& label) {
    return label.rect.overlap(label.visible);
}

std::string quoted(const ui::Label& label) {
    return '"' + label.text + '"';
}

std::string name_of(const ui::Panel& panel) {
    return fmt::format("the panel at {:.0f},{:.0f}", panel.rect.x, panel.rect.y);
}

int top_layer(const ui::Kit& kit) {
    return ui::drawn(kit).panels.empty() ? 0 : ui::drawn(kit).panels.back().layer;
}

void check_edges(const ui::Kit& kit, Rect rect, int layer, const std::string& name, Faults& faults) {
    for (const ui::Panel& panel : ui::drawn(kit).panels) {
        if (panel.layer == layer && meet(rect, panel.rect) && !fits(rect, panel.rect))
            faults.push_back(name + " crosses the edge of " + name_of(panel));
    }
}

void check_panels(const ui::Kit& kit, Faults& faults) {
    const std::vector<ui::Panel>& panels = ui::drawn(kit).panels;
    for (auto one = panels.begin(); one != panels.end(); ++one) {
        if (!fits(one->rect, ui::screen(kit))) faults.push_back(name_of(*one) + " leaves the window");
        for (auto other = panels.begin(); other != one; ++other) {
            if (one->layer == other->layer && meet(one->rect, other->rect))
                faults.push_back(name_of(*one) + " overlaps " + name_of(*other));
        }
    }
}

void check_widgets(const ui::Kit& kit, Faults& faults) {
    const std::vector<ui::Widget>& widgets = ui::drawn(kit).widgets;
    for (auto one = widgets.begin(); one != widgets.end(); ++one) {
        const Rect shown = one->rect.overlap(one->visible);
        if (is_cut_off(one->rect, one->visible, ui::screen(kit))) faults.push_back(one->id + " is cut off");
        check_edges(kit, shown, top_layer(kit), one->id, faults);
        for (auto other = widgets.begin(); other != one; ++other) {
            if (meet(shown, other->rect.overlap(other->visible)))
                faults.push_back(one->id + " overlaps " + other->id);
            if (one->id == other->id) faults.push_back(one->id + " is there twice");
        }
    }
}

void check_labels(const ui::Kit& kit, const std::set<std::string, std::less<>>& names, Faults& faults) {
    const std::vector<ui::Label>& labels = ui::drawn(kit).labels;
    for (auto one = labels.begin(); one != labels.end(); ++one) {
        if (one->text.empty()) continue;
        if (one->shortened && !names.contains(one->text)) faults.push_back(quoted(*one) + " does not fit");
        if (is_cut_off(one->rect, one->visible, ui::screen(kit)))
            faults.push_back(quoted(*one) + " is cut off");
        const Rect ink = ink_of(*one);
        if (one->floating || is_empty(ink)) continue;
        check_edges(kit, ink, one->layer, quoted(*one), faults);
        for (auto other = labels.begin(); other != one; ++other) {
            if (!other->floating && one->layer == other->layer && meet(ink, ink_of(*other)))
                faults.push_back(quoted(*one) + " overlaps " + quoted(*other));
        }
        if (one->layer != top_layer(kit)) continue;
        for (const ui::Widget& widget : ui::drawn(kit).widgets) {
            const Rect shown = widget.rect.overlap(widget.visible);
            if (meet(ink, shown) && !shown.contains(ink.centre()))
                faults.push_back(quoted(*one) + " runs into " + widget.id);
        }
    }
}

}  // namespace

Faults layout_faults_of(const ui::Kit& kit, const std::set<std::string, std::less<>>& names) {
    Faults faults;
    check_panels(kit, faults);
    check_widgets(kit, faults);
    check_labels(kit, names, faults);
    return faults;
}

Faults board_faults_of(Shell& shell) {
    constexpr int steps = 10;
    const ui::Kit& kit = shell.kit();
    const scene::Extent extent = shell.table().extent();
    std::set<std::string> faults;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const glm::vec2 point = extent.centre + extent.reach * glm::vec2{column, row} / float{steps};
            const glm::vec2 at = shell.camera().pixel_of(scene::above(point)) / ui::pixels_per_unit(kit);
            if (!ui::screen(kit).inset(-slack).contains(at)) faults.insert("the board leaves the window");
            for (const ui::Panel& panel : ui::drawn(kit).panels) {
                if (panel.layer == 0 && panel.rect.inset(slack).contains(at))
                    faults.insert(name_of(panel) + " hides the board");
            }
            for (const ui::Label& label : ui::drawn(kit).labels) {
                if (label.layer == 0 && !label.floating && ink_of(label).contains(at))
                    faults.insert(quoted(label) + " hides the board");
            }
        }
    }
    return {faults.begin(), faults.end()};
}

}  // namespace parlor::app
