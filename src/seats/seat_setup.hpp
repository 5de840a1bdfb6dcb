#pragma once

#include <array>
#include <map>
#include <string>

#include "seats/controller.hpp"

namespace parlor {

inline constexpr std::array<std::string_view, 6> color_names{"orange", "sky",    "green",
                                                             "pink",   "yellow", "red"};
inline constexpr std::array<std::string_view, 8> token_names{"lighthouse", "sailboat", "teapot", "owl",
                                                             "whale",      "anchor",   "bell",   "acorn"};
inline constexpr std::size_t longest_name_bytes = 64;

/// By id, those of the table's switches that people have touched. None is a rule of the game.
using Switches = std::map<std::string, bool, std::less<>>;

struct SeatSetup {
    std::string name;
    Controller controller;
    int color = 0;  ///< An index into color_names.
    int token = 0;  ///< An index into token_names.
    Switches switches;

    bool operator==(const SeatSetup&) const = default;
};

}  // namespace parlor
