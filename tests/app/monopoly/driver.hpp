#pragma once

#include "app/driver.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/rules/edition.hpp"
#include "parlor/monopoly/game.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {

struct Driver : app::DriverOf<Game, Edition> {
    using DriverOf::DriverOf;

    const Player& player(int seat) const { return state().players[seat_at(seat)]; }
    glm::vec2 pixel_of(Square square) const {
        return shell.camera().pixel_of(scene::above(layout::centre(square)));
    }
    void click_square(Square square) { click_pixel(pixel_of(square)); }
};

inline constexpr app::Deals deals{"monopoly"};

inline constexpr std::string_view declines_square_6 = R"(["roll", {"dice": [2, 4]}, "decline"])";

}  // namespace parlor::monopoly
