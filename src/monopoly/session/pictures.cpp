#include "monopoly/session/pictures.hpp"

#include <glib.h>
#include <stb_image.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "parlor/core/error.hpp"

namespace parlor::monopoly {
namespace {

constexpr int longest_side = 2048;
/// Every saved game carries all of its theme's pictures.
constexpr std::size_t most_mebibytes = 4;
/// All of the pictures are in memory, decoded, while the board is painted.
constexpr int most_megapixels = 20;

[[noreturn]] void refuse_picture(const std::string& name, const Message& cause) {
    throw Error("bad_picture", msg("{file}: {cause}", {{"file", name}, {"cause", cause}}));
}

std::string to_base64(const std::string& bytes) {
    g_autofree const char* text =
        g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size());
    return text;
}

/// GLib skips any character that is not Base64, so damage shows only when the picture is decoded.
std::string from_base64(const Field& field) {
    gsize size = 0;
    g_autofree const guchar* bytes = g_base64_decode(field.text().c_str(), &size);
    return {reinterpret_cast<const char*>(bytes), size};
}

void check_total(const std::string& name, std::uintmax_t bytes) {
    if (bytes > most_mebibytes << 20U)
        refuse_picture(name,
                       msg("a theme's pictures may take {size} MiB in all", {{"size", most_mebibytes}}));
}

/// The decoder unpacks all of a picture's data, however small its header says that it is. A few mebibytes can
/// unpack to gigabytes, so they are first unpacked into the most room that the picture could need.
bool data_fits(std::string_view png, int width, int height) {
    constexpr std::size_t signature_bytes = 8;
    // A chunk is its length, its type, its body and a checksum.
    constexpr std::size_t word = 4;
    std::string packed;
    for (png.remove_prefix(signature_bytes); png.size() >= 3 * word && png.substr(word, word) != "IEND";) {
        std::size_t length = 0;
        for (const char byte : png.substr(0, word)) length = length << 8U | static_cast<unsigned char>(byte);
        if (length > png.size() - 3 * word) return false;
        if (png.substr(word, word) == "IDAT") packed += png.substr(2 * word, length);
        png.remove_prefix(length + 3 * word);
    }
    // A pixel has eight bytes at most. The rest is for each row's filter, and for encoders that pad.
    const int room = 8 * (width + 1) * height + 65'536;
    std::string unpacked(room, '\0');
    return stbi_zlib_decode_buffer(unpacked.data(), room, packed.data(), static_cast<int>(packed.size())) >=
           0;
}

/// Decodes the picture as painting will, so that a fault shows now and not in play. Returns its pixel count.
int check_png(const std::string& name, std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG\r\n\x1A\n")) refuse_picture(name, msg("it is not a PNG picture"));
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    const bool has_header = stbi_info_from_memory(data, size, &width, &height, nullptr) != 0;
    if (has_header && std::max(width, height) > longest_side) {
        refuse_picture(name, msg("it is {width} by {height} pixels, and neither side may be more than {most}",
                                 {{"width", width}, {"height", height}, {"most", longest_side}}));
    }
    stbi_uc* const pixels = has_header && data_fits(bytes, width, height)
                                ? stbi_load_from_memory(data, size, &width, &height, nullptr, 4)
                                : nullptr;
    if (pixels == nullptr) refuse_picture(name, msg("the PNG picture is damaged"));
    stbi_image_free(pixels);
    return width * height;
}

/// The headless program may be installed with no pictures at all.
void check_shipped(const Field& art) {
    const std::filesystem::path folder = resource_path("assets/art");
    std::error_code absent;
    if (!exists(folder, absent) || exists(folder / (art.text() + ".png"), absent)) return;
    art.fail(msg("the game has no picture called {name}; the name of your own must end in .png",
                 {{"name", in_quotes(art.text())}}));
}

std::vector<Field> picture_fields(const Field& theme) {
    std::vector<Field> fields;
    const auto add = [&](const std::optional<Field>& art) {
        if (art && !art->text().empty()) fields.push_back(*art);
    };
    add(theme.find("centre_art"));
    for (const Field& square : theme["squares"].items()) add(square.find("art"));
    for (const auto& [name, deck] : theme["decks"].members()) {
        add(deck.find("art"));
        if (const std::optional<Field> pictures = deck.find("pictures"))
            for (const Field& picture : pictures->items()) add(picture);
    }
    return fields;
}

Theme::Pictures gather_pictures(const Field& theme,
                                const std::function<std::string(const std::string&)>& fetch) {
    Theme::Pictures pictures;
    std::size_t bytes = 0;
    int pixels = 0;
    for (const Field& art : picture_fields(theme)) {
        const std::string& name = art.text();
        if (!is_own_picture(name)) check_shipped(art);
        if (!is_own_picture(name) || pictures.contains(name)) continue;
        try {
            const std::string& file = pictures[name] = fetch(name);
            check_total(name, bytes += file.size());
            pixels += check_png(name, file);
            if (pixels > most_megapixels * 1'000'000)
                refuse_picture(name, msg("a theme's pictures may have {millions} million pixels in all",
                                         {{"millions", most_megapixels}}));
        } catch (const Error& error) {
            art.fail(error.message());
        }
    }
    return pictures;
}

}  // namespace

Theme::Pictures pictures_from_folder(const Field& theme, const std::filesystem::path& folder) {
    return gather_pictures(theme, [&](const std::string& name) {
        std::error_code unreadable;
        if (const std::uintmax_t size = file_size(folder / name, unreadable); !unreadable)
            check_total(name, size);
        return read_file(folder / name);
    });
}

Theme::Pictures pictures_from_data(const Field& data) {
    return gather_pictures(data["theme"],
                           [&](const std::string& name) { return from_base64(data["pictures"][name]); });
}

Json pictures_to_json(const Theme::Pictures& pictures) {
    Json all = Json::object();
    for (const auto& [name, bytes] : pictures) all[name] = to_base64(bytes);
    return all;
}

}  // namespace parlor::monopoly
