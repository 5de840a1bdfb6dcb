#include <algorithm>
#include <span>
#include <utility>

#include "ui/internal/kit_state.hpp"

namespace parlor::ui {
namespace {

constexpr float tip_gap = 6;

/// The scale moves in steps, so that a resize does not need new glyphs in every frame.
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

/// The ring is light between two dark lines, so that it shows on any ground.
void draw_focus(Kit& kit, const Stop& stop) {
    const Rect ring = (stop.on_board() ? stop.rect : stop.rect.overlap(stop.visible)).inset(-3);
    if (ring.width <= 6 || ring.height <= 6) return;
    const float radius = stop.on_board() ? ring.width / 2 : std::min(12.0F, ring.height / 4 + 2);
    const float thickness = stop.on_board() ? 4 : 2.5F;
    ui::outline(kit, ring, color::shade.faded(0.85F), radius, 2 * thickness + 1);
    ui::outline(kit, ring, color::focus, radius, thickness);
}

/// The tip goes above `subject`, or below it where there is no room, or else beside the prompt.
void draw_tip(Kit& kit, const Message& tip, Rect subject) {
    const Rect room = ui::screen(kit).inset(6);
    const float width = std::min(ui::text_width(kit, tip, Font::caption) + 2, 280.0F);
    Rect box =
        Rect::around(subject.centre(), width + 20, ui::paragraph_height(kit, tip, width, Font::caption) + 14);
    box.y = subject.y - box.height > room.y ? subject.y - box.height : subject.bottom();
    box.x = std::max(std::min(box.x, room.right() - box.width), room.x);
    box.y = std::max(std::min(box.y, room.bottom() - box.height), room.y);
    if (kit.prompt) {
        const Rect covered = box.overlap(*kit.prompt);
        if (covered.width > 0 && covered.height > 0) {
            const bool fits_left = kit.prompt->x - tip_gap - box.width >= room.x;
            box.x = fits_left ? kit.prompt->x - tip_gap - box.width : kit.prompt->right() + tip_gap;
            box.y = std::clamp(subject.centre().y - box.height / 2, room.y,
                               std::max(room.y, room.bottom() - box.height));
        }
    }
    ui::floating(kit, [&] {
        ui::fill(kit, box, color::text, 7);
        ui::paragraph(kit, box.inset(10, 7), tip, {Font::caption, color::ink});
    });
}

/// Dear ImGui's own texture, which has the white pixel and the soft lines that its shapes are drawn with.
render::Image shapes_texture(ImGuiContext* context) {
    ImGui::SetCurrentContext(context);
    render::Image image;
    unsigned char* pixels = nullptr;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &image.width, &image.height);
    image.pixels.assign(pixels, pixels + std::ptrdiff_t{4} * image.width * image.height);
    return image;
}

void export_triangles(const ImDrawData& data, const GlyphAtlas& atlas, render::Overlay& overlay) {
    // The atlas may grow during a frame, so until now its coordinates count in widths of Dear ImGui's
    // texture.
    const glm::vec2 to_atlas = glm::vec2(atlas.reserved_size()) / glm::vec2(atlas.size());
    overlay.vertices.clear();
    overlay.indices.clear();
    overlay.batches.clear();
    for (int at = 0; at < data.CmdListsCount; ++at) {
        const ImDrawList* list = data.CmdLists[at];
        const std::size_t first_vertex = overlay.vertices.size();
        for (const ImDrawVert& vertex : list->VtxBuffer) {
            overlay.vertices.push_back(
                {{vertex.pos.x, vertex.pos.y}, glm::vec2{vertex.uv.x, vertex.uv.y} * to_atlas, vertex.col});
        }
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            overlay.batches.push_back({{clip.x, clip.y, clip.z, clip.w},
                                       imgui::texture_of(command),
                                       static_cast<int>(overlay.indices.size() + command.IdxOffset),
                                       static_cast<int>(command.ElemCount),
                                       static_cast<int>(first_vertex + command.VtxOffset)});
            if (imgui::texture_of(command) == atlas.texture()) continue;
            // A picture keeps its own coordinates.
            for (const ImDrawIdx index :
                 std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const ImVec2 uv = list->VtxBuffer.Data[command.VtxOffset + index].uv;
                overlay.vertices[first_vertex + command.VtxOffset + index].uv = {uv.x, uv.y};
            }
        }
        overlay.indices.insert(overlay.indices.end(), list->IdxBuffer.begin(), list->IdxBuffer.end());
    }
}

}  // namespace

Kit::Kit(render::Assets& store, const Catalog& language)
    : assets(store), catalog(language), atlas(store, shapes_texture(context.get())) {}

Surface::Surface(render::Assets& assets, const Catalog& catalog)
    : kit_(std::make_unique<Kit>(assets, catalog)) {
    ImGui::SetCurrentContext(kit_->context.get());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.Fonts->SetTexID(imgui::texture(kit_->atlas.texture()));
    imgui::prepare();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
}

