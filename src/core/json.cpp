#include "core/json.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/spelling.hpp"
#include "parlor/core/error.hpp"

namespace parlor {
namespace {

/// A value as a message may quote it: short, and on one line.
std::string quote(const Json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "a list";
    const std::string text = to_line(value);
    return text.size() <= 60 ? text : "a long text";
}

}  // namespace

std::string to_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Field::fail(std::string_view cause) const {
    throw Error("bad_field", path_.empty() ? std::string(cause) : fmt::format("{}: {}", path_, cause));
}

const Json& Field::object() const {
    if (!value_->is_object()) fail("expected an object, not " + quote(*value_));
    return *value_;
}

Field Field::member(const Json& value, std::string_view key) const {
    // Everything under a member carries its key, so a very long one would multiply.
    key = key.substr(0, 100);
    return Field(value, path_.empty() ? std::string(key) : fmt::format("{}.{}", path_, key));
}

Field Field::operator[](std::string_view key) const {
    const auto found = object().find(key);
    if (found == value_->end()) fail(fmt::format("\"{}\" is missing", key));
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
            fail(fmt::format("unknown field {}; the fields are {}", quote(item.key()),
                             fmt::join(keys.begin(), keys.end(), ", ")));
        }
    }
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    std::vector<std::pair<std::string, Field>> all;
    for (const auto& item : object().items()) all.emplace_back(item.key(), member(item.value(), item.key()));
    return all;
}

std::vector<Field> Field::items(std::size_t fewest, std::size_t most) const {
    if (!value_->is_array()) fail("expected a list, not " + quote(*value_));
    const std::size_t count = value_->size();
    if (count < fewest || count > most) {
        fail(fewest == most ? fmt::format("expected {} entries, not {}", most, count)
                            : fmt::format("expected {} to {} entries, not {}", fewest, most, count));
    }
    std::vector<Field> all;
    all.reserve(count);
    for (const Json& item : *value_) all.emplace_back(item, fmt::format("{}[{}]", path_, all.size()));
    return all;
}

int Field::integer(int lowest, int highest) const {
    // A double holds every int exactly, and takes 2.0 and huge numbers without wrapping.
    const double number = value_->is_number() ? value_->get<double>() : NAN;
    if (!(number >= lowest && number <= highest) || number != std::floor(number)) {
        fail(fmt::format("expected a whole number from {} to {}, not {}", lowest, highest, quote(*value_)));
    }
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
    fail(fmt::format("expected a whole number from 0 to {}, not {}", UINT64_MAX, quote(*value_)));
}

bool Field::boolean() const {
    if (!value_->is_boolean()) fail("expected true or false, not " + quote(*value_));
    return value_->get<bool>();
}

const std::string& Field::text() const {
    if (!value_->is_string()) fail("expected text, not " + quote(*value_));
    return value_->get_ref<const std::string&>();
}

const std::string& Field::text(std::size_t most_bytes) const {
    if (text().empty() || text().size() > most_bytes)
        fail(fmt::format("expected 1 to {} bytes of text", most_bytes));
    return text();
}

std::size_t Field::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, folded(text()), folded);
    if (found == names.end())
        fail(fmt::format("{} is not one of {}", quote(*value_), fmt::join(names, ", ")));
    return static_cast<std::size_t>(found - names.begin());
}

std::uint32_t Field::color() const {
    const std::string& hex = text();
    const char* end = hex.data() + hex.size();
    std::uint32_t rgb = 0;
    if (hex.size() != 7 || hex[0] != '#' || std::from_chars(hex.data() + 1, end, rgb, 16).ptr != end) {
        fail("expected a colour like \"#D9B25F\", not " + quote(*value_));
    }
    return rgb;
}

}  // namespace parlor
