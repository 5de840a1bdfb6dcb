#pragma once

#include "app/shell.hpp"
#include "match/choice.hpp"

namespace parlor::app {

struct Launch {
    ShellOptions shell;
    std::unique_ptr<Session> session;  ///< Null for the menu.
    std::optional<Choice> suggestion;  ///< Rules from the command line, for the setup screen.
    glm::ivec2 size{1280, 720};
    bool exact_size = false;  ///< Whatever the monitor's scale.
    bool mute = false;
    std::optional<std::filesystem::path> screenshot;
    std::optional<Choice> benchmark;  ///< The game to time frames of, instead of playing.
};

/// Opens the window and plays until it is closed, or the launch says to stop.
void run_desktop(std::span<const GameModule> games, Launch launch);

}  // namespace parlor::app
