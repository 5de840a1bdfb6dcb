// The games that a player keeps, each in a folder of its own. docs/saves.md describes the layout.
// Every failure is an Error that names the path and the cause.
#pragma once

#include "match/saves/record.hpp"

namespace parlor {

inline constexpr std::size_t longest_save_name_bytes = 80;

/// A game in the library, as it was when it was listed.
struct KeptGame {
    std::filesystem::path folder;
    bool autosave = false;  ///< It follows its game. Any other stays as it was saved.
    std::string name;       ///< Empty unless the player gave it one.
    std::filesystem::file_time_type changed;
    std::optional<Summary> summary;
    std::string problem;  ///< Why there is no summary.
    std::string damage;   ///< How its latest file is damaged, if the one before has to stand in.
};

struct OpenedGame {
    std::unique_ptr<Session> session;
    KeptGame kept;  ///< As it was when it was opened.
};

/// The latest first. A damaged one is listed with its problem.
std::vector<KeptGame> list_games(const std::filesystem::path& library);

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
std::filesystem::path picture_in(const std::filesystem::path& folder);

// The layout, for Autosave.
inline constexpr const char* game_file = "game.json";
inline constexpr const char* previous_file = "previous.json";
/// It is not made yet.
std::filesystem::path new_autosave_folder(const std::filesystem::path& library);
/// Empty if it has none.
std::string name_of_game(const std::filesystem::path& folder);

}  // namespace parlor
