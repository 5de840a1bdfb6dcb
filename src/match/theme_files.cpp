#include "match/theme_files.hpp"

#include <fmt/core.h>

#include <vector>

#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "parlor/core/error.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

// No file's name has a slash, so this cannot be the start of a theme's id.
constexpr std::string_view built_in_prefix = "built-in/";

NamedFiles all_theme_files(std::string_view game) {
    NamedFiles files = built_in_theme_files(game);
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

NamedFiles built_in_theme_files(std::string_view game) {
    return json_files_in(resource_path(fmt::format("data/{}/themes", game)));
}

NamedFiles own_theme_files(std::string_view game) {
    NamedFiles files = json_files_in(own_themes_folder());
    for (const auto& [id, built_in] : built_in_theme_files(game)) {
        if (const auto own = files.extract(id)) files.emplace(own_prefix + id, own.mapped());
    }
    return files;
}

fs::path theme_file(std::string_view game, const std::string& id) {
    const NamedFiles files = all_theme_files(game);
    if (!files.contains(id)) throw no_such_theme(game, id);
    return files.at(id);
}

std::optional<std::string> find_theme(const NamedFiles& files, std::string_view name) {
    const std::vector<std::string> alike = ids_named(files, name);
    if (alike.size() > 1) {
        throw Error("bad_theme", msg("the theme {name} could be {themes}",
                                     {{"name", in_quotes(name)}, {"themes", one_of_ids(alike)}}));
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

}  // namespace parlor
