#include "match/saves/autosave.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/files.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

/// A game of the usual length, with no pictures of its own, stays under this.
constexpr std::size_t largest_whole_write = std::size_t{256} << 10U;
constexpr std::size_t most_steps_past_base = 1000;
constexpr std::string_view base_prefix = "base-";

}  // namespace

Autosave::Autosave(const fs::path& library, const KeptGame* resumed) : folder_(new_autosave_folder(library)) {
    if (resumed == nullptr || !resumed->autosave || take_over(*resumed)) return;
    lock_.reset();
    copied_from_ = resumed->folder;
}

bool Autosave::take_over(const KeptGame& resumed) {
    if (!lock_.emplace(resumed.folder).held()) return false;
    const fs::path latest = resumed.folder / game_file;
    std::error_code absent;
    const fs::file_time_type changed = fs::last_write_time(latest, absent);
    if (!absent && changed != resumed.changed) return false;
    try {
        // Left in place, it would push out the good save at the next write.
        if (!absent && !resumed.damage.empty()) set_aside(latest, ".damaged");
    } catch (const Error&) {
        return false;
    }
    folder_ = resumed.folder;
    std::error_code ignored;
    fs::permissions(folder_, fs::perms::owner_all, ignored);
    // A crash leaves its half-written draft behind.
    for (const fs::path& file : contents_of(folder_)) {
        if (is_draft(file)) fs::remove(file, ignored);
    }
    return true;
}

void Autosave::prepare_folder() {
    std::error_code absent;
    if (!lock_ || !fs::is_directory(folder_, absent)) {
        make_folder(folder_);
        lock_.emplace(folder_);
    }
    if (next_base_ && !fs::exists(folder_ / next_base_->file, absent)) next_base_.reset();
}

void Autosave::write(const Session& session) {
    prepare_folder();
    if (session.over() || !next_base_ || session.steps() > next_base_->steps + most_steps_past_base) {
        const std::string whole = record_of(session);
        if (session.over() || whole.size() <= largest_whole_write) return replace_game_file(whole, "");
        const std::string file = fmt::format("{}{:014x}.json", base_prefix, fresh_seed());
        write_file(folder_ / file, whole);
        next_base_ = {file, session.recording().settled_steps(), session.steps()};
    }
    replace_game_file(continuation_of(session, next_base_->file, next_base_->settled_steps),
                      next_base_->file);
    std::swap(next_base_, other_base_);
}

void Autosave::make_whole(const Session& session) {
    if (!base_in_use_.value_or("").empty()) replace_game_file(record_of(session), "");
}

void Autosave::replace_game_file(std::string_view record, const std::string& base_file) {
    write_file(folder_ / game_file, record, folder_ / previous_file);
    if (const std::optional<std::string> previous_base = std::exchange(base_in_use_, base_file)) {
        std::error_code ignored;
        for (const fs::path& file : contents_of(folder_)) {
            const std::string name = file.filename().string();
            if (name.starts_with(base_prefix) && name != base_file && name != previous_base)
                fs::remove(file, ignored);
        }
    }
    if (copied_from_) take_name();
}

void Autosave::take_name() {
    std::string name = name_of_game(*copied_from_);
    if (name.ends_with(other_copy_suffix)) name.resize(name.size() - other_copy_suffix.size());
    if (!name.empty()) rename_game(folder_, name);
    // The other folder is tried once, so that a fault there does not fail every save here.
    const fs::path other = *std::exchange(copied_from_, std::nullopt);
    if (!name.empty()) rename_game(other, name, other_copy_suffix);
}

}  // namespace parlor
