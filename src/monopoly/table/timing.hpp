// How long each event takes on the table, what it sounds like, where it happens, and what money it moves.
#pragma once

#include <optional>

#include "monopoly/table/moment.hpp"

namespace parlor::monopoly {

inline constexpr float card_flight_seconds = 0.45F;
inline constexpr float card_return_seconds = 0.25F;
inline constexpr float building_seconds = 0.25F;

/// `throw_seconds` is the length of the throw that the tray holds.
/// A token gathers itself before a bonus move, so that its two moves are not taken for one.
constexpr float wait_before(const event::Moved& move) {
    return move.by == event::Moved::By::bonus ? 0.3F : 0;
}

scene::Timing timing_for(const GameInfo& game, const Event& event, float throw_seconds);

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
