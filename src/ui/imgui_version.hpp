// All that differs between the versions of Dear ImGui, from 1.86 to 1.92. The rest of the Kit uses only what
// they have in common.
#pragma once

#include <imgui.h>

#include <string_view>

#include "render/draw_list.hpp"
#include "ui/input_event.hpp"

namespace parlor::ui::imgui {

/// Sets up the current context to take `set_key`.
void prepare_input();
/// Passes on the keys that edit text.
void set_key(Key key, bool down);
/// It must outlive the current context.
void use_clipboard(Clipboard& clipboard);

ImTextureID texture(render::TextureId id);
render::TextureId texture_of(const ImDrawCmd& command);

/// Chooses the best rasteriser that this build of the library has.
void prepare_atlas(ImFontAtlas& atlas);
/// For a face whose own glyphs in these ranges must not hide those of one merged into it.
ImFontConfig leaving_room_for(const ImWchar* ranges);
/// Once the atlas is built: the font will draw what was baked, and never add to the atlas's picture.
void freeze(ImFont& font);

/// In pixels, as it was baked.
float size_of(const ImFont& font);
/// Null if the letter was not baked.
const ImFontGlyph* find_glyph(ImFont& font, unsigned letter);
/// Moves a baked letter to the middle of a cell of this width.
void set_width(ImFont& font, ImWchar letter, float pixels);
/// How many bytes of the text fit on a line.
std::size_t wrap_length(ImFont& font, std::string_view text, float pixels);
void push_font(ImFont& font);

void add_outline(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 color, float radius, float thickness);

}  // namespace parlor::ui::imgui
