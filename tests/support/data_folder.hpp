#pragma once

#include <cstdlib>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "core/files.hpp"
#include "support/scratch_folder.hpp"

/// A player's empty data folder, with a space and an accent in its path, for as long as it lives.
class DataFolder {
public:
    DataFolder() {
        if (const char* usual = std::getenv(variable)) usual_ = usual;
        setenv(variable, (scratch_ / "mes données").c_str(), 1);
    }
    ~DataFolder() { usual_ ? setenv(variable, usual_->c_str(), 1) : unsetenv(variable); }
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;

    /// Writes a file as a player would, with its folder.
    static std::filesystem::path put(std::filesystem::path path, std::string_view contents) {
        parlor::make_folder(path.parent_path());
        std::ofstream(path, std::ios::binary) << contents;
        return path;
    }

private:
    static constexpr const char* variable = "XDG_DATA_HOME";

    ScratchFolder scratch_;
    std::optional<std::string> usual_;
};
