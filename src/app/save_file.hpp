#pragma once

#include <filesystem>

#include "match/session.hpp"

namespace parlor::app {

/// The file that `--save` names. What it held before a different game is first written there becomes
/// FILE.bak.
class SaveFile {
public:
    /// `holds_this_game` if the game in play was loaded from it.
    SaveFile(std::filesystem::path path, bool holds_this_game)
        : path_(std::move(path)), holds_this_game_(holds_this_game) {}

    void begin_another_game() { holds_this_game_ = false; }
    /// Throws an Error, and leaves the file as it was, if it cannot.
    void write(const Session& session);

private:
    std::filesystem::path path_;
    bool holds_this_game_;
};

}  // namespace parlor::app
