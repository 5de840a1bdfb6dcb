#include <algorithm>

#include "ui/kit_state.hpp"

namespace parlor::ui {
namespace {

constexpr float hover_seconds = 0.1F;
constexpr float wheel_step = 56;
constexpr float scrollbar_width = 10;

}  // namespace

void Kit::State::add_widget(std::string_view id, Rect rect, std::string_view text, std::string_view refusal) {
    const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
    widgets.push_back({std::string(id),
                       rect,
                       std::string(text),
                       std::string(refusal),
                       {from.x / scale, from.y / scale, (to.x - from.x) / scale, (to.y - from.y) / scale}});
}

Touch Kit::touch(std::string_view id, Rect rect, std::string_view text, std::string_view refusal) {
    State& state = *state_;
    if (!state.live()) return {};
    state.add_widget(id, rect, text, refusal);
    const ImVec2 from = state.top_left(rect);
    const ImVec2 to = state.bottom_right(rect);
    ImGui::SetCursorScreenPos(from);
    const bool released = ImGui::InvisibleButton(
        state.widgets.back().id.c_str(), {std::max(to.x - from.x, 1.0F), std::max(to.y - from.y, 1.0F)});
    const bool hovered = hovering(rect);
    if (!refusal.empty()) {
        if (hovered) tooltip(refusal);
        return {};
    }
    const bool meant = !state.press_is_second_of_two || state.last_click.id == id;
    if (released && meant) {
        state.clicked = true;
        state.last_click = {std::string(id), state.table.pixel, double_click_seconds};
    }
    return {released && meant, hovered, ImGui::IsItemActive() && meant,
            eased(id, hovered ? 1 : 0, hover_seconds)};
}

void Kit::add_target(Target target) {
    state_->targets.push_back(std::move(target));
}

void Kit::change_meaning() {
    state_->last_click.id.clear();
}

bool Kit::hovering(Rect rect) const {
    return state_->live() && !state_->table.dragging &&
           ImGui::IsMouseHoveringRect(state_->top_left(rect), state_->bottom_right(rect));
}

void Kit::tooltip(std::string_view text) {
    state_->tip = text;
}

bool Kit::text_field(std::string_view id, Rect rect, std::string& text, std::size_t most_bytes, Align align) {
    State& state = *state_;
    fill(rect, color::well, 8);
    if (!state.live()) {
        this->text(rect.inset(10, 0), text, {Font::strong, color::text, align});
        return false;
    }
    state.add_widget(id, rect, text, {});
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
    const bool changed =
        ImGui::InputText(label.c_str(), buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll);
    if (changed) text = buffer.substr(0, buffer.find('\0'));
    if (ImGui::IsItemActive()) state.edited = true;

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
    state_->tip.clear();
    fill(screen(), color::shade.faded(dimming));
}

void Kit::scroll(std::string_view id, Rect rect, float content_height, bool from_bottom,
                 const std::function<void(Rect)>& draw) {
    State& state = *state_;
    const float overflow = std::max(content_height - rect.height, 0.0F);
    const float direction = from_bottom ? -1 : 1;
    float& offset = state.scrolls[std::string(id)];
    const ImGuiIO& io = ImGui::GetIO();
    if (hovering(rect)) offset -= direction * io.MouseWheel * wheel_step;
    offset = std::clamp(offset, 0.0F, overflow);

    if (overflow > 0) {
        const Rect track = rect.cut_right(scrollbar_width, 2);
        const float thumb =
            std::max(track.height * track.height / content_height, std::min(24.0F, track.height / 2));
        const float travel = track.height - thumb;
        const Touch bar = touch(std::string(id) + ".bar", track, "Scroll");
        if (bar.held) {
            const float share = std::clamp((pointer().y - track.y - thumb / 2) / travel, 0.0F, 1.0F);
            offset = overflow * (from_bottom ? 1 - share : share);
        }
        const float share = from_bottom ? 1 - offset / overflow : offset / overflow;
        fill({track.x + 4, track.y + travel * share, 5, thumb},
             mix(color::line, color::muted, 0.3F + 0.7F * bar.warmth), 3);
    }
    ImGui::PushClipRect(state.top_left(rect), state.bottom_right(rect), true);
    draw({rect.x, rect.y - (from_bottom ? overflow - offset : offset), rect.width, content_height});
    ImGui::PopClipRect();
}

}  // namespace parlor::ui
