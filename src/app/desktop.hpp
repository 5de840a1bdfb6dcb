#pragma once

#include "app/shell.hpp"
#include "match/choice.hpp"

namespace parlor::app {

struct Launch {
    ShellOptions shell;
    std::unique_ptr<Session> session;  ///< Without one, the program opens on the menu.
    std::optional<Choice> suggestion;  ///< The setup screen starts with these rules.
    std::optional<Choice> hosted;      ///< It is hosted at once, with `remote` as its open seats.
    SeatSet remote;
    std::optional<std::string> link;  ///< Of a table to join.
    std::optional<std::string> name;
    glm::ivec2 size{1280, 720};
    bool exact_size = false;  ///< The monitor's scale does not change the size.
    bool mute = false;
    std::optional<std::filesystem::path> screenshot;
    std::optional<Choice> benchmark;  ///< Its frames are timed, instead of a game being played.
};

/// Opens the window and plays until it is closed, or the launch says to stop.
void run_desktop(std::span<const GameModule> games, Launch launch);

}  // namespace parlor::app
