#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <string_view>

#include "core/spelling.hpp"
#include "parlor/core/error.hpp"

namespace parlor {

/// The item with this name, however it is spelt (see `same_name`), or an Error that lists the names there
/// are. `noun` says what the items are.
template <class Items, class NameOf>
const auto& find_named(const Items& items, NameOf name_of_item, std::string_view name,
                       std::string_view noun) {
    std::string known;
    for (const auto& item : items) {
        if (same_name(std::invoke(name_of_item, item), name)) return item;
        known += fmt::format("{}{}", known.empty() ? "" : ", ", std::invoke(name_of_item, item));
    }
    throw Error("unknown_name",
                fmt::format("unknown {} \"{}\"; choose from {}", noun, name.substr(0, 60), known));
}

}  // namespace parlor
