#pragma once

#include "app/save_file.hpp"
#include "app/work_queue.hpp"
#include "match/library.hpp"
#include "render/image.hpp"

namespace parlor::app {

/// Keeps the game in play on disk, in the library and in the `--save` file, without holding up a frame.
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
    /// Whether it has been autosaved yet.
    bool has_folder() const { return has_folder_; }

    /// Lets the last game go. One that is `on_disk` already is not autosaved until it changes.
    void begin(const Session& session, bool on_disk, const KeptGame* resumed = nullptr);
    void end();
    /// Gives the `--save` file to a game other than the one that the program started with.
    void take_over_file(const Session& session);
    /// Saves the game if it has changed: the autosave after any step, and the file after a turn.
    void follow(const Session& session);
    /// Saves all that is unsaved, and waits.
    Safety secure(const Session& session);
    /// Writes the `--save` file now. Throws an Error if it cannot.
    void write_file_now(const Session& session);

    /// An empty picture is left out.
    void save_as(const Session& session, const std::string& name, render::Image picture);
    void set_picture(render::Image picture);

    /// Why the game in play is not being saved; empty if it is.
    std::string fault() const;
    /// Once for each `save_as` that has ended: why it failed, or an empty text.
    std::optional<std::string> take_save_as_result();
    bool busy() const { return queue_.busy(); }
    void finish() { queue_.finish(); }

private:
    /// What tells that a game has changed, from one frame to the next.
    struct Mark {
        std::size_t steps = 0;
        Setup setup;

        bool operator==(const Mark&) const = default;
    };

    void autosave(const Session& session);
    void write_file(const Session& session);

    std::optional<std::filesystem::path> library_;
    // Jobs use these two, so they change only while there are none.
    std::optional<SaveFile> file_;
    std::optional<Autosave> autosave_;
    Mark autosaved_;
    bool has_folder_ = false;
    int turns_in_file_ = 0;
    bool saving_as_ = false;
    WorkQueue queue_;
};

}  // namespace parlor::app
