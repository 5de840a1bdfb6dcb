// The interface's colours, type and icons.
#pragma once

#include <cstdint>
#include <string_view>

namespace parlor::ui {

struct Color {
    std::uint32_t rgb = 0;
    float opacity = 1;

    constexpr Color faded(float share) const { return {rgb, opacity * share}; }
};

Color mix(Color from, Color to, float share);
/// Dark or light text, whichever reads better on this background.
Color ink_for(Color background);

namespace color {
inline constexpr Color panel{0x171C22};
inline constexpr Color well{0x0F1317};
inline constexpr Color raised{0x29323C};
inline constexpr Color line{0x38434F};
inline constexpr Color text{0xF3ECDD};
inline constexpr Color muted{0xA3A9AE};
inline constexpr Color accent{0xD9B25F};
inline constexpr Color ink{0x171C22};
inline constexpr Color gain{0x86D19A};
inline constexpr Color loss{0xF0907F};
inline constexpr Color shade{0x000000};
inline constexpr Color focus{0xFFFFFF};
}  // namespace color

enum class Font : std::uint8_t { caption, label, body, strong, heading, figure, title, display };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Font font = Font::body;
    Color color = color::text;
    Align align = Align::left;
};

/// Glyphs of Font Awesome, which every text font includes.
namespace icon {
inline constexpr std::string_view menu = "\uf0c9";
inline constexpr std::string_view pause = "\uf04c";
inline constexpr std::string_view play = "\uf04b";
inline constexpr std::string_view skip = "\uf051";
inline constexpr std::string_view eye = "\uf06e";
inline constexpr std::string_view previous = "\uf053";
inline constexpr std::string_view next = "\uf054";
inline constexpr std::string_view close = "\uf00d";
inline constexpr std::string_view plus = "\uf067";
inline constexpr std::string_view minus = "\uf068";
inline constexpr std::string_view bank = "\uf19c";
inline constexpr std::string_view lock = "\uf023";
inline constexpr std::string_view key = "\uf084";
inline constexpr std::string_view trophy = "\uf091";
inline constexpr std::string_view hint = "\uf0eb";
inline constexpr std::string_view shuffle = "\uf074";
inline constexpr std::string_view undo = "\uf0e2";
inline constexpr std::string_view warning = "\uf071";
inline constexpr std::string_view trash = "\uf014";
inline constexpr std::string_view pencil = "\uf040";
inline constexpr std::string_view step_back = "\uf048";
inline constexpr std::string_view backward = "\uf04a";
inline constexpr std::string_view forward = "\uf04e";
inline constexpr std::string_view help = "\uf059";
inline constexpr std::string_view settings = "\uf013";
inline constexpr std::string_view check = "\uf00c";
}  // namespace icon

}  // namespace parlor::ui
