#pragma once

#include <cstdint>
#include <glm/vec4.hpp>

namespace parlor::monopoly::art {

/// sRGB and alpha, each from 0 to 1.
using Color = glm::vec4;

constexpr Color rgb(std::uint32_t hex, float alpha = 1) {
    return {(hex >> 16 & 255) / 255.0F, (hex >> 8 & 255) / 255.0F, (hex & 255) / 255.0F, alpha};
}

constexpr Color blend(std::uint32_t from, std::uint32_t to, float share) {
    return rgb(from) + (rgb(to) - rgb(from)) * share;
}

constexpr bool is_light(Color color) {
    return 0.3F * color.r + 0.59F * color.g + 0.11F * color.b > 0.57F;
}

}  // namespace parlor::monopoly::art
