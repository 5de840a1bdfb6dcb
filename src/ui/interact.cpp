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

void Kit::State::add_widget(std::string_view id, Rect rect, std::string_view text, std::string_view refusal) {
    widgets.push_back({std::string(id), rect, std::string(text), std::string(refusal), clip()});
}

Touch Kit::touch(std::string_view id, Rect rect, std::string_view text, std::string_view refusal) {
    State& state = *state_;
    if (!state.live()) return {};
    state.add_widget(id, rect, text, refusal);
    state.add_stop(id, refusal.empty() ? Stop::Kind::control : Stop::Kind::note, rect);
    const ImVec2 from = state.top_left(rect);
    const ImVec2 to = state.bottom_right(rect);
    ImGui::SetCursorScreenPos(from);
    const bool released = ImGui::InvisibleButton(
        state.widgets.back().id.c_str(), {std::max(to.x - from.x, 1.0F), std::max(to.y - from.y, 1.0F)});
    const bool focused = focus() == id;
    const bool hovered = state.keys_point() ? focused : hovering(rect);
    if (!refusal.empty()) {
        if (hovered) tooltip(refusal);
        return {};
    }
    const bool meant = !state.press_is_second_of_two || state.last_click.id == id;
    if (released && meant) state.last_click = {std::string(id), state.table.pixel, state.event_time};
    const bool clicked = (released && meant) || (focused && state.pressed.take(Key::enter));
    state.clicked = state.clicked || clicked;
    return {.clicked = clicked,
            .hovered = hovered,
            .held = focused ? state.held.has(Key::enter) : ImGui::IsItemActive() && meant,
            .warmth = eased(id, hovered ? 1 : 0, hover_seconds),
            .focused = focused};
}

bool Kit::add_target(Target target) {
    State& state = *state_;
    if (!state.live()) return false;
    state.add_stop(target.id, Stop::Kind::target,
                   Rect::around(target.pixel / state.scale, place_size, place_size));
    state.targets.push_back(std::move(target));
    return state.keys_point() && focus() == state.targets.back().id;
}

void Kit::add_sight(Target sight) {
    State& state = *state_;
    if (!state.live()) return;
    const Rect rect = Rect::around(sight.pixel / state.scale, place_size, place_size);
    state.stops.push_back({std::move(sight.id), Stop::Kind::sight, rect, screen()});
}

void Kit::change_meaning() {
    state_->last_click.id.clear();
    state_->number_edits.clear();
    state_->drop_focus();
}

bool Kit::hovering(Rect rect) const {
    const State& state = *state_;
    if (!state.live() || state.table.dragging) return false;
    if (!state.keys_point())
        return ImGui::IsMouseHoveringRect(state.top_left(rect), state.bottom_right(rect));
    return !state.focus.on.on_board() && rect.overlap(state.clip()).contains(pointer());
}

void Kit::tooltip(std::string_view text) {
    state_->tip = text;
}

bool Kit::explain(Rect rect, std::string_view text) {
    if (!state_->live()) return false;
    state_->add_stop(fmt::format("note.{}.{}", std::lround(rect.x), std::lround(rect.y)), Stop::Kind::note,
                     rect);
    if (!hovering(rect)) return false;
    tooltip(text);
    return true;
}

void Kit::edit_at_once(std::string_view id) {
    State& state = *state_;
    if (state.live() && std::ranges::find(state.last_stops, id, &Stop::id) == state.last_stops.end())
        state.coming_edit = {std::string(id)};
}

std::optional<bool> Kit::edit_ended() const {
    const State& state = *state_;
    if (!state.live() || state.typing.empty()) return std::nullopt;
    if (state.pressed.has(Key::enter)) return true;
    return state.pressed.has(Key::escape) ? std::optional(false) : std::nullopt;
}

