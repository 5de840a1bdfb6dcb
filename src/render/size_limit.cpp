#include "render/size_limit.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace parlor::render {
namespace {

/// Averages pairs of pixels. `step` is {1, 0} to halve the width, or {0, 1} to halve the height.
Image halved(const Image& image, glm::ivec2 step) {
    const glm::ivec2 last{image.width - 1, image.height - 1};
    const auto pixel = [&](glm::ivec2 at) {
        return &image.pixels[(static_cast<std::size_t>(at.y) * image.width + at.x) * 4];
    };
    Image half{last.x / (step.x + 1) + 1, last.y / (step.y + 1) + 1};
    half.pixels.reserve(std::size_t{4} * half.width * half.height);
    for (int y = 0; y <= last.y; y += step.y + 1) {
        for (int x = 0; x <= last.x; x += step.x + 1) {
            const std::uint8_t* one = pixel({x, y});
            const std::uint8_t* other = pixel(glm::min(glm::ivec2{x, y} + step, last));
            for (int channel = 0; channel < 4; ++channel)
                half.pixels.push_back(static_cast<std::uint8_t>((one[channel] + other[channel] + 1) / 2));
        }
    }
    return half;
}

}  // namespace

Image fitted(Image image, int limit) {
    while (image.width > limit) image = halved(image, {1, 0});
    while (image.height > limit) image = halved(image, {0, 1});
    return image;
}

glm::ivec2 drawn_size(glm::ivec2 window, int limit) {
    const int longest = std::max(window.x, window.y);
    return longest <= limit ? window : glm::max(window * limit / longest, 1);
}

Frame resized(Frame frame, glm::ivec2 size) {
    const glm::vec2 scale = glm::vec2(size) / glm::vec2(frame.size);
    frame.size = size;
    for (Overlay::Vertex& vertex : frame.overlay.vertices) vertex.position *= scale;
    for (Overlay::Batch& batch : frame.overlay.batches) batch.clip *= glm::vec4{scale, scale};
    return frame;
}

}  // namespace parlor::render
