// What the panels say to the person who must decide.
#pragma once

#include <optional>

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// A street on which the seat could build now.
std::optional<Square> buildable_street(const Rules& rules, const TableView& state, Seat seat);

// Each of these is for the pending seat, which must be at the prompt that the function is named for.
Message roll_prompt(const GameInfo& game, const TableView& state);
Message end_turn_prompt(const GameInfo& game, const TableView& state);
Message buy_prompt(const GameInfo& game, const TableView& state, Square deed);
Message debt_prompt(const GameInfo& game, const Payment& debt);
Message lift_prompt(const task::Lift& lift);

/// How near the debtor is to being able to pay.
Message debt_outlook(const Rules& rules, const TableView& state, const Payment& debt);

/// What `offer.from` gives, and what follows for them.
Message side_of_offer(const GameInfo& game, const TableView& state, const Offer& offer);

/// What a bot says when it has been asked "What would it take?". `bot` is its name.
Message terms_reply(const TermsAnswer& answer, const Message& bot);

/// Why the pending seat cannot have its cash raised to `wanted`, or empty if it can.
Message raising_refusal(const Rules& rules, const TableView& state, Money wanted);

/// The pending seat's cash, beside the debt or the price that it is raising cash for.
Message cash_status(const Rules& rules, const TableView& state);

struct Confirmation {
    Message title;
    Message text;
    Message yes;
};
/// `verb` must be `resign` or `declare_bankruptcy`.
Confirmation confirmation_of(const GameInfo& game, Seat seat, Verb verb);

inline constexpr Phrase card_prompt = phrase("Read your card, then continue.");
inline constexpr Phrase board_picking_prompt =
    phrase("The deeds in the offer are highlighted. Click any deed to add it or take it out.");

}  // namespace parlor::monopoly
