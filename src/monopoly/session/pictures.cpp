#include "monopoly/session/pictures.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "parlor/core/error.hpp"

namespace parlor::monopoly {
namespace {

constexpr int longest_side = 2048;
/// Every save carries them all.
constexpr std::size_t most_mebibytes = 4;
/// Painting the board holds them all unpacked.
constexpr int most_megapixels = 20;
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

[[noreturn]] void refuse(const std::string& name, std::string_view cause) {
    throw Error("bad_picture", fmt::format("{}: {}", name, cause));
}

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned held = 0;
    unsigned bits = 0;
    for (const unsigned char byte : bytes) {
        held = held << 8U | byte;
        for (bits += 8; bits >= 6; bits -= 6) text += base64_digits[held >> (bits - 6) & 63U];
    }
    if (bits > 0) text += base64_digits[held << (6 - bits) & 63U];
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string from_base64(const Field& field) {
    const std::string_view text = field.text();
    std::string bytes;
    unsigned held = 0;
    unsigned bits = 0;
    for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::size_t value = base64_digits.find(digit);
        if (value == std::string_view::npos) field.fail("expected a file in Base64");
        held = held << 6U | static_cast<unsigned>(value);
        for (bits += 6; bits >= 8; bits -= 8) bytes += static_cast<char>(held >> (bits - 8) & 255U);
    }
    return bytes;
}

void check_total(const std::string& name, std::uintmax_t bytes) {
    if (bytes > most_mebibytes << 20U)
        refuse(name, fmt::format("a theme's pictures may take {} MiB in all", most_mebibytes));
}

/// Unpacks it with the painter's decoder, so that a fault shows now and not in play. Returns its pixels.
int check_png(const std::string& name, std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG\r\n\x1A\n")) refuse(name, "it is not a PNG picture");
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) != 0 &&
        std::max(width, height) > longest_side) {
        refuse(name,
               fmt::format("it is {} by {} pixels, and {} a side is the most", width, height, longest_side));
    }
    stbi_uc* const pixels = stbi_load_from_memory(data, size, &width, &height, nullptr, 4);
    if (pixels == nullptr) refuse(name, "the PNG picture is damaged");
    stbi_image_free(pixels);
    return width * height;
}

/// The headless program may be installed with no pictures at all.
void check_shipped(const Field& art) {
    const std::filesystem::path folder = resource_path("assets/art");
    std::error_code absent;
    if (!exists(folder, absent) || exists(folder / (art.text() + ".png"), absent)) return;
    art.fail(fmt::format("the game has no picture called \"{}\"; the name of your own must end in .png",
                         art.text()));
}

std::vector<Field> picture_fields(const Field& theme) {
    std::vector<Field> fields;
    const auto add = [&](const std::optional<Field>& art) {
        if (art && !art->text().empty()) fields.push_back(*art);
    };
    add(theme.find("centre_art"));
    for (const Field& square : theme["squares"].items()) add(square.find("art"));
    for (const auto& [name, deck] : theme["decks"].members()) add(deck.find("art"));
    return fields;
}

Theme::Pictures gather(const Field& theme, const std::function<std::string(const std::string&)>& fetch) {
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
                refuse(name,
                       fmt::format("a theme's pictures may have {} million pixels in all", most_megapixels));
        } catch (const Error& error) {
            art.fail(error.what());
        }
    }
    return pictures;
}

}  // namespace

Theme::Pictures pictures_from_folder(const Field& theme, const std::filesystem::path& folder) {
    return gather(theme, [&](const std::string& name) {
        std::error_code unreadable;
        if (const std::uintmax_t size = file_size(folder / name, unreadable); !unreadable)
            check_total(name, size);
        return read_file(folder / name);
    });
}

Theme::Pictures pictures_from_data(const Field& data) {
    return gather(data["theme"],
                  [&](const std::string& name) { return from_base64(data["pictures"][name]); });
}

Json pictures_to_json(const Theme::Pictures& pictures) {
    Json all = Json::object();
    for (const auto& [name, bytes] : pictures) all[name] = to_base64(bytes);
    return all;
}

}  // namespace parlor::monopoly
