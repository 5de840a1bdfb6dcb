#pragma once

#include "app/driver.hpp"
#include "catan/rules/edition.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan {

struct Driver : app::DriverOf<Game, Edition> {
    using DriverOf::DriverOf;

    const Cards& cards(int seat) const { return state().hands[seat_at(seat)].cards; }

    /// Shows the hand of the person who is asked, in the way that the dock says to.
    void show_hand() {
        if (has_mouse()) {
            click("curtain");
        } else {
            press_with(ui::Key::control, ui::digit_key(index(session().pending().seat) + 1));
        }
        settle();
    }

    /// Whether the dock shows anyone's cards.
    bool hand_is_up() { return shows("No Fortune cards") || find("hand.knight") != nullptr; }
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
