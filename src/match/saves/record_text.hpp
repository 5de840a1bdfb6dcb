// A saved game as text. Its log is never held as JSON values, since it can have millions of steps.
#pragma once

#include "core/json.hpp"

namespace parlor {

/// A saved game that is being read. Each entry of the two lists is the text of a JSON object.
struct RecordText {
    Field fields;
    std::span<const std::string_view> log;
    std::span<const std::string_view> earlier;
};

/// Writes one member a line, and one entry a line in lists, so that people can read and compare saves.
class RecordWriter {
public:
    void member(std::string_view key, const Json& value);
    /// `entry` gives the JSON text of each.
    void list(std::string_view key, std::size_t count, const std::function<std::string(std::size_t)>& entry);
    std::string finish() &&;

private:
    void begin_member(std::string_view key);

    std::string text_;
};

}  // namespace parlor
