#include "render/image.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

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
    if (!pixels) throw Error("file", fmt::format("cannot read {}: it is not a PNG picture", name));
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
        throw Error("file", fmt::format("cannot write {}: the picture could not be encoded", path.string()));
    }
    write_file(path, bytes);
}

}  // namespace parlor::render
