// The parts of what a page is sent. src/web/games/catan/types.ts has their shapes.
#pragma once

#include <string>

#include "catan/session/codec.hpp"
#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// The verbs of the purchases, in the order in which every list has them.
inline constexpr std::array purchase_verbs{Verb::build_road, Verb::build_settlement, Verb::build_city,
                                           Verb::buy_development};

/// Puts a game's texts and actions into the page's terms.
struct PageWriter {
    const GameInfo& game;
    const Codec& codec;
    const Catalog& language;

    /// An empty message is an empty text.
    std::string operator()(const Message& text) const { return text.in(language); }
    std::string operator()(const Verdict& refusal) const {
        return refusal ? Message(refusal->message).in(language) : std::string();
    }
};

// board.cpp and labels.cpp
Json board_json(const PageWriter& write);
Json labels_json(const PageWriter& write);

// seats.cpp
Json seats_json(const PageWriter& write, const TableView& view);

// question.cpp
/// The heading of the action card, and its controls if `asked` is a seat.
Json prompt_json(const PageWriter& write, const TableView& view, Seat asked);
/// The offer on the table, or null.
Json offer_json(const PageWriter& write, const TableView& view);

// notes.cpp
Json notes_json(const PageWriter& write, const View& view, const Action& action);

}  // namespace parlor::catan
