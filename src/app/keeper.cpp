#include "app/keeper.hpp"

#include <utility>

namespace parlor::app {
namespace {

constexpr const char* autosaving = "autosave";
constexpr const char* writing_file = "file";
constexpr const char* saving_as = "save as";

std::shared_ptr<const Session> copy_of(const Session& session) {
    return session.clone();
}

}  // namespace

Keeper::Keeper(std::optional<std::filesystem::path> library, std::optional<SaveFile> file)
    : library_(std::move(library)), file_(std::move(file)) {}

bool Keeper::writes_to(const std::filesystem::path& folder) const {
    return autosave_ && autosave_->folder() == folder;
}

void Keeper::begin(const Session& session, bool on_disk, const KeptGame* resumed) {
    end();
    if (library_) autosave_.emplace(*library_, resumed);
    has_folder_ = resumed != nullptr && writes_to(resumed->folder);
    autosaved_ = on_disk ? Mark{session.steps(), session.setup()} : Mark{};
    turns_in_file_ = session.progress().turns;
}

void Keeper::take_over_file(const Session& session) {
    queue_.finish();
    if (file_) file_->begin_another_game();
    write_file(session);
}

void Keeper::end() {
    queue_.finish();
    autosave_.reset();
    has_folder_ = false;
    queue_.forget_fault(autosaving);
}

void Keeper::follow(const Session& session) {
    if (Mark{session.steps(), session.setup()} != autosaved_) autosave(session);
    if (session.progress().turns != turns_in_file_) write_file(session);
}

void Keeper::autosave(const Session& session) {
    autosaved_ = {session.steps(), session.setup()};
    if (!autosave_) return;
    has_folder_ = true;
    queue_.post(autosaving,
                [&target = *autosave_, game = copy_of(session)] { target.write(record_of(*game)); });
}

void Keeper::write_file(const Session& session) {
    turns_in_file_ = session.progress().turns;
    if (file_) queue_.post(writing_file, [&file = *file_, game = copy_of(session)] { file.write(*game); });
}

Keeper::Safety Keeper::secure(const Session& session) {
    follow(session);
    queue_.finish();
    if (!queue_.fault(autosaving).empty()) autosave(session);
    write_file(session);
    queue_.finish();
    return {autosave_ && queue_.fault(autosaving).empty(), file_ && queue_.fault(writing_file).empty()};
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
                    if (!picture.pixels.empty()) render::save_png(picture_in(folder), picture);
                });
}

void Keeper::set_picture(render::Image picture) {
    if (!has_folder_ || picture.pixels.empty()) return;
    queue_.post("picture", [path = picture_in(autosave_->folder()), picture = std::move(picture)] {
        render::save_png(path, picture);
    });
}

std::string Keeper::fault() const {
    const std::string fault = queue_.fault(autosaving);
    return fault.empty() ? queue_.fault(writing_file) : fault;
}

std::optional<std::string> Keeper::take_save_as_result() {
    if (!saving_as_ || queue_.busy_with(saving_as)) return std::nullopt;
    saving_as_ = false;
    return queue_.fault(saving_as);
}

}  // namespace parlor::app
