#pragma once

#include <filesystem>
#include <string>

#include "core/system.hpp"

/// An empty folder that is removed when the test ends.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    static inline int made = 0;
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() /
        ("parlor-test-" + std::to_string(parlor::process_id()) + "-" + std::to_string(made++));
};
