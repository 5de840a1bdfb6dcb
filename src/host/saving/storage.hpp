#pragma once

#include "host/saving/save_file.hpp"
#include "host/saving/save_queue.hpp"

namespace parlor {

/// Writes a saved game's picture to a path. It may be empty, for no picture.
using PictureWriter = std::function<void(const std::filesystem::path&)>;

/// Gives the game in `folder` its picture, unless that fails.
void try_picture(const std::filesystem::path& folder, const PictureWriter& picture);

/// Where a program keeps its games: the library, and the `--save` file. It outlives each game, so that a save
/// that has failed can still be tried again after its game has left the table.
class Storage {
public:
    /// Either may be absent.
    Storage(std::optional<std::filesystem::path> library, std::optional<SaveFile> file)
        : library_(std::move(library)), file_(std::move(file)) {}

    const std::optional<std::filesystem::path>& library() const { return library_; }
    SaveQueue& queue() { return queue_; }

    /// Keeps the present moment of a game in the library, under a name.
    void save_as(const Session& session, const std::string& name, PictureWriter picture);
    /// Once for each `save_as` that has ended: why it failed, or an empty message.
    std::optional<Message> take_save_as_result();
    void write_picture(const std::filesystem::path& folder, PictureWriter picture);

    /// Gives the `--save` file to a game other than the one that the program started with.
    void give_file_to(const Session& session);
    void write_file(const Session& session);
    /// The same without the queue. Throws an Error if it cannot.
    void write_file_now(const Session& session);
    /// Whether there is a `--save` file, and its last write succeeded.
    bool file_is_saved() const;

    /// Throws an Error if a game that has left the table is still not saved in that folder.
    void require_up_to_date(const std::filesystem::path& folder);

private:
    std::optional<std::filesystem::path> library_;
    std::optional<SaveFile> file_;  ///< The queue's writes use it, so it changes only while there are none.
    bool saving_as_ = false;
    SaveQueue queue_;
};

}  // namespace parlor
