#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "host/saving/save_queue.hpp"
#include "match/saves/library.hpp"
#include "records/book_file.hpp"
#include "records/people.hpp"

namespace parlor::records {

/// The records at one moment.
struct Records {
    Book book;
    std::vector<Person> people;
    bool from_newer_version = false;
};

/// Keeps the records of one library up to date, off the caller's thread. A change that cannot be written
/// still shows, and waits to be tried again. Any thread may call it, but only one may start or stop a scan.
class Keeper {
public:
    /// Gives a result whatever accuracies are kept in its game's folder.
    using KeptAccuracy = std::function<void(const Session&, const std::filesystem::path&, Result&)>;

    /// Without a library, the records last for this run. It reads nothing until it is asked to.
    Keeper(Games games, std::optional<std::filesystem::path> library, KeptAccuracy kept_accuracy = nullptr);

    /// It is never null, and never changes once it is given out.
    std::shared_ptr<const Records> records() const;
    /// Gives each warning once.
    std::vector<Message> take_warnings();

    /// Reads the file, and counts the finished games of the library that it does not have.
    void scan();
    bool scanning() const { return scan_ && !scan_->ready(); }
    /// Counts a game that has just ended. `folder` is its own in the library, or empty.
    void count(std::shared_ptr<const Session> game, const std::filesystem::path& folder);
    /// Counts the game in that folder of the library, and waits until that is written. Returns false if it
    /// could not be, so that the save is all that would keep the result.
    bool count_before_deleting(const std::filesystem::path& folder);
    /// As Book::add.
    void add(Result result);
    /// As Book::rename.
    void rename(const std::string& from, const std::string& to);

    /// The game that a result came from, with its folder. Throws an Error if that is gone or damaged.
    OpenedGame open(const std::string& folder) const;

    bool busy() const { return scanning() || queue_.busy(); }
    /// Waits for the changes that have been asked for, but not for a scan.
    void await_changes() { queue_.finish(); }
    void finish();
    /// What the scan has read by now is kept.
    void stop_scan() { scan_.reset(); }
    /// Why a change is not written; empty if all are.
    Message fault() const;
    /// Tries a failed write again. Returns whether there was one.
    bool retry() { return !fault().empty() && queue_.retry(); }

private:
    using Change = std::function<void(Book&)>;

    void change(Change edit);
    bool all_written() const;
    void post_update();
    void update();
    void publish(const std::vector<Change>& unwritten);
    void warn(const Message& warning);
    void read_library(const std::stop_token& stop);
    Change counting(const KeptGame& game) const;

    std::vector<const GameKind*> games_;
    std::optional<std::filesystem::path> library_;
    KeptAccuracy kept_accuracy_;
    // Only the queue's work uses these two.
    StoredBook stored_;
    std::optional<Ladders> ladders_;

    mutable std::mutex mutex_;
    std::vector<Change> waiting_;
    std::shared_ptr<const Records> records_ = std::make_shared<Records>();
    std::vector<Message> warnings_;
    std::size_t warnings_taken_ = 0;

    // These come last, so that their work ends first.
    SaveQueue queue_;
    std::optional<Job<void>> scan_;
};

/// What a result calls a folder of the library.
std::string folder_name(const std::filesystem::path& folder);

}  // namespace parlor::records
