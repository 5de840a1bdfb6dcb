// Saved games. docs/saves.md describes the format.
#pragma once

#include <filesystem>
#include <memory>

#include "match/session.hpp"

namespace parlor {

void save_game(const Session& session, const std::filesystem::path& path);

/// A damaged file is an Error that names the file, the field and the cause.
std::unique_ptr<Session> load_game(Games games, const std::filesystem::path& path);

}  // namespace parlor
