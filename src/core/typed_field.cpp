#include "core/typed_field.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/spelling.hpp"
#include "core/typed_number.hpp"

namespace parlor {
namespace {

[[noreturn]] void refuse_text(const Field& field, const Message& cause) {
    field.fail(msg("{text}: {cause}", {{"text", in_quotes(field.text())}, {"cause", cause}}));
}

}  // namespace

int typed_integer(const Field& field, int lowest, int highest, std::string_view unit) {
    if (!field.json().is_string()) return field.integer(lowest, highest);
    std::string_view text = trimmed(field.text());
    if (text.ends_with(unit)) text.remove_suffix(unit.size());
    try {
        return static_cast<int>(read_typed_number(text, lowest, highest));
    } catch (const NumberError& error) {
        refuse_text(field, error.clause());
    }
}

bool typed_boolean(const Field& field) {
    if (!field.json().is_string()) return field.boolean();
    if (is_one_of(field, {"true", "yes", "on", "1"})) return true;
    if (is_one_of(field, {"false", "no", "off", "0"})) return false;
    refuse_text(field, msg("must be true or false"));
}

bool is_one_of(const Field& field, std::initializer_list<std::string_view> words) {
    return field.json().is_string() && std::ranges::find(words, folded(field.text()), folded) != words.end();
}

Json with_folded_keys(const Json& value) {
    if (!value.is_structured()) return value;
    Json result(value.type());
    for (const auto& [key, member] : value.items())
        (value.is_object() ? result[folded(key)] : result.emplace_back()) = with_folded_keys(member);
    return result;
}

}  // namespace parlor
