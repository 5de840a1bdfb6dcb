// The data that a game is played with: board, cards and theme. A saved game holds its own copy.
#pragma once

#include <string>

#include "core/json.hpp"
#include "monopoly/rules/theme.hpp"

namespace parlor::monopoly {

struct Edition {
    Board board;
    Theme theme;
    std::size_t fingerprint = 0;  ///< A hash of the data, so that equal editions share painted pictures.
};

/// The files in data/monopoly, checked, as one document with "board", "cards" and "theme".
const Json& standard_edition_json();
const Edition& standard_edition();

/// Both leave Theme::pictures empty.
Edition read_edition(const Field& document);
Theme read_theme(const Field& document);

/// What the protocol and saved games call a card, such as "gain_50".
std::string card_id(const Card& card);

}  // namespace parlor::monopoly
