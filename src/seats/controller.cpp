#include "seats/controller.hpp"

namespace parlor {

std::string_view name_of(Controller controller) {
    return controller.is_bot() ? name_of(controller.level()) : "human";
}

std::optional<Controller> controller_named(std::string_view name) {
    if (name == name_of(human)) return human;
    return level_named(name);
}

std::vector<std::string_view> controller_names() {
    std::vector<std::string_view> names{name_of(human)};
    for (const Level level : all_levels) names.push_back(name_of(level));
    return names;
}

}  // namespace parlor
