// What each event sounds like, where it happens, and what money it moves.
#pragma once

#include <optional>

#include "monopoly/feed/timing.hpp"
#include "monopoly/table/moment.hpp"

namespace parlor::monopoly {

struct Cue {
    std::string_view name;  ///< It is empty for dice and hops, whose animations make their sounds.
    Square square = no_square;
};
Cue cue_for(const GameInfo& game, const Event& event, const TableView& after);

struct Transfer {
    Seat from;  ///< Seat::none is the Bank.
    Seat to;
    Money amount;
};
std::optional<Transfer> transfer_in(const Event& event);

/// How far the moment's money has flown, from 0 to 1. It is 1 if there is no moment, or no payment in it.
float payment_progress(const Moment* moment);

}  // namespace parlor::monopoly
