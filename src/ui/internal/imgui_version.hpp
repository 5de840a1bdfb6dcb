// All that differs between the versions of Dear ImGui, from 1.86 to 1.92. The rest of the Kit uses only what
// they have in common.
#pragma once

#include <imgui.h>

#include "render/draw_list.hpp"

namespace parlor::ui::imgui {

/// Sets up the current context.
void prepare();
void set_control_held(bool held);

ImTextureID texture(render::TextureId id);
render::TextureId texture_of(const ImDrawCmd& command);

void add_outline(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 color, float radius, float thickness);

}  // namespace parlor::ui::imgui
