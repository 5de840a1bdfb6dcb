#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "ui/internal/kit_state.hpp"

namespace parlor::ui {
namespace {

constexpr float hover_seconds = 0.1F;
constexpr float wheel_step = 56;
constexpr float scrollbar_width = 10;
constexpr float place_size = 30;
/// A list shows this much beyond the focus, so that a row that is drawn only in sight can be reached.
constexpr float reveal_margin = 48;

}  // namespace

void Kit::add_widget(std::string_view id, Rect rect, std::string_view text, std::string_view refusal) {
    drawn.widgets.push_back({std::string(id), rect, std::string(text), std::string(refusal), clip()});
}

bool Kit::add_button(std::string_view id, Rect rect) const {
    const ImVec2 from = top_left(rect);
    const ImVec2 to = bottom_right(rect);
    ImGui::SetCursorScreenPos(from);
    return ImGui::InvisibleButton(std::string(id).c_str(),
                                  {std::max(to.x - from.x, 1.0F), std::max(to.y - from.y, 1.0F)});
}

Touch touch(Kit& kit, std::string_view id, Rect rect, const Message& text, const Message& refusal) {
    if (!kit.live()) return {};
    kit.add_widget(id, rect, say(kit, text), say(kit, refusal));
    kit.add_stop(id, refusal.empty() ? Stop::Kind::control : Stop::Kind::note, rect);
    const bool released = kit.add_button(id, rect);
    const bool focused = ui::focus(kit) == id;
    const bool hovered = kit.keys_point() ? focused : ui::hovering(kit, rect);
    if (!refusal.empty()) {
        if (hovered) ui::tooltip(kit, refusal);
        return {};
    }
    const bool meant = !kit.press_is_second_of_two || kit.last_click.id == id;
    if (released && meant) kit.last_click = {std::string(id), kit.table.pixel, kit.event_time};
    const bool clicked = (released && meant) || (focused && kit.pressed.take(Key::enter));
    kit.clicked = kit.clicked || clicked;
    return {.clicked = clicked,
            .hovered = hovered,
            .held = focused ? kit.held.has(Key::enter) : ImGui::IsItemActive() && meant,
            .warmth = ui::eased(kit, id, hovered ? 1 : 0, hover_seconds),
            .focused = focused};
}

bool was_registered(const Kit& kit, std::string_view id) {
    return !kit.drawn.widgets.empty() && kit.drawn.widgets.back().id == id;
}

bool add_target(Kit& kit, Target target) {
    if (!kit.live()) return false;
    kit.add_stop(target.id, Stop::Kind::target,
                 Rect::around(target.pixel / kit.scale, place_size, place_size));
    kit.drawn.targets.push_back(std::move(target));
    return kit.keys_point() && ui::focus(kit) == kit.drawn.targets.back().id;
}

void add_sight(Kit& kit, Target sight) {
    if (!kit.live()) return;
    const Rect rect = Rect::around(sight.pixel / kit.scale, place_size, place_size);
    kit.stops.push_back({std::move(sight.id), Stop::Kind::sight, rect, ui::screen(kit)});
}

void change_meaning(Kit& kit) {
    kit.last_click.id.clear();
    kit.number_edits.clear();
    kit.drop_focus();
}

bool hovering(const Kit& kit, Rect rect) {
    if (!kit.live() || kit.table.dragging) return false;
    if (!kit.keys_point()) return ImGui::IsMouseHoveringRect(kit.top_left(rect), kit.bottom_right(rect));
    return !kit.focus.on.on_board() && rect.overlap(kit.clip()).contains(ui::pointer(kit));
}

void tooltip(Kit& kit, const Message& text) {
    kit.tip = text;
}

void keep_tips_off(Kit& kit, Rect prompt) {
    kit.prompt = prompt;
}

bool explain(Kit& kit, Rect rect, const Message& text) {
    if (!kit.live()) return false;
    kit.add_stop(fmt::format("note.{}.{}", std::lround(rect.x), std::lround(rect.y)), Stop::Kind::note, rect);
    if (!ui::hovering(kit, rect)) return false;
    ui::tooltip(kit, text);
    return true;
}

bool visit(Kit& kit, std::string_view id, Rect rect) {
    if (!kit.live()) return false;
    kit.add_stop(id, Stop::Kind::note, rect);
    return ui::hovering(kit, rect);
}

void begin_modal(Kit& kit, float dimming) {
    ++kit.layer;
    kit.drawn.widgets.clear();
    kit.drawn.targets.clear();
    kit.stops.clear();
    kit.focus.preferred.clear();
    kit.tip = {};
    kit.prompt.reset();
    ui::fill(kit, ui::screen(kit), color::shade.faded(dimming));
}

/// How far the keys move a list's view down its content.
float Kit::scroll_by_keys(std::string_view id, Rect rect, float overflow) {
    if (!live() || overflow == 0) return 0;
    const Stop& on = focus.on;
    if (on.list == id && std::exchange(focus.must_reveal, false)) {
        const Rect room = rect.inset(0, std::clamp((rect.height - on.rect.height) / 2, 0.0F, reveal_margin));
        return std::min(on.rect.y - room.y, 0.0F) + std::max(on.rect.bottom() - room.bottom(), 0.0F);
    }
    const auto way = [&](Key back, Key on_down) {
        return static_cast<float>(pressed.take(on_down)) - static_cast<float>(pressed.take(back));
    };
    const bool on_bar = on.id == fmt::format("{}.bar", id);
    const bool elsewhere = !on_bar && on.list != id && (!on.list.empty() || on.id.ends_with(".bar"));
    if (elsewhere) return 0;
    const float pages = 0.8F * rect.height * way(Key::page_up, Key::page_down);
    return on_bar ? pages + wheel_step * way(Key::up, Key::down) + overflow * way(Key::home, Key::end)
                  : pages;
}

void scroll(Kit& kit, std::string_view id, Rect rect, float content_height, bool from_bottom,
            const std::function<void(Rect)>& draw) {
    const float overflow = std::max(content_height - rect.height, 0.0F);
    const float direction = from_bottom ? -1 : 1;
    Kit::Scroll& kept = kit.scrolls[std::string(id)];
    float& offset = kept.offset;
    // A log that has been scrolled back holds still while lines are added under it.
    const float growth = content_height - std::exchange(kept.content_height, content_height);
    if (from_bottom && offset >= 1) offset += growth;
    const ImGuiIO& io = ImGui::GetIO();
    if (ui::hovering(kit, rect)) offset -= direction * io.MouseWheel * wheel_step;
    offset = std::clamp(offset + direction * kit.scroll_by_keys(id, rect, overflow), 0.0F, overflow);

    if (overflow > 0) {
        const Rect track = rect.cut_right(scrollbar_width, 2);
        const float thumb =
            std::max(track.height * track.height / content_height, std::min(24.0F, track.height / 2));
        const float travel = track.height - thumb;
        const Touch bar = ui::touch(kit, std::string(id) + ".bar", track, msg_in("scroll bar", "Scroll"));
        if (bar.held && !bar.focused) {
            const float share = std::clamp((ui::pointer(kit).y - track.y - thumb / 2) / travel, 0.0F, 1.0F);
            offset = overflow * (from_bottom ? 1 - share : share);
        }
        const float share = from_bottom ? 1 - offset / overflow : offset / overflow;
        ui::fill(kit, {track.x + 4, track.y + travel * share, 5, thumb},
                 mix(color::line, color::muted, 0.3F + 0.7F * bar.warmth), 3);
    }
    ImGui::PushClipRect(kit.top_left(rect), kit.bottom_right(rect), true);
    const std::string outer = std::exchange(kit.list, id);
    draw({rect.x, rect.y - (from_bottom ? overflow - offset : offset), rect.width, content_height});
    kit.list = outer;
    ImGui::PopClipRect();
}

}  // namespace parlor::ui
