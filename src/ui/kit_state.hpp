// The Kit's insides, which are Dear ImGui.
#pragma once

#include <array>
#include <bitset>
#include <cmath>
#include <deque>
#include <map>

#include "ui/imgui_version.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

inline constexpr float double_click_seconds = 0.45F;
inline constexpr std::size_t font_count = static_cast<std::size_t>(Font::display) + 1;
using Fonts = std::array<ImFont*, font_count>;

/// Bakes every font at its real pixel size into the current context's atlas, and returns the atlas's picture.
render::Image bake_fonts(float scale, Fonts& fonts);

struct Kit::State {
    explicit State(render::Assets& store) : assets(store) {}

    struct Glide {
        float value = 0;
        int last_frame = 0;
    };

    struct Click {
        std::string id;
        glm::vec2 pixel{};
        float double_click_seconds_left = 0;
    };

    render::Assets& assets;
    ImGuiContext* context = ImGui::CreateContext();
    render::TextureId glyphs{};
    Fonts fonts{};
    float scale = 0;
    float seconds = 0;
    int frame = 0;

    std::deque<InputEvent> events;
    std::bitset<static_cast<std::size_t>(Key::count)> pressed;
    std::bitset<static_cast<std::size_t>(Key::count)> held;
    TablePointer table;
    bool press_began_on_table = false;
    bool typing = false;
    bool edited = false;
    Click last_click;
    bool press_is_second_of_two = false;

    int layer = 0;      ///< How many modals have begun in this frame.
    int top_layer = 0;  ///< And in the last, which says who gets the input.
    std::vector<Rect> panels;
    std::vector<Widget> widgets;
    std::vector<Target> targets;
    std::vector<Label> labels;
    std::string tip;
    bool clicked = false;
    bool gliding = false;
    std::map<std::string, Glide, std::less<>> glides;
    std::map<std::string, float, std::less<>> scrolls;

    bool live() const { return layer == top_layer; }
    ImFont& font(Font which) const { return *fonts.at(static_cast<std::size_t>(which)); }
    ImVec2 pixel(float x, float y) const { return {std::round(x * scale), std::round(y * scale)}; }
    ImVec2 top_left(const Rect& rect) const { return pixel(rect.x, rect.y); }
    ImVec2 bottom_right(const Rect& rect) const { return pixel(rect.right(), rect.bottom()); }

    void feed_input();
    void read_table_pointer();
    void add_widget(std::string_view id, Rect rect, std::string_view text, std::string_view refusal);
};

inline ImU32 packed(Color color) {
    const auto alpha = static_cast<ImU32>(std::lround(255 * color.opacity));
    return IM_COL32((color.rgb >> 16U) & 0xFFU, (color.rgb >> 8U) & 0xFFU, color.rgb & 0xFFU, alpha);
}

}  // namespace parlor::ui
