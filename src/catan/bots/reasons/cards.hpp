// The reasons for Fortune cards, discards and the robber.
#pragma once

#include <array>

#include "catan/bots/reasons/slots.hpp"

namespace parlor::catan::bots {

inline constexpr std::array card_reasons{
    Reason{"buys_card_for_army", phrase("A Fortune card could help to win the Field Watch."),
           [](const Figures& figures) {
               return figured("The Field Watch is only {scarecrows} away.", figures, {slot::knights});
           }},
    Reason{"buys_card_for_harvest", phrase("The harvest suits Fortune cards."),
           [](const Figures& figures) {
               return figured("The harvest suits Fortune cards: {number} of its {pips} pay for them.",
                              figures, {slot::count, slot::pips});
           }},
    Reason{"buys_card_without_site", phrase("There is no corner to settle without another road.")},
    Reason{"buys_card_for_point", phrase("A Fortune card could be a point, and the Magpie cannot steal it.")},
    Reason{"takes_largest_army", phrase("This takes the Field Watch."),
           [](const Figures& figures) {
               return figured("This takes the Field Watch, with {scarecrows}.", figures, {slot::knights});
           }},
    Reason{"defends_largest_army", phrase("This helps to keep the Field Watch."),
           [](const Figures& figures) {
               return figured("This keeps the Field Watch, with {scarecrows} to a rival's {number}.", figures,
                              {slot::knights, slot::count});
           }},
    Reason{"chases_largest_army", phrase("This robs a rival and counts toward the Field Watch."),
           [](const Figures& figures) {
               return figured("This robs a rival, and makes {number} of {scarecrows} for the Field Watch.",
                              figures, {slot::count, slot::knights});
           }},
    Reason{"counts_toward_army", phrase("This counts toward the Field Watch."),
           [](const Figures& figures) {
               return figured("This makes {number} of {scarecrows} for the Field Watch.", figures,
                              {slot::count, slot::knights});
           }},
    Reason{"frees_hex", phrase("The Magpie is blocking a valuable hex."),
           [](const Figures& figures) {
               return figured("The Magpie is blocking {pips} of {resource}.", figures,
                              {slot::pips, slot::resource});
           }},
    Reason{"best_monopoly", phrase("That resource should bring in the most useful cards."),
           [](const Figures& figures) {
               return figured("This takes {cards} from the rivals.", figures, {slot::pile});
           }},
    Reason{"free_cards", phrase("These cards come free from the bank."),
           [](const Figures& figures) {
               return figured("The bank would want at least {cards} for these.", figures, {slot::cards});
           }},
    Reason{"free_roads", phrase("This builds roads without spending a card.")},

    Reason{"pays_for_city", phrase("This helps to pay for a city."),
           [](const Figures& figures) {
               return figured("This brings in {resource} for a city.", figures, {slot::resource});
           }},
    Reason{"pays_for_settlement", phrase("This helps to pay for a settlement."),
           [](const Figures& figures) {
               return figured("This brings in {resource} for a settlement.", figures, {slot::resource});
           }},
    Reason{"pays_for_card", phrase("This helps to pay for a Fortune card."),
           [](const Figures& figures) {
               return figured("This brings in {resource} for a Fortune card.", figures, {slot::resource});
           }},
    Reason{"pays_for_road", phrase("This helps to pay for a road."),
           [](const Figures& figures) {
               return figured("This brings in {resource} for a road.", figures, {slot::resource});
           }},
    Reason{"avoids_discard", phrase("A big hand would be halved on a 7."),
           [](const Figures& figures) {
               return figured("A hand of {cards} would be halved on a 7.", figures, {slot::cards});
           }},
    Reason{"uses_spare_cards", phrase("This turns spare cards into a more useful one.")},

    Reason{"discards_plentiful", phrase("That resource is the easiest to replace."),
           [](const Figures& figures) {
               return figured("No resource is easier to replace than {resource}, with {pips}.", figures,
                              {slot::resource, slot::pips});
           }},
    Reason{"least_needed_cards", phrase("Those cards are the easiest to do without.")},

    Reason{"nothing_to_block", phrase("No rival has a hex worth blocking.")},
    Reason{"rivals_protected", phrase("The friendly Magpie may not block any rival's hex.")},
    Reason{"only_hex", phrase("The Magpie has nowhere else to go.")},
    Reason{"blocks_nobody", phrase("The Magpie blocks no rival there.")},
    Reason{"robs_leader", phrase("This takes a card from the most dangerous rival."),
           [](const Figures& figures) {
               return figured("This takes a card from the leader, who has {points}.", figures,
                              {slot::points});
           }},
    Reason{"robs_biggest_hand", phrase("This robs the rival with the most cards."),
           [](const Figures& figures) {
               return figured("This takes a card from the biggest rival hand, of {cards}.", figures,
                              {slot::cards});
           }},
    Reason{"robs_hand", phrase("This takes a card from a rival."),
           [](const Figures& figures) {
               return figured("This takes a card from a hand of {cards}.", figures, {slot::cards});
           }},
    Reason{"blocks_leader", phrase("This slows down the most dangerous rival."),
           [](const Figures& figures) {
               return figured("This blocks {pips} of the leader's, who has {points}.", figures,
                              {slot::pips, slot::points});
           }},
    Reason{"blocks_closest_rival", phrase("This slows down the closest rival."),
           [](const Figures& figures) {
               return figured("This blocks {pips} of the closest rival's, who has {points}.", figures,
                              {slot::pips, slot::points});
           }},
    Reason{"best_block", phrase("Blocking that hex does the most good."),
           [](const Figures& figures) {
               return figured("This costs the rivals {pips}, and no hex would cost them more.", figures,
                              {slot::pips});
           }},
    Reason{"blocks_only_source", phrase("This blocks a rival's only hex of that resource."),
           [](const Figures& figures) {
               return figured("This blocks a rival's only {resource}, worth {pips}.", figures,
                              {slot::resource, slot::pips});
           }},
    Reason{"blocks_and_robs", phrase("This blocks a hex and robs the rival with the most cards."),
           [](const Figures& figures) {
               return figured("This blocks {pips} and robs the biggest rival hand, of {cards}.", figures,
                              {slot::pips, slot::cards});
           }},
    Reason{"blocks_harvest", phrase("This blocks a rival's hex."),
           [](const Figures& figures) {
               return figured("This costs the rivals {pips} of {resource}.", figures,
                              {slot::pips, slot::resource});
           }},
};

}  // namespace parlor::catan::bots
