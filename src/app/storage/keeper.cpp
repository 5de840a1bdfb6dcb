#include "app/storage/keeper.hpp"

#include <utility>

namespace parlor::app {
namespace {

constexpr const char* writing_file = "file";
constexpr const char* saving_as = "save as";

std::shared_ptr<const Session> copy_of(const Session& session) {
    return session.clone();
}

/// For work without which a game is still safe.
template <class Work>
void if_possible(Work work) {
    try {
        work();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): there is nothing to tell or to try again.
    }
}

}  // namespace

Keeper::Keeper(std::optional<std::filesystem::path> library, std::optional<SaveFile> file)
    : library_(std::move(library)), file_(std::move(file)) {}

Keeper::Mark Keeper::mark_of(const Session& session) {
    return {session.steps(), session.setup(), session.standing_orders()};
}

bool Keeper::writes_to(const std::filesystem::path& folder) const {
    return autosave_ && autosave_->folder() == folder;
}

void Keeper::begin(const Session& session, bool loaded, const KeptGame* opened) {
    turns_in_file_ = session.progress().turns;
    autosaved_ = {};
    resumed_.reset();
    if (!library_ || !loaded) return;
    resumed_ = opened != nullptr && opened->autosave ? *opened : find_autosave(*library_, session);
    if (!resumed_) return;
    autosave_ = std::make_shared<Autosave>(*library_, &*resumed_);
    if (writes_to(resumed_->folder)) return;
    autosave_.reset();
    autosaved_ = mark_of(session);
}

void Keeper::end(const Session& session) {
    secure(session);
    if (autosave_ && queue_.fault(autosave_job()).empty())
        if_possible([&] { autosave_->make_whole(session); });
    autosave_.reset();
}

void Keeper::abandon() {
    queue_.finish();
    if (autosave_) queue_.give_up(autosave_job());
    autosave_.reset();
}

void Keeper::take_over_file(const Session& session) {
    queue_.finish();
    if (file_) file_->begin_another_game();
    write_file(session);
}

void Keeper::follow(const Session& session) {
    if (mark_of(session) != autosaved_) autosave(session);
    if (session.progress().turns != turns_in_file_) write_file(session);
}

void Keeper::autosave(const Session& session) {
    autosaved_ = mark_of(session);
    if (!library_) return;
    if (!autosave_) autosave_ = std::make_shared<Autosave>(*library_, resumed_ ? &*resumed_ : nullptr);
    queue_.post(autosave_job(), [target = autosave_, game = copy_of(session)] { target->write(*game); });
}

void Keeper::write_file(const Session& session) {
    turns_in_file_ = session.progress().turns;
    if (file_) queue_.post(writing_file, [&file = *file_, game = copy_of(session)] { file.write(*game); });
}

Keeper::Safety Keeper::secure(const Session& session) {
    follow(session);
    write_file(session);
    queue_.finish();
    if (queue_.retry()) queue_.finish();
    return {library_ && (!autosave_ || queue_.fault(autosave_job()).empty()),
            file_ && queue_.fault(writing_file).empty()};
}

void Keeper::require_up_to_date(const std::filesystem::path& folder) {
    if (queue_.retry()) queue_.finish();
    if (const std::string fault = queue_.fault(folder.string()); !fault.empty())
        throw Error("file", "that game opens once its last moves are saved: " + fault);
}

void Keeper::write_file_now(const Session& session) {
    queue_.finish();
    if (file_) file_->write(session);
}

void Keeper::save_as(const Session& session, const std::string& name, render::Image picture) {
    if (!library_) return;
    // A second one must not take the place of the first.
    if (std::exchange(saving_as_, true)) queue_.finish();
    queue_.post(saving_as,
                [library = *library_, game = copy_of(session), name, picture = std::move(picture)] {
                    const std::filesystem::path folder = save_named(library, *game, name);
                    if (!picture.pixels.empty())
                        if_possible([&] { render::save_png(picture_in(folder), picture); });
                });
}

void Keeper::set_picture(render::Image picture) {
    if (!autosave_ || picture.pixels.empty()) return;
    queue_.post("picture", [path = picture_in(autosave_->folder()), picture = std::move(picture)] {
        if_possible([&] { render::save_png(path, picture); });
    });
}

std::optional<std::string> Keeper::take_save_as_result() {
    if (!saving_as_ || queue_.busy_with(saving_as)) return std::nullopt;
    saving_as_ = false;
    std::string fault = queue_.fault(saving_as);
    // The player is told, and decides whether to try again.
    queue_.give_up(saving_as);
    return fault;
}

}  // namespace parlor::app