Surface::~Surface() = default;

Rect Kit::clip() const {
    const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
    return {from.x / scale, from.y / scale, (to.x - from.x) / scale, (to.y - from.y) / scale};
}

void Surface::begin_frame(glm::ivec2 pixels, float seconds) {
    Kit& kit = *kit_;
    ImGui::SetCurrentContext(kit.context.get());
    // The last frame has been drawn by now, so nothing needs the textures of a screen that closed in it.
    kit.assets.release_unheld();
    ImGuiIO& io = ImGui::GetIO();
    kit.scale = scale_for(pixels, kit.wanted_scale);
    kit.atlas.begin_frame();
    kit.texts.begin_frame();
    io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
    io.DeltaTime = kit.seconds = std::max(seconds, 1e-4F);
    kit.clock += seconds;
    kit.typing = std::exchange(kit.edited, {});
    kit.feed_input();
    ImGui::NewFrame();

    ++kit.frame;
    kit.top_layer = std::exchange(kit.layer, 0);
    kit.read_table_pointer();
    kit.steer_by_keys();
    kit.last_stops.swap(kit.stops);
    kit.stops.clear();
    kit.focus.preferred.clear();
    kit.drawn.panels.clear();
    kit.drawn.widgets.clear();
    kit.drawn.targets.clear();
    kit.drawn.labels.clear();
    kit.tip = {};
    kit.prompt.reset();
    kit.clicked = kit.gliding = false;

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("screen", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
}

void Surface::end_frame(render::Overlay& overlay) {
    Kit& kit = *kit_;
    if (kit.tip_waits_at != ui::pointer(kit)) kit.tip_waits_at.reset();
    if (!kit.keys_point() && (kit.clicked || kit.table.clicked)) kit.tip_waits_at = ui::pointer(kit);
    if (!kit.tip.empty() && !kit.tip_waits_at) {
        draw_tip(*kit_, kit.tip,
                 kit.keys_point() ? kit.focus.on.rect.inset(-10)
                                  : Rect::around(pointer(kit) + glm::vec2{0, 3}, 0, 42));
    }
    // A field that has gone will never answer.
    if (kit.coming_edit && ++kit.coming_edit->frames > 4) kit.coming_edit.reset();
    kit.move_focus();
    if (kit.has_focus() && kit.live()) draw_focus(*kit_, kit.focus.on);
    std::erase_if(kit.glides, [&](const auto& entry) { return entry.second.last_frame != kit.frame; });
    ImGui::End();
    ImGui::Render();
    export_triangles(*ImGui::GetDrawData(), kit.atlas, overlay);
}

bool Surface::busy() const {
    const Kit& kit = *kit_;
    // The clock runs only with the frames.
    const bool timing = kit.clock < std::max(kit.last_click.time + double_click_seconds, kit.guarded_until);
    return has_input() || kit.gliding || kit.clicked || kit.key_went_down || kit.coming_edit || !kit.live() ||
           !kit.typed.empty() || timing;
}

void Surface::set_scale(ScaleRange scale) {
    if (std::exchange(kit_->wanted_scale, scale) != scale) keep_drawing(*kit_);
}

float largest_scale(const Kit& kit) {
    const Rect room = screen(kit);
    return stepped(scale_that_fits(glm::round(glm::vec2{room.width, room.height} * kit.scale), least_screen));
}

void Surface::set_reduced_motion(bool on) {
    kit_->reduced_motion = on;
}

bool reduced_motion(const Kit& kit) {
    return kit.reduced_motion;
}

void keep_drawing(Kit& kit) {
    kit.gliding = true;
}

Rect screen(const Kit& kit) {
    const ImVec2 pixels = ImGui::GetIO().DisplaySize;
    return {0, 0, pixels.x / kit.scale, pixels.y / kit.scale};
}

float pixels_per_unit(const Kit& kit) {
    return kit.scale;
}

float eased(Kit& kit, std::string_view id, float target, float seconds) {
    if (kit.reduced_motion) return target;
    auto found = kit.glides.find(id);
    if (found == kit.glides.end()) found = kit.glides.emplace(id, Kit::Glide{target}).first;
    Kit::Glide& glide = found->second;
    if (std::exchange(glide.last_frame, kit.frame) != kit.frame) {
        glide.value = std::lerp(target, glide.value, std::exp(-3 * kit.seconds / std::max(seconds, 1e-6F)));
    }
    if (std::abs(glide.value - target) < std::max(0.01F, std::abs(target) * 1e-4F)) glide.value = target;
    kit.gliding = kit.gliding || glide.value != target;
    return glide.value;
}

const Drawn& drawn(const Kit& kit) {
    return kit.drawn;
}

std::string say(const Kit& kit, const Message& message) {
    return message.in(kit.catalog);
}

bool Surface::anything_clicked() const {
    return kit_->clicked;
}

}  // namespace parlor::ui
