// How the players and the Bank stand.
#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// The next person at this screen who will be asked to bid, or Seat::none.
Seat next_local_bidder(const GameInfo& game, const TableView& state, const task::Auction& auction);
Message standing_in_auction(const GameInfo& game, const TableView& state, const task::Auction& auction,
                            Seat seat);

/// A bid, an answer or a debt can fall to someone whose turn it is not.
Seat acting_seat(const GameInfo& game, const TableView& shown);

/// What it takes to win: the goal, or once time has been called the leader's net worth. Otherwise it is 0.
Money winning_worth(const Rules& rules, const TableView& state);
Message worth_of(const GameInfo& game, const TableView& state, Seat seat);
Message who_leads(const GameInfo& game, const TableView& state);
Message bank_stock(const GameInfo& game, const TableView& state);

}  // namespace parlor::monopoly
