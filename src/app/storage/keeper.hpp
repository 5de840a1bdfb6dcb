#pragma once

#include "app/storage/save_file.hpp"
#include "app/storage/work_queue.hpp"
#include "match/saves/autosave.hpp"
#include "render/image.hpp"

namespace parlor::app {

/// Keeps the game in play on disk, in the library and in the `--save` file, without holding up a frame.
/// A save that fails is kept for `retry`, even after its game has left the table.
class Keeper {
public:
    /// Where a game could be had from the disk.
    struct Safety {
        bool in_library = false;
        bool in_file = false;
    };

    /// Either may be absent.
    Keeper(std::optional<std::filesystem::path> library, std::optional<SaveFile> file);

    const std::optional<std::filesystem::path>& library() const { return library_; }
    /// Whether the game in play is autosaved in that folder.
    bool writes_to(const std::filesystem::path& folder) const;
    /// Whether it has a folder of its own.
    bool has_folder() const { return autosave_ != nullptr; }

    /// Starts to autosave a game. A game that is `loaded` goes on in the autosave that it was `opened` from,
    /// or else in one that holds it already. The next `follow` saves it, so that it is the one to continue,
    /// unless another window has it open: then it is saved once it changes.
    void begin(const Session& session, bool loaded, const KeptGame* opened);
    /// Stops autosaving the game in play, after saving all that is unsaved. It waits for that.
    void end(const Session& session);
    /// The same for a game that is to be deleted, which needs no saving.
    void abandon();
    /// Gives the `--save` file to a game other than the one that the program started with.
    void take_over_file(const Session& session);
    /// Saves the game if it has changed: the autosave after any step, and the file after a turn.
    void follow(const Session& session);
    /// Saves all that is unsaved, and waits.
    Safety secure(const Session& session);
    /// Throws an Error if a game that has left the table is still not saved in that folder, which is then
    /// stale.
    void require_up_to_date(const std::filesystem::path& folder);
    /// Tries every failed save again. Returns whether there was one.
    bool retry() { return queue_.retry(); }
    /// Writes the `--save` file now. Throws an Error if it cannot.
    void write_file_now(const Session& session);

    /// An empty picture is left out.
    void save_as(const Session& session, const std::string& name, render::Image picture);
    void set_picture(render::Image picture);

    /// Why a game is not saved; empty if all are.
    std::string fault() const { return queue_.fault(); }
    /// Once for each `save_as` that has ended: why it failed, or an empty text.
    std::optional<std::string> take_save_as_result();
    bool busy() const { return queue_.busy(); }
    void finish() { queue_.finish(); }

private:
    /// What tells that a game has changed, from one frame to the next.
    struct Mark {
        std::size_t steps = 0;
        Setup setup;
        PerSeat<StandingOrder> orders;

        bool operator==(const Mark&) const = default;
    };

    static Mark mark_of(const Session& session);
    std::string autosave_job() const { return autosave_->folder().string(); }
    void autosave(const Session& session);
    void write_file(const Session& session);

    std::optional<std::filesystem::path> library_;
    std::optional<SaveFile> file_;  ///< Jobs use it, so it changes only while there are none.
    std::optional<KeptGame> resumed_;
    std::shared_ptr<Autosave> autosave_;
    Mark autosaved_;
    int turns_in_file_ = 0;
    bool saving_as_ = false;
    WorkQueue queue_;
};

}  // namespace parlor::app
