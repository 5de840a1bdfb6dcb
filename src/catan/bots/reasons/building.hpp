// The reasons for a settlement, a road and a city.
#pragma once

#include <array>

#include "catan/bots/reasons/slots.hpp"

namespace parlor::catan::bots {

inline constexpr std::array building_reasons{
    Reason{"breaks_longest_road", phrase("This breaks a rival's Longest Way."),
           [](const Figures& figures) {
               return figured("This cuts a rival's Longest Way from {roads} to {number}.", figures,
                              {slot::roads, slot::count});
           }},
    Reason{"only_resource_left", phrase("No other open corner has that resource."),
           [](const Figures& figures) {
               return figured("{pips}, and the only {resource} left.", figures, {slot::pips, slot::resource});
           }},
    Reason{"only_site", phrase("A settlement is worth a point and brings in more cards."),
           [](const Figures& figures) {
               return figured("{pips}, and the only corner within reach.", figures, {slot::pips});
           }},
    Reason{"richest_site", phrase("No corner within reach yields more."),
           [](const Figures& figures) {
               return figured("{pips}: no corner within reach yields more.", figures, {slot::pips});
           }},
    Reason{"richest_with_new", phrase("No corner within reach yields more, and it adds a resource."),
           [](const Figures& figures) {
               return figured("{pips}, the most within reach, with the {resource} that was missing.", figures,
                              {slot::pips, slot::resource});
           }},
    Reason{"useful_harbor", phrase("The harbor there makes trading cheaper."),
           [](const Figures& figures) {
               return figured("{pips}, and a harbor that lowers the bank's price from 4 to 3.", figures,
                              {slot::pips});
           }},
    Reason{"resource_harbor", phrase("The harbor there takes a resource at 2 for 1."),
           [](const Figures& figures) {
               return figured("A 2:1 harbor for {pips} of {resource}.", figures,
                              {slot::pips, slot::resource});
           }},
    Reason{"more_kinds", phrase("No richer corner adds as many resources."),
           [](const Figures& figures) {
               return figured("{pips} and {resources}: no richer corner adds as many.", figures,
                              {slot::pips, slot::kinds});
           }},
    Reason{"adds_resource", phrase("That corner brings in a resource that was missing."),
           [](const Figures& figures) {
               return figured("{pips}, with more of the missing {resource} than any richer corner.", figures,
                              {slot::pips, slot::resource});
           }},
    Reason{"more_of_resource", phrase("No richer corner has as much of that resource."),
           [](const Figures& figures) {
               return figured("{pips}, with more {resource} than any richer corner.", figures,
                              {slot::pips, slot::resource});
           }},
    Reason{"more_of_pair", phrase("No richer corner has as much of those two resources."),
           [](const Figures& figures) {
               return figured("{pips} of {resource} and {other_resource}: more than any richer corner has.",
                              figures, {slot::pips, slot::resource, slot::other_resource});
           }},
    Reason{"contested_site", phrase("A rival could settle there first."),
           [](const Figures& figures) {
               return figured("{pips}, on a corner that a rival's road also reaches.", figures, {slot::pips});
           }},
    Reason{"settles", phrase("A settlement is worth a point."),
           [](const Figures& figures) {
               return figured("This adds a point and {pips}.", figures, {slot::pips});
           }},

    Reason{"takes_longest_road", phrase("This takes the Longest Way."),
           [](const Figures& figures) {
               return figured("This takes the Longest Way, with {roads}.", figures, {slot::roads});
           }},
    Reason{"toward_longest_road", phrase("This is a step toward taking the Longest Way this turn."),
           [](const Figures& figures) {
               return figured("This is a step toward taking the Longest Way, with {roads}.", figures,
                              {slot::roads});
           }},
    Reason{"defends_longest_road", phrase("This helps to keep the Longest Way."),
           [](const Figures& figures) {
               return figured("This stretches the Longest Way to {roads}, against a rival's {number}.",
                              figures, {slot::roads, slot::count});
           }},
    Reason{"chases_longest_road", phrase("This gains ground in the race for the Longest Way."),
           [](const Figures& figures) {
               return figured("This makes {roads} in a row, and the Longest Way takes {number}.", figures,
                              {slot::roads, slot::count});
           }},
    Reason{"leads_to_settlement", phrase("This opens the way to the next settlement."),
           [](const Figures& figures) {
               return figured("This opens the way to a settlement on {pips}.", figures, {slot::pips});
           }},
    Reason{"reaches_site", phrase("This reaches a good place to settle."),
           [](const Figures& figures) {
               return figured("This reaches an open corner with {pips}.", figures, {slot::pips});
           }},
    Reason{"heads_for_site", phrase("This heads toward a good place to settle."),
           [](const Figures& figures) {
               return figured("This heads for an open corner with {pips}, {roads} further on.", figures,
                              {slot::pips, slot::roads});
           }},
    Reason{"blocks_rival", phrase("This gets in a rival's way.")},
    Reason{"keeps_room", phrase("This leaves room to grow.")},
    Reason{"adds_road", phrase("This adds a road.")},

    Reason{"doubles_richest", phrase("A city there doubles the richest settlement's harvest."),
           [](const Figures& figures) {
               return figured("This doubles {pips}, and no other settlement has more.", figures,
                              {slot::pips});
           }},
    Reason{"doubles_needed", phrase("A city there brings in more of what is needed most."),
           [](const Figures& figures) {
               return figured("This doubles {pips}, with more {resource} than any richer settlement.",
                              figures, {slot::pips, slot::resource});
           }},
    Reason{"doubles_unblocked", phrase("The Magpie is blocking every richer settlement."),
           [](const Figures& figures) {
               return figured("This doubles {pips}, and the Magpie blocks every richer settlement.", figures,
                              {slot::pips});
           }},
    Reason{"doubles_harvest", phrase("A city is worth a point and doubles the harvest there."),
           [](const Figures& figures) {
               return figured("This adds a point and doubles {pips}.", figures, {slot::pips});
           }},
};

}  // namespace parlor::catan::bots
