// The reasons for offers and answers, and those that only the mover may read.
#pragma once

#include <array>

#include "catan/bots/reasons/slots.hpp"

namespace parlor::catan::bots {

inline constexpr std::array trading_reasons{
    Reason{"trade_gains_cards", phrase("This trade brings in more cards than it costs."),
           [](const Figures& figures) {
               return figured("This gets {cards} for {number}.", figures, {slot::cards, slot::count});
           }},
    Reason{"trade_bank_is_out", phrase("The bank has run out of that resource."),
           [](const Figures& figures) {
               return figured("The bank has no {resource} left.", figures, {slot::resource});
           }},
    Reason{"trade_for_missing", phrase("That resource is missing from the harvest."),
           [](const Figures& figures) {
               return figured("The harvest has no {resource}, and the bank would want {cards} for it.",
                              figures, {slot::resource, slot::pile});
           }},
    Reason{"trade_for_blocked", phrase("The Magpie is blocking that resource."),
           [](const Figures& figures) {
               return figured("The Magpie is blocking {number} of the harvest's {pips} of {resource}.",
                              figures, {slot::count, slot::pips, slot::resource});
           }},
    Reason{"trade_for_all_blocked", phrase("The Magpie is blocking the harvest's only hex of that resource."),
           [](const Figures& figures) {
               return figured("The Magpie is blocking the harvest's only {resource}.", figures,
                              {slot::resource});
           }},
    Reason{"trade_for_scarce", phrase("This swaps a plentiful resource for a scarce one."),
           [](const Figures& figures) {
               return figured("The harvest has {pips} of {resource}, against {number} of {other_resource}.",
                              figures, {slot::pips, slot::resource, slot::count, slot::other_resource});
           }},
    Reason{"trade_beats_bank", phrase("This costs fewer cards than the bank would want."),
           [](const Figures& figures) {
               return figured("The bank would want {cards} for {other_cards}.", figures,
                              {slot::pile, slot::other_pile});
           }},
    Reason{"trade_with_last", phrase("That rival is in last place."),
           [](const Figures& figures) {
               return figured("That rival is in last place, with {points}.", figures, {slot::points});
           }},
    Reason{"trade_swaps", phrase("This swaps some cards for others."),
           [](const Figures& figures) {
               return figured("This gives {cards} for {number}.", figures, {slot::cards, slot::count});
           }},
    Reason{"counter_for_more", phrase("One more card would make it a fair trade."),
           [](const Figures& figures) {
               return figured("With 1 {resource} more, it would be a fair trade.", figures, {slot::resource});
           }},
    Reason{"confirms_weakest", phrase("Of those who agree, that rival has the fewest points."),
           [](const Figures& figures) {
               return figured("Of those who agree, that rival is furthest behind, with {points}.", figures,
                              {slot::points});
           }},
    Reason{"quote_stands", phrase("The price that was just named still stands.")},

    Reason{"uneven_for_leader", phrase("That gives the leader more cards than it brings in."),
           [](const Figures& figures) {
               return figured("That gives {cards} for {number} to the leader, who has {points}.", figures,
                              {slot::cards, slot::count, slot::points});
           }},
    Reason{"uneven_trade", phrase("That gives more cards than it brings in."),
           [](const Figures& figures) {
               return figured("That gives {cards} for only {number}.", figures, {slot::cards, slot::count});
           }},
    Reason{"rival_near_win", phrase("That rival is too close to winning."),
           [](const Figures& figures) {
               return figured("That rival shows {points}, and is too close to winning.", figures,
                              {slot::points});
           }},
    Reason{"rival_could_win", phrase("Those cards could win the game for that rival.")},
    Reason{"helps_leader", phrase("That trade would help the leader."),
           [](const Figures& figures) {
               return figured("That would help the leader, who has {points}.", figures, {slot::points});
           }},
    Reason{"keeps_missing", phrase("That resource is missing from the harvest, so it is hard to replace."),
           [](const Figures& figures) {
               return figured("The harvest has no {resource}, so it is hard to come by.", figures,
                              {slot::resource});
           }},
    Reason{"keeps_scarce", phrase("That swaps a scarce resource for a plentiful one."),
           [](const Figures& figures) {
               return figured("That gives {resource}, on only {pips}, for {other_resource}, on {number}.",
                              figures, {slot::resource, slot::pips, slot::other_resource, slot::count});
           }},
    Reason{"has_plenty", phrase("The harvest is already rich in that resource."),
           [](const Figures& figures) {
               return figured("The harvest already has {pips} of {resource}.", figures,
                              {slot::pips, slot::resource});
           }},
    Reason{"fills_rivals_gap", phrase("That would hand a rival a resource that their harvest lacks."),
           [](const Figures& figures) {
               return figured("That would hand over {resource}, which that rival's harvest lacks.", figures,
                              {slot::resource});
           }},
    Reason{"rival_is_ahead", phrase("That trade would help a rival who is ahead."),
           [](const Figures& figures) {
               return figured("That would help a rival who is ahead, by {points} to {number}.", figures,
                              {slot::points, slot::count});
           }},
    Reason{"even_swap", phrase("That gains no card, and no new resource."),
           [](const Figures& figures) {
               return figured("That gains no card, and the harvest has {pips} of {resource} already.",
                              figures, {slot::pips, slot::resource});
           }},
    Reason{"unwanted_trade", phrase("That trade is not a good fit right now.")},
    Reason{"nobody_agreed", phrase("Nobody agreed to the offer.")},
    Reason{"every_answer_uneven", phrase("Every answer asks for more cards than it gives.")},
    Reason{"no_good_answer", phrase("None of the answers is good enough.")},

    // These tell of the mover's hand, so only `explain_privately` gives them.
    Reason{"own_completes", phrase("This completes the cards for a purchase."),
           [](const Figures& figures) {
               return figured("This completes the cards for {purchase}.", figures, {slot::goods});
           }},
    Reason{"own_nears", phrase("This brings a purchase nearer."),
           [](const Figures& figures) {
               return figured("This leaves the hand only {missing} short of {purchase}.", figures,
                              {slot::missing, slot::goods});
           }},
    Reason{"own_keeps_enough", phrase("This keeps the cards for a purchase."),
           [](const Figures& figures) {
               return figured("This keeps the cards for {purchase}.", figures, {slot::goods});
           }},
    Reason{"own_keeps", phrase("This keeps the cards that are nearest to a purchase."),
           [](const Figures& figures) {
               return figured("This keeps {cards}, {missing} short of {purchase}.", figures,
                              {slot::pile, slot::missing, slot::goods});
           }},
    Reason{"own_cannot_pay", phrase("The hand lacks the cards for that trade."),
           [](const Figures& figures) {
               return figured("The hand lacks {cards} for that trade.", figures, {slot::pile});
           }},
    Reason{"own_breaks_up", phrase("That would break up the cards for a purchase."),
           [](const Figures& figures) {
               return figured("That would break up the cards for {purchase}.", figures, {slot::goods});
           }},
    Reason{"own_sets_back", phrase("That would put a purchase further off."),
           [](const Figures& figures) {
               return figured("That gives up {resource} that {purchase} needs.", figures,
                              {slot::resource, slot::goods});
           }},
};

}  // namespace parlor::catan::bots
