#include "host/saving/save_file.hpp"

#include "core/files.hpp"
#include "match/saves/record.hpp"

namespace parlor {

namespace fs = std::filesystem;

SaveFile::SaveFile(fs::path path, bool holds_this_game) : path_(std::move(path)) {
    std::error_code absent;
    if (holds_this_game) held_this_game_ = fs::last_write_time(path_, absent);
}

void SaveFile::write(const Session& session) {
    std::error_code absent;
    fs::path backup;
    if (fs::is_regular_file(path_, absent) && !fs::is_empty(path_, absent) &&
        fs::last_write_time(path_, absent) != held_this_game_) {
        backup = path_.string() + ".bak";
        if (fs::exists(backup, absent)) set_aside(backup, "");
    }
    write_file(path_, record_of(session), backup);
    held_this_game_ = fs::last_write_time(path_, absent);
}

}  // namespace parlor
