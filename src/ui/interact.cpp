#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "ui/kit_state.hpp"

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

Touch touch(Kit& kit, std::string_view id, Rect rect, const Message& text, const Message& refusal) {
    if (!kit.live()) return {};
    kit.add_widget(id, rect, say(kit, text), say(kit, refusal));
    kit.add_stop(id, refusal.empty() ? Stop::Kind::control : Stop::Kind::note, rect);
    const ImVec2 from = kit.top_left(rect);
    const ImVec2 to = kit.bottom_right(rect);
    ImGui::SetCursorScreenPos(from);
    const bool released = ImGui::InvisibleButton(
        kit.drawn.widgets.back().id.c_str(), {std::max(to.x - from.x, 1.0F), std::max(to.y - from.y, 1.0F)});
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

bool explain(Kit& kit, Rect rect, const Message& text) {
    if (!kit.live()) return false;
    kit.add_stop(fmt::format("note.{}.{}", std::lround(rect.x), std::lround(rect.y)), Stop::Kind::note, rect);
    if (!ui::hovering(kit, rect)) return false;
    ui::tooltip(kit, text);
    return true;
}

void edit_at_once(Kit& kit, std::string_view id) {
    if (kit.live() && std::ranges::find(kit.last_stops, id, &Stop::id) == kit.last_stops.end())
        kit.coming_edit = {std::string(id)};
}

std::optional<bool> edit_ended(const Kit& kit) {
    if (!kit.live() || kit.typing.empty()) return std::nullopt;
    if (kit.pressed.has(Key::enter)) return true;
    return kit.pressed.has(Key::escape) ? std::optional(false) : std::nullopt;
}

bool text_field(Kit& kit, std::string_view id, Rect rect, std::string& text, std::size_t most_bytes,
                Align align) {
    ui::fill(kit, rect, color::well, 8);
    if (!kit.live()) {
        const Rect room = rect.inset(4, 0);
        ui::text(kit, align == Align::left ? room.inset(6, 0) : room,
                 ui::fitted(kit, text, room.width - (align == Align::left ? 12 : 0), Font::strong),
                 {Font::strong, color::text, align});
        return false;
    }
    kit.add_widget(id, rect, text, {});
    kit.add_stop(id, Stop::Kind::field, rect);
    if (ui::focus(kit) == id && kit.typing.empty() && kit.pressed.take(Key::enter))
        kit.coming_edit = {std::string(id)};
    ImFont& font = kit.font(Font::strong);
    const float margin = align == Align::left
                             ? 10
                             : std::max(4.0F, (rect.width - ui::text_width(kit, text, Font::strong)) / 2 - 2);
    imgui::push_font(font);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {margin * kit.scale, (rect.height * kit.scale - imgui::size_of(font)) / 2});
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color::text));
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed(color::accent.faded(0.35F)));
    ImGui::SetCursorScreenPos(kit.top_left(rect));
    ImGui::SetNextItemWidth(rect.width * kit.scale);

    std::string buffer = text;
    buffer.resize(std::max(most_bytes, text.size()) + 1);
    const std::string label = "##" + std::string(id);
    const bool wanted = kit.coming_edit && kit.coming_edit->id == id;
    if (wanted && kit.coming_edit->frames == 0) ImGui::SetKeyboardFocusHere();
    const bool changed =
        ImGui::InputText(label.c_str(), buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll);
    if (changed) text = buffer.substr(0, buffer.find('\0'));
    if (ImGui::IsItemActive()) {
        kit.edited = id;
        if (wanted) kit.coming_edit.reset();
    }

    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ui::outline(kit, rect, ImGui::IsItemActive() ? color::accent : color::line, 8);
    return changed;
}

void begin_modal(Kit& kit, float dimming) {
    ++kit.layer;
    kit.drawn.widgets.clear();
    kit.drawn.targets.clear();
    kit.stops.clear();
    kit.focus.preferred.clear();
    kit.tip = {};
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
        const Touch bar = ui::touch(kit, std::string(id) + ".bar", track, "Scroll");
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
