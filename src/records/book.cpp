#include "records/book.hpp"

#include <algorithm>
#include <utility>

#include "core/spelling.hpp"

namespace parlor::records {
namespace {

void rename_in(Result& result, const std::string& key, const std::string& to) {
    for (Finisher& finisher : result.order) {
        if (finisher.name.empty() || person_key(finisher.name) != key) continue;
        if (to.empty()) finisher = {finisher.seat, human};
        finisher.name = to;
    }
}

void complete_from(const Result& copy, Result& result) {
    if (result.folder.empty()) result.folder = copy.folder;
    for (Finisher& finisher : result.order) {
        const auto same = std::ranges::find(copy.order, finisher.seat, &Finisher::seat);
        if (finisher.wants_accuracy() && same != copy.order.end()) finisher.accuracy = same->accuracy;
    }
}

/// As the oldest game has it.
std::optional<std::string> spelling_in(const std::vector<Result>& games, const std::string& key) {
    for (const Result& result : games) {
        for (const Finisher& finisher : result.order) {
            if (!finisher.name.empty() && person_key(finisher.name) == key) return finisher.name;
        }
    }
    return std::nullopt;
}

}  // namespace

void Book::add(Result result) {
    if (const auto known = std::ranges::find(games, result.id, &Result::id); known != games.end()) {
        if (known->same_ending(result)) complete_from(result, *known);
        return;
    }
    if (games.size() >= most_games) return;
    for (const Renaming& renaming : renamings) {
        if (result.ended < renaming.at) rename_in(result, person_key(renaming.from), renaming.to);
    }
    const auto later = std::ranges::upper_bound(games, result.ended, {}, &Result::ended);
    games.insert(later, std::move(result));
}

void Book::rename(const std::string& from, std::string to, Time at) {
    to = std::string(trimmed(to));
    const std::string key = person_key(from);
    if (!to.empty() && person_key(to) != key) to = spelling_in(games, person_key(to)).value_or(to);
    for (Result& result : games) rename_in(result, key, to);
    if (renamings.size() >= most_renamings) renamings.erase(renamings.begin());
    renamings.push_back({from, std::move(to), at});
}

}  // namespace parlor::records
