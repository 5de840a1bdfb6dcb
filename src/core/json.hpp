// Checked reading of JSON. Every fault is a parlor::Error that names the field and the cause.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/core/message.hpp"

namespace parlor {

using Json = nlohmann::json;

/// The text is UTF-8, and may have comments and a byte-order mark. json_text.hpp gives its limits.
Json parse_json(std::string_view text);

/// The value as one line of text, with any invalid UTF-8 replaced.
std::string to_line(const Json& json);

/// A value inside a document that outlives it, with the path that leads there.
class Field {
public:
    explicit Field(const Json& value, std::string path = {}) : value_(&value), path_(std::move(path)) {}

    /// A member that must be there.
    Field operator[](std::string_view key) const;
    /// A member that may be absent or null.
    std::optional<Field> find(std::string_view key) const;
    /// Refuses members other than these, so that a misspelt one is never silently ignored.
    void allow_only(std::initializer_list<std::string_view> keys) const;

    std::vector<std::pair<std::string, Field>> members() const;
    std::vector<Field> items(std::size_t fewest = 0, std::size_t most = SIZE_MAX) const;

    int integer(int lowest, int highest) const;
    std::uint64_t natural() const;
    bool boolean() const;
    const std::string& text() const;
    /// Text that is not empty, and no longer than this.
    const std::string& text(std::size_t most_bytes) const;
    /// The index in `names` of this text, which may be in any letter case. The names are in lower case.
    std::size_t choice(std::span<const std::string_view> names) const;
    /// "#RRGGBB" as 0xRRGGBB.
    std::uint32_t color() const;

    const Json& json() const { return *value_; }
    const std::string& path() const { return path_; }
    /// Throws an Error that names this field. `cause` is a clause in lower case, with no full stop.
    [[noreturn]] void fail(const Message& cause) const;

private:
    const Json& object() const;
    Field member(const Json& value, std::string_view key) const;

    const Json* value_;
    std::string path_;
};

/// Parses a file and hands it to `read`. An Error from either step gains the file's name.
void read_json_file(const std::filesystem::path& path, const std::function<void(const Field&)>& read);

}  // namespace parlor
