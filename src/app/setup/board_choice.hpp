#pragma once

#include "app/screen.hpp"
#include "match/named_files.hpp"

namespace parlor::app {

/// The panels over and under the setup screen's board, which choose its theme or its map, and shuffle it.
class BoardChoice {
public:
    BoardChoice(Context& context, const GameKind& kind, Setup& setup);

    /// `fault` is why the game cannot start, which is all that is known of a map that is not listed.
    Next run(ui::Rect column, const Message& fault);
    /// What the panels leave of the column for the board.
    ui::Rect room_in(ui::Rect column) const;

    /// Why the theme or the map cannot be played, or not by these seats; empty if it can.
    Message refusal() const;
    /// Why a server could not use the theme or the map; empty if it could.
    Message refusal_of_server() const;
    /// The setup as near as the board allows: without a broken theme, and with as many seats as the map
    /// suits.
    Setup showable() const;

private:
    void run_themes(ui::Rect column);
    void run_maps(ui::Rect column, const Message& fault);
    Next run_shuffle(ui::Rect column);
    /// An index into `themes_`, or its size if the setup names none of them.
    std::size_t chosen_theme() const;
    /// The same for `maps_`.
    std::size_t chosen_map() const;
    Message map_refusal() const;

    Context& context_;
    const GameKind& kind_;
    Setup& setup_;
    std::vector<ThemeChoice> themes_;
    std::vector<MapChoice> maps_;
    NamedFiles built_in_themes_;
    float top_height_ = 0;  ///< Of the upper panel, which grows with its text.
};

}  // namespace parlor::app
