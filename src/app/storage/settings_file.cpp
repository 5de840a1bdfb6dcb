#include "app/storage/settings_file.hpp"

#include <nlohmann/json.hpp>

#include "app/storage/settings_json.hpp"
#include "core/document.hpp"
#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"

namespace parlor::app {
namespace {

namespace fs = std::filesystem;

constexpr DocumentFormat settings_format{"parlor-settings", 1};
/// Each bad field gets a notice of its own, and more of them would keep the player reading for minutes.
constexpr std::size_t most_fields_named = 5;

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
    Json document;
    Message problem;
    try {
        document = read_document(path, settings_format, problem);
    } catch (const Error& error) {
        problem = error.message();
    }
    if (!problem.empty()) {
        loaded.warnings = {msg("The default settings are in use: {cause}.", {{"cause", problem}})};
        return loaded;
    }
    std::vector<Message> faults;
    loaded.settings = read_settings(games, Field(document), faults);
    loaded.from_newer_version = is_newer(document, settings_format);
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
    Message problem;
    Json stored = read_document(path, settings_format, problem);
    // The player must hear that their edit was set aside. The next attempt finds no file, and writes one.
    if (!problem.empty()) throw Error("file", problem);
    // A newer Parlor has taken the file over since this one started.
    if (is_newer(stored, settings_format)) return;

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
    write_document(path, settings_format, std::move(stored));
}

}  // namespace parlor::app
