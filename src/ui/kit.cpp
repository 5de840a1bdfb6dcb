#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"
#include "ui/kit_state.hpp"

namespace parlor::ui {
namespace {

constexpr float drag_threshold = 5;

/// Larger windows get more room as well as larger type. Steps keep a resize from baking fonts every frame.
float scale_for(glm::ivec2 pixels) {
    const float fit = std::min(static_cast<float>(pixels.x) / 1280, static_cast<float>(pixels.y) / 720);
    const float wanted = fit <= 1 ? fit : std::max(1 + (fit - 1) * 0.75F, fit * 0.9F);
    return std::max(std::floor(wanted * 16) / 16, 0.25F);
}

void export_triangles(const ImDrawData& data, render::Overlay& overlay) {
    overlay.vertices.clear();
    overlay.indices.clear();
    overlay.batches.clear();
    for (int at = 0; at < data.CmdListsCount; ++at) {
        const ImDrawList* list = data.CmdLists[at];
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            overlay.batches.push_back({{clip.x, clip.y, clip.z, clip.w},
                                       imgui::texture_of(command),
                                       static_cast<int>(overlay.indices.size() + command.IdxOffset),
                                       static_cast<int>(command.ElemCount),
                                       static_cast<int>(overlay.vertices.size() + command.VtxOffset)});
        }
        for (const ImDrawVert& vertex : list->VtxBuffer) {
            overlay.vertices.push_back(
                {{vertex.pos.x, vertex.pos.y}, {vertex.uv.x, vertex.uv.y}, vertex.col});
        }
        overlay.indices.insert(overlay.indices.end(), list->IdxBuffer.begin(), list->IdxBuffer.end());
    }
}

}  // namespace

Kit::Kit(render::Assets& assets) : state_(std::make_unique<State>(assets)) {
    ImGui::SetCurrentContext(state_->context);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigInputTextCursorBlink = false;
    imgui::prepare_input();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
    state_->glyphs = assets.texture("glyphs", render::Texture::Use::glyphs, {});
}

Kit::~Kit() {
    ImGui::DestroyContext(state_->context);
}

void Kit::queue(const InputEvent& event) {
    state_->events.push_back(event);
}

void Kit::State::feed_input() {
    ImGuiIO& io = ImGui::GetIO();
    pressed.reset();
    bool has_typed = false;
    bool frame_is_full = false;
    const Overloaded feed{[&](const PointerMoved& move) { io.MousePos = {move.to.x, move.to.y}; },
                          [&](const WheelTurned& wheel) { io.MouseWheel += wheel.notches; },
                          [&](const Typed& typed) {
                              io.AddInputCharacter(typed.letter);
                              has_typed = true;
                          },
                          [&](const ButtonChanged& change) {
                              io.MouseDown[static_cast<int>(change.button)] = change.down;
                              frame_is_full = true;
                          },
                          [&](const KeyChanged& change) {
                              imgui::set_key(change.key, change.down);
                              held[static_cast<std::size_t>(change.key)] = change.down;
                              pressed[static_cast<std::size_t>(change.key)] = change.down;
                              frame_is_full = true;
                          }};
    while (!events.empty() && !frame_is_full) {
        // Letters must land before a key or click that may end the edit.
        if (has_typed && !std::holds_alternative<Typed>(events.front())) break;
        std::visit(feed, events.front());
        events.pop_front();
    }
}

void Kit::State::read_table_pointer() {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 at{io.MousePos.x, io.MousePos.y};
    const auto covers = [&](const Rect& rect) { return rect.contains(at / scale); };
    table = {.present = ImGui::IsMousePosValid() && top_layer == 0 && std::ranges::none_of(panels, covers),
             .pixel = at};
    if (table.present) table.wheel = io.MouseWheel;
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
    if (table.clicked) last_click = {"", at, double_click_seconds};
}

