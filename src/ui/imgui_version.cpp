#include "ui/imgui_version.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

// From 1.92, a library that has FreeType uses it without being asked.
#if IMGUI_VERSION_NUM < 19200 && __has_include(<imgui_freetype.h>)
#define PARLOR_ASK_FOR_FREETYPE
#include <imgui_freetype.h>
#endif

namespace parlor::ui::imgui {
namespace {

constexpr auto editing_keys = std::to_array<std::pair<Key, ImGuiKey>>({{Key::enter, ImGuiKey_Enter},
                                                                       {Key::escape, ImGuiKey_Escape},
                                                                       {Key::backspace, ImGuiKey_Backspace},
                                                                       {Key::erase, ImGuiKey_Delete},
                                                                       {Key::left, ImGuiKey_LeftArrow},
                                                                       {Key::right, ImGuiKey_RightArrow},
                                                                       {Key::home, ImGuiKey_Home},
                                                                       {Key::end, ImGuiKey_End},
                                                                       {Key::a, ImGuiKey_A},
                                                                       {Key::c, ImGuiKey_C},
                                                                       {Key::v, ImGuiKey_V},
                                                                       {Key::x, ImGuiKey_X}});

void centre(ImFontGlyph& glyph, float width) {
    const float shift = std::round((width - glyph.AdvanceX) / 2);
    glyph.X0 += shift;
    glyph.X1 += shift;
    glyph.AdvanceX = width;
}

}  // namespace

// Keys were an array that the program filled in, and are now events.
#if IMGUI_VERSION_NUM < 18900

void prepare_input() {
    for (const auto& [ours, theirs] : editing_keys) ImGui::GetIO().KeyMap[theirs] = static_cast<int>(ours);
}

void set_key(Key key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeysDown[static_cast<int>(key)] = down;
    if (key == Key::shift) io.KeyShift = down;
    if (key == Key::control) io.KeyCtrl = down;
}

#else

void prepare_input() {
    // The Kit has a queue of its own, and what it passes on is meant for this frame.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#if IMGUI_VERSION_NUM >= 19120
    ImGui::GetIO().ConfigDebugHighlightIdConflicts = false;
#endif
}

void set_key(Key key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    for (const auto& [ours, theirs] : editing_keys) {
        if (ours == key) io.AddKeyEvent(theirs, down);
    }
    if (key == Key::shift) io.AddKeyEvent(ImGuiMod_Shift, down);
    if (key == Key::control) io.AddKeyEvent(ImGuiMod_Ctrl, down);
}

#endif

// The clipboard's functions were part of the input, and are now part of the platform.
#if IMGUI_VERSION_NUM < 19110

void use_clipboard(Clipboard& clipboard) {
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](void* ours) { return static_cast<Clipboard*>(ours)->read(); };
    io.SetClipboardTextFn = [](void* ours, const char* text) { static_cast<Clipboard*>(ours)->write(text); };
}

#else

void use_clipboard(Clipboard& clipboard) {
    static constexpr auto ours = [] {
        return static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) { return ours()->read(); };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { ours()->write(text); };
}

#endif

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

void prepare_atlas([[maybe_unused]] ImFontAtlas& atlas) {
#ifdef PARLOR_ASK_FOR_FREETYPE
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
}

// A font had one size and the glyphs that were asked for. Now it can load any glyph at any size.
#if IMGUI_VERSION_NUM < 19200

ImFontConfig leaving_room_for(const ImWchar* /*ranges*/) {
    return {};
}

void freeze(ImFont& /*font*/) {}

float size_of(const ImFont& font) {
    return font.FontSize;
}

const ImFontGlyph* find_glyph(ImFont& font, unsigned letter) {
    return letter > IM_UNICODE_CODEPOINT_MAX ? nullptr
                                             : font.FindGlyphNoFallback(static_cast<ImWchar>(letter));
}

void set_width(ImFont& font, ImWchar letter, float pixels) {
    centre(font.Glyphs[font.IndexLookup[letter]], pixels);
    font.IndexAdvanceX[letter] = pixels;
}

std::size_t wrap_length(ImFont& font, std::string_view text, float pixels) {
    return font.CalcWordWrapPositionA(1, text.data(), text.data() + text.size(), pixels) - text.data();
}

void push_font(ImFont& font) {
    ImGui::PushFont(&font);
}

#else

ImFontConfig leaving_room_for(const ImWchar* ranges) {
    ImFontConfig config;
    config.GlyphExcludeRanges = ranges;
    return config;
}

void freeze(ImFont& font) {
    font.Flags |= ImFontFlags_NoLoadGlyphs | ImFontFlags_LockBakedSizes;
}

float size_of(const ImFont& font) {
    return font.LegacySize;
}

const ImFontGlyph* find_glyph(ImFont& font, unsigned letter) {
    ImFontBaked& baked = *font.GetFontBaked(size_of(font));
    const auto narrow = static_cast<ImWchar>(letter);
    return narrow == letter && baked.IsGlyphLoaded(narrow) ? baked.FindGlyph(narrow) : nullptr;
}

void set_width(ImFont& font, ImWchar letter, float pixels) {
    ImFontBaked& baked = *font.GetFontBaked(size_of(font));
    centre(*baked.FindGlyph(letter), pixels);
    baked.IndexAdvanceX[letter] = pixels;
}

std::size_t wrap_length(ImFont& font, std::string_view text, float pixels) {
    return font.CalcWordWrapPosition(size_of(font), text.data(), text.data() + text.size(), pixels) -
           text.data();
}

void push_font(ImFont& font) {
    ImGui::PushFont(&font, size_of(font));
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
