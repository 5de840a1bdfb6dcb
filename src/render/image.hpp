#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace parlor::render {

/// sRGB pixels as R, G, B, A bytes, top row first, with alpha not premultiplied.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

// Each throws an Error that names the file.
Image decode_png(std::string_view bytes, std::string_view name);
Image load_png(const std::filesystem::path& path);
void save_png(const std::filesystem::path& path, const Image& image);

// These convert to and from Cairo's format, in which a pixel is a premultiplied 0xAARRGGBB word.
Image to_premultiplied(Image image);
Image from_premultiplied(Image image);

}  // namespace parlor::render
