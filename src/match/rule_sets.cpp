#include "match/rule_sets.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "core/files.hpp"
#include "core/json_text.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "core/typed_field.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view rule_sets_format = "parlor-rules";
constexpr int rule_sets_version = 1;
constexpr std::size_t largest_rule_sets_bytes = std::size_t{1} << 20U;

Json no_rule_sets() {
    return {{"format", rule_sets_format}, {"version", rule_sets_version}, {"sets", Json::array()}};
}

std::optional<std::string> rule_sets_text(const fs::path& path) {
    if (std::error_code absent; !fs::exists(path, absent)) return std::nullopt;
    return read_file(path, largest_rule_sets_bytes + 1);
}

/// It has a version and a list of sets, whatever the text has left out. Throws an Error that names the file.
Json parse_rule_sets(const fs::path& path, const std::optional<std::string>& text) {
    Json document = no_rule_sets();
    if (!text) return document;
    naming_file(path, [&] {
        if (text->size() > largest_rule_sets_bytes)
            throw Error("file",
                        msg("it is larger than {size} MiB", {{"size", largest_rule_sets_bytes >> 20U}}));
        const Json stored = with_folded_keys(parse_json(*text));
        for (const auto& [key, value] : Field(stored).members()) {
            if (!value.json().is_null()) document[key] = value.json();
        }
        const Field fields(document);
        fields["format"].choice(std::array{rule_sets_format});
        if (const int version = typed_integer(fields["version"], 1, INT32_MAX); version > rule_sets_version) {
            throw Error(
                "newer_version",
                msg("it was saved by a newer Parlor, in format {version}; this one reads up to {newest}",
                    {{"version", version}, {"newest", rule_sets_version}}));
        }
        fields["sets"].items();
    });
    return document;
}

void write_rule_sets(const fs::path& path, const Json& document) {
    const std::string text = document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    if (text.size() > largest_rule_sets_bytes) {
        throw Error("file", msg("{file} would be larger than {size} MiB",
                                {{"file", path.string()}, {"size", largest_rule_sets_bytes >> 20U}}));
    }
    write_file(path, text);
}

/// The first entry that is this game's set of that name, or else the end of the list.
Json::iterator find_entry(Json& sets, const GameKind& kind, std::string_view name) {
    const std::string key = loose_key(name);
    return std::ranges::find_if(sets, [&](const Json& entry) {
        const auto has_text = [&](const char* member) {
            return entry.contains(member) && entry[member].is_string();
        };
        return has_text("game") && has_text("name") && same_name(Field(entry)["game"].text(), kind.id) &&
               loose_key(Field(entry)["name"].text()) == key;
    });
}

const Preset* built_in_preset(const GameKind& kind, std::string_view name) {
    const std::vector<Preset>& presets = kind.options.presets();
    const auto found = std::ranges::find(presets, loose_key(name),
                                         [](const Preset& preset) { return loose_key(preset.name); });
    return found == presets.end() ? nullptr : &*found;
}

