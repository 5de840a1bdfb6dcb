#pragma once

#include "match/theme_files.hpp"
#include "monopoly/session/themes.hpp"
#include "support/data_folder.hpp"

namespace parlor::monopoly {

class ThemeFolder : DataFolder {
public:
    static std::filesystem::path add(const std::string& name, std::string_view contents) {
        return put(own_themes_folder() / name, contents);
    }
};

}  // namespace parlor::monopoly
