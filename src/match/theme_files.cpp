#include "match/theme_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <vector>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "parlor/core/error.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

// No file's name has a slash, so neither prefix can be the start of another theme's id.
constexpr const char* own_prefix = "own/";
constexpr std::string_view built_in_prefix = "built-in/";

/// Hidden files, such as those that editors and archives leave, are not themes.
ThemeFiles theme_files_in(const fs::path& folder) {
    std::set<fs::path, std::greater<>> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& file = entry->path();
        if (folded(file.extension().string()) == ".json" && !file.filename().string().starts_with('.'))
            found.insert(file);
    }
    ThemeFiles files;
    // Of "a.json" and "a.JSON", the first is "a" and the second goes by its whole name.
    for (const fs::path& file : found) {
        if (!files.emplace(file.stem().string(), file).second) files.emplace(file.filename().string(), file);
    }
    return files;
}

ThemeFiles all_theme_files(std::string_view game) {
    ThemeFiles files = built_in_theme_files(game);
    files.merge(own_theme_files(game));
    return files;
}

Error no_such_theme(std::string_view game, std::string_view name) {
    return {"bad_theme", msg("there is no theme {name}; the themes are {themes}, and your own go in {folder}",
                             {{"name", in_quotes(name)},
                              {"themes", ids_of(all_theme_files(game))},
                              {"folder", own_themes_folder().string()}})};
}

}  // namespace

fs::path own_themes_folder() {
    return user_data_folder() / "themes";
}

ThemeFiles built_in_theme_files(std::string_view game) {
    return theme_files_in(resource_path(fmt::format("data/{}/themes", game)));
}

ThemeFiles own_theme_files(std::string_view game) {
    ThemeFiles files = theme_files_in(own_themes_folder());
    for (const auto& [id, built_in] : built_in_theme_files(game)) {
        if (const auto own = files.extract(id)) files.emplace(own_prefix + id, own.mapped());
    }
    return files;
}

fs::path theme_file(std::string_view game, const std::string& id) {
    const ThemeFiles files = all_theme_files(game);
    if (!files.contains(id)) throw no_such_theme(game, id);
    return files.at(id);
}

std::optional<std::string> find_theme(const ThemeFiles& files, std::string_view name) {
    for (const std::string& exact : {std::string(name), own_prefix + std::string(name)}) {
        if (files.contains(exact)) return exact;
    }
    const std::string key = name_key(name);
    std::vector<std::string> alike;
    for (const auto& [id, file] : files) {
        if (file.filename() == name) return id;
        if (name_key(id) == key || name_key(file.stem().string()) == key ||
            name_key(file.filename().string()) == key)
            alike.push_back(id);
    }
    if (alike.size() > 1) {
        std::vector<Message> ids(alike.size());
        std::ranges::transform(alike, ids.begin(), verbatim);
        throw Error("bad_theme", msg("the theme {name} could be {themes}",
                                     {{"name", in_quotes(name)}, {"themes", alternatives(ids)}}));
    }
    return alike.empty() ? std::nullopt : std::optional(alike.front());
}

std::string choose_theme(std::string_view game, std::string_view typed) {
    std::string_view name = trimmed(typed);
    if (folded(name).starts_with(built_in_prefix)) {
        name.remove_prefix(built_in_prefix.size());
    } else if (const auto own = find_theme(own_theme_files(game), name)) {
        return *own;
    }
    if (const auto built_in = find_theme(built_in_theme_files(game), name)) return *built_in;
    throw no_such_theme(game, typed);
}

Message ids_of(const ThemeFiles& files) {
    std::vector<std::string_view> ids;
    for (const auto& [id, file] : files) ids.emplace_back(id);
    return listed_names(ids);
}

}  // namespace parlor
