#include "match/named_files.hpp"

#include <algorithm>
#include <set>

#include "core/files.hpp"
#include "core/spelling.hpp"

namespace parlor {

NamedFiles json_files_in(const std::filesystem::path& folder) {
    std::set<std::filesystem::path, std::greater<>> found;
    for (const std::filesystem::path& file : contents_of(folder)) {
        if (folded(file.extension().string()) == ".json" && !file.filename().string().starts_with('.'))
            found.insert(file);
    }
    NamedFiles files;
    // Of "a.json" and "a.JSON", the first is "a" and the second goes by its whole name.
    for (const std::filesystem::path& file : found) {
        if (!files.emplace(file.stem().string(), file).second) files.emplace(file.filename().string(), file);
    }
    return files;
}

std::vector<std::string> ids_named(const NamedFiles& files, std::string_view name) {
    for (const std::string& exact : {std::string(name), own_prefix + std::string(name)}) {
        if (files.contains(exact)) return {exact};
    }
    const std::string key = name_key(name);
    std::vector<std::string> alike;
    for (const auto& [id, file] : files) {
        if (file.filename() == name) return {id};
        if (name_key(id) == key || name_key(file.stem().string()) == key ||
            name_key(file.filename().string()) == key)
            alike.push_back(id);
    }
    return alike;
}

Message ids_of(const NamedFiles& files) {
    std::vector<std::string_view> ids;
    for (const auto& [id, file] : files) ids.emplace_back(id);
    return listed_names(ids);
}

Message one_of_ids(const std::vector<std::string>& ids) {
    std::vector<Message> choices(ids.size());
    std::ranges::transform(ids, choices.begin(), verbatim);
    return alternatives(choices);
}

}  // namespace parlor