/// Returns why `read` failed, with the file's name, or else nothing.
Message fault_in(const fs::path& path, const std::function<void()>& read) {
    try {
        naming_file(path, read);
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

void read_rule_set(const GameKind& kind, const Field& entry, RuleSet& set) {
    entry.allow_only({"game", "name", "preset", "options"});
    if (const Message fault = rule_set_name_fault(kind, set.name); !fault.empty()) entry["name"].fail(fault);
    const std::optional<Field> named = entry.find("preset");
    const Preset* preset = named ? built_in_preset(kind, named->text()) : &kind.options.presets().front();
    if (preset == nullptr) named->fail(msg("there is no such preset"));
    set.preset = preset->name;
    set.options = preset->options;
    const std::optional<Field> options = entry.find("options");
    if (!options) return;
    // As in the settings, a null option counts as one that is left out.
    Json given = Json::object();
    for (const auto& [name, value] : options->members()) {
        if (!value.json().is_null()) given[name] = value.json();
    }
    kind.options.overlay(set.options, Field(given, options->path()));
}

const GameKind& game_of_entry(Games games, const Field& entry) {
    const Field id = entry["game"];
    const auto found =
        std::ranges::find_if(games, [&](const GameKind* game) { return same_name(game->id, id.text()); });
    if (found == games.end()) id.fail(msg("there is no such game"));
    return **found;
}

[[noreturn]] void refuse_unknown_rules(const GameKind& kind, std::string_view name, const RuleSets& own) {
    constexpr std::size_t most_sets_named = 20;
    std::vector<Message> choices;
    for (const Preset& preset : kind.options.presets()) choices.push_back(verbatim(preset.name));
    for (const RuleSet& set : std::span(own.sets).first(std::min(own.sets.size(), most_sets_named)))
        choices.push_back(in_quotes(set.name));
    const Message unknown = msg("unknown preset {name}; choose from {choices}",
                                {{"name", in_quotes(name)}, {"choices", listed(choices)}});
    throw Error("unknown_name", own.faults.empty()
                                    ? unknown
                                    : msg("{unknown}; your saved rules cannot all be read: {cause}",
                                          {{"unknown", unknown}, {"cause", own.faults.front()}}));
}

}  // namespace

const RuleSet* RuleSets::find(std::string_view name) const {
    const auto found =
        std::ranges::find(sets, loose_key(name), [](const RuleSet& set) { return loose_key(set.name); });
    return found == sets.end() ? nullptr : &*found;
}

RuleSets RuleSetFile::read(const GameKind& kind) const {
    RuleSets found;
    Json document;
    try {
        document = parse_rule_sets(path_, rule_sets_text(path_));
    } catch (const Error& error) {
        found.faults.push_back(error.message());
        return found;
    }
    const auto note_fault_in = [&](const std::function<void()>& step) {
        if (Message fault = fault_in(path_, step); !fault.empty()) found.faults.push_back(std::move(fault));
    };
    const Field fields(document);
    note_fault_in([&] { fields.allow_only({"format", "version", "sets"}); });
    std::set<std::string> keys;
    for (const Field& entry : fields["sets"].items()) {
        note_fault_in([&] {
            if (&game_of_entry(games_, entry) != &kind) return;
            RuleSet set{.name = std::string(trimmed(entry["name"].text()))};
            if (!keys.insert(loose_key(set.name)).second)
                entry["name"].fail(msg("an earlier set has this name"));
            set.problem = fault_in(path_, [&] { read_rule_set(kind, entry, set); });
            found.sets.push_back(std::move(set));
        });
    }
    return found;
}

std::optional<fs::path> RuleSetFile::save(const GameKind& kind, std::string_view name,
                                          const Setup& setup) const {
    if (const Message fault = rule_set_name_fault(kind, name); !fault.empty()) throw Error("bad_name", fault);
    make_folder(path_.parent_path());
    const FolderLock lock(path_.parent_path(), FolderLock::IfTaken::wait);
    const std::optional<std::string> text = rule_sets_text(path_);
    Json document = no_rule_sets();
    std::optional<fs::path> aside;
    try {
        document = parse_rule_sets(path_, text);
    } catch (const Error& error) {
        if (error.code() == "newer_version") throw;
        aside = set_aside(path_, ".bad");
    }
    Json& sets = document["sets"];
    const auto place = find_entry(sets, kind, name);
    const Json entry{{"game", kind.id},
                     {"name", std::string(trimmed(name))},
                     {"preset", setup.preset},
                     {"options", kind.options.to_json(setup.options)}};
    if (place == sets.end()) {
        sets.push_back(entry);
    } else {
        *place = entry;
    }
    write_rule_sets(path_, document);
    return aside;
}

void RuleSetFile::remove(const GameKind& kind, std::string_view name) const {
    const FolderLock lock(path_.parent_path(), FolderLock::IfTaken::wait);
    Json document = parse_rule_sets(path_, rule_sets_text(path_));
    Json& sets = document["sets"];
    const auto place = find_entry(sets, kind, name);
    if (place == sets.end()) return;
    sets.erase(place);
    write_rule_sets(path_, document);
}

Message rule_set_name_fault(const GameKind& kind, std::string_view name) {
    name = trimmed(name);
    if (loose_key(name).empty()) return msg("a name needs a letter or a digit");
    if (name.size() > longest_rule_set_name_bytes)
        return msg("a name has at most {size} bytes", {{"size", longest_rule_set_name_bytes}});
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
        return msg("a name is one line of text");
    if (built_in_preset(kind, name) != nullptr) return msg("a built-in preset has this name");
    return {};
}

Preset choose_rules(Games games, const GameKind& kind, std::string_view name) {
    if (const Preset* preset = built_in_preset(kind, name)) return *preset;
    const RuleSets own = RuleSetFile(games, user_data_folder() / rule_sets_file_name).read(kind);
    const RuleSet* set = own.find(name);
    if (set == nullptr) refuse_unknown_rules(kind, name, own);
    if (!set->problem.empty()) {
        throw Error("bad_option", msg("the saved rules {name} cannot be used: {cause}",
                                      {{"name", in_quotes(set->name)}, {"cause", set->problem}}));
    }
    return {.name = set->preset, .label = verbatim(set->name), .options = set->options};
}

}  // namespace parlor