void Kit::begin_frame(glm::ivec2 pixels, float seconds) {
    State& state = *state_;
    ImGui::SetCurrentContext(state.context);
    ImGuiIO& io = ImGui::GetIO();
    if (const float scale = scale_for(pixels); scale != state.scale) {
        state.scale = scale;
        state.assets.repaint(state.glyphs, [image = bake_fonts(scale, state.fonts)] { return image; });
        io.Fonts->SetTexID(imgui::texture(state.glyphs));
    }
    io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
    io.DeltaTime = state.seconds = std::max(seconds, 1e-4F);
    state.feed_input();
    ImGui::NewFrame();

    ++state.frame;
    state.top_layer = std::exchange(state.layer, 0);
    state.typing = std::exchange(state.edited, false);
    state.read_table_pointer();
    state.last_click.double_click_seconds_left -= seconds;
    if (io.MouseClicked[0]) {
        const glm::vec2 moved = state.table.pixel - state.last_click.pixel;
        state.press_is_second_of_two = state.last_click.double_click_seconds_left > 0 &&
                                       std::hypot(moved.x, moved.y) < drag_threshold * state.scale;
    }
    state.panels.clear();
    state.widgets.clear();
    state.targets.clear();
    state.labels.clear();
    state.tip.clear();
    state.clicked = state.gliding = false;

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("screen", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
}

void Kit::end_frame(render::Overlay& overlay) {
    State& state = *state_;
    if (!state.tip.empty()) {
        const float width = std::min(text_width(state.tip, Font::caption) + 2, 280.0F);
        Rect box{0, 0, width + 20, paragraph_height(state.tip, width, Font::caption) + 14};
        box.x = std::clamp(pointer().x - box.width / 2, 6.0F, std::max(6.0F, screen().width - box.width - 6));
        box.y = pointer().y > box.height + 24 ? pointer().y - box.height - 18 : pointer().y + 24;
        fill(box, color::text, 7);
        paragraph(box.inset(10, 7), state.tip, {Font::caption, color::ink});
    }
    std::erase_if(state.glides, [&](const auto& entry) { return entry.second.last_frame != state.frame; });
    ImGui::End();
    ImGui::Render();
    export_triangles(*ImGui::GetDrawData(), overlay);
}

bool Kit::busy() const {
    const bool key_repeats = state_->typing && state_->held.any();
    return !state_->events.empty() || state_->gliding || state_->clicked ||
           state_->layer != state_->top_layer || key_repeats ||
           state_->last_click.double_click_seconds_left > 0;
}

void Kit::keep_drawing() {
    state_->gliding = true;
}

Rect Kit::screen() const {
    const ImVec2 pixels = ImGui::GetIO().DisplaySize;
    return {0, 0, pixels.x / state_->scale, pixels.y / state_->scale};
}

float Kit::pixels_per_unit() const {
    return state_->scale;
}

glm::vec2 Kit::pointer() const {
    return state_->table.pixel / state_->scale;
}

const TablePointer& Kit::table_pointer() const {
    return state_->table;
}

bool Kit::take_key(Key key) {
    const auto bit = static_cast<std::size_t>(key);
    if (!state_->live() || state_->typing || !state_->pressed[bit]) return false;
    state_->pressed.reset(bit);
    return true;
}

float Kit::eased(std::string_view id, float target, float seconds) {
    auto found = state_->glides.find(id);
    if (found == state_->glides.end()) found = state_->glides.emplace(id, State::Glide{target}).first;
    State::Glide& glide = found->second;
    if (std::exchange(glide.last_frame, state_->frame) != state_->frame) {
        glide.value =
            std::lerp(target, glide.value, std::exp(-3 * state_->seconds / std::max(seconds, 1e-6F)));
    }
    if (std::abs(glide.value - target) < std::max(0.01F, std::abs(target) * 1e-4F)) glide.value = target;
    state_->gliding = state_->gliding || glide.value != target;
    return glide.value;
}

const std::vector<Widget>& Kit::widgets() const {
    return state_->widgets;
}

const std::vector<Target>& Kit::targets() const {
    return state_->targets;
}

const std::vector<Label>& Kit::labels() const {
    return state_->labels;
}

bool Kit::anything_clicked() const {
    return state_->clicked;
}

}  // namespace parlor::ui
