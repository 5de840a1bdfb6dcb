#include "parlor/core/play.hpp"

#include "core/level_names.hpp"

namespace parlor {

std::string_view name_of(Level level) {
    return name_in(level_names, level);
}

std::optional<Level> level_named(std::string_view name) {
    for (std::size_t at = 0; at < level_names.size(); ++at) {
        if (level_names[at] == name) return static_cast<Level>(at);
    }
    return std::nullopt;
}

}  // namespace parlor
