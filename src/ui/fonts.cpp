#include <algorithm>

#include "core/files.hpp"
#include "parlor/core/error.hpp"
#include "ui/kit_state.hpp"

namespace parlor::ui {
namespace {

struct Face {
    const char* file;
    float size;  ///< Of a whole line, in interface units.
};

/// In the order of Font.
constexpr std::array<Face, font_count> faces{{{"Inter-Regular.otf", 15},
                                              {"Inter-SemiBold.otf", 15},
                                              {"Inter-Regular.otf", 17},
                                              {"Inter-SemiBold.otf", 18},
                                              {"Inter-SemiBold.otf", 22},
                                              {"Inter-Bold.otf", 29},
                                              {"Vollkorn-Bold.ttf", 42},
                                              {"Vollkorn-Bold.ttf", 132}}};

/// In pixels. Dear ImGui 1.86 writes past its buffer for a glyph of more than 512 by 512.
constexpr float largest_face = 400;

// Pairs of first and last letters.
constexpr auto text_ranges =
    std::to_array<ImWchar>({0x20, 0x259,     // Latin, as far as the schwa
                            0x2BB, 0x2BC,    // The apostrophes that are letters
                            0x384, 0x3CE,    // Greek
                            0x400, 0x4F9,    // Cyrillic
                            0x1E00, 0x1EF9,  // Latin with more accents, as in Vietnamese, Welsh and Yoruba
                            0x1F00, 0x1FFC,  // Polytonic Greek
                            0x2013, 0x2026,  // Punctuation
                            0x2212, 0x2212,  // The minus sign
                            0});
constexpr std::array<ImWchar, 3> ascii_range{0x20, 0x7E, 0};
constexpr std::array<ImWchar, 5> icon_ranges{0xF00C, 0xF0EB, 0xF19C, 0xF1AD, 0};

ImFont* add_face(const char* file, float pixels, const ImWchar* ranges, ImFontConfig config) {
    // The atlas borrows these bytes for as long as it lives.
    static std::map<std::string, std::string> files;
    std::string& bytes = files[file];
    if (bytes.empty()) bytes = read_file(resource_path("fonts") / file);
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()),
                                                      std::round(pixels), &config, ranges);
}

/// Gives every digit the same width, so that a counting total does not jitter.
void even_out_digits(ImFont& font) {
    const float cell = imgui::find_glyph(font, '0')->AdvanceX;
    for (ImWchar digit = '1'; digit <= '9'; ++digit) imgui::set_width(font, digit, cell);
}

}  // namespace

render::Image bake_fonts(float scale, Fonts& fonts) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    imgui::prepare_atlas(atlas);
    for (std::size_t at = 0; at < faces.size(); ++at) {
        const auto font = static_cast<Font>(at);
        const bool ascii = font == Font::display || font == Font::figure;
        const float pixels = std::min(faces[at].size * scale, largest_face);
        fonts[at] = add_face(faces[at].file, pixels, ascii ? ascii_range.data() : text_ranges.data(),
                             imgui::leaving_room_for(icon_ranges.data()));
        ImFontConfig merged;
        merged.MergeMode = true;
        // Vollkorn lacks some of the letters that a name may have.
        if (font == Font::title) add_face("Inter-Bold.otf", pixels * 0.8F, text_ranges.data(), merged);
        if (font <= Font::heading) add_face("FontAwesome.otf", pixels * 0.84F, icon_ranges.data(), merged);
    }
    if (!atlas.Build()) throw Error("file", "cannot read the fonts in " + resource_path("fonts").string());
    for (ImFont* font : fonts) imgui::freeze(*font);
    even_out_digits(*fonts.at(static_cast<std::size_t>(Font::figure)));

    render::Image image;
    unsigned char* pixels = nullptr;
    atlas.GetTexDataAsRGBA32(&pixels, &image.width, &image.height);
    image.pixels.assign(pixels, pixels + std::ptrdiff_t{4} * image.width * image.height);
    return image;
}

}  // namespace parlor::ui
