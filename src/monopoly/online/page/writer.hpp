// The parts of what a page is sent. src/web/games/monopoly/shapes.ts describes them.
#pragma once

#include "monopoly/session/codec.hpp"
#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

struct PageWriter {
    const GameInfo& game;
    const Codec& codec;
    const Catalog& language;

    std::string operator()(const Message& message) const { return message.in(language); }
};

// board.cpp
Json board_for_page(const PageWriter& say);
Json card_for_page(const PageWriter& say, const event::CardDrawn& drawn);

// standing.cpp: what everyone at the table is shown.
Json standing_for_page(const PageWriter& say, const TableView& state);

// prompt.cpp: these add to the panels.
void add_question_for_page(Json& panels, const PageWriter& say, const TableView& state, Seat seat);
void add_commentary_for_page(Json& panels, const PageWriter& say, const TableView& state);

// trade.cpp
/// Each side's heading, value and notes, the maker's first.
Json sides_for_page(const PageWriter& say, const TableView& state, const Offer& offer);
/// What the pending seat needs to put an offer or a counter together.
Json drafting_for_page(const PageWriter& say, const TableView& state, Seat seat);
/// The terms of this offer or counter by `seat`, unless it is neither or names no rival.
std::optional<Offer> offer_in(const TableView& state, Seat seat, const Action& action);

}  // namespace parlor::monopoly
