#include "host/saving/autosaver.hpp"

#include <utility>

namespace parlor {

Autosaver::Autosaver(Storage& storage, const Session& session, const Origin& origin)
    : storage_(storage), session_(session), turns_in_file_(session.progress().turns) {
    const std::optional<std::filesystem::path>& library = storage.library();
    if (!library || !origin.loaded) return;
    resumed_ = origin.opened != nullptr && origin.opened->autosave ? *origin.opened
                                                                   : find_autosave(*library, session);
    if (!resumed_) return;
    autosave_ = std::make_shared<Autosave>(*library, &*resumed_);
    if (writes_to(resumed_->folder)) return;
    autosave_.reset();
    autosaved_ = mark();
}

void Autosaver::follow() {
    constexpr double most_unsaved_seconds = 10;
    Mark now = mark();
    if (now.seconds < autosaved_.seconds + most_unsaved_seconds) now.seconds = autosaved_.seconds;
    if (now != autosaved_) autosave();
    if (std::exchange(turns_in_file_, session_.progress().turns) != session_.progress().turns)
        storage_.write_file(session_);
}

void Autosaver::autosave() {
    autosaved_ = mark();
    const std::optional<std::filesystem::path>& library = storage_.library();
    if (!library) return;
    if (!autosave_) autosave_ = std::make_shared<Autosave>(*library, resumed_ ? &*resumed_ : nullptr);
    storage_.queue().post(write_name(), [target = autosave_, game = std::shared_ptr(session_.clone())] {
        target->write(*game);
    });
}

Autosaver::Safety Autosaver::secure() {
    SaveQueue& queue = storage_.queue();
    follow();
    if (mark() != autosaved_) autosave();
    storage_.write_file(session_);
    queue.finish();
    if (queue.retry()) queue.finish();
    return {storage_.library() && (!autosave_ || queue.fault(write_name()).empty()),
            storage_.file_is_saved()};
}

void Autosaver::finish() {
    try {
        if (secure().in_library && autosave_) autosave_->make_whole(session_);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a save that leans on its base file still opens.
    }
    autosave_.reset();
}

void Autosaver::abandon() {
    storage_.queue().finish();
    if (autosave_) storage_.queue().give_up(write_name());
    autosave_.reset();
}

}  // namespace parlor
