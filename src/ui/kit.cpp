#include <algorithm>
#include <utility>

#include "ui/kit_state.hpp"

namespace parlor::ui {
namespace {

/// In steps, which keep a resize from baking fonts in every frame.
float stepped(float scale) {
    return std::max(std::floor(scale * 16) / 16, 0.25F);
}

float scale_that_fits(glm::vec2 pixels, glm::vec2 units) {
    return std::min(pixels.x / units.x, pixels.y / units.y);
}

float scale_for(glm::vec2 pixels, ScaleRange wanted) {
    // Larger windows get more room as well as larger type.
    const float fit = scale_that_fits(pixels, ample_screen);
    const float natural = std::max(1 + (fit - 1) * 0.75F, fit * 0.9F);
    return stepped(
        std::min(std::clamp(natural, wanted.least, wanted.most), scale_that_fits(pixels, least_screen)));
}

/// Light between two dark lines, so that it shows on any ground.
void draw_focus(Kit& kit, const Stop& stop) {
    const Rect ring = (stop.on_board() ? stop.rect : stop.rect.overlap(stop.visible)).inset(-3);
    if (ring.width <= 6 || ring.height <= 6) return;
    const float radius = stop.on_board() ? ring.width / 2 : std::min(12.0F, ring.height / 4 + 2);
    const float thickness = stop.on_board() ? 4 : 2.5F;
    kit.outline(ring, color::shade.faded(0.85F), radius, 2 * thickness + 1);
    kit.outline(ring, color::focus, radius, thickness);
}

/// Above `subject`, or below it where there is no room.
void draw_tip(Kit& kit, const std::string& tip, Rect subject) {
    const Rect room = kit.screen().inset(6);
    const float width = std::min(kit.text_width(tip, Font::caption) + 2, 280.0F);
    Rect box =
        Rect::around(subject.centre(), width + 20, kit.paragraph_height(tip, width, Font::caption) + 14);
    box.y = subject.y - box.height > room.y ? subject.y - box.height : subject.bottom();
    box.x = std::max(std::min(box.x, room.right() - box.width), room.x);
    box.y = std::max(std::min(box.y, room.bottom() - box.height), room.y);
    kit.floating([&] {
        kit.fill(box, color::text, 7);
        kit.paragraph(box.inset(10, 7), tip, {Font::caption, color::ink});
    });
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

Rect Kit::State::clip() const {
    const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
    return {from.x / scale, from.y / scale, (to.x - from.x) / scale, (to.y - from.y) / scale};
}

void Kit::begin_frame(glm::ivec2 pixels, float seconds) {
    State& state = *state_;
    ImGui::SetCurrentContext(state.context);
    // The last frame has been drawn by now, so nothing needs the textures of a screen that closed in it.
    state.assets.release_unheld();
    ImGuiIO& io = ImGui::GetIO();
    if (const float scale = scale_for(pixels, state.wanted_scale); scale != state.scale) {
        state.scale = scale;
        state.assets.repaint(state.glyphs, [image = bake_fonts(scale, state.fonts)] { return image; });
        io.Fonts->SetTexID(imgui::texture(state.glyphs));
    }
    io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
    io.DeltaTime = state.seconds = std::max(seconds, 1e-4F);
    state.clock += seconds;
    state.typing = std::exchange(state.edited, {});
    state.feed_input();
    ImGui::NewFrame();

    ++state.frame;
    state.top_layer = std::exchange(state.layer, 0);
    state.read_table_pointer();
    state.steer_by_keys();
    state.last_stops.swap(state.stops);
    state.stops.clear();
    state.focus.preferred.clear();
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
        draw_tip(*this, state.tip,
                 state.keys_point() ? state.focus.on.rect.inset(-10)
                                    : Rect::around(pointer() + glm::vec2{0, 3}, 0, 42));
    }
    // A field that has gone will never answer.
    if (state.coming_edit && ++state.coming_edit->frames > 4) state.coming_edit.reset();
    state.move_focus();
    if (state.has_focus() && state.live()) draw_focus(*this, state.focus.on);
    std::erase_if(state.glides, [&](const auto& entry) { return entry.second.last_frame != state.frame; });
    ImGui::End();
    ImGui::Render();
    export_triangles(*ImGui::GetDrawData(), overlay);
}

bool Kit::busy() const {
    const State& state = *state_;
    const bool key_repeats = !state.typing.empty() && !state.held.empty();
    // The clock runs only with the frames.
    const bool timing =
        state.clock < std::max(state.last_click.time + double_click_seconds, state.guarded_until);
    return has_input() || state.gliding || state.clicked || state.key_went_down || state.coming_edit ||
           !state.live() || key_repeats || timing;
}

void Kit::set_scale(ScaleRange scale) {
    if (std::exchange(state_->wanted_scale, scale) != scale) keep_drawing();
}

float Kit::largest_scale() const {
    const ImVec2 pixels = ImGui::GetIO().DisplaySize;
    return stepped(scale_that_fits({pixels.x, pixels.y}, least_screen));
}

void Kit::set_reduced_motion(bool on) {
    state_->reduced_motion = on;
}

bool Kit::reduced_motion() const {
    return state_->reduced_motion;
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

float Kit::eased(std::string_view id, float target, float seconds) {
    if (state_->reduced_motion) return target;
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

const std::vector<Panel>& Kit::panels() const {
    return state_->panels;
}

bool Kit::anything_clicked() const {
    return state_->clicked;
}

}  // namespace parlor::ui
