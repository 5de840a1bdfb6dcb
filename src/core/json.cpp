#include "core/json.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "parlor/core/error.hpp"

namespace parlor {
namespace {

constexpr int deepest_nesting = 64;

/// A value as a message may quote it: short, and on one line.
std::string quote(const Json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "a list";
    const std::string text = to_line(value);
    return text.size() <= 60 ? text : "a long text";
}

/// A first pass that builds nothing, because copying or printing a very deep value overflows the stack.
struct DepthCheck : nlohmann::json_sax<Json> {
    int depth = 0;

    bool enter() {
        if (++depth <= deepest_nesting) return true;
        throw Error("bad_json", fmt::format("the JSON is nested more than {} deep", deepest_nesting));
    }
    bool leave() { return --depth >= 0; }

    bool start_object(std::size_t) override { return enter(); }
    bool start_array(std::size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }
    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool key(string_t&) override { return true; }
    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override {
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        throw Error("bad_json", fmt::format("not valid JSON: {}", cause.substr(0, 200)));
    }
};

/// Stops at the end of one member of the outermost object, which must be an object too.
struct MemberFinder : DepthCheck {
    std::string_view wanted;
    bool inside = false;
    bool found = false;

    bool key(string_t& name) override {
        if (depth == 1) inside = name == wanted;
        return true;
    }
    bool end_object() override {
        found = leave() && inside && depth == 1;
        return !found;
    }
};

void refuse_utf16(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw Error("bad_json", "the text is UTF-16; save it as UTF-8");
}

/// The document up to the end of that member, or all of it if there is none.
Json parse_through(const std::string& text, std::string_view key) {
    refuse_utf16(text);
    MemberFinder finder;
    finder.wanted = key;
    std::istringstream stream(text);
    Json::sax_parse(stream, &finder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return parse_json(finder.found ? text.substr(0, static_cast<std::size_t>(stream.tellg())) + "}" : text);
}

void read_naming_file(const std::filesystem::path& path,
                      const std::function<void(const std::string&)>& read) {
    const std::string text = read_file(path);
    try {
        read(text);
    } catch (const Error& error) {
        throw Error(error.code(), fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace

Json parse_json(std::string_view text) {
    refuse_utf16(text);
    DepthCheck check;
    Json::sax_parse(text, &check, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
}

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

void read_json_file(const std::filesystem::path& path, const std::function<void(const Field&)>& read) {
    read_naming_file(path, [&](const std::string& text) { read(Field(parse_json(text))); });
}

void read_json_member(const std::filesystem::path& path, const std::string& key,
                      const std::function<void(const Field&)>& read) {
    read_naming_file(path, [&](const std::string& text) { read(Field(parse_through(text, key))[key]); });
}

}  // namespace parlor
