// What data files, saved games and the protocol call the values of an enum, in the enum's order.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace parlor {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

template <class Enum, std::size_t Count>
constexpr std::string_view name_in(const Names<Count>& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

}  // namespace parlor
