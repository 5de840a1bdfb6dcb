// The interface's colours, type and icons.
#pragma once

#include <cstdint>
#include <string_view>

#include "parlor/core/message.hpp"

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
inline constexpr Color paper{0xF6EFDD};
inline constexpr Color shade{0x000000};
inline constexpr Color focus{0xFFFFFF};
}  // namespace color

enum class Font : std::uint8_t { caption, label, body, strong, heading, engraved, figure, title, display };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Font font = Font::body;
    Color color = color::text;
    Align align = Align::left;
};

/// A glyph of Font Awesome, which any text may include.
struct Icon {
    std::string_view glyph;

    operator Message() const { return verbatim(glyph); }
};

/// The icon, then the label.
Message with_icon(Icon icon, const Message& label);

namespace icon {
inline constexpr Icon menu{"\uf0c9"};
inline constexpr Icon pause{"\uf04c"};
inline constexpr Icon play{"\uf04b"};
inline constexpr Icon skip{"\uf051"};
inline constexpr Icon eye{"\uf06e"};
inline constexpr Icon previous{"\uf053"};
inline constexpr Icon next{"\uf054"};
inline constexpr Icon close{"\uf00d"};
inline constexpr Icon plus{"\uf067"};
inline constexpr Icon minus{"\uf068"};
inline constexpr Icon bank{"\uf19c"};
inline constexpr Icon lock{"\uf023"};
inline constexpr Icon key{"\uf084"};
inline constexpr Icon trophy{"\uf091"};
inline constexpr Icon hint{"\uf0eb"};
inline constexpr Icon shuffle{"\uf074"};
inline constexpr Icon undo{"\uf0e2"};
inline constexpr Icon warning{"\uf071"};
inline constexpr Icon trash{"\uf014"};
inline constexpr Icon pencil{"\uf040"};
inline constexpr Icon step_back{"\uf048"};
inline constexpr Icon backward{"\uf04a"};
inline constexpr Icon forward{"\uf04e"};
inline constexpr Icon help{"\uf059"};
inline constexpr Icon settings{"\uf013"};
inline constexpr Icon check{"\uf00c"};
inline constexpr Icon log{"\uf0ca"};
inline constexpr Icon money{"\uf0d6"};
inline constexpr Icon house{"\uf015"};
inline constexpr Icon exchange{"\uf0ec"};
inline constexpr Icon gavel{"\uf0e3"};
inline constexpr Icon card{"\uf24d"};
inline constexpr Icon deed{"\uf0f6"};
inline constexpr Icon place{"\uf041"};
inline constexpr Icon star{"\uf005"};
inline constexpr Icon question{"\uf128"};
inline constexpr Icon hidden{"\uf070"};
inline constexpr Icon arrow{"\uf061"};
inline constexpr Icon open{"\uf078"};
inline constexpr Icon bolt{"\uf0e7"};
inline constexpr Icon leaf{"\uf06c"};
inline constexpr Icon hourglass{"\uf252"};
inline constexpr Icon flag{"\uf024"};
inline constexpr Icon wrench{"\uf0ad"};
}  // namespace icon

}  // namespace parlor::ui
