#include "app/keys.hpp"

#include <array>

namespace parlor::app {

std::span<const KeyHelp> key_list() {
    static constexpr auto keys = std::to_array<KeyHelp>({
        {phrase("Space"),
         phrase("Rolls, ends the turn, puts a card away or skips an animation. It never buys or accepts.")},
        {phrase("Enter"), phrase("Presses what has the white ring, or with no ring the gold button. On a "
                                 "field, typing is enough.")},
        {phrase("Tab, Shift+Tab"), phrase("Move the ring to the next control, or to the one before.")},
        {phrase("Arrows"), phrase("Move the ring across the panels or the board, and move a slider.")},
        {phrase("B"), phrase("Moves the ring to the board, to choose a place or to read about one.")},
        {phrase("Esc"), phrase("Backs out, leaves the board, closes a panel, or opens the menu.")},
        {phrase("Y, N"),
         phrase("Yes and no: buys or declines, bids or passes, accepts or rejects, and answers a question.")},
        {phrase("T"), phrase("Opens a trade, or counters an offer.")},
        {phrase("M"), phrase("Manages your properties.")},
        {phrase("1 to 4"), phrase("On the island: a road, a settlement, a city or a card.")},
        {phrase("Ctrl+1 to 6"), phrase("On the island, with several people: shows that seat's hand while "
                                       "held. On its own move, a tap leaves the hand up.")},
        {phrase("1 to 6"), phrase("With real dice: what each die shows.")},
        {phrase("H"), phrase("Shows the Expert bot's best three moves in your place, and why.")},
        {phrase("Z"), phrase("Takes back your last action.")},
        {phrase("L"), phrase("Opens or closes the log.")},
        {phrase("C"), phrase("At an online table: writes in the chat.")},
        {phrase("P"), phrase("Pauses.")},
        {phrase("Page Up, Page Down"),
         phrase("Scroll a list or the log. On its bar, so do Up, Down, Home and End.")},
        {phrase("W, A, S, D"), phrase("Orbit the table, or with Shift pan across it.")},
        {phrase("+, −"), phrase("Zoom.")},
        {phrase("V"), phrase("Resets the view, or looks from above.")},
        {phrase("In a replay"),
         phrase("Space plays and pauses. Left and Right go by a move, Z and X by a "
                "turn, N and P to the next mistake or the one before, and Home and End to either end.")},
        {phrase("In a review"), phrase("Left and Right change the page, or move along a chart that has the "
                                       "ring. T tries a mistake again.")},
        {phrase("In the map editor"),
         phrase(
             "B and the arrows choose a place, and Enter paints it. Z undoes, Y redoes and Ctrl+S saves.")},
        {phrase("F1"), phrase("Opens the help.")},
        {phrase("F11"), phrase("Fills the screen, or goes back to a window.")},
    });
    return keys;
}

}  // namespace parlor::app
