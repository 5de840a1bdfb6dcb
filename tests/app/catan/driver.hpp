#pragma once

#include "app/driver.hpp"
#include "catan/classic.hpp"
#include "catan/rules/edition.hpp"
#include "catan/table/layout.hpp"
#include "parlor/catan/game.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {

struct Driver : app::DriverOf<Game, Edition> {
    using DriverOf::DriverOf;

    const Grid& grid() const { return match().rules().grid(); }
    const Cards& cards(int seat) const { return state().hands[seat_at(seat)].cards; }

    /// Shows the hand of the person who is asked, with the button or with their own key.
    void show_hand() {
        if (has_mouse()) {
            click("curtain");
        } else {
            press_with(ui::Key::control, ui::digit_key(index(session().pending().seat) + 1));
        }
        settle();
    }

    /// Whether the screen has this picture of the island's art in it, such as "card_ore".
    bool shows_picture(const std::string& name) {
        const render::TextureId picture = assets.picture("art/island/" + name, render::Texture::Use::overlay);
        return std::ranges::count(frame(0).overlay.batches, picture, &render::Overlay::Batch::texture) > 0;
    }

    /// Whether a hand with a Scarecrow in it lies face up.
    bool hand_is_up() { return find("hand.knight") != nullptr; }

    glm::vec2 pixel_of(auto place) {
        return shell.camera().pixel_of(scene::above(layout::centre(grid(), place), layout::land_height));
    }
};

/// On the beginners' island, so that a position need not give one.
inline constexpr app::Deals deals{"catan", "beginner_island=true"};

/// Three players with a building each on the fields numbered 8. `more` is further members of the position.
inline std::string around_the_eight(std::string_view more) {
    return R"({"buildings": {"1,0,N": {"owner": 0, "kind": "settlement"},
                             "1,1,N": {"owner": 1, "kind": "city"},
                             "0,1,N": {"owner": 2, "kind": "settlement"}},
               "roads": {"1,0,NW": 0, "1,1,NE": 1, "0,1,NW": 2}, )" +
           std::string(more) + "}";
}

/// A roll that yields nothing to those three.
inline constexpr std::string_view idle_roll = R"(["roll", {"dice": [1, 1]}])";

}  // namespace parlor::catan
