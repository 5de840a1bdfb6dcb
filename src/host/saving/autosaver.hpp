#pragma once

#include "host/saving/storage.hpp"
#include "match/saves/autosave.hpp"

namespace parlor {

/// Where a game in play came from.
struct Origin {
    bool loaded = false;
    const KeptGame* opened = nullptr;  ///< Its entry in the library, if it was opened from there.
};

/// Keeps one game in play on disk, in the library and in the `--save` file, without holding up a frame.
class Autosaver {
public:
    /// Where the game could be had from the disk.
    struct Safety {
        bool in_library = false;
        bool in_file = false;
    };

    /// A loaded game goes on in the autosave that it was opened from, or else in one that holds it already.
    /// The first `follow` saves it, so that it is the one to continue, unless another window has it open:
    /// then it is saved once it changes.
    Autosaver(Storage& storage, const Session& session, const Origin& origin);

    /// Null until the game has a folder of its own.
    const std::filesystem::path* folder() const { return autosave_ ? &autosave_->folder() : nullptr; }
    bool writes_to(const std::filesystem::path& path) const {
        return autosave_ && autosave_->folder() == path;
    }

    /// Saves the game if it has changed: the autosave after any step or ten seconds of its clock, and the
    /// file after a turn.
    void follow();
    /// Saves all that is unsaved, and waits.
    Safety secure();
    /// The same as the game leaves the table, after which its folder is free.
    void finish();
    /// For a game that is to be deleted, which needs no saving.
    void abandon();

private:
    /// What tells that a game has changed, from one frame to the next.
    struct Mark {
        std::size_t steps = 0;
        Setup setup;
        PerSeat<StandingOrder> orders;
        double seconds = 0;  ///< On its clock.

        bool operator==(const Mark&) const = default;
    };

    Mark mark() const {
        return {session_.steps(), session_.setup(), session_.standing_orders(), session_.clock().seconds()};
    }
    std::string write_name() const { return autosave_->folder().string(); }
    void autosave();

    Storage& storage_;
    const Session& session_;
    std::optional<KeptGame> resumed_;
    std::shared_ptr<Autosave> autosave_;
    Mark autosaved_;
    int turns_in_file_;
};

}  // namespace parlor
