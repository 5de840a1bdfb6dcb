#include "parlor/core/play.hpp"

#include <array>

namespace parlor {
namespace {

constexpr std::array<std::string_view, 6> level_names{"human", "easy",   "medium",
                                                      "hard",  "random", "baseline"};

}  // namespace

std::string_view name_of(Level level) {
    return level_names.at(static_cast<std::size_t>(level));
}

std::optional<Level> level_named(std::string_view name) {
    for (std::size_t at = 0; at < level_names.size(); ++at) {
        if (level_names[at] == name) return static_cast<Level>(at);
    }
    return std::nullopt;
}

}  // namespace parlor
