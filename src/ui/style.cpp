#include "ui/style.hpp"

#include <cmath>

namespace parlor::ui {
namespace {

float channel(Color color, unsigned shift) {
    return static_cast<float>((color.rgb >> shift) & 0xFFU);
}

}  // namespace

Color mix(Color from, Color to, float share) {
    Color mixed{0, std::lerp(from.opacity, to.opacity, share)};
    for (const unsigned shift : {0U, 8U, 16U}) {
        mixed.rgb |= static_cast<std::uint32_t>(
                         std::lround(std::lerp(channel(from, shift), channel(to, shift), share)))
                     << shift;
    }
    return mixed;
}

Color ink_for(Color background) {
    const float luma =
        0.299F * channel(background, 16) + 0.587F * channel(background, 8) + 0.114F * channel(background, 0);
    return luma > 122 ? color::ink : Color{0xFFFFFF};
}

Message with_icon(Icon icon, const Message& label) {
    return msg_in("icon and label", "{icon} {label}", {{"icon", icon}, {"label", label}});
}

}  // namespace parlor::ui
