#include "match/saves/library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr const char* autosaves = "autosaves";
constexpr const char* named_saves = "saves";
constexpr const char* name_file = "name.txt";
constexpr std::size_t name_file_bytes = 1024;
/// Only a name that was written into the file by hand can be longer.
constexpr std::size_t most_name_characters = 100;

/// Nothing that a player types has any part in a folder's name.
fs::path new_folder(const fs::path& parent) {
    const std::tm now = local_time(fs::file_time_type::clock::now());
    return parent / fmt::format("{}-{:02}-{:02}-{:014x}", now.tm_year + 1900, now.tm_mon + 1, now.tm_mday,
                                fresh_seed());
}

/// Takes the first line, and shortens it with an ellipsis.
std::string as_name(std::string_view text, std::size_t most_characters = most_name_characters) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    return truncated(text.substr(0, text.find_first_of("\r\n")), most_characters);
}

/// Gives `read` the game's file, and if that is damaged the one before. Returns the damage.
template <class Read>
Message read_latest(const fs::path& folder, Read read) {
    try {
        read(folder / game_file);
        return {};
    } catch (const Error& damage) {
        // Such a file may be sound, so no older one must take its place.
        if (damage.code() == "newer_version" || damage.code() == "no_memory") throw;
        try {
            read(folder / previous_file);
        } catch (const Error&) {
            throw Error(damage.code(), damage.message());
        }
        return damage.message();
    }
}

std::optional<KeptGame> read_entry(const fs::path& folder, bool autosave) {
    std::error_code absent;
    KeptGame game{folder, autosave, name_of_game(folder), fs::last_write_time(folder / game_file, absent)};
    if (absent) game.changed = fs::last_write_time(folder / previous_file, absent);
    if (absent) return std::nullopt;
    try {
        game.damage = read_latest(folder, [&](const fs::path& path) { game.summary = read_summary(path); });
    } catch (const Error& error) {
        game.problem = error.message();
    }
    return game;
}

}  // namespace

std::vector<KeptGame> list_games(const fs::path& library,
                                 const std::function<bool(const fs::path&)>& wanted) {
    std::vector<KeptGame> games;
    for (const bool autosave : {true, false}) {
        for (const fs::path& folder : contents_of(library / (autosave ? autosaves : named_saves))) {
            if (wanted && !wanted(folder)) continue;
            if (std::optional<KeptGame> game = read_entry(folder, autosave))
                games.push_back(std::move(*game));
        }
    }
    std::ranges::sort(games, std::greater{}, &KeptGame::changed);
    return games;
}

const KeptGame* game_to_continue(const std::vector<KeptGame>& games) {
    const KeptGame* watched = nullptr;
    for (const KeptGame& game : games) {
        if (!game.autosave || !game.summary || game.summary->finished()) continue;
        if (std::ranges::count(game.summary->seats, human, &SeatSetup::controller) > 0) return &game;
        if (watched == nullptr) watched = &game;
    }
    return watched;
}

OpenedGame open_game(Games games, const KeptGame& game) {
    // Another window may have played on since the game was listed.
    OpenedGame opened{.kept = read_entry(game.folder, game.autosave).value_or(game)};
    opened.kept.damage =
        read_latest(game.folder, [&](const fs::path& path) { opened.session = load_game(games, path); });
    return opened;
}

std::optional<KeptGame> find_autosave(const fs::path& library, const Session& session) {
    const std::string record = record_of(session);
    for (const KeptGame& game : list_games(library)) {
        if (!game.autosave || !game.summary || game.summary->round != session.round() ||
            game.summary->seats != session.setup().seats)
            continue;
        try {
            OpenedGame opened = open_game(std::array{&session.kind()}, game);
            if (record_of(*opened.session) == record) return std::move(opened.kept);
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): one that cannot be opened is not this game.
        }
    }
    return std::nullopt;
}

fs::path save_named(const fs::path& library, const Session& session, const std::string& name) {
    fs::path folder = new_folder(library / named_saves);
    make_folder(folder);
    try {
        // The game comes last, since its file is what puts the folder in the list.
        rename_game(folder, name);
        save_game(session, folder / game_file);
    } catch (const Error&) {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
        throw;
    }
    return folder;
}

void rename_game(const fs::path& folder, const std::string& name, std::string_view suffix) {
    // The ellipsis and the suffix must fit too, or reading the name would shorten it again.
    write_file(folder / name_file,
               fmt::format("{}{}\n", as_name(name, most_name_characters - suffix.size() - 1), suffix));
}

void delete_game(const fs::path& folder) {
    const FolderLock lock(folder);
    std::error_code error;
    if (!lock.held() && fs::exists(folder, error))
        throw Error("file", msg("it is being played in another window"));
    fs::remove_all(folder, error);
    if (error)
        throw Error("file", msg("cannot delete {folder}: {cause}",
                                {{"folder", folder.string()}, {"cause", error.message()}}));
}

fs::path library_folder_of(const fs::path& library, const fs::path& file) {
    std::error_code absent;
    const fs::path real = fs::canonical(file, absent);
    const auto is_under = [&](const char* shelf) {
        return fs::equivalent(real.parent_path().parent_path(), library / shelf, absent);
    };
    const bool kept = real.filename() == game_file && (is_under(autosaves) || is_under(named_saves));
    return kept ? real.parent_path() : fs::path{};
}

fs::path picture_in(const fs::path& folder) {
    return folder / "picture.png";
}

fs::path new_autosave_folder(const fs::path& library) {
    return new_folder(library / autosaves);
}

std::string name_of_game(const fs::path& folder) {
    try {
        return as_name(read_file(folder / name_file, name_file_bytes));
    } catch (const Error&) {
        return {};
    }
}

}  // namespace parlor
