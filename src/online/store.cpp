#include "online/store.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "core/files.hpp"

namespace parlor::online {
namespace {

constexpr std::int64_t store_version = 1;

std::filesystem::path made(const std::filesystem::path& folder) {
    make_folder(folder);
    return folder;
}

std::int64_t unix_seconds() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())
        .time_since_epoch()
        .count();
}

/// Stored numbers do not rest on the order of the enum.
std::int64_t phase_number(Phase phase) {
    return phase == Phase::lobby ? 0 : phase == Phase::playing ? 1 : 2;
}

}  // namespace

/// One statement with its arguments, which must outlive it.
class Store::Query {
public:
    template <class... Values>
    Query(Store& store, const char* sql, const Values&... values) : store_(store) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(store.database_.get(), sql, -1, &prepared, nullptr));
        statement_.reset(prepared);
        [[maybe_unused]] int at = 0;
        (bind(++at, values), ...);
    }

    bool next_row() {
        const int result = sqlite3_step(statement_.get());
        if (result != SQLITE_ROW && result != SQLITE_DONE) check(result);
        return result == SQLITE_ROW;
    }
    void run() {
        while (next_row()) {
        }
    }
    std::int64_t first_number() { return next_row() ? number(0) : 0; }
    std::int64_t number(int column) { return sqlite3_column_int64(statement_.get(), column); }
    std::string text(int column) {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
        return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_.get(), column));
    }

private:
    void bind(int at, std::int64_t number) { check(sqlite3_bind_int64(statement_.get(), at, number)); }
    void bind(int at, const std::string& text) {
        check(
            sqlite3_bind_text64(statement_.get(), at, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8));
    }
    void check(int result) const {
        if (result == SQLITE_OK) return;
        throw Error("file",
                    msg("{file}: {cause}", {{"file", store_.file_.string()},
                                            {"cause", verbatim(sqlite3_errmsg(store_.database_.get()))}}));
    }

    Store& store_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
};

Store::Store(const std::filesystem::path& folder)
    : file_(folder / "tables.sqlite"), lock_(made(folder)), database_(nullptr, sqlite3_close) {
    if (!lock_.held())
        throw Error("in_use",
                    msg("another Parlor is using the tables in {folder}", {{"folder", folder.string()}}));
    sqlite3* opened = nullptr;
    const int result = sqlite3_open(file_.string().c_str(), &opened);
    database_.reset(opened);
    if (result != SQLITE_OK) fail_to_read(file_, verbatim(sqlite3_errstr(result)));

    const std::int64_t version = Query(*this, "PRAGMA user_version").first_number();
    if (version > store_version) {
        throw Error(
            "newer_version",
            msg("{file} was written by a newer Parlor, in format {version}; this one reads up to {newest}",
                {{"file", file_.string()}, {"version", version}, {"newest", store_version}}));
    }
    // The tables hold every hand. SQLite gives its other files the same permissions.
    std::filesystem::permissions(file_,
                                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    for (const char* sql : {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL",
                            "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, phase INTEGER, changed "
                            "INTEGER, room TEXT)",
                            "CREATE INDEX IF NOT EXISTS idle_rooms ON rooms (phase, changed)",
                            "CREATE TABLE IF NOT EXISTS games (code TEXT PRIMARY KEY, beginning TEXT)",
                            "CREATE TABLE IF NOT EXISTS entries (code TEXT, revision INTEGER, entry TEXT, "
                            "PRIMARY KEY (code, revision)) "
                            "WITHOUT ROWID"})
        Query(*this, sql).run();
    if (version == 0) Query(*this, fmt::format("PRAGMA user_version = {}", store_version).c_str()).run();
}

Store::~Store() = default;

bool Store::has(const std::string& code) {
    return Query(*this, "SELECT 1 FROM rooms WHERE code = ?", code).next_row();
}

std::size_t Store::count() {
    return Query(*this, "SELECT count(*) FROM rooms").first_number();
}

std::optional<StoredTable> Store::load(const std::string& code) {
    Query room(*this, "SELECT room, beginning FROM rooms LEFT JOIN games USING (code) WHERE code = ?", code);
    if (!room.next_row()) return std::nullopt;
    StoredTable table{room.text(0), room.text(1)};
    Query entries(*this, "SELECT entry, revision FROM entries WHERE code = ? ORDER BY revision", code);
    while (entries.next_row()) {
        table.entries.push_back(entries.text(0));
        table.last_entry = entries.number(1);
    }
    return table;
}

std::vector<std::string> Store::idle_for(Phase phase, std::chrono::seconds time) {
    Query idle(*this, "SELECT code FROM rooms WHERE phase = ? AND changed < ?", phase_number(phase),
               std::int64_t{unix_seconds() - time.count()});
    std::vector<std::string> codes;
    while (idle.next_row()) codes.push_back(idle.text(0));
    return codes;
}

void Store::save(std::span<const TableChange> changes) {
    try {
        Query(*this, "BEGIN").run();
        for (const TableChange& change : changes) write(change);
        Query(*this, "COMMIT").run();
    } catch (const Error&) {
        // Some failures have rolled it back already.
        sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Store::write(const TableChange& change) {
    const std::string& code = change.code;
    if (change.erased || change.beginning) {
        Query(*this, "DELETE FROM entries WHERE code = ?", code).run();
        Query(*this, "DELETE FROM games WHERE code = ?", code).run();
    }
    if (change.erased) return Query(*this, "DELETE FROM rooms WHERE code = ?", code).run();
    if (change.room) {
        Query(*this, "REPLACE INTO rooms VALUES (?, ?, ?, ?)", code, phase_number(change.phase),
              unix_seconds(), *change.room)
            .run();
    }
    if (change.beginning) Query(*this, "INSERT INTO games VALUES (?, ?)", code, *change.beginning).run();
    // A commit that reported a failure may still have reached the disk, so an entry can be there already.
    std::int64_t revision = change.first_entry;
    for (const std::string& entry : change.entries)
        Query(*this, "REPLACE INTO entries VALUES (?, ?, ?)", code, revision++, entry).run();
}

}  // namespace parlor::online
