#include "app/storage/settings_file.hpp"

#include <nlohmann/json.hpp>

#include "app/storage/settings_json.hpp"
#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "core/typed_field.hpp"

namespace parlor::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view settings_format = "parlor-settings";
constexpr int settings_version = 1;
constexpr std::size_t largest_settings_bytes = std::size_t{1} << 20U;
/// Each bad field gets a notice of its own, and more of them would keep the player reading for minutes.
constexpr std::size_t most_fields_named = 5;

struct SettingsDocument {
    Json fields = Json::object();
    Message problem;  ///< Why the file that was there has been renamed.

    bool is_newer() const {
        const auto version = fields.find("version");
        return version != fields.end() && version->is_number() && *version > settings_version;
    }
};

/// A file that is absent or is not settings gives no fields. Throws an Error if it cannot be read or renamed.
SettingsDocument read_document(const fs::path& path) {
    SettingsDocument document;
    if (std::error_code absent; !fs::exists(path, absent)) return document;
    const std::string text = read_file(path, largest_settings_bytes + 1);
    try {
        if (text.size() > largest_settings_bytes)
            throw Error("file",
                        msg("it is larger than {size} MiB", {{"size", largest_settings_bytes >> 20U}}));
        Json fields = with_folded_keys(parse_json(text));
        if (const std::optional<Field> format = Field(fields).find("format"))
            format->choice(std::array{settings_format});
        document.fields = std::move(fields);
    } catch (const Error& fault) {
        document.problem = msg("{file}: {cause}; the file is kept as {new_name}",
                               {{"file", path.string()},
                                {"cause", fault.message()},
                                {"new_name", set_aside(path, ".bad").filename().string()}});
    }
    return document;
}

/// Another window may have dismissed other tips meanwhile.
Json merged_tips(const Json& stored, const Settings& before, const Settings& after) {
    std::set<std::string, std::less<>> tips = after.tips_seen;
    const bool started_over = !std::ranges::includes(after.tips_seen, before.tips_seen);
    for (const Json& id : stored.is_array() && !started_over ? stored : Json::array()) {
        if (id.is_string()) tips.insert(folded(id.get<std::string>()));
    }
    return tips;
}

}  // namespace

LoadedSettings load_settings(Games games, const fs::path& path) {
    LoadedSettings loaded;
    SettingsDocument document;
    try {
        document = read_document(path);
    } catch (const Error& error) {
        document.problem = error.message();
    }
    if (!document.problem.empty()) {
        loaded.warnings = {msg("The default settings are in use: {cause}.", {{"cause", document.problem}})};
        return loaded;
    }
    std::vector<Message> faults;
    loaded.settings = read_settings(games, Field(document.fields), faults);
    loaded.from_newer_version = document.is_newer();
    const std::string file = path.filename().string();
    if (loaded.from_newer_version) {
        loaded.warnings = {
            msg("A newer Parlor wrote {file}, so it is left as it is. Changes to the settings "
                "last until you quit.",
                {{"file", file}})};
        return loaded;
    }
    for (const Message& fault : std::span(faults).first(std::min(faults.size(), most_fields_named)))
        loaded.warnings.push_back(
            msg("A setting in {file} is ignored: {cause}.", {{"file", file}, {"cause", fault}}));
    if (faults.size() > most_fields_named)
        loaded.warnings.push_back(msg_n("In all, {count} setting in {file} is ignored.",
                                        "In all, {count} settings in {file} are ignored.", std::ssize(faults),
                                        {{"file", file}}));
    return loaded;
}

void save_settings(Games games, const Settings& before, const Settings& after, const fs::path& path) {
    make_folder(path.parent_path());
    const FolderLock lock(path.parent_path(), FolderLock::IfTaken::wait);
    SettingsDocument document = read_document(path);
    // The player must hear that their edit was set aside. The next attempt finds no file, and writes one.
    if (!document.problem.empty()) throw Error("file", document.problem);
    // A newer Parlor has taken the file over since this one started.
    if (document.is_newer()) return;

    Json& stored = document.fields;
    const Json old_fields = settings_json(games, before);
    const Json new_fields = settings_json(games, after);
    for (const auto& [key, value] : new_fields.items()) {
        if (stored.contains(key) && old_fields.value(key, Json()) == value) continue;
        if (key == "tips_seen") {
            stored[key] = merged_tips(stored[key], before, after);
        } else if (key == "last_setups" && stored[key].is_object()) {
            for (const auto& [id, setup] : value.items()) {
                if (old_fields.value(key, Json::object()).value(id, Json()) != setup) stored[key][id] = setup;
            }
        } else {
            stored[key] = value;
        }
    }
    stored.update({{"format", settings_format}, {"version", settings_version}});
    write_file(path, stored.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace parlor::app
