// The games that a player keeps, each in a folder of its own. docs/saves.md describes the layout.
// Every failure is an Error that names the path and the cause.
#pragma once

#include <functional>

#include "match/saves/record.hpp"

namespace parlor {

/// A player can type no longer a name than this.
inline constexpr std::size_t longest_save_name_bytes = 80;
/// A stored name ends with this once another window has taken its game over.
inline constexpr std::string_view other_copy_suffix = " (other copy)";

/// A game in the library, as it was when it was listed.
struct KeptGame {
    std::filesystem::path folder;
    bool autosave = false;  ///< An autosave follows its game. Any other stays as it was saved.
    std::string name;       ///< It is empty unless the player gave it one.
    std::filesystem::file_time_type changed;
    std::optional<Summary> summary;
    Message problem;  ///< This clause says why there is no summary.
    Message damage;   ///< This clause says how the latest file is damaged, if the one before stands in.
};

struct OpenedGame {
    std::unique_ptr<Session> session;
    KeptGame kept;  ///< This is the entry as it was when the game was opened.
};

/// Lists the latest first. A damaged game is listed with its problem. A folder that is not `wanted` is not
/// read.
std::vector<KeptGame> list_games(const std::filesystem::path& library,
                                 const std::function<bool(const std::filesystem::path&)>& wanted = nullptr);

/// What Continue resumes: the latest unfinished autosave, and one with a person in it if there is one.
const KeptGame* game_to_continue(const std::vector<KeptGame>& games);

OpenedGame open_game(Games games, const KeptGame& game);

/// The autosave that holds exactly this game, if there is one.
std::optional<KeptGame> find_autosave(const std::filesystem::path& library, const Session& session);

/// Returns the new save's folder.
std::filesystem::path save_named(const std::filesystem::path& library, const Session& session,
                                 const std::string& name);
/// A name that is too long is cut short, before its `suffix`.
void rename_game(const std::filesystem::path& folder, const std::string& name, std::string_view suffix = {});
/// Refuses a game that is being played.
void delete_game(const std::filesystem::path& folder);
/// The game's folder, if this is the file of a game in the library. Otherwise it is empty.
std::filesystem::path library_folder_of(const std::filesystem::path& library,
                                        const std::filesystem::path& file);
std::filesystem::path picture_in(const std::filesystem::path& folder);

// Autosave needs these parts of the layout.
inline constexpr const char* game_file = "game.json";
inline constexpr const char* previous_file = "previous.json";
/// Chooses the path, and does not make the folder.
std::filesystem::path new_autosave_folder(const std::filesystem::path& library);
/// Returns an empty string if the game has no name.
std::string name_of_game(const std::filesystem::path& folder);

}  // namespace parlor
