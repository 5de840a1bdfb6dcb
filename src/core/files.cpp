#include "core/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "core/system.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/resources.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void fail(std::string_view verb, const fs::path& path, std::string_view cause) {
    throw Error("file", fmt::format("cannot {} {}: {}", verb, path.string(), cause));
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_and_sync(const fs::path& path, std::string_view contents) {
    const File file(std::fopen(path.string().c_str(), "wb"));
    const bool written = file &&
                         std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
                         std::fflush(file.get()) == 0 && sync_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

fs::path draft_for(const fs::path& path) {
    return fmt::format("{}.{}.tmp", path.string(), process_id());
}

/// Gives a file a second name, or on a file system without links a copy.
std::error_code duplicate(const fs::path& path, const fs::path& other) {
    const fs::path draft = draft_for(other);
    std::error_code error;
    fs::remove(draft, error);
    fs::create_hard_link(path, draft, error);
    if (error) fs::copy_file(path, draft, error);
    if (!error) fs::rename(draft, other, error);
    // A rename between two names of one file leaves both.
    std::error_code ignored;
    fs::remove(draft, ignored);
    return error;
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

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) fail("read", path, error.message());
    if (size > largest_file_bytes) fail("read", path, "it is larger than 256 MiB");

    const File file(std::fopen(path.string().c_str(), "rb"));
    if (!file) fail("read", path, last_error().message());
    std::string contents(std::min<std::uintmax_t>(size, most_bytes), '\0');
    if (std::fread(contents.data(), 1, contents.size(), file.get()) != contents.size())
        fail("read", path, "it ended early");
    return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
    write_file(path, contents, {});
}

void write_file(const fs::path& path, std::string_view contents, const fs::path& previous) {
    if (contents.size() > largest_file_bytes) fail("write", path, "it would be larger than 256 MiB");
    // A rename would put a plain file in the place of a link or a device.
    std::error_code error;
    const bool exists = fs::exists(path, error);
    if (exists && !fs::is_regular_file(path, error)) fail("write", path, "it is not a regular file");
    if (std::error_code absent; !exists && fs::is_symlink(path, absent))
        fail("write", path, "it is a link to nothing");
    const fs::path target = exists ? fs::canonical(path, error) : path;
    if (error) fail("write", path, error.message());

    const fs::path draft = draft_for(target);
    error = write_and_sync(draft, contents);
    // Not every file system has permissions to keep.
    if (std::error_code ignored; exists)
        fs::permissions(draft, fs::status(target, ignored).permissions(), ignored);
    if (!error && exists && !previous.empty()) error = duplicate(target, previous);
    if (!error) fs::rename(draft, target, error);
    if (error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        fail("write", path, error.message());
    }
    sync_folder(target.parent_path());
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
    if (error) fail("rename", path, error.message());
    return aside;
}

void make_folder(const fs::path& folder) {
    if (std::error_code absent; folder.empty() || fs::is_directory(folder, absent)) return;
    make_folder(folder.parent_path());
    if (const std::error_code error = make_private_folder(folder))
        fail("make the folder", folder, error.message());
    sync_folder(folder.parent_path());
}

}  // namespace parlor
