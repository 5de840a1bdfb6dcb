// What the program remembers from one run to the next. docs/settings.md describes the file.
#pragma once

#include <map>

#include "scene/table.hpp"

namespace parlor::app {

/// The speeds that the toolbars offer.
inline constexpr std::array<scene::Pace, 4> paces{{{1}, {2}, {4}, {1, true}}};

struct Settings {
    audio::Volumes volumes;
    scene::Pace pace;
    bool camera_follows = true;
    std::map<std::string, Setup, std::less<>> last_setups;  ///< By the game's id, with no seed.

    bool operator==(const Settings& other) const;
};

struct LoadedSettings {
    Settings settings;
    std::string warning;    ///< Why these are the defaults, if the file was bad.
    bool may_write = true;  ///< False if writing would destroy a bad file that could not be put aside.
};

/// Never throws. A bad file is renamed, and the defaults stand in for it.
LoadedSettings load_settings(Games games, const std::filesystem::path& path);
/// Throws an Error if it cannot.
void save_settings(Games games, const Settings& settings, const std::filesystem::path& path);

}  // namespace parlor::app
