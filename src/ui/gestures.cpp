#include "ui/gestures.hpp"

#include "ui/imgui_version.hpp"
#include "ui/input.hpp"

namespace parlor::ui {

bool control_held() {
    return ImGui::GetIO().KeyCtrl;
}

bool take_with_control(Kit& kit, Key key) {
    return control_held() && ui::take_key(kit, key);
}

glm::vec2 last_press(const Kit& kit) {
    const ImVec2 pixel = ImGui::GetIO().MouseClickedPos[0];
    return glm::vec2{pixel.x, pixel.y} / ui::pixels_per_unit(kit);
}

bool long_press(Kit& kit, const Touch& touch) {
    constexpr float longest_click_seconds = 0.3F;
    if (!touch.held || touch.focused) return false;
    const bool long_enough = ImGui::GetIO().MouseDownDuration[0] > longest_click_seconds;
    if (!long_enough) ui::keep_drawing(kit);
    return long_enough;
}

}  // namespace parlor::ui
