#include "core/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/json_text.hpp"
#include "core/spelling.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/core/error.hpp"

namespace parlor {
namespace {

constexpr std::size_t longest_key_in_path = 100;

/// A value as a message may show it: short, and on one line.
Message shown_value(const Json& value) {
    // Translators: This and "a list" are the {value} in messages such as "expected text, not {value}".
    if (value.is_object()) return msg_in("JSON value", "an object");
    if (value.is_array()) return msg_in("JSON value", "a list");
    if (!value.is_string()) return verbatim(to_line(value));
    const std::string escaped = to_line(value);
    return in_quotes(std::string_view(escaped).substr(1, escaped.size() - 2));
}

/// The limits are plain digits, as they must be written in JSON.
Message expected_whole_number(const std::string& lowest, const std::string& highest, const Json& value) {
    return msg("expected a whole number from {lowest} to {highest}, not {value}",
               {{"lowest", lowest}, {"highest", highest}, {"value", shown_value(value)}});
}

}  // namespace

std::string to_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Field::fail(const Message& cause) const {
    throw Error("bad_field",
                path_.empty() ? cause : msg("{field}: {cause}", {{"field", path_}, {"cause", cause}}));
}

const Json& Field::object() const {
    if (!value_->is_object()) fail(msg("expected an object, not {value}", {{"value", shown_value(*value_)}}));
    return *value_;
}

Field Field::member(const Json& value, std::string_view key) const {
    // Everything under a member carries its key, so a very long one would multiply.
    const std::string name =
        key.size() > longest_key_in_path ? truncated(key, longest_key_in_path) : std::string(key);
    return Field(value, path_.empty() ? name : fmt::format("{}.{}", path_, name));
}

Field Field::operator[](std::string_view key) const {
    const auto found = object().find(key);
    if (found == value_->end()) fail(msg("{field} is missing", {{"field", in_quotes(key)}}));
    return member(*found, key);
}

std::optional<Field> Field::find(std::string_view key) const {
    const auto found = object().find(key);
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return member(*found, key);
}

void Field::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const auto& item : object().items()) {
        if (std::ranges::find(keys, item.key()) == keys.end()) {
            fail(msg("unknown field {field}; the fields are {fields}",
                     {{"field", shown_value(item.key())}, {"fields", listed_names(keys)}}));
        }
    }
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    std::vector<std::pair<std::string, Field>> all;
    for (const auto& item : object().items()) all.emplace_back(item.key(), member(item.value(), item.key()));
    return all;
}

std::vector<Field> Field::items(std::size_t fewest, std::size_t most) const {
    PARLOR_ASSERT(fewest <= most);
    if (!value_->is_array()) fail(msg("expected a list, not {value}", {{"value", shown_value(*value_)}}));
    const std::size_t count = value_->size();
    if (count < fewest || count > most) {
        const auto found = static_cast<std::int64_t>(count);
        const auto highest = static_cast<std::int64_t>(std::min(most, most_json_values));
        if (fewest == most)
            fail(msg_n("expected {count} entry, not {found}", "expected {count} entries, not {found}",
                       highest, {{"found", found}}));
        fail(msg_n("expected {fewest} to {count} entry, not {found}",
                   "expected {fewest} to {count} entries, not {found}", highest,
                   {{"fewest", static_cast<std::int64_t>(fewest)}, {"found", found}}));
    }
    std::vector<Field> all;
    all.reserve(count);
    for (const Json& item : *value_) all.emplace_back(item, fmt::format("{}[{}]", path_, all.size()));
    return all;
}

int Field::integer(int lowest, int highest) const {
    // A double holds every int exactly, and takes 2.0 and huge numbers without wrapping.
    const double number = value_->is_number() ? value_->get<double>() : NAN;
    if (!(number >= lowest && number <= highest) || number != std::floor(number))
        fail(expected_whole_number(std::to_string(lowest), std::to_string(highest), *value_));
    return static_cast<int>(number);
}

std::uint64_t Field::natural() const {
    if (value_->is_number_unsigned() || (value_->is_number_integer() && value_->get<std::int64_t>() >= 0)) {
        return value_->get<std::uint64_t>();
    }
    // 7.0 is 7, but only while a double is still exact.
    const double number = value_->is_number_float() ? value_->get<double>() : NAN;
    if (number >= 0 && number < 0x1p53 && number == std::floor(number))
        return static_cast<std::uint64_t>(number);
    fail(expected_whole_number("0", std::to_string(UINT64_MAX), *value_));
}

bool Field::boolean() const {
    if (!value_->is_boolean())
        fail(msg("expected true or false, not {value}", {{"value", shown_value(*value_)}}));
    return value_->get<bool>();
}

const std::string& Field::text() const {
    if (!value_->is_string()) fail(msg("expected text, not {value}", {{"value", shown_value(*value_)}}));
    return value_->get_ref<const std::string&>();
}

const std::string& Field::text(std::size_t most_bytes) const {
    if (text().empty() || text().size() > most_bytes)
        fail(msg_n("expected 1 to {count} byte of text", "expected 1 to {count} bytes of text",
                   static_cast<std::int64_t>(most_bytes)));
    return text();
}

std::size_t Field::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, folded(text()));
    if (found == names.end())
        fail(msg("{name} is not one of the choices, which are {choices}",
                 {{"name", shown_value(*value_)}, {"choices", listed_names({names.begin(), names.end()})}}));
    return static_cast<std::size_t>(found - names.begin());
}

std::uint32_t Field::color() const {
    const std::string& hex = text();
    const char* end = hex.data() + hex.size();
    std::uint32_t rgb = 0;
    if (hex.size() != 7 || hex[0] != '#' || std::from_chars(hex.data() + 1, end, rgb, 16).ptr != end) {
        fail(msg("expected a colour like \"#D9B25F\", not {value}", {{"value", shown_value(*value_)}}));
    }
    return rgb;
}

}  // namespace parlor
