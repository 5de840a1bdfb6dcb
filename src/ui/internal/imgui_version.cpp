#include "ui/internal/imgui_version.hpp"

#include <cstdint>

namespace parlor::ui::imgui {

void prepare() {
#if IMGUI_VERSION_NUM >= 18900
    // The Kit has a queue of its own, and what it passes on is meant for this frame.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
#if IMGUI_VERSION_NUM >= 19120
    ImGui::GetIO().ConfigDebugHighlightIdConflicts = false;
#endif
}

void set_control_held(bool held) {
#if IMGUI_VERSION_NUM < 18900
    ImGui::GetIO().KeyCtrl = held;
#else
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, held);
#endif
}

// A texture's handle was a pointer, and is now a number.
#if IMGUI_VERSION_NUM < 19140

ImTextureID texture(render::TextureId id) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(id));
}

render::TextureId texture_of(const ImDrawCmd& command) {
    return static_cast<render::TextureId>(reinterpret_cast<std::uintptr_t>(command.GetTexID()));
}

#else

ImTextureID texture(render::TextureId id) {
    return static_cast<ImTextureID>(id);
}

render::TextureId texture_of(const ImDrawCmd& command) {
    return static_cast<render::TextureId>(command.GetTexID());
}

#endif

void add_outline(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 color, float radius, float thickness) {
#if IMGUI_VERSION_NUM < 19280
    list.AddRect(from, to, color, radius, ImDrawFlags_None, thickness);
#else
    list.AddRect(from, to, color, radius, thickness);
#endif
}

}  // namespace parlor::ui::imgui
