// The names, texts, colours and pictures of an edition. No rule depends on any of it.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly {

struct Theme {
    struct Place {
        std::string name;
        std::string art;  ///< A picture's name, or empty.
    };
    struct Group {
        std::string name;
        std::uint32_t color = 0;  ///< 0xRRGGBB.
    };
    struct Cards {
        std::string name;
        std::uint32_t color = 0;
        std::string art;
        std::array<std::string, cards_per_deck> texts;  ///< In the order of Board::cards.
    };

    std::string title;
    std::string centre_art;
    std::uint32_t paper = 0;
    std::uint32_t ink = 0;
    std::uint32_t field = 0;  ///< The middle of the board, and its rim.
    std::uint32_t accent = 0;
    std::array<Place, square_count> squares;
    std::array<Group, group_count> groups;
    std::array<Cards, 2> decks;

    const std::string& name(Square square) const { return squares.at(square).name; }
    const Group& group(const SquareInfo& deed) const { return groups.at(deed.group); }
    const Cards& deck(Deck which) const { return decks.at(static_cast<std::size_t>(which)); }
};

}  // namespace parlor::monopoly
