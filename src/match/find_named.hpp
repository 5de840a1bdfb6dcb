#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/spelling.hpp"
#include "parlor/core/error.hpp"

namespace parlor {

/// The item with this name, however it is spelt (see `name_key`). If there is none, it throws an Error with
/// the message that `unknown` makes from the arguments {name} and {choices}.
template <class Items, class NameOf>
const auto& find_named(const Items& items, NameOf name_of_item, std::string_view name,
                       Message (*unknown)(const Arguments&)) {
    const std::string key = name_key(name);
    std::vector<Message> choices;
    for (const auto& item : items) {
        if (name_key(std::invoke(name_of_item, item)) == key) return item;
        choices.push_back(verbatim(std::invoke(name_of_item, item)));
    }
    throw Error("unknown_name", unknown({{"name", in_quotes(name)}, {"choices", listed(choices)}}));
}

}  // namespace parlor
