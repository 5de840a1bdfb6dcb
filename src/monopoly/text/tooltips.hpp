// What the panels' controls say when a person points at them. The rules give their own reasons for illegal
// moves.
#pragma once

#include "monopoly/feed/automatic_bid.hpp"
#include "parlor/core/message.hpp"
#include "parlor/monopoly/board.hpp"

/// What a control does.
namespace parlor::monopoly::tooltip {

inline constexpr Phrase pass = phrase("If you pass, you cannot bid again in this auction.");
inline constexpr Phrase manage =
    phrase("Build, sell and mortgage. You can also click your deeds on the board.");
inline constexpr Phrase ask_for_terms = phrase("Pick what you want, and the bot names its terms.");

constexpr Phrase decline(const Options& options) {
    if (!options.auctions) return phrase("It stays with the Bank.");
    return options.first_lap_buying
               ? phrase("Everyone may bid for it, including you.")
               : phrase("Everyone who has finished the first lap may bid for it, including you.");
}

inline Message bid_up_to(Money limit) {
    return msg("This outbids the others for you, {step} at a time, up to {limit}. Then it passes.",
               {{"step", dollars(automatic_bid_step)}, {"limit", dollars(limit)}});
}

}  // namespace parlor::monopoly::tooltip

/// Why a control is disabled.
namespace parlor::monopoly::disabled {

inline constexpr Phrase paused = phrase("The game is paused.");
inline constexpr Phrase not_your_move = phrase("It is another player's move.");
inline constexpr Phrase move_in_progress = phrase("Wait for the move to finish.");
inline constexpr Phrase no_deeds = phrase("You own no deeds.");
inline constexpr Phrase group_is_built = phrase("A street cannot be traded while its group has buildings.");
inline constexpr Phrase already_their_terms = phrase("These are already their terms.");
inline constexpr Phrase terms_unchanged = phrase("Change the terms first.");
inline constexpr Phrase nothing_to_clear = phrase("There is nothing to clear.");
inline constexpr Phrase all_the_cash = phrase("That is all the cash there is.");
inline constexpr Phrase bot_is_thinking = phrase("The bot is thinking.");

}  // namespace parlor::monopoly::disabled
