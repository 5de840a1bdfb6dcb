#include "match/saves/record_text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace parlor {

void RecordWriter::begin_member(std::string_view key) {
    text_ += fmt::format("{}\n \"{}\": ", text_.empty() ? '{' : ',', key);
}

void RecordWriter::member(std::string_view key, const Json& value) {
    if (value.is_array()) return list(key, value.size(), [&](std::size_t at) { return to_line(value[at]); });
    begin_member(key);
    text_ += to_line(value);
}

void RecordWriter::list(std::string_view key, std::size_t count,
                        const std::function<std::string(std::size_t)>& entry) {
    begin_member(key);
    for (std::size_t at = 0; at < count; ++at) text_.append(at == 0 ? "[\n  " : ",\n  ").append(entry(at));
    text_ += count == 0 ? "[]" : "\n ]";
}

std::string RecordWriter::finish() && {
    text_ += "\n}\n";
    return std::move(text_);
}

}  // namespace parlor
