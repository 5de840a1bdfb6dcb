#include "net/page_files.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <map>

#include "core/files.hpp"
#include "net/hosts.hpp"

namespace parlor::net {
namespace {

std::string content_type_of(const std::filesystem::path& file) {
    static const std::map<std::string, std::string> types{
        {".css", "text/css; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".ico", "image/x-icon"},
        {".jpeg", "image/jpeg"},
        {".jpg", "image/jpeg"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".map", "application/json"},
        {".mp3", "audio/mpeg"},
        {".ogg", "audio/ogg"},
        {".otf", "font/otf"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".ttf", "font/ttf"},
        {".txt", "text/plain; charset=utf-8"},
        {".wav", "audio/wav"},
        {".webmanifest", "application/manifest+json"},
        {".webp", "image/webp"},
        {".woff", "font/woff"},
        {".woff2", "font/woff2"},
    };
    const auto found = types.find(lower_case(file.extension().string()));
    return found != types.end() ? found->second : "application/octet-stream";
}

}  // namespace

PageFiles::PageFiles(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code absent;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::follow_directory_symlink, absent)) {
        const std::string path = "/" + entry.path().lexically_relative(folder).generic_string();
        if (!entry.is_regular_file() || path.find("/.") != std::string::npos) continue;
        PageFile file{read_file(entry.path()), content_type_of(entry.path())};
        file.tag = fmt::format("\"{:.32}\"",
                               taken(g_compute_checksum_for_string(G_CHECKSUM_SHA256, file.contents.data(),
                                                                   std::ssize(file.contents))));
        files_.emplace(path, std::move(file));
    }
}

const PageFile* PageFiles::find(std::string_view path) const {
    const auto found = files_.find(
        path == "/" ? "/index.html" : taken(g_uri_unescape_string(std::string(path).c_str(), nullptr)));
    return found != files_.end() ? &found->second : nullptr;
}

std::string policy_for(std::string_view host) {
    // Older Safaris do not count a WebSocket as 'self'. A policy has no way to spell an IPv6 address.
    const std::string name = lower_case(host);
    const bool can_be_named =
        !name.empty() &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:") == std::string::npos;
    return fmt::format(
        "default-src 'self'; img-src 'self' data: blob:; connect-src 'self'{}; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
        can_be_named ? fmt::format(" ws://{0} wss://{0}", name) : "");
}

}  // namespace parlor::net
