#include "records/keeper.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/files.hpp"

namespace parlor::records {

namespace fs = std::filesystem;

std::string folder_name(const fs::path& folder) {
    return folder.empty() ? "" : (folder.parent_path().filename() / folder.filename()).string();
}

Keeper::Keeper(Games games, std::optional<fs::path> library, KeptAccuracy kept_accuracy)
    : games_(games.begin(), games.end()),
      library_(std::move(library)),
      kept_accuracy_(std::move(kept_accuracy)) {}

std::shared_ptr<const Records> Keeper::records() const {
    const std::scoped_lock lock(mutex_);
    return records_;
}

std::vector<Message> Keeper::take_warnings() {
    const std::scoped_lock lock(mutex_);
    const auto taken = static_cast<std::ptrdiff_t>(std::exchange(warnings_taken_, warnings_.size()));
    return {warnings_.begin() + taken, warnings_.end()};
}

void Keeper::warn(const Message& warning) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(warning);
}

Message Keeper::fault() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.empty() ? Message{} : queue_.fault();
}

void Keeper::finish() {
    if (scan_) scan_->wait();
    queue_.finish();
}

void Keeper::scan() {
    if (library_ && !scanning()) scan_.emplace([this](const std::stop_token& stop) { read_library(stop); });
}

void Keeper::read_library(const std::stop_token& stop) {
    post_update();
    queue_.finish();
    const std::shared_ptr<const Records> known = records();
    std::set<std::string> gone = known->book.folders_read;
    const std::vector<KeptGame> unread = list_games(*library_, [&](const fs::path& folder) {
        return gone.erase(folder_name(folder)) == 0 && !stop.stop_requested();
    });
    // The oldest goes first, since a game's first ending is the one that counts.
    std::vector<Change> found;
    for (const KeptGame& game : std::views::reverse(unread)) {
        if (stop.stop_requested()) break;
        if (Change edit = counting(game)) found.push_back(std::move(edit));
    }
    if (found.empty() && gone.empty()) return;
    change([found = std::move(found), gone = std::move(gone)](Book& book) {
        for (const std::string& folder : gone) book.folders_read.erase(folder);
        for (const Change& edit : found) edit(book);
    });
}

/// There is no change for a game that is unfinished, or cannot be opened. Saved games tells of that.
Keeper::Change Keeper::counting(const KeptGame& game) const try {
    if (!game.summary || !game.summary->finished()) return nullptr;
    const std::unique_ptr<Session> session = open_game(games_, game).session;
    if (!session->over()) return nullptr;
    std::optional<Result> result = result_of(*session, std::chrono::floor<std::chrono::milliseconds>(
                                                           std::chrono::file_clock::to_sys(game.changed)));
    if (result) result->folder = folder_name(game.folder);
    if (result && kept_accuracy_) kept_accuracy_(*session, game.folder, *result);
    return [result = std::move(result), folder = folder_name(game.folder)](Book& book) {
        if (result) book.add(*result);
        book.folders_read.insert(folder);
    };
} catch (const Error&) {
    return nullptr;
}

void Keeper::count(std::shared_ptr<const Session> game, const fs::path& folder) {
    change([game = std::move(game), name = folder_name(folder), ended = time_now()](Book& book) {
        std::optional<Result> result = result_of(*game, ended);
        if (!result) return;
        result->folder = name;
        book.add(std::move(*result));
    });
}

bool Keeper::count_before_deleting(const fs::path& folder) {
    if (!library_ || (records()->book.folders_read.contains(folder_name(folder)) && all_written()))
        return true;
    bool counts = false;
    for (const KeptGame& game : list_games(*library_, [&](const fs::path& each) { return each == folder; })) {
        Change edit = counting(game);
        counts = counts || edit != nullptr;
        if (edit) change(std::move(edit));
    }
    queue_.finish();
    return !counts || all_written();
}

bool Keeper::all_written() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.empty();
}

void Keeper::add(Result result) {
    change([result = std::move(result)](Book& book) { book.add(result); });
}

void Keeper::rename(const std::string& from, const std::string& to) {
    change([from, to, at = time_now()](Book& book) { book.rename(from, to, at); });
}

OpenedGame Keeper::open(const std::string& folder) const {
    // A name from the file must not lead out of the library.
    const fs::path path(folder);
    if (!library_ || folder.empty() || folder_name(path) != folder || path.is_absolute() ||
        folder.find("..") != std::string::npos)
        throw Error("file", msg("that game is no longer saved"));
    return open_game(games_, {.folder = *library_ / path});
}

void Keeper::change(Change edit) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(edit));
    }
    post_update();
}

void Keeper::post_update() {
    queue_.post(records_file, [this] { update(); });
}

void Keeper::update() {
    std::unique_lock lock(mutex_);
    const std::vector<Change> changes = waiting_;
    lock.unlock();
    const auto apply = [&](Book& book) {
        for (const Change& edit : changes) edit(book);
    };
    try {
        if (library_ && !changes.empty()) make_folder(*library_);
        library_ ? update_book(*library_, stored_, apply) : apply(stored_.book);
    } catch (const Error& error) {
        publish(changes);
        warn(changes.empty() ? msg("The records cannot be read: {cause}.", {{"cause", error.message()}})
                             : msg("The records were not saved: {cause}.", {{"cause", error.message()}}));
        throw;
    }
    if (stored_.from_newer_version) return publish(changes);
    publish({});
    lock.lock();
    waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(changes));
}

void Keeper::publish(const std::vector<Change>& unwritten) {
    for (const Message& warning : stored_.warnings) warn(warning);
    try {
        if (!ladders_) ladders_ = read_ladders();
    } catch (const Error& error) {
        warn(msg("There are no ratings: {cause}.", {{"cause", error.message()}}));
    }
    Records next{.book = stored_.book, .from_newer_version = stored_.from_newer_version};
    for (const Change& edit : unwritten) edit(next.book);
    next.people = people_in(next.book, ladders_.value_or(Ladders{}));
    if (next.book.games.size() >= most_games)
        warn(msg_n("The records are full at {count} game.", "The records are full at {count} games.",
                   most_games));
    const std::scoped_lock lock(mutex_);
    records_ = std::make_shared<Records>(std::move(next));
}

}  // namespace parlor::records
