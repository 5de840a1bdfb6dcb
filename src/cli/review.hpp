// `parlor-cli review`: the coach's report on a saved game.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "online/game/table_game.hpp"

namespace parlor::cli {

/// Judges every seat, since the file holds every hand. It shows its progress if standard error is a terminal,
/// and keeps its marks only for a game in the library.
std::string review_file(std::span<const online::OnlineGame> games, const std::filesystem::path& file,
                        bool as_json);

}  // namespace parlor::cli
