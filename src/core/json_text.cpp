#include "core/json_text.hpp"

#include <nlohmann/json.hpp>

#include <istream>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "parlor/core/error.hpp"

namespace parlor {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

[[noreturn]] void refuse_json(const Message& cause) {
    throw Error("bad_json", cause);
}

/// The parser's input. The parser itself neither reports its position nor limits the length of a value.
class LimitedInput final : public std::streambuf {
public:
    explicit LimitedInput(std::string_view text) : end_(text.data() + text.size()) {
        char* const start = const_cast<char*>(text.data());
        setg(start, start, start);
    }

    const char* position() const { return gptr(); }
    /// The parser holds all that it has read since the last number or string.
    void token_ended() { mebibytes_in_value_ = 0; }

private:
    int_type underflow() override {
        if (gptr() == end_) return traits_type::eof();
        if (++mebibytes_in_value_ > longest_json_value_mebibytes)
            refuse_json(
                msg("the JSON has a value longer than {size} MiB", {{"size", longest_json_value_mebibytes}}));
        setg(gptr(), gptr(), gptr() + std::min<std::size_t>(mebibyte, end_ - gptr()));
        return traits_type::to_int_type(*gptr());
    }

    const char* end_;
    std::size_t mebibytes_in_value_ = 0;
};

/// Builds the value and enforces the limits in one pass. nlohmann's callback parser would take quadratic time
/// over a list of objects.
class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    JsonBuilder(std::string_view text, LongLists& lists, std::string_view last_key)
        : input_(text), lists_(lists), last_key_(last_key) {}

    Json build() {
        std::istream stream(&input_);
        Json::sax_parse(stream, this, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
        return std::move(root_);
    }

    bool null() override { return literal(nullptr); }
    bool boolean(bool value) override { return literal(value); }
    bool number_integer(number_integer_t value) override { return scalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return scalar(value); }
    bool string(string_t& value) override { return scalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }

    bool key(string_t& name) override {
        if (long_list_ == nullptr) key_ = name;
        if (depth_ == 1) in_last_member_ = !last_key_.empty() && name == last_key_;
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        if (long_list_ == nullptr) open_.push_back(&add(Json::object()));
        if (between_entries()) entry_start_ = input_.position() - 1;
        return enter();
    }

    bool end_object() override {
        if (long_list_ == nullptr) return close();
        --depth_;
        if (!between_entries()) return true;
        if (long_list_->size() == most_long_list_entries)
            refuse_json(msg_n("{field}: it has more than {count} entry",
                              "{field}: it has more than {count} entries", most_long_list_entries,
                              {{"field", key_}}));
        long_list_->emplace_back(entry_start_, input_.position());
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        if (between_entries()) refuse_entry();
        if (long_list_ != nullptr) return enter();
        open_.push_back(&add(Json::array()));
        if (const auto found = lists_.find(key_); depth_ == 1 && root_.is_object() && found != lists_.end()) {
            long_list_ = &found->second;
            long_list_->clear();
        }
        return enter();
    }

    bool end_array() override {
        if (between_entries()) long_list_ = nullptr;
        if (long_list_ == nullptr) return close();
        --depth_;
        return true;
    }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        refuse_json(msg("not valid JSON: {cause}", {{"cause", truncated(cause, 200)}}));
    }

private:
    bool between_entries() const { return long_list_ != nullptr && depth_ == 2; }

    [[noreturn]] void refuse_entry() const {
        refuse_json(msg("{field}: expected an object",
                        {{"field", key_ + "[" + std::to_string(long_list_->size()) + "]"}}));
    }

    template <class Value>
    bool scalar(const Value& value) {
        input_.token_ended();
        return literal(value);
    }

    template <class Value>
    bool literal(const Value& value) {
        if (between_entries()) refuse_entry();
        if (long_list_ == nullptr) add(value);
        return true;
    }

    Json& add(Json value) {
        if (++values_ > most_json_values)
            refuse_json(msg_n("the JSON has more than {count} value", "the JSON has more than {count} values",
                              most_json_values));
        if (open_.empty()) return root_ = std::move(value);
        Json& parent = *open_.back();
        return parent.is_object() ? parent[key_] = std::move(value) : parent.emplace_back(std::move(value));
    }

    /// Copying or printing a very deep value would overflow the stack.
    bool enter() {
        if (++depth_ > deepest_nesting)
            refuse_json(msg("the JSON is nested more than {depth} deep", {{"depth", deepest_nesting}}));
        return true;
    }

    bool close() {
        open_.pop_back();
        return --depth_ != 1 || !in_last_member_;
    }

    LimitedInput input_;
    LongLists& lists_;
    std::string_view last_key_;
    Json root_;
    std::vector<Json*> open_;  ///< The objects and lists that are being filled, outermost first.
    std::string key_;
    int depth_ = 0;
    std::size_t values_ = 0;
    bool in_last_member_ = false;
    std::vector<std::string_view>* long_list_ = nullptr;  ///< The long list that the parser is in, if any.
    const char* entry_start_ = nullptr;
};

}  // namespace

Json parse_json(std::string_view text) {
    LongLists none;
    return parse_json(text, none);
}

Json parse_json(std::string_view text, LongLists& lists, std::string_view last_key) {
    return JsonBuilder(text, lists, last_key).build();
}

void naming_file(const std::filesystem::path& path, const std::function<void()>& read) {
    try {
        read();
    } catch (const Error& error) {
        throw Error(error.code(),
                    msg("{file}: {cause}", {{"file", path.string()}, {"cause", error.message()}}));
    }
}

void read_json_file(const std::filesystem::path& path, const std::function<void(const Field&)>& read) {
    const std::string text = read_file(path);
    naming_file(path, [&] { read(Field(parse_json(text))); });
}

}  // namespace parlor
