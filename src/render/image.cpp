#include "render/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "core/files.hpp"
#include "parlor/core/error.hpp"

namespace parlor::render {

Image decode_png(std::string_view bytes, std::string_view name) {
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &image.width, &image.height, nullptr, 4),
        stbi_image_free);
    if (!pixels)
        throw Error("file", msg("cannot read {path}: it is not a PNG picture", {{"path", verbatim(name)}}));
    image.pixels.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * image.width * image.height);
    return image;
}

Image load_png(const std::filesystem::path& path) {
    return decode_png(read_file(path), path.string());
}

void save_png(const std::filesystem::path& path, const Image& image) {
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
        throw Error("file",
                    msg("cannot write {path}: the picture could not be encoded", {{"path", path.string()}}));
    }
    write_file(path, bytes);
}

Image to_premultiplied(Image image) {
    std::uint8_t* const end = image.pixels.data() + image.pixels.size();
    for (std::uint8_t* pixel = image.pixels.data(); pixel != end; pixel += 4) {
        const std::uint32_t alpha = pixel[3];
        const auto channel = [&](int index) -> std::uint32_t {
            return alpha == 255 ? pixel[index] : (pixel[index] * alpha + 127) / 255;
        };
        const std::uint32_t word = alpha << 24 | channel(0) << 16 | channel(1) << 8 | channel(2);
        std::memcpy(pixel, &word, 4);
    }
    return image;
}

Image from_premultiplied(Image image) {
    std::uint8_t* const end = image.pixels.data() + image.pixels.size();
    for (std::uint8_t* pixel = image.pixels.data(); pixel != end; pixel += 4) {
        std::uint32_t word = 0;
        std::memcpy(&word, pixel, 4);
        const std::uint32_t alpha = word >> 24;
        std::array<std::uint32_t, 3> channels{word >> 16 & 255, word >> 8 & 255, word & 255};
        if (alpha != 255 && alpha != 0) {
            for (std::uint32_t& value : channels) value = std::min(255U, (value * 255 + alpha / 2) / alpha);
        }
        pixel[0] = channels[0];
        pixel[1] = channels[1];
        pixel[2] = channels[2];
        pixel[3] = alpha;
    }
    return image;
}

}  // namespace parlor::render
