// The file beside a saved game that keeps its marks. docs/saves.md describes it.
#pragma once

#include <filesystem>

#include "review/coach/marks.hpp"

namespace parlor::review {

inline constexpr const char* marks_file = "coach.json";

using KeptMarks = PerSeat<std::optional<SeatMarks>>;

/// Goes on from the checksum of the text `before`.
std::uint64_t checksum(std::string_view text, std::uint64_t before = 0);

/// Stands for all that marks depend on: the game, the effort, this Parlor and its Expert. The Expert is known
/// by how it weighs a few of the `decisions`, so a new network or search needs no revision number.
std::string key_of_marks(const Judge& judge, const PerSeat<std::vector<int>>& decisions, float effort,
                         const std::stop_token& stop);

/// A file that is absent, damaged, or of another version or key has no marks.
KeptMarks read_marks(const std::filesystem::path& folder, const std::string& key);

/// Adds a seat's marks to those that the file has under this key. A failure is an Error.
void keep_marks(const std::filesystem::path& folder, const std::string& key, Seat seat,
                const SeatMarks& marks);

}  // namespace parlor::review
