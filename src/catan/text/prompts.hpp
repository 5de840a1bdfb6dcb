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
    Cards hand;
};

PromptText prompt_for_person(const GameInfo& game, const PublicState& state, Seat seat,
                             const OpenChoices& choices);
/// For a player who is not at this screen.
Message status_of_other_player(const GameInfo& game, const PublicState& state);

// These are for people who share a screen.
PromptText prompt_to_take_the_screen(Seat seat);
Message how_to_show_hand(Seat seat);
Message how_to_show_hand_by_key(Seat seat);
Message how_to_peek(const GameInfo& game, Seat seat);

namespace notice {
inline constexpr Phrase look_away = phrase("Everyone else, look away.");
inline constexpr Phrase peek = phrase("Peek: hold a portrait.");
inline constexpr Phrase face_down =
    phrase("Hands are face down. To peek, hold your portrait, or Ctrl and your seat's number.");
inline constexpr Phrase unpaid_answer = phrase("If you cannot pay, your answer is given as a plain no.");
}  // namespace notice

/// The panels' own refusals. Those of a move come from the rules.
namespace refusals {
inline constexpr Phrase paused = phrase("The game is paused.");
inline constexpr Phrase game_over = phrase("The game is over.");
inline constexpr Phrase hand_is_down = phrase("Take the screen and show your hand first.");
inline constexpr Phrase move_in_progress = phrase("Wait for the move to finish.");
inline constexpr Phrase not_your_move = phrase("It is another player's move.");
inline constexpr Phrase piece_to_place = phrase("Place your piece first.");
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
