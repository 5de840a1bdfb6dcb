#include "catan/session/maps.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <mutex>

#include "catan/rules/maps/map_faults.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "core/borrow.hpp"
#include "core/files.hpp"
#include "core/json_text.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "match/named_files.hpp"

namespace parlor::catan {
namespace {

namespace fs = std::filesystem;

constexpr const char* classic_map = "classic";
constexpr const char* large_map = "large";
constexpr std::uintmax_t most_map_kibibytes = 256;

NamedFiles built_in_map_files() {
    return json_files_in(resource_path("data/catan/maps"));
}

NamedFiles own_map_files() {
    NamedFiles files;
    for (const auto& [name, file] : json_files_in(own_maps_folder())) files.emplace(own_prefix + name, file);
    return files;
}

std::optional<fs::path> find_map_file(std::string_view id) {
    for (const NamedFiles& files : {built_in_map_files(), own_map_files()}) {
        const std::vector<std::string> ids = ids_named(files, trimmed(id));
        if (ids.size() == 1) return files.at(ids.front());
        if (ids.size() > 1)
            throw Error("bad_map", msg("the map {name} could be {maps}",
                                       {{"name", in_quotes(id)}, {"maps", one_of_ids(ids)}}));
    }
    return std::nullopt;
}

Error no_such_map(std::string_view id) {
    NamedFiles files = built_in_map_files();
    files.merge(own_map_files());
    files.emplace(automatic_map, fs::path());
    return {"bad_map",
            msg("there is no map {name}; the maps are {maps}, and your own go in {folder}",
                {{"name", in_quotes(id)}, {"maps", ids_of(files)}, {"folder", own_maps_folder().string()}})};
}

Map read_map_file(const fs::path& file) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) > most_map_kibibytes << 10U && !unreadable)
        fail_to_read(file, msg("a map's file may take {size} KiB at most", {{"size", most_map_kibibytes}}));
    Map map;
    read_json_file(file, [&](const Field& document) { map = read_map(document); });
    // Nineteen characters and an ellipsis always fit in a title.
    if (map.title.empty()) map.title = truncated(file.stem().string(), longest_map_title_bytes / 4 - 1);
    return map;
}

/// What changes when a file does.
using FileStamp = std::pair<fs::file_time_type, std::uintmax_t>;

FileStamp stamp_of(const fs::path& file) {
    std::error_code gone;
    return {fs::last_write_time(file, gone), fs::file_size(file, gone)};
}

/// It has a lock because a simulation starts games on many threads.
class MapCache {
public:
    std::shared_ptr<const Edition> find(std::string_view id) {
        const std::scoped_lock lock(mutex_);
        if (const auto known = read_.find(id);
            known != read_.end() && known->second.stamp == stamp_of(known->second.file))
            return known->second.edition;
        const std::optional<fs::path> file = find_map_file(id);
        if (!file) throw no_such_map(id);
        Entry entry{*file, stamp_of(*file)};
        const Map map = read_map_file(*file);
        naming_file(*file, [&] { entry.edition = std::make_shared<Edition>(edition_with(map)); });
        read_[std::string(id)] = entry;
        return entry.edition;
    }

    /// Two quick writes can leave a file with the same stamp.
    void forget_files() {
        const std::scoped_lock lock(mutex_);
        read_.clear();
    }

private:
    struct Entry {
        fs::path file;
        FileStamp stamp;
        std::shared_ptr<const Edition> edition;
    };

    std::mutex mutex_;
    std::map<std::string, Entry, std::less<>> read_;
};

MapCache& map_cache() {
    static MapCache cache;
    return cache;
}

MapChoice read_map_choice(const std::string& id, const fs::path& file) {
    const bool own = id.starts_with(own_prefix);
    try {
        const Map map = read_map_file(file);
        const auto words = own ? verbatim : from_data;
        const std::optional<MapFault> fault = find_map_fault(map);
        return {id,
                words(map.title),
                words(map.blurb),
                map.fewest_seats,
                map.most_seats,
                own,
                fault ? fault->cause : Message()};
    } catch (const Error& error) {
        return {.id = id,
                .title = verbatim(truncated(file.stem().string(), longest_map_title_bytes)),
                .own = own,
                .problem = error.message()};
    }
}

/// The title's words in lower case, joined by hyphens. Of ASCII it keeps only letters and digits.
std::string file_stem_for(std::string_view title) {
    std::string stem;
    for (const char letter : folded(title)) {
        const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                          static_cast<unsigned char>(letter) >= 0x80;
        if (kept) stem += letter;
        if (!kept && letter != '\'' && !stem.empty() && !stem.ends_with('-')) stem += '-';
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "map" : stem;
}

/// A name that no other map of the player's could be taken for.
std::string unused_stem(const NamedFiles& own, std::string_view title) {
    const std::string wanted = file_stem_for(title);
    std::string stem = wanted;
    for (int count = 2; !ids_named(own, stem).empty(); ++count) stem = fmt::format("{}-{}", wanted, count);
    return stem;
}

bool is_automatic(std::string_view id) {
    return id == automatic_map || same_name(id, automatic_map);
}

}  // namespace

fs::path own_maps_folder() {
    return user_data_folder() / "maps";
}

std::vector<MapChoice> list_maps() {
    std::vector<MapChoice> choices{{std::string(automatic_map), msg("The usual island"),
                                    msg("The classic island, or the large one for five or six players.")}};
    for (const NamedFiles& files : {built_in_map_files(), own_map_files()}) {
        for (const auto& [id, file] : files) choices.push_back(read_map_choice(id, file));
    }
    std::ranges::stable_partition(choices, [](const MapChoice& choice) {
        return choice.id == automatic_map || choice.id == classic_map || choice.id == large_map;
    });
    return choices;
}

Map load_map(std::string_view id) {
    const std::optional<fs::path> file = find_map_file(is_automatic(id) ? classic_map : id);
    if (!file) throw no_such_map(id);
    return read_map_file(*file);
}

std::shared_ptr<const Edition> edition_with_map(std::string_view id, int seats, int points_to_win) {
    auto edition = is_automatic(id) ? borrow(standard_edition(seats)) : map_cache().find(id);
    if (const std::optional<MapFault> fault = find_game_fault(edition->blueprint, seats, points_to_win))
        throw Error("bad_map", msg("{map}: {cause}", {{"map", from_data(edition->blueprint.map().title)},
                                                      {"cause", fault->cause}}));
    return edition;
}

std::string save_own_map(const Map& map, std::string_view id_to_replace) {
    const std::string text = map_text(map);
    read_map(Field(parse_json(text)));
    make_folder(own_maps_folder());
    // Another window might choose the same new name.
    const FolderLock lock(own_maps_folder(), FolderLock::IfTaken::wait);
    NamedFiles own = own_map_files();
    std::string id(id_to_replace);
    if (!own.contains(id)) {
        const std::string stem = unused_stem(own, map.title);
        id = own_prefix + stem;
        own[id] = own_maps_folder() / (stem + ".json");
    }
    write_file(own.at(id), text);
    map_cache().forget_files();
    return id;
}

void delete_own_map(std::string_view id) {
    const NamedFiles own = own_map_files();
    const auto found = own.find(std::string(id));
    if (found == own.end())
        throw Error("bad_map", msg("you have no map {name} of your own", {{"name", in_quotes(id)}}));
    std::error_code error;
    fs::remove(found->second, error);
    if (error)
        throw Error("file", msg("cannot delete {file}: {cause}",
                                {{"file", found->second.string()}, {"cause", error.message()}}));
    map_cache().forget_files();
}

}  // namespace parlor::catan
