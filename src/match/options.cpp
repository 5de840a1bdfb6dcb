#include "match/options.hpp"

#include <nlohmann/json.hpp>

#include <set>

#include "core/typed_field.hpp"
#include "match/find_named.hpp"
#include "parlor/core/assert.hpp"

namespace parlor {
namespace {

/// The word for its unit that a typed value ends with, if any.
std::string_view typed_unit(const OptionSpec& spec, const Field& value) {
    if (spec.unit != OptionUnit::minutes || !value.json().is_string()) return {};
    const std::string_view text = trimmed(value.text());
    for (const std::string_view unit : {"minutes", "minute", "mins", "min", "m"}) {
        const std::string_view end = text.substr(text.size() - std::min(text.size(), unit.size()));
        if (folded(end) == unit) return end;
    }
    return {};
}

OptionValue read_option_value(const OptionSpec& spec, const Field& value) {
    if (spec.is_id()) return std::string(trimmed(value.text(longest_id_bytes)));
    if (spec.is_toggle()) return static_cast<int>(typed_boolean(value));
    if (!spec.zero.empty() && is_one_of(value, {spec.zero, "none", "off"})) return 0;
    return typed_integer(value, spec.lowest, spec.highest, typed_unit(spec, value));
}

const OptionValue& value_of(const OptionValues& values, std::string_view name) {
    const auto found = values.find(name);
    PARLOR_ASSERT(found != values.end());
    return found->second;
}

}  // namespace

int number_option(const OptionValues& values, std::string_view name) {
    return std::get<int>(value_of(values, name));
}

bool toggle_option(const OptionValues& values, std::string_view name) {
    return number_option(values, name) != 0;
}

const std::string& id_option(const OptionValues& values, std::string_view name) {
    return std::get<std::string>(value_of(values, name));
}

OptionBook::OptionBook(std::vector<OptionSpec> specs, const std::filesystem::path& presets_file)
    : specs_(std::move(specs)) {
    read_json_file(presets_file, [&](const Field& list) {
        for (const Field& entry : list.items(1, 8)) {
            entry.allow_only({"name", "label", "help", "options"});
            presets_.push_back({entry["name"].text(), from_data(entry["label"].text()),
                                from_data(entry["help"].text()), read_all(entry["options"])});
        }
    });
}

const OptionSpec& OptionBook::spec(std::string_view name) const {
    return find_named(specs_, &OptionSpec::name, name, [](const Arguments& names) {
        return msg("unknown option {name}; choose from {choices}", names);
    });
}

const Preset& OptionBook::preset(std::string_view name) const {
    return find_named(presets_, &Preset::name, name, [](const Arguments& names) {
        return msg("unknown preset {name}; choose from {choices}", names);
    });
}

void OptionBook::overlay(OptionValues& values, const Field& changes) const {
    std::set<std::string_view> given;
    for (const auto& [name, value] : changes.members()) {
        const OptionSpec& named = spec(name);
        if (!given.insert(named.name).second) value.fail(msg("this option is given twice"));
        values[std::string(named.name)] = read_option_value(named, value);
    }
}

void OptionBook::assign(OptionValues& values, std::string_view assignment) const {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw Error("bad_option",
                    msg("expected OPTION=VALUE, not {text}", {{"text", in_quotes(assignment)}}));
    }
    Json change;
    change[std::string(trimmed(assignment.substr(0, equals)))] = assignment.substr(equals + 1);
    overlay(values, Field(change));
}

OptionValues OptionBook::read_all(const Field& object) const {
    OptionValues values;
    overlay(values, object);
    for (const OptionSpec& spec : specs_) {
        if (spec.unless_named) values.emplace(spec.name, *spec.unless_named);
        if (!values.contains(spec.name))
            object.fail(msg("{field} is missing", {{"field", in_quotes(spec.name)}}));
    }
    return values;
}

Json OptionBook::to_json(const OptionValues& values) const {
    Json object = Json::object();
    for (const OptionSpec& spec : specs_) {
        Json& value = object[std::string(spec.name)];
        std::visit([&](const auto& given) { value = given; }, value_of(values, spec.name));
        if (spec.is_toggle()) value = toggle_option(values, spec.name);
    }
    return object;
}

}  // namespace parlor