bool Kit::text_field(std::string_view id, Rect rect, std::string& text, std::size_t most_bytes, Align align) {
    State& state = *state_;
    fill(rect, color::well, 8);
    if (!state.live()) {
        const Rect room = rect.inset(4, 0);
        this->text(align == Align::left ? room.inset(6, 0) : room,
                   fitted(text, room.width - (align == Align::left ? 12 : 0), Font::strong),
                   {Font::strong, color::text, align});
        return false;
    }
    state.add_widget(id, rect, text, {});
    state.add_stop(id, Stop::Kind::field, rect);
    if (focus() == id && state.typing.empty() && state.pressed.take(Key::enter))
        state.coming_edit = {std::string(id)};
    ImFont& font = state.font(Font::strong);
    const float margin =
        align == Align::left ? 10 : std::max(4.0F, (rect.width - text_width(text, Font::strong)) / 2 - 2);
    imgui::push_font(font);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {margin * state.scale, (rect.height * state.scale - imgui::size_of(font)) / 2});
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color::text));
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed(color::accent.faded(0.35F)));
    ImGui::SetCursorScreenPos(state.top_left(rect));
    ImGui::SetNextItemWidth(rect.width * state.scale);

    std::string buffer = text;
    buffer.resize(std::max(most_bytes, text.size()) + 1);
    const std::string label = "##" + std::string(id);
    const bool wanted = state.coming_edit && state.coming_edit->id == id;
    if (wanted && state.coming_edit->frames == 0) ImGui::SetKeyboardFocusHere();
    const bool changed =
        ImGui::InputText(label.c_str(), buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll);
    if (changed) text = buffer.substr(0, buffer.find('\0'));
    if (ImGui::IsItemActive()) {
        state.edited = id;
        if (wanted) state.coming_edit.reset();
    }

    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    outline(rect, ImGui::IsItemActive() ? color::accent : color::line, 8);
    return changed;
}

void Kit::begin_modal(float dimming) {
    ++state_->layer;
    state_->widgets.clear();
    state_->targets.clear();
    state_->stops.clear();
    state_->focus.preferred.clear();
    state_->tip.clear();
    fill(screen(), color::shade.faded(dimming));
}

/// How far the keys move a list's view down its content.
float Kit::State::scroll_by_keys(std::string_view id, Rect rect, float overflow) {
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

void Kit::scroll(std::string_view id, Rect rect, float content_height, bool from_bottom,
                 const std::function<void(Rect)>& draw) {
    State& state = *state_;
    const float overflow = std::max(content_height - rect.height, 0.0F);
    const float direction = from_bottom ? -1 : 1;
    State::Scroll& kept = state.scrolls[std::string(id)];
    float& offset = kept.offset;
    // A log that has been scrolled back holds still while lines are added under it.
    const float growth = content_height - std::exchange(kept.content_height, content_height);
    if (from_bottom && offset >= 1) offset += growth;
    const ImGuiIO& io = ImGui::GetIO();
    if (hovering(rect)) offset -= direction * io.MouseWheel * wheel_step;
    offset = std::clamp(offset + direction * state.scroll_by_keys(id, rect, overflow), 0.0F, overflow);

    if (overflow > 0) {
        const Rect track = rect.cut_right(scrollbar_width, 2);
        const float thumb =
            std::max(track.height * track.height / content_height, std::min(24.0F, track.height / 2));
        const float travel = track.height - thumb;
        const Touch bar = touch(std::string(id) + ".bar", track, "Scroll");
        if (bar.held && !bar.focused) {
            const float share = std::clamp((pointer().y - track.y - thumb / 2) / travel, 0.0F, 1.0F);
            offset = overflow * (from_bottom ? 1 - share : share);
        }
        const float share = from_bottom ? 1 - offset / overflow : offset / overflow;
        fill({track.x + 4, track.y + travel * share, 5, thumb},
             mix(color::line, color::muted, 0.3F + 0.7F * bar.warmth), 3);
    }
    ImGui::PushClipRect(state.top_left(rect), state.bottom_right(rect), true);
    const std::string outer = std::exchange(state.list, id);
    draw({rect.x, rect.y - (from_bottom ? overflow - offset : offset), rect.width, content_height});
    state.list = outer;
    ImGui::PopClipRect();
}

}  // namespace parlor::ui
