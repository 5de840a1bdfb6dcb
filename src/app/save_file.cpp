#include "app/save_file.hpp"

#include "core/files.hpp"
#include "match/record.hpp"

namespace parlor::app {

void SaveFile::write(const Session& session) {
    std::error_code unreadable;
    if (!holds_this_game_ && std::filesystem::is_regular_file(path_, unreadable)) {
        const std::string earlier = read_file(path_);
        if (!earlier.empty()) write_file(path_.string() + ".bak", earlier);
    }
    save_game(session, path_);
    holds_this_game_ = true;
}

}  // namespace parlor::app
