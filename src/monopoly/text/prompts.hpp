// What the panels say to the person who must decide.
#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// The deeds with which the pending seat may now do this: build, sell a building, mortgage or unmortgage.
SquareSet deeds_open_to(const Rules& rules, const TableView& state, Verb verb);

/// The button that builds on a deed, sells from it, mortgages it or lifts its mortgage, with the sum.
Message property_label(const Rules& rules, const TableView& state, Verb verb, Square deed, bool roomy);

// Each of these is for the pending seat, which must be at the prompt that the function is named for.
// A routine turn needs no words, so the first two may be empty.
Message roll_prompt(const GameInfo& game, const TableView& state);
Message end_turn_prompt(const GameInfo& game, const TableView& state);
Message move_prompt(const TableView& state);
Message buy_prompt(const GameInfo& game, const TableView& state, Square deed);
Message debt_prompt(const GameInfo& game, const Payment& debt);
Message lift_prompt(const task::Lift& lift);

/// How near the debtor is to being able to pay.
Message debt_outlook(const Rules& rules, const TableView& state, const Payment& debt);

/// What a bot says as it rejects a person's offer or counters it. It is empty for any other event.
Message answer_of_bot(const Event& event, Reason reason);

/// What a bot says when it has been asked "What would it take?".
Message terms_reply(const TermsAnswer& answer);

/// Why the pending seat cannot have its cash raised to `wanted`, or empty if it can.
Message raising_refusal(const Rules& rules, const TableView& state, Money wanted);

/// The pending seat's cash, beside the debt or the price that it is raising cash for. It is empty if there
/// is neither.
Message raising_goal(const Rules& rules, const TableView& state);

struct Confirmation {
    Message title;
    Message text;
    Message yes;
};
/// `verb` must be `resign` or `declare_bankruptcy`.
Confirmation confirmation_of(const GameInfo& game, Seat seat, Verb verb);

}  // namespace parlor::monopoly
