#include "app/player_names.hpp"

#include <array>

#include "parlor/core/seat.hpp"

namespace parlor::app {

std::vector<SeatSetup> with_default_names(const ui::Kit& kit, std::vector<SeatSetup> seats) {
    // Translators: These first names suggest the colours orange, sky blue, green, pink, yellow and red.
    const std::array<Message, max_seats> names{msg_in("player", "Amber"), msg_in("player", "Skye"),
                                               msg_in("player", "Fern"),  msg_in("player", "Rosa"),
                                               msg_in("player", "Sunny"), msg_in("player", "Ruby")};
    for (std::size_t at = 0; at < seats.size(); ++at) seats[at].name = ui::say(kit, names.at(at));
    return seats;
}

}  // namespace parlor::app
