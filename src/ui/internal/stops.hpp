// The places where the keyboard's focus can rest, and the ways from one to another.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "ui/rect.hpp"

namespace parlor::ui {

struct Stop {
    enum class Kind : std::uint8_t {
        control,
        field,
        note,    ///< Only explains itself, as a disabled button does. Tab passes it by.
        target,  ///< A place to choose on the board.
        sight,   ///< A place to look at on the board.
    };

    std::string id;
    Kind kind = Kind::control;
    Rect rect;
    Rect visible;
    std::string list;  ///< The id of the scrolling list that it is in, if any.

    bool on_board() const { return kind == Kind::target || kind == Kind::sight; }
};

// Each returns null if there is no such stop.

/// Tab goes in the order of drawing, and then round again. The whole board counts once.
const Stop* next_stop(std::span<const Stop> stops, const Stop& from, bool backward);
/// An arrow never leads onto the board or off it.
const Stop* stop_toward(std::span<const Stop> stops, const Stop& from, glm::vec2 direction);
const Stop* nearest_stop(std::span<const Stop> stops, glm::vec2 point, bool on_board);

}  // namespace parlor::ui
