// What the table says about the thing under the pointer.
#pragma once

#include "catan/text/game_info.hpp"

namespace parlor::catan::tooltip {

// These are for the holdings of the seats and the bank.
Message hand_size(const GameInfo& game, const Player& player);
Message progress_to_award(const GameInfo& game, const Player& player, Award award);
Message deck(const GameInfo& game, int cards_left);

// These are for the hand, and for what it can buy.
Message card_to_discard(int held, Resource resource);
Message card_to_trade(int held, Resource resource);
Message development_card(const GameInfo& game, Development card);
Message use_of_purchase(Verb verb);
/// `verb` builds a piece or buys a card, and `key` is the digit that chooses it.
Message purchase(Verb verb, const Cards& cost, int key);
Message trade_button(const PublicState& state);
Message trade_rate(int rate, Resource give);
Message rival_to_ask(const GameInfo& game, Seat rival, bool left_out);
Message any_card();
Message handshake(const GameInfo& game, Seat rival);

// These are for the island.
Message hex(const Tile& tile);
Message blocked_hex(const Theme& theme);
Message hex(const GameInfo& game, const PublicState& state, Hex place);
Message robber_must_move(const GameInfo& game);
Message harbor(const Harbor& place);
Message robber_target(const GameInfo& game, const PublicState& state, Seat mover, Hex target);
/// "Ore on 6".
Message yield_of_tile(const Tile& tile);
Message rate_of_harbor(const Harbor& place);
Message cards_in_36_rolls(int cards);

}  // namespace parlor::catan::tooltip
