// The names, texts, colours and pictures of an edition. No rule depends on any of it.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly {

struct Theme {
    /// The ornament of the cards, the bills and the board.
    enum class Motif : std::uint8_t { waves, snow };
    /// The town that stands in the middle of the board.
    enum class Miniatures : std::uint8_t { none, harbor, winter };
    /// The bytes of the theme's own PNG files, by name.
    using Pictures = std::map<std::string, std::string>;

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
        std::array<std::string, cards_per_deck> texts;     ///< In the order of Board::cards.
        std::array<std::string, cards_per_deck> pictures;  ///< For each text a picture's name, or empty.
    };

    std::string title;
    std::string centre_art;
    Miniatures miniatures = Miniatures::none;  ///< None wherever they would hide a player's centre picture.
    Motif motif = Motif::waves;
    std::uint32_t paper = 0;
    std::uint32_t ink = 0;
    std::uint32_t field = 0;  ///< The middle of the board, and its rim.
    std::uint32_t accent = 0;
    std::array<Place, square_count> squares;
    std::array<Group, group_count> groups;
    std::array<Cards, 2> decks;
    Pictures pictures;

    const std::string& name(Square square) const { return squares.at(square).name; }
    const Group& group(const SquareInfo& deed) const { return groups.at(deed.group); }
    const Cards& deck(Deck which) const { return decks.at(static_cast<std::size_t>(which)); }
};

/// Whether a picture is a file beside its theme, and not one of the game's in assets/art.
constexpr bool is_own_picture(std::string_view name) {
    return name.ends_with(".png") || name.ends_with(".PNG");
}

}  // namespace parlor::monopoly
