// The reasons for building, mortgages and jail.
#pragma once

#include <array>

#include "monopoly/bots/reasons/slots.hpp"

namespace parlor::monopoly::bots {

inline constexpr std::array building_reasons{
    // Building and mortgages.
    Reason{"best_building", phrase("Building here adds the most rent for the money.")},
    Reason{"best_hotel", phrase("A hotel earns the highest rent."),
           [](const Figures& figures) {
               return figured("A hotel lifts the rent from {rent} to {amount}.", figures,
                              {slot::rent, slot::amount});
           }},
    Reason{"lifts_rent", phrase("This lifts the rent."),
           [](const Figures& figures) {
               return figured("This lifts the rent from {rent} to {amount}.", figures,
                              {slot::rent, slot::amount});
           }},
    Reason{"lifts_to_build", phrase("The mortgage has to go before building can start."),
           [](const Figures& figures) {
               return figured("This mortgage of {amount} has to go before building can start.", figures,
                              {slot::amount});
           }},
    Reason{"raises_to_build", phrase("The cash will earn more if it goes into buildings."),
           [](const Figures& figures) {
               return figured("This raises {amount}, which will earn more in buildings.", figures,
                              {slot::amount});
           }},
    Reason{"spends_raised_cash", phrase("This is the best use for the cash just raised."),
           [](const Figures& figures) {
               return figured("The cash just raised lifts the rent from {rent} to {amount}.", figures,
                              {slot::rent, slot::amount});
           }},
    Reason{"rollouts_favor_building", phrase("The extra rent is worth being low on cash for a while."),
           [](const Figures& figures) {
               return figured("Lifting the rent from {rent} to {amount} is worth low cash.", figures,
                              {slot::rent, slot::amount});
           }},
    Reason{"earns_rent_again", phrase("Now the deed can earn rent again."),
           [](const Figures& figures) {
               return figured("For {amount}, the deed earns its rent of {rent} again.", figures,
                              {slot::amount, slot::rent});
           }},
    Reason{"saves_second_fee", phrase("Lifting the mortgage now saves a second fee."),
           [](const Figures& figures) {
               return figured("Lifting the mortgage now saves a second fee of {amount}.", figures,
                              {slot::amount});
           }},
    Reason{"raises_cash", phrase("This raises cash."),
           [](const Figures& figures) { return figured("This raises {amount}.", figures, {slot::amount}); }},
    // Only older saves hold this.
    Reason{"best_house", phrase("A house here adds the most rent for the money.")},

    // Jail.
    Reason{"card_saves_fine", phrase("Using the card saves paying the fine."),
           [](const Figures& figures) {
               return figured("Using the card saves the fine of {amount}.", figures, {slot::amount});
           }},
    Reason{"fine_risks_bankruptcy", phrase("Paying the fine could mean bankruptcy."),
           [](const Figures& figures) {
               return figured("With only {cash} in cash, the fine could mean bankruptcy.", figures,
                              {slot::cash});
           }},
    Reason{"avoids_second_roll", phrase("Using the card could mean a second roll into high rents.")},
    Reason{"must_roll", phrase("Rolling is the only way out now.")},
    Reason{"jail_is_safer", phrase("With rents this high, jail is the safest place."),
           [](const Figures& figures) {
               return figured("With rivals' rents up to {rent}, jail is the safest place.", figures,
                              {slot::rent});
           }},
    Reason{"jail_is_free", phrase("Staying in jail costs nothing for now.")},
    Reason{"leaving_risks_bankruptcy", phrase("Leaving jail now would risk bankruptcy."),
           [](const Figures& figures) {
               return figured("Leaving is risky, with a rent of {rent} a roll away.", figures, {slot::rent});
           }},
    Reason{"fine_too_dear", phrase("The fine would leave too little cash."),
           [](const Figures& figures) {
               return figured("The fine would leave only {cash} in cash.", figures, {slot::cash});
           }},
    Reason{"fine_too_high", phrase("Getting out sooner is not worth so high a fine."),
           [](const Figures& figures) {
               return figured("Getting out sooner is not worth a fine of {amount}.", figures, {slot::amount});
           }},
    Reason{"worth_the_fine", phrase("Getting moving again is worth the fine."),
           [](const Figures& figures) {
               return figured("With {deeds} still for sale, moving is worth the fine.", figures,
                              {slot::deeds});
           }},
    Reason{"rents_allow_leaving", phrase("The rivals' rents are worth risking."),
           [](const Figures& figures) {
               return figured("With no rival's rent over {rent}, moving is worth the fine.", figures,
                              {slot::rent});
           }},
    Reason{"roll_may_save_fine", phrase("Rolling for doubles may save the fine."),
           [](const Figures& figures) {
               return figured("Rolling for doubles may save the fine of {amount}.", figures, {slot::amount});
           }},
    Reason{"few_houses", phrase("There are few houses out there to worry about.")},
};

}  // namespace parlor::monopoly::bots
