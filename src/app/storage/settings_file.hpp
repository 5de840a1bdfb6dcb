// The settings on disk. docs/settings.md describes the file.
#pragma once

#include "app/storage/settings.hpp"

namespace parlor::app {

struct LoadedSettings {
    Settings settings;
    std::vector<Message> warnings;  ///< There is one for each field that was not used, or for the whole file.
    bool from_newer_version = false;  ///< The file must then be left as it is.
};

/// Never throws. The default stands in for a bad field. A file that is not settings at all is renamed.
LoadedSettings load_settings(Games games, const std::filesystem::path& path);

/// Writes what differs between `before` and `after`, and keeps all else that the file holds by now.
/// Throws an Error if it cannot.
void save_settings(Games games, const Settings& before, const Settings& after,
                   const std::filesystem::path& path);

}  // namespace parlor::app
