#include "monopoly/session/themes.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <mutex>

#include "core/borrow.hpp"
#include "core/files.hpp"
#include "core/parse.hpp"
#include "core/system.hpp"
#include "monopoly/session/pictures.hpp"

namespace parlor::monopoly {
namespace {

namespace fs = std::filesystem;

constexpr const char* default_id = "lantern-quay";
constexpr std::uintmax_t most_kibibytes = 256;

fs::path shipped_folder() {
    return resource_path("data/monopoly/themes");
}

/// By id. Hidden files, such as those that editors and archives leave, are not themes.
std::map<std::string, fs::path> theme_files(const fs::path& folder) {
    std::map<std::string, fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& file = entry->path();
        const std::string id = file.stem().string();
        if ((file.extension() == ".json" || file.extension() == ".JSON") && !id.starts_with('.'))
            files[id] = file;
    }
    return files;
}

/// Objects change member by member, and so do lists, given an object whose keys are places in them.
void apply_changes(Json& base, const Field& changes) {
    if (!changes.json().is_object() || !base.is_structured()) {
        base = changes.json();
        return;
    }
    for (const auto& [key, change] : changes.members()) {
        std::size_t at = 0;
        if (base.is_array() && !parse_within<std::size_t>(key, 0, base.size() - 1, at))
            change.fail(fmt::format("expected a place in the list, from 0 to {}", base.size() - 1));
        apply_changes(base.is_array() ? base[at] : base[key], change);
    }
}

Json with_base_filled_in(const Field& theme) {
    Json whole = theme.json();
    if (const std::optional<Field> base = theme.find("based_on")) {
        const auto shipped = theme_files(shipped_folder());
        std::vector<std::string_view> ids;
        ids.reserve(shipped.size());
        for (const auto& [id, file] : shipped) ids.emplace_back(id);
        read_json_file(shipped.at(std::string(ids.at(base->choice(ids)))),
                       [&](const Field& file) { whole = file.json(); });
        apply_changes(whole, theme);
    }
    whole.erase("based_on");
    return whole;
}

ThemedEdition read_theme_file(const fs::path& file) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) > most_kibibytes << 10U && !unreadable)
        throw Error("file",
                    fmt::format("{}: a theme's file may take {} KiB at most", file.string(), most_kibibytes));
    auto data = std::make_shared<Json>(standard_edition_json());
    Theme::Pictures pictures;
    read_json_file(file, [&](const Field& document) {
        const Field theme((*data)["theme"] = with_base_filled_in(document));
        read_theme(theme);
        pictures = pictures_from_folder(theme, file.parent_path());
    });
    if (!pictures.empty()) (*data)["pictures"] = pictures_to_json(pictures);
    auto edition = std::make_shared<Edition>(read_edition(Field(*data)));
    edition->theme.pictures = std::move(pictures);
    return {data, edition};
}

/// A simulation starts games on many threads, and the setup screen starts one for every change.
class Shelf {
public:
    ThemedEdition find(const std::string& id) {
        const std::scoped_lock lock(mutex_);
        if (const auto known = read_.find(id); known != read_.end()) return known->second;
        try {
            return read_[id] = read_theme_file(file_of(id));
        } catch (const Error&) {
            if (!from_saves_.contains(id)) throw;
            return from_saves_.at(id);
        }
    }

    void keep_from_save(const std::string& id, const ThemedEdition& saved) {
        const std::scoped_lock lock(mutex_);
        from_saves_[id] = saved;
    }

    /// If the file is now damaged, a rematch still gets the theme as it was.
    ThemedEdition reread(const std::string& id, const fs::path& file) {
        const std::scoped_lock lock(mutex_);
        return read_[id] = read_theme_file(file);
    }

private:
    static fs::path file_of(const std::string& id) {
        auto files = theme_files(shipped_folder());
        files.merge(theme_files(own_themes_folder()));
        if (const auto found = files.find(id); found != files.end()) return found->second;
        std::vector<std::string> ids;
        ids.reserve(files.size());
        for (const auto& [known, file] : files) ids.push_back(known);
        throw Error("bad_theme",
                    fmt::format("there is no theme \"{}\"; the themes are {}, and your own go in {}", id,
                                fmt::join(ids, ", "), own_themes_folder().string()));
    }

    std::mutex mutex_;
    std::map<std::string, ThemedEdition> read_;
    std::map<std::string, ThemedEdition> from_saves_;
};

Shelf& shelf() {
    static Shelf only;
    return only;
}

ThemeChoice examine(const std::string& id, const fs::path& file) {
    try {
        return {id, shelf().reread(id, file).edition->theme.title};
    } catch (const Error& error) {
        return {id, id, error.what()};
    }
}

}  // namespace

fs::path own_themes_folder() {
    return user_data_folder() / "themes";
}

std::vector<ThemeChoice> list_themes() {
    std::vector<ThemeChoice> all{{default_id, standard_edition().theme.title}};
    const auto shipped = theme_files(shipped_folder());
    for (const auto& [id, file] : shipped) {
        if (id != default_id) all.push_back(examine(id, file));
    }
    for (const auto& [id, file] : theme_files(own_themes_folder())) {
        all.push_back(
            shipped.contains(id)
                ? ThemeChoice{file.filename().string(), file.filename().string(),
                              file.string() +
                                  ": a theme that comes with the game has this name; rename the file"}
                : examine(id, file));
    }
    return all;
}

ThemedEdition edition_with_theme(const std::string& id) {
    if (id.empty() || id == default_id) return {borrow(standard_edition_json()), borrow(standard_edition())};
    return shelf().find(id);
}

ThemedEdition saved_edition(const Field& data, const std::string& id) {
    auto edition = std::make_shared<Edition>(read_edition(data));
    edition->theme.pictures = pictures_from_data(data);
    ThemedEdition saved{std::make_shared<Json>(data.json()), edition};
    if (!id.empty()) shelf().keep_from_save(id, saved);
    return saved;
}

}  // namespace parlor::monopoly
