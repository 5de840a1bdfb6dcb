#pragma once

#include <cstdlib>
#include <fstream>
#include <optional>

#include "core/files.hpp"
#include "match/theme_files.hpp"
#include "monopoly/session/themes.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::monopoly {

/// A player's empty data folder, with a space and an accent in its path, for as long as it lives.
class ThemeFolder {
public:
    ThemeFolder() {
        if (const char* usual = std::getenv(variable)) usual_ = usual;
        setenv(variable, (scratch_ / "mes données").c_str(), 1);
    }
    ~ThemeFolder() { usual_ ? setenv(variable, usual_->c_str(), 1) : unsetenv(variable); }
    ThemeFolder(const ThemeFolder&) = delete;
    ThemeFolder& operator=(const ThemeFolder&) = delete;

    static std::filesystem::path add(const std::string& name, std::string_view contents) {
        std::filesystem::path path = own_themes_folder() / name;
        make_folder(path.parent_path());
        std::ofstream(path, std::ios::binary) << contents;
        return path;
    }

private:
    static constexpr const char* variable = "XDG_DATA_HOME";

    ScratchFolder scratch_;
    std::optional<std::string> usual_;
};

}  // namespace parlor::monopoly
