#include "host/saving/storage.hpp"

#include <utility>

#include "match/saves/library.hpp"

namespace parlor {
namespace {

constexpr const char* writing_file = "file";
constexpr const char* saving_as = "save as";

}  // namespace

void try_picture(const std::filesystem::path& folder, const PictureWriter& picture) {
    try {
        if (picture) picture(picture_in(folder));
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a game is whole without its picture.
    }
}

void Storage::save_as(const Session& session, const std::string& name, PictureWriter picture) {
    if (!library_) return;
    // A second one must not take the place of the first.
    if (std::exchange(saving_as_, true)) queue_.finish();
    queue_.post(saving_as,
                [library = *library_, game = std::shared_ptr(session.clone()), name,
                 picture = std::move(picture)] { try_picture(save_named(library, *game, name), picture); });
}

std::optional<Message> Storage::take_save_as_result() {
    if (!saving_as_ || queue_.busy_with(saving_as)) return std::nullopt;
    saving_as_ = false;
    Message fault = queue_.fault(saving_as);
    // The player is told, and decides whether to try again.
    queue_.give_up(saving_as);
    return fault;
}

void Storage::write_picture(const std::filesystem::path& folder, PictureWriter picture) {
    queue_.post("picture", [folder, picture = std::move(picture)] { try_picture(folder, picture); });
}

void Storage::give_file_to(const Session& session) {
    queue_.finish();
    if (file_) file_->begin_another_game();
    write_file(session);
}

void Storage::write_file(const Session& session) {
    if (file_)
        queue_.post(writing_file,
                    [&file = *file_, game = std::shared_ptr(session.clone())] { file.write(*game); });
}

void Storage::write_file_now(const Session& session) {
    queue_.finish();
    if (file_) file_->write(session);
}

bool Storage::file_is_saved() const {
    return file_ && queue_.fault(writing_file).empty();
}

void Storage::require_up_to_date(const std::filesystem::path& folder) {
    if (queue_.retry()) queue_.finish();
    if (const Message fault = queue_.fault(folder.string()); !fault.empty())
        throw Error("file", msg("its last moves are still not saved: {cause}", {{"cause", fault}}));
}

}  // namespace parlor
