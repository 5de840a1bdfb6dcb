#include "app/keys.hpp"

#include <array>

namespace parlor::app {

std::span<const KeyHelp> key_list() {
    static constexpr auto keys = std::to_array<KeyHelp>({
        {"Space", "Rolls, ends the turn, puts a card away or skips an animation. It never buys or accepts."},
        {"Enter",
         "Presses what has the white ring, or with no ring the gold button. On a field, typing is enough."},
        {"Tab, Shift+Tab", "Move the ring to the next control, or to the one before."},
        {"Arrows", "Move the ring across the panels or the board, and move a slider."},
        {"B", "Moves the ring to the board, to choose a place or to read about one."},
        {"Esc", "Backs out, leaves the board, closes a panel, or opens the menu."},
        {"Y, N",
         "Yes and no: buys or declines, accepts or rejects, and answers a question. N passes in an auction."},
        {"T", "Opens a trade, or counters an offer."},
        {"M", "Manages your properties."},
        {"1 to 4",
         "On the island: a road, a settlement, a city or a card. In an auction: the four quick bids."},
        {"Ctrl+1 to 4",
         "On the island, with several people: shows that seat's hand when it is called, or else peeks while "
         "held."},
        {"1 to 6", "With real dice: what each die shows."},
        {"H", "Shows what the Hard bot would do in your place, and why."},
        {"Z", "Takes back your last action."},
        {"P", "Pauses."},
        {"Page Up, Page Down", "Scroll a list or the log. On its bar, so do Up, Down, Home and End."},
        {"W, A, S, D", "Orbit the table, or with Shift pan across it."},
        {"+, −", "Zoom."},
        {"V", "Resets the view, or looks from above."},
        {"In a replay",
         "Space plays and pauses. Left and Right go by a move, Z and X by a turn, and Home and End to either "
         "end."},
        {"In a review", "Left and Right change the page, or move along a chart that has the ring."},
        {"F1", "Opens the help."},
        {"F11", "Fills the screen, or goes back to a window."},
    });
    return keys;
}

}  // namespace parlor::app
