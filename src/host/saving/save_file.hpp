#pragma once

#include <filesystem>
#include <optional>

#include "match/session.hpp"

namespace parlor {

/// The file that `--save` names. Whatever else it holds when the game in play is written there becomes
/// FILE.bak, and an earlier FILE.bak gets a number.
class SaveFile {
public:
    /// `holds_this_game` if the game in play was loaded from it.
    SaveFile(std::filesystem::path path, bool holds_this_game);

    void begin_another_game() { held_this_game_.reset(); }
    /// Throws an Error, and leaves the file as it was, if it cannot.
    void write(const Session& session);

private:
    std::filesystem::path path_;
    /// The file's time when it last did. Any other time means that another program has written there.
    std::optional<std::filesystem::file_time_type> held_this_game_;
};

}  // namespace parlor
