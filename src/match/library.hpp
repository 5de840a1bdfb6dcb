// The games that a player keeps, each in a folder of its own. docs/saves.md describes the layout.
// Every failure is an Error that names the path and the cause.
#pragma once

#include "core/system.hpp"
#include "match/record.hpp"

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
};

struct OpenedGame {
    std::unique_ptr<Session> session;
    std::string damage;  ///< If the latest autosave was damaged, how. The session is then the one before it.
};

/// The latest first. A damaged one is listed with its problem.
std::vector<KeptGame> list_games(const std::filesystem::path& library);

/// What Continue resumes: the latest unfinished autosave, and one with a person in it if there is one.
const KeptGame* game_to_continue(const std::vector<KeptGame>& games);

OpenedGame open_game(Games games, const KeptGame& game);

/// Returns the new save's folder.
std::filesystem::path save_named(const std::filesystem::path& library, const Session& session,
                                 const std::string& name);
void rename_game(const std::filesystem::path& folder, const std::string& name);
/// Refuses a game that is being played.
void delete_game(const std::filesystem::path& folder);
std::filesystem::path picture_in(const std::filesystem::path& folder);

/// The folder that follows one game in play. No other Autosave, in any process, writes there.
class Autosave {
public:
    /// Goes on in the folder of `resumed`, if that is an autosave that nobody has played on since it was
    /// listed. Otherwise it makes a new one, when it first writes.
    Autosave(const std::filesystem::path& library, const KeptGame* resumed);

    const std::filesystem::path& folder() const { return folder_; }
    /// `record` is the text of the game. The last good one stays beside it.
    void write(std::string_view record);

private:
    std::filesystem::path folder_;
    std::optional<FolderLock> lock_;
};

}  // namespace parlor
