// The reasons for trades and debts.
#pragma once

#include <array>

#include "monopoly/bots/reasons/slots.hpp"

namespace parlor::monopoly::bots {

inline constexpr std::array trading_reasons{
    // Trades.
    Reason{"completes_both_groups", phrase("This completes a group for both sides."),
           [](const Figures& figures) {
               return figured("Both gain a group: rents up to {rent}, against {amount}.", figures,
                              {slot::rent, slot::amount});
           }},
    Reason{"pays_for_group", phrase("The price makes up for giving a rival a full group."),
           [](const Figures& figures) {
               return figured("Getting {got} for {given} makes up for the rival's group.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"good_price_for_deeds", phrase("That is a good price to pay."),
           [](const Figures& figures) {
               return figured("At face value, this gets {got} for {given}.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"pays_over_face", phrase("The deeds are worth more than their face value."),
           [](const Figures& figures) {
               return figured("This pays {given} for a face value of {got}.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"good_price_for_card", phrase("That is a good price for a jail card."),
           [](const Figures& figures) {
               return figured("At {price}, a jail card costs less than the {amount} fine.", figures,
                              {slot::price, slot::amount});
           }},
    Reason{"cash_beats_card", phrase("The cash is more useful than the jail card."),
           [](const Figures& figures) {
               return figured("This turns a jail card into {amount}.", figures, {slot::amount});
           }},
    Reason{"cash_beats_deeds", phrase("The cash is more useful than the property."),
           [](const Figures& figures) {
               return figured("This brings in {got} for a face value of {given}.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"card_beats_fine", phrase("A jail card costs less than the fine."),
           [](const Figures& figures) {
               return figured("At {price}, a jail card costs less than the {amount} fine.", figures,
                              {slot::price, slot::amount});
           }},
    Reason{"card_suits_prisoner", phrase("The card is worth more to someone in jail."),
           [](const Figures& figures) {
               return figured("At {price}, the card saves its buyer a fine of {amount}.", figures,
                              {slot::price, slot::amount});
           }},
    Reason{"game_has_stalled", phrase("The game has stalled, so even a small gain will do."),
           [](const Figures& figures) {
               return figured("No deed has moved in {rounds}, so a small gain will do.", figures,
                              {slot::rounds});
           }},
    Reason{"rollouts_favor_trade", phrase("This trade should pay off in the long run."),
           [](const Figures& figures) {
               return figured("Getting {got} for {given} at face value should pay off.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"meets_own_terms", phrase("These terms are as good as the ones just proposed.")},
    Reason{"fair_terms", phrase("The terms are fair enough.")},
    Reason{"rollouts_oppose_trade", phrase("Those terms would hurt in the long run."),
           [](const Figures& figures) {
               return figured("Getting {got} for {given} at face value would not pay off.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"breaks_up_group", phrase("That is too little for breaking up a full group."),
           [](const Figures& figures) {
               return figured("A value of {got} is too little for breaking up a group.", figures,
                              {slot::got});
           }},
    Reason{"rival_group_is_better", phrase("The other side would gain more from its new group."),
           [](const Figures& figures) {
               return figured("The rival's group has rents up to {rent}, against {amount}.", figures,
                              {slot::rent, slot::amount});
           }},
    Reason{"hands_over_group", phrase("That is too little for completing a rival's group."),
           [](const Figures& figures) {
               return figured("{got} is too little for a group with rents up to {rent}.", figures,
                              {slot::got, slot::rent});
           }},
    Reason{"group_is_worth_more", phrase("The group is worth more than that to the other side."),
           [](const Figures& figures) {
               return figured("That completes a rival's group with rents up to {rent}.", figures,
                              {slot::rent});
           }},
    Reason{"mortgaged_deeds", phrase("Mortgaged deeds are not worth that much."),
           [](const Figures& figures) {
               return figured("Lifting those mortgages would cost another {amount}.", figures,
                              {slot::amount});
           }},
    Reason{"below_face_value", phrase("That offer is below face value."),
           [](const Figures& figures) {
               return figured("That offers {got} for a face value of {given}.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"poor_exchange", phrase("That would be a poor swap."),
           [](const Figures& figures) {
               return figured("At face value, that gets only {got} for {given}.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"needs_cash_for_rents", phrase("That would leave too little cash for the rents ahead."),
           [](const Figures& figures) {
               return figured("That would leave only {cash} for the rents ahead.", figures, {slot::cash});
           }},
    Reason{"price_too_high", phrase("The asking price is too high."),
           [](const Figures& figures) {
               return figured("That asks {given} for a face value of {got}.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"gives_more_than_gets", phrase("That trade gives away more than it brings in."),
           [](const Figures& figures) {
               return figured("{got} is not enough for a face value of {given}.", figures,
                              {slot::got, slot::given});
           }},
    Reason{"would_save_rival", phrase("That trade could save the last rival from bankruptcy.")},
    Reason{"refusal_wins", phrase("Saying no bankrupts the last rival and wins the game.")},
    Reason{"refusal_bankrupts", phrase("Saying no would lead to a debt too big to pay.")},
    Reason{"creditor_gets_all", phrase("If the debtor goes bankrupt, the creditor gets it all.")},

    // Debts.
    Reason{"least_harmful_raise", phrase("This is the least painful way to raise the money."),
           [](const Figures& figures) {
               return figured("The debt needs {cash} more, and this raises {amount}.", figures,
                              {slot::cash, slot::amount});
           }},
    Reason{"raises_for_debt", phrase("This raises cash to pay the debt."),
           [](const Figures& figures) {
               return figured("The debt needs {cash} more, and this raises {amount}.", figures,
                              {slot::cash, slot::amount});
           }},
    Reason{"cannot_pay", phrase("There is no way to raise the money."),
           [](const Figures& figures) {
               return figured("The debt is {amount}, and only {cash} can be raised.", figures,
                              {slot::amount, slot::cash});
           }},
    Reason{"gives_up", phrase("This gives up the game.")},
    Reason{"sale_covers_debt", phrase("This sale would cover the debt."),
           [](const Figures& figures) {
               return figured("This sale would cover the debt of {amount}.", figures, {slot::amount});
           }},
    Reason{"prepares_sale", phrase("This clears the way for a sale that covers the debt.")},
    Reason{"best_terms_left", phrase("Nobody else will cover the debt on better terms.")},
    Reason{"covers_debt_fairly", phrase("This covers the debt at a fair price."),
           [](const Figures& figures) {
               return figured("This covers the debt of {amount} at a fair price.", figures, {slot::amount});
           }},
    Reason{"just_covers_debt", phrase("This is just enough to cover the debt."),
           [](const Figures& figures) {
               return figured("This is just enough to cover the debt of {amount}.", figures, {slot::amount});
           }},
    Reason{"may_find_better_terms", phrase("Another player may offer better terms.")},
    Reason{"has_better_terms", phrase("Another player has offered better terms.")},
    Reason{"only_way_to_pay", phrase("This is the only way to pay the debt."),
           [](const Figures& figures) {
               return figured("This is the only way to pay the debt of {amount}.", figures, {slot::amount});
           }},
    Reason{"would_hand_over_win", phrase("That trade would hand the other side the win.")},
};

}  // namespace parlor::monopoly::bots
