#include "parlor/core/play.hpp"

namespace parlor {

std::string_view name_of(Level level) {
    switch (level) {
        case Level::easy: return "easy";
        case Level::medium: return "medium";
        case Level::hard: return "hard";
        case Level::expert: return "expert";
        case Level::random: return "random";
        case Level::baseline: return "baseline";
    }
    return {};
}

std::optional<Level> level_named(std::string_view name) {
    for (const Level level : all_levels) {
        if (name_of(level) == name) return level;
    }
    return std::nullopt;
}

}  // namespace parlor
