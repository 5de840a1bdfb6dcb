#pragma once

#include "core/system.hpp"
#include "match/saves/library.hpp"

namespace parlor {

/// The folder that follows one game in play. No other Autosave, in any process, writes there.
/// Every failure is an Error that names the path and the cause.
class Autosave {
public:
    /// Goes on in the folder of `resumed`, if that is an autosave that nobody else has played on or has open.
    /// Otherwise it makes a new one when it first writes, and the autosave's name moves there.
    Autosave(const std::filesystem::path& library, const KeptGame* resumed);

    const std::filesystem::path& folder() const { return folder_; }
    /// The last good save stays beside the new one. However large the game is, a write is small: the bulk of
    /// a large one goes into a base file, which is written again only after many steps.
    void write(const Session& session);
    /// Writes the game as one file, if its save depends on a base file. Call it when the game is left.
    void make_whole(const Session& session);

private:
    struct Base {
        std::string file;
        std::size_t settled_steps = 0;
        std::size_t steps = 0;
    };

    bool take_over(const KeptGame& resumed);
    void prepare_folder();
    void take_name();
    void replace_game_file(std::string_view record, const std::string& base_file);

    std::filesystem::path folder_;
    std::optional<FolderLock> lock_;
    std::optional<std::filesystem::path> copied_from_;  ///< The folder whose name is still to be taken.
    /// Writes take turns at two bases, so that damage to one leaves a save that opens.
    std::optional<Base> next_base_;
    std::optional<Base> other_base_;
    /// The base file that the last write depends on, or an empty name. Before the first write it is not
    /// known.
    std::optional<std::string> base_in_use_;
};

}  // namespace parlor
