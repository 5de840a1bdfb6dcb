#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"
#include "ui/gestures.hpp"
#include "ui/internal/kit_state.hpp"

namespace parlor::ui {
namespace {

constexpr float drag_threshold = 5;
/// A press that comes sooner than this after a change was not made in answer to it.
constexpr double reaction_seconds = 0.25;
constexpr float drag_for_a_key = 25;

bool is_modifier(Key key) {
    return key == Key::shift || key == Key::control;
}

bool is_press(const InputEvent& event) {
    const auto* button = std::get_if<ButtonChanged>(&event);
    const auto* key = std::get_if<KeyChanged>(&event);
    return (button != nullptr && button->down) || (key != nullptr && key->down && !is_modifier(key->key));
}

bool edits_text(const InputEvent& event) {
    const auto* typed = std::get_if<Typed>(&event);
    const auto* key = std::get_if<KeyChanged>(&event);
    return (typed != nullptr && typed->letter != U' ') ||
           (key != nullptr && key->down && (key->key == Key::backspace || key->key == Key::erase));
}

ImGuiMouseButton imgui_button(Button button) {
    switch (button) {
        case Button::left: return ImGuiMouseButton_Left;
        case Button::right: return ImGuiMouseButton_Right;
        case Button::middle: break;
    }
    return ImGuiMouseButton_Middle;
}

bool belongs_to_focus(Key key) {
    return key == Key::enter || key == Key::left || key == Key::right || key == Key::up || key == Key::down;
}

}  // namespace

void Surface::queue(const InputEvent& event) {
    // Repeats that piled up behind slow frames would run on after the key is let go.
    const auto* key = std::get_if<KeyChanged>(&event);
    const auto waiting = [](const Kit::Queued& queued) { return is_press(queued.event); };
    if (key != nullptr && key->repeat && std::ranges::any_of(kit_->events, waiting)) return;
    kit_->events.push_back({event, kit_->clock});
}

bool Surface::has_input() const {
    return !kit_->events.empty();
}

void Surface::set_clipboard(Clipboard clipboard) {
    kit_->clipboard = clipboard;
}

void Surface::let_time_pass(float seconds) {
    kit_->clock += seconds;
}

void guard_question(Kit& kit) {
    kit.guarded_until = kit.clock + reaction_seconds;
    for (const Key key : {Key::space, Key::enter}) {
        if (kit.answers_question(key)) kit.pressed.set(key, false);
    }
    if (kit.keys_point()) kit.table.clicked = false;
}

/// Enter on a control that has the focus is meant for that control, and not to skip an animation.
bool Kit::answers_question(Key key) const {
    const bool on_control = has_focus() && !focus.on.on_board();
    return typing.empty() && (key == Key::space || (key == Key::enter && !on_control));
}

bool Kit::must_wait(const InputEvent& event, bool screen_may_change) {
    if (typing.empty() && !coming_edit && on_field() && edits_text(event)) coming_edit = {focus.on.id};
    return coming_edit || (screen_may_change && (is_press(event) || edits_text(event)));
}

void Kit::feed_input() {
    ImGuiIO& io = ImGui::GetIO();
    // What the last frame's input opened or closed takes input only once it has been drawn.
    const bool screen_may_change =
        std::exchange(key_went_down, false) || clicked || table.clicked || table.right_clicked;
    pressed = {};
    typed.clear();
    bool frame_is_full = false;
    const Overloaded feed{[&](const PointerMoved& move) {
                              io.MousePos = {move.to.x, move.to.y};
                              focus.points = false;
                          },
                          [&](const WheelTurned& wheel) { io.MouseWheel += wheel.notches; },
                          [&](const Typed& letter) { typed += letter.letter; },
                          [&](const ButtonChanged& change) {
                              io.MouseDown[imgui_button(change.button)] = change.down;
                              if (change.down) focus = {};
                              frame_is_full = true;
                          },
                          [&](const KeyChanged& change) {
                              feed_key(change);
                              frame_is_full = !is_modifier(change.key);
                          }};
    while (!events.empty() && !frame_is_full && !must_wait(events.front().event, screen_may_change)) {
        // Letters must land before a key or click that may end the edit.
        if (!typed.empty() && !std::holds_alternative<Typed>(events.front().event)) break;
        event_time = events.front().time;
        std::visit(feed, events.front().event);
        events.pop_front();
    }
}

void Kit::feed_key(const KeyChanged& change) {
    const auto [key, down, repeat] = change;
    held.set(key, down);
    if (key == Key::control) imgui::set_control_held(down);
    if (!down || is_modifier(key)) return;

    if (answers_question(key) && event_time < guarded_until) return;
    pressed.set(key, true);
    key_went_down = true;
    if (key == Key::enter) focus.points = true;
}

void Kit::read_table_pointer() {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 at{io.MousePos.x, io.MousePos.y};
    const auto covers = [&](const Panel& panel) { return panel.rect.contains(at / scale); };
    const bool carrying = table.carrying && io.MouseDown[0];
    table = {.present = ImGui::IsMousePosValid() && top_layer == 0 && !table.carrying &&
                        std::ranges::none_of(drawn.panels, covers),
             .pixel = at,
             .carrying = carrying,
             .any_press = key_went_down || ImGui::IsAnyMouseDown() || io.MouseWheel != 0,
             .travel = std::hypot(io.MouseDelta.x, io.MouseDelta.y) / scale,
             .seconds = seconds};
    table.pressed = table.present && io.MouseClicked[0];
    if (table.present) table.wheel = io.MouseWheel;
    if (io.MouseClicked[0]) {
        const glm::vec2 moved = at - last_click.pixel;
        // A click that is repeated just as a question appears was meant for what came before it.
        press_is_second_of_two =
            event_time < std::max(last_click.time + double_click_seconds, guarded_until) &&
            std::hypot(moved.x, moved.y) < drag_threshold * scale;
    }
    const bool just_pressed = io.MouseClicked[0] || io.MouseClicked[1] || io.MouseClicked[2];
    if (just_pressed) press_began_on_table = table.present;
    if (!press_began_on_table || just_pressed) return;

    const glm::vec2 moved = glm::vec2{io.MouseDelta.x, io.MouseDelta.y} / scale;
    // A quick drag may move and release within one frame.
    const auto dragged = [&](int button) {
        const glm::vec2 from{io.MouseClickedPos[button].x, io.MouseClickedPos[button].y};
        const float reach = drag_threshold * scale;
        const bool far = io.MouseDragMaxDistanceSqr[button] > reach * reach ||
                         std::hypot(at.x - from.x, at.y - from.y) > reach;
        return (io.MouseDown[button] || io.MouseReleased[button]) && far;
    };
    if (dragged(0)) table.left_drag = moved;
    if (dragged(1) || dragged(2)) table.right_drag = moved;
    table.dragging = dragged(0) || dragged(1) || dragged(2);
    table.clicked = io.MouseReleased[0] && !table.dragging && !press_is_second_of_two;
    table.right_clicked = io.MouseReleased[1] && !table.dragging;
    if (table.clicked) last_click = {"", at, event_time};
}

void Kit::steer_by_keys() {
    if (has_focus() && focus.on.kind == Stop::Kind::sight && pressed.take(Key::escape)) drop_focus();
    if (keys_point()) {
        const Rect& rect = focus.on.rect;
        table.pixel = glm::vec2{rect.x + rect.width * focus.across, rect.centre().y} * scale;
        table.present = focus.on.on_board() && top_layer == 0;
        table.clicked = table.present && pressed.take(Key::enter);
    }
    if (top_layer != 0 || !typing.empty() || on_field() || held.has(Key::control)) return;
    const auto axis = [&](Key less, Key more) {
        return static_cast<float>(pressed.take(more)) - static_cast<float>(pressed.take(less));
    };
    (held.has(Key::shift) ? table.right_drag : table.left_drag) +=
        drag_for_a_key * glm::vec2{axis(Key::d, Key::a), axis(Key::s, Key::w)};
    table.wheel += axis(Key::minus, Key::plus);
}

glm::vec2 pointer(const Kit& kit) {
    return kit.table.pixel / kit.scale;
}

const TablePointer& table_pointer(const Kit& kit) {
    return kit.table;
}

void capture_press(Kit& kit) {
    kit.table.carrying = true;
    kit.press_began_on_table = false;
}

bool take_key(Kit& kit, Key key) {
    if (!kit.pressed.has(key)) return false;
    const bool for_a_field =
        (!kit.typing.empty() && key != Key::f1) || (kit.on_field() && letter_on(key).has_value());
    const bool for_the_focus = kit.has_focus() && belongs_to_focus(key);
    if (key != Key::f11 && (!kit.live() || for_a_field || for_the_focus)) return false;
    if (key == Key::space || key == Key::enter) kit.drop_focus();
    return kit.pressed.take(key);
}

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
