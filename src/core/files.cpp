#include "core/files.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "core/spelling.hpp"
#include "core/system.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/resources.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

/// GLib names a draft by adding a dot and six random capitals or digits to the file's name.
constexpr const char* draft_pattern = R"(\.[A-Z0-9]{6}$)";
/// A file's old contents wait under this suffix, which fits that pattern, until the new ones are written.
constexpr const char* backup_draft_suffix = ".BACKUP";

[[noreturn]] void fail_to_write(const fs::path& path, const Message& cause) {
    throw Error("file", msg("cannot write {file}: {cause}", {{"file", path.string()}, {"cause", cause}}));
}

/// The file that a write to `path` must replace. GLib would put a plain file in the place of a link or a
/// device.
fs::path write_target(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(path, error)) {
        if (fs::is_symlink(path, error)) fail_to_write(path, msg("it is a link to nothing"));
        return path;
    }
    if (!fs::is_regular_file(path, error)) fail_to_write(path, msg("it is not a regular file"));
    fs::path target = fs::canonical(path, error);
    if (error) fail_to_write(path, verbatim(error.message()));
    return target;
}

fs::path& resource_folder() {
    static fs::path folder = program_path().parent_path().parent_path() / "share" / "parlor";
    return folder;
}

}  // namespace

void use_resources(const fs::path& folder) {
    resource_folder() = folder;
}

fs::path resource_path(const fs::path& relative) {
    if (const char* chosen = std::getenv("PARLOR_RESOURCES"); chosen != nullptr && *chosen != '\0')
        return chosen / relative;
    return resource_folder() / relative;
}

void fail_to_read(const fs::path& path, const Message& cause) {
    throw Error("file", msg("cannot read {file}: {cause}", {{"file", path.string()}, {"cause", cause}}));
}

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) fail_to_read(path, verbatim(error.message()));
    if (size > largest_file_bytes)
        fail_to_read(path, msg("it is larger than {size} MiB", {{"size", largest_file_bytes >> 20U}}));

    const std::unique_ptr<std::FILE, FileCloser> file(std::fopen(path.c_str(), "rb"));
    if (!file) fail_to_read(path, verbatim(std::generic_category().message(errno)));
    std::string contents(std::min<std::uintmax_t>(size, most_bytes), '\0');
    if (std::fread(contents.data(), 1, contents.size(), file.get()) != contents.size())
        fail_to_read(path, msg("it ended early"));
    return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
    if (contents.size() > largest_file_bytes)
        fail_to_write(path, msg("it would be larger than {size} MiB", {{"size", largest_file_bytes >> 20U}}));
    const fs::path target = write_target(path);
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    const int mode = fs::exists(old) ? static_cast<int>(old.permissions()) : 0666;
    const auto flags =
        static_cast<GFileSetContentsFlags>(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
    g_autoptr(GError) error = nullptr;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is the next argument.
    if (g_file_set_contents_full(target.c_str(), contents.data(), std::ssize(contents), flags, mode,
                                 &error) == 0) {
        // GLib's message names its draft, which the player never sees, and then the system's cause.
        const std::string_view text = error->message;
        fail_to_write(path, verbatim(trimmed(text.substr(text.rfind(':') + 1))));
    }
    // The umask has narrowed `mode`. Not every file system has permissions to keep.
    if (fs::exists(old)) fs::permissions(target, old.permissions(), ignored);
}

void write_file(const fs::path& path, std::string_view contents, const fs::path& previous) {
    std::error_code ignored;
    if (previous.empty() || !fs::exists(path, ignored)) return write_file(path, contents);

    const fs::path target = write_target(path);
    const fs::path backup = previous.string() + backup_draft_suffix;
    fs::remove(backup, ignored);
    try {
        std::error_code error;
        fs::create_hard_link(target, backup, error);
        // Some file systems have no hard links.
        if (error) write_file(backup, read_file(target));
        write_file(path, contents);
        fs::rename(backup, previous, error);
        if (error) fail_to_write(previous, verbatim(error.message()));
    } catch (const Error&) {
        fs::remove(backup, ignored);
        throw;
    }
    // A rename between two names of one file leaves both.
    fs::remove(backup, ignored);
    sync_folder(previous.parent_path());
}

bool is_draft(const fs::path& path) {
    return g_regex_match_simple(draft_pattern, path.c_str(), G_REGEX_RAW, GRegexMatchFlags{}) != 0;
}

std::vector<fs::path> contents_of(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator{};
         at.increment(error))
        paths.push_back(at->path());
    return paths;
}

fs::path set_aside(const fs::path& path, std::string_view suffix) {
    std::error_code error;
    fs::path aside = fmt::format("{}{}", path.string(), suffix);
    for (int count = 2; fs::exists(fs::symlink_status(aside, error)); ++count)
        aside = fmt::format("{}{}{}", path.string(), suffix, count);
    fs::rename(path, aside, error);
    if (error) {
        throw Error("file", msg("cannot rename {file}: {cause}",
                                {{"file", path.string()}, {"cause", error.message()}}));
    }
    return aside;
}

void make_folder(const fs::path& folder) {
    if (std::error_code absent; folder.empty() || fs::is_directory(folder, absent)) return;
    make_folder(folder.parent_path());
    if (const std::error_code error = make_private_folder(folder)) {
        throw Error("file", msg("cannot make the folder {folder}: {cause}",
                                {{"folder", folder.string()}, {"cause", error.message()}}));
    }
    sync_folder(folder.parent_path());
}

}  // namespace parlor
