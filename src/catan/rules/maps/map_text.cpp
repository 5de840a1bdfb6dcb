#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "catan/rules/maps/map_json.hpp"

namespace parlor::catan {
namespace {

using TextLines = std::vector<std::string>;

constexpr std::size_t harbors_to_a_line = 4;
constexpr std::size_t pieces_to_a_line = 8;

/// The value on one line, with a space after each comma and colon.
std::string spaced(const Json& value) {
    if (!value.is_structured()) return to_line(value);
    TextLines parts;
    for (const auto& [key, part] : value.items())
        parts.push_back(value.is_object() ? fmt::format("\"{}\": {}", key, spaced(part)) : spaced(part));
    const std::string inside = fmt::to_string(fmt::join(parts, ", "));
    return value.is_object() ? "{" + inside + "}" : "[" + inside + "]";
}

/// A member whose value is a list, in which `starts_line` picks by index the entries that start a line.
template <class StartsLine>
std::string list_member(const Json& object, const char* key, std::string_view indent,
                        StartsLine starts_line) {
    const Json& list = object[key];
    std::string text = fmt::format("{}\"{}\": [", indent, key);
    for (std::size_t at = 0; at < list.size(); ++at) {
        if (at > 0) text += ',';
        text += at == 0 || starts_line(at) ? fmt::format("\n{}  ", indent) : " ";
        text += spaced(list[at]);
    }
    return text + (list.empty() ? "]" : fmt::format("\n{}]", indent));
}

}  // namespace

std::string map_text(Map map) {
    std::ranges::stable_sort(map.hexes, {}, [](const MapHex& hex) { return std::pair{hex.at.r, hex.at.q}; });
    const Json json = map_json(map);
    TextLines members;
    for (const char* key : {"format", "version", "title", "blurb", "seats"}) {
        if (json.contains(key)) members.push_back(fmt::format("  \"{}\": {}", key, spaced(json[key])));
    }
    members.push_back(list_member(
        json, "hexes", "  ", [&](std::size_t at) { return map.hexes[at].at.r != map.hexes[at - 1].at.r; }));
    members.push_back(
        list_member(json, "harbors", "  ", [](std::size_t at) { return at % harbors_to_a_line == 0; }));
    if (json.contains("bag")) {
        TextLines lists;
        for (const char* key : {"terrains", "numbers", "trades"}) {
            if (json["bag"].contains(key))
                lists.push_back(list_member(json["bag"], key, "    ",
                                            [](std::size_t at) { return at % pieces_to_a_line == 0; }));
        }
        members.push_back(fmt::format("  \"bag\": {{\n{}\n  }}", fmt::join(lists, ",\n")));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

}  // namespace parlor::catan
