// The reasons for buying, bidding and moving.
#pragma once

#include <array>

#include "monopoly/bots/reasons/slots.hpp"

namespace parlor::monopoly::bots {

inline constexpr std::array buying_reasons{
    // Buying and bidding.
    Reason{"completes_group", phrase("This completes a group."),
           [](const Figures& figures) {
               return figured("This completes a group with rents up to {rent}.", figures, {slot::rent});
           }},
    Reason{"blocks_group", phrase("This stops a rival from completing the group."),
           [](const Figures& figures) {
               return figured("This blocks a rival's group with rents up to {rent}.", figures, {slot::rent});
           }},
    Reason{"completes_or_blocks", phrase("This completes a group or blocks a rival's.")},
    Reason{"adds_to_group", phrase("This is another step toward a full group."),
           [](const Figures& figures) {
               return figured("This makes {number} of the group's {deeds}.", figures,
                              {slot::count, slot::deeds});
           }},
    Reason{"useful_deed", phrase("The deed will earn rent and can be traded later."),
           [](const Figures& figures) {
               return figured("This earns {rent} a visit, and leaves {cash} in cash.", figures,
                              {slot::rent, slot::cash});
           }},
    Reason{"useful_utility", phrase("The utility earns a multiple of the roll."),
           [](const Figures& figures) {
               return figured("This earns {number} times the roll, and leaves {cash} in cash.", figures,
                              {slot::count, slot::cash});
           }},
    Reason{"cash_to_spare", phrase("There is cash to spare for this deed.")},
    Reason{"price_too_dear", phrase("Buying would leave too little cash."),
           [](const Figures& figures) {
               return figured("Buying would leave only {cash} in cash.", figures, {slot::cash});
           }},
    Reason{"cash_short", phrase("There is not enough cash."),
           [](const Figures& figures) {
               return figured("That takes {amount}, and there is only {cash} in cash.", figures,
                              {slot::amount, slot::cash});
           }},
    Reason{"cheaper_at_auction", phrase("The deed should go for less at auction."),
           [](const Figures& figures) {
               return figured("No rival can bid over {amount} for a deed that lists at {price}.", figures,
                              {slot::amount, slot::price});
           }},
    Reason{"tries_auction", phrase("The deed may go for less at auction."),
           [](const Figures& figures) {
               return figured("An auction may bring the deed for less than {price}.", figures, {slot::price});
           }},
    Reason{"saves_price", phrase("This saves the price of the deed."),
           [](const Figures& figures) {
               return figured("This saves the price of {price}.", figures, {slot::price});
           }},
    Reason{"risks_bankruptcy", phrase("That could mean bankruptcy on the next roll."),
           [](const Figures& figures) {
               return figured("That would leave {cash}, with a rent of {rent} a roll away.", figures,
                              {slot::cash, slot::rent});
           }},
    Reason{"raises_for_deed", phrase("This raises cash for the deed on sale."),
           [](const Figures& figures) {
               return figured("This raises {amount} toward a deed that lists at {price}.", figures,
                              {slot::amount, slot::price});
           }},
    Reason{"worth_the_bid", phrase("The deed is worth this much."),
           [](const Figures& figures) {
               return figured("The deed lists at {price}, and is worth this much.", figures, {slot::price});
           }},
    Reason{"bid_under_price", phrase("This bid is under the deed's price."),
           [](const Figures& figures) {
               return figured("This bid is {amount} under the deed's price of {price}.", figures,
                              {slot::amount, slot::price});
           }},
    Reason{"unbeatable_bid", phrase("Nobody left can beat this bid."),
           [](const Figures& figures) {
               return figured("No rival still bidding can raise more than {amount}.", figures,
                              {slot::amount});
           }},
    Reason{"mortgage_repays_bid", phrase("Mortgaging the deed would pay for this bid."),
           [](const Figures& figures) {
               return figured("Mortgaging the deed would bring back {amount}.", figures, {slot::amount});
           }},
    Reason{"rollouts_favor_bid", phrase("The deed should pay off in the long run."),
           [](const Figures& figures) {
               return figured("The deed lists at {price}, and should pay off in the long run.", figures,
                              {slot::price});
           }},
    Reason{"not_worth_more", phrase("The deed is not worth a higher bid."),
           [](const Figures& figures) {
               return figured("The deed lists at {price}, and is not worth over {amount}.", figures,
                              {slot::price, slot::amount});
           }},
    Reason{"bid_too_dear", phrase("A higher bid would leave too little cash."),
           [](const Figures& figures) {
               return figured("A higher bid would leave less than {cash} in cash.", figures, {slot::cash});
           }},
    Reason{"bid_risks_bankruptcy", phrase("A higher bid would risk bankruptcy."),
           [](const Figures& figures) {
               return figured("A higher bid is risky, with a rent of {rent} a roll away.", figures,
                              {slot::rent});
           }},
    Reason{"rollouts_oppose_bid", phrase("A higher bid is unlikely to pay off."),
           [](const Figures& figures) {
               return figured("A bid over {amount} is unlikely to pay off.", figures, {slot::amount});
           }},
    Reason{"passing_wins", phrase("That bid will bankrupt the last rival.")},

    // The choice after a bus or triples.
    Reason{"could_complete_group", phrase("The deed there would complete a group."),
           [](const Figures& figures) {
               return figured("That deed would complete a group with rents up to {rent}.", figures,
                              {slot::rent});
           }},
    Reason{"could_block_group", phrase("The deed there would block a rival's group."),
           [](const Figures& figures) {
               return figured("That deed would block a group with rents up to {rent}.", figures,
                              {slot::rent});
           }},
    Reason{"deed_for_sale", phrase("The deed there is for sale."),
           [](const Figures& figures) {
               return figured("The deed there is for sale at {price}.", figures, {slot::price});
           }},
    Reason{"wins_pot", phrase("Landing there wins the pot."),
           [](const Figures& figures) {
               return figured("Landing there wins the pot of {amount}.", figures, {slot::amount});
           }},
    Reason{"collects_wages", phrase("Going that far brings in the wages."),
           [](const Figures& figures) {
               return figured("Going that far brings in wages of {amount}.", figures, {slot::amount});
           }},
    Reason{"nothing_to_pay", phrase("There is no rent or tax to pay there."),
           [](const Figures& figures) {
               return figured("Nothing is due there, and another square costs {rent}.", figures,
                              {slot::rent});
           }},
    Reason{"avoids_dearer_square", phrase("This avoids a square that costs more."),
           [](const Figures& figures) {
               return figured("That square costs {amount}, and another costs {rent}.", figures,
                              {slot::amount, slot::rent});
           }},
    Reason{"best_place_to_be", phrase("That is the best place to roll from next.")},
};

}  // namespace parlor::monopoly::bots
