// What the panels tell people to do, and why a control cannot be used.
#pragma once

#include <optional>

#include "catan/text/game_info.hpp"

namespace parlor::catan {

struct PromptText {
    Message status;  ///< It goes under the player's name.
    Message instruction;
};

/// What the person who is prompted can do just now.
struct OpenChoices {
    bool can_move = false;  ///< The game is not paused, and waits for them.
    bool can_buy = false;
    bool can_play_a_card = false;
    std::optional<Verb> building;  ///< The piece for which they are choosing a place.
    std::optional<Cards> hand;     ///< Empty while it is face down.
};

PromptText prompt_for_person(const GameInfo& game, const PublicState& state, Seat seat,
                             const OpenChoices& choices);
/// For a player who is not at this screen.
Message status_of_other_player(const GameInfo& game, const PublicState& state);

/// What a trade would let the seat buy, or keep it from buying. The terms are from its side.
struct Outlook {
    Message text;
    bool pays_for_more = false;
};
Outlook outlook_of_trade(const GameInfo& game, const PublicState& state, Seat seat, const Cards& hand,
                         const Terms& terms);

// These are for people who share a screen.
Message how_to_show_hand(const GameInfo& game, Seat seat);
Message how_to_show_hand_by_key(Seat seat);
Message how_to_peek(Seat seat);

namespace notice {
inline constexpr Phrase unpaid_answer = phrase("If you cannot pay, your answer is given as a plain no.");
inline constexpr Phrase discard = phrase("A 7 costs you half of your hand.");
inline constexpr Phrase last_card_discards =
    phrase("The last card that you pick discards them all, and hides your hand.");
}  // namespace notice

/// The panels' own refusals. Those of a move come from the rules.
namespace refusals {
inline constexpr Phrase paused = phrase("The game is paused.");
inline constexpr Phrase game_over = phrase("The game is over.");
inline constexpr Phrase all_are_looking = phrase("A hint would tell of your hand, and everyone is looking.");
inline constexpr Phrase hand_is_down = phrase("A hint would tell of your hand, so show your hand first.");
inline constexpr Phrase stray_click =
    phrase("Move the pointer off this button first, so that no stray click shows a hand.");
inline constexpr Phrase too_few_cards = phrase("You hold too few cards for that.");
inline constexpr Phrase cards_not_held = phrase("You do not hold those cards.");
inline constexpr Phrase bank_needs_names = phrase("The bank needs every card named.");
inline constexpr Phrase one_open_card = phrase("An offer can leave only one card open.");
inline constexpr Phrase open_card_to_name = phrase("Offer this, so that your rivals can name the open card.");
inline constexpr Phrase no_taker_yet = phrase("Nobody has agreed yet.");
inline constexpr Phrase several_takers = phrase("Choose whom to trade with.");
inline constexpr Phrase move_in_progress = phrase("Wait for the move to finish.");
inline constexpr Phrase not_your_move = phrase("It is another player's move.");
inline constexpr Phrase no_more_in_hand = phrase("You have no more of that.");
inline constexpr Phrase no_more_in_bank = phrase("The bank has no more of that.");
inline constexpr Phrase no_more_in_game = phrase("The game has no more of that.");
inline constexpr Phrase enough_picked = phrase("That is enough. Put one back to choose another.");
inline constexpr Phrase no_resource_named = phrase("Name a resource.");
inline constexpr Phrase nobody_asked = phrase("Choose whom to ask.");
inline constexpr Phrase terms_missing = phrase("Pick what you give and what you get.");
inline constexpr Phrase bank_lacks_cards = phrase("The bank does not hold those cards.");
inline constexpr Phrase too_few_for_rate = phrase("You have too few.");

Message not_a_multiple(int rate, Resource give);
Message buys_another_number(int cards);
}  // namespace refusals

}  // namespace parlor::catan
