#pragma once

#include <set>

#include "records/result.hpp"

namespace parlor::records {

inline constexpr std::size_t most_games = 10'000;
inline constexpr std::size_t most_renamings = 1'000;

/// It is kept so that it also holds for an older game whose save is found later.
struct Renaming {
    std::string from;
    std::string to;  ///< It is empty if the record was deleted.
    Time at;

    bool operator==(const Renaming&) const = default;
};

/// Every game that has been counted. All that a record shows is worked out from these.
struct Book {
    /// The oldest first. A game stays when its people are deleted, so that it is never counted again.
    std::vector<Result> games;
    std::vector<Renaming> renamings;     ///< The oldest first.
    std::set<std::string> folders_read;  ///< The finished games of the library that need no second look.

    /// A copy of a game that is here gives it only its folder and accuracies. A full book takes no new game.
    void add(Result result);
    /// Merges the two records if `to` has one, whose spelling then stays. An empty `to` deletes the record.
    void rename(const std::string& from, std::string to, Time at);

    bool operator==(const Book&) const = default;
};

}  // namespace parlor::records
