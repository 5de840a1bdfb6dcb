// The reasons near the end of a game, and for the terms that a bot names.
#pragma once

#include <array>

#include "monopoly/bots/reasons/slots.hpp"

namespace parlor::monopoly::bots {

inline constexpr std::array ending_reasons{
    // A goal of net worth.
    Reason{"reaches_goal", phrase("This is enough to reach the goal."),
           [](const Figures& figures) {
               return figured("This is enough to reach the goal of {amount}.", figures, {slot::amount});
           }},
    Reason{"keeps_goal", phrase("The goal is reached, so it only has to be kept.")},
    Reason{"denies_goal", phrase("This keeps a rival from reaching the goal."),
           [](const Figures& figures) {
               return figured("This keeps a rival from reaching the goal of {amount}.", figures,
                              {slot::amount});
           }},

    // The last round of a game with a round limit or a time limit.
    Reason{"square_helps_count", phrase("That square gives the best chance of winning.")},
    Reason{"deed_helps_count", phrase("The deed helps in the final count.")},
    Reason{"deed_does_not_help_count", phrase("The deed would not help in the final count.")},
    Reason{"auction_helps_count", phrase("An auction gives a better chance of winning.")},
    Reason{"denies_cheap_auction", phrase("Otherwise a rival could get it cheaply at auction.")},
    Reason{"bid_wins", phrase("This bid wins the game.")},
    Reason{"bid_may_win", phrase("If nobody beats this bid, it wins the game.")},
    Reason{"bid_helps_count", phrase("At this price, the deed helps in the final count.")},
    Reason{"bid_does_not_help_count", phrase("A higher bid would not help in the final count.")},
    Reason{"rolling_helps_count", phrase("Rolling gives the best chance of winning.")},
    Reason{"leaving_helps_count", phrase("Leaving jail gives the best chance of winning.")},
    Reason{"rent_helps_count", phrase("More rent here could decide the game."),
           [](const Figures& figures) {
               return figured("Lifting the rent from {rent} to {amount} could decide the game.", figures,
                              {slot::rent, slot::amount});
           }},
    Reason{"lifting_helps_count", phrase("This deed's rent could still decide the game.")},
    Reason{"cash_breaks_tie", phrase("Cash breaks a tie in the final count.")},
    Reason{"least_loss_in_count", phrase("This costs the least in the final count.")},
    Reason{"only_trade_wins", phrase("Only a trade can win the game now.")},
    Reason{"only_better_terms_win", phrase("Only better terms can win the game now.")},
    Reason{"trade_helps_count", phrase("This trade helps in the final count.")},
    Reason{"trade_does_not_help_count", phrase("That trade would not help in the final count.")},

    // Answers to "what would it take?".
    Reason{"price_suits", phrase("At this price, the trade is worth making.")},
    Reason{"cash_is_not_enough", phrase("Cash alone would not be enough.")},
    Reason{"no_price_suits", phrase("No affordable price would be enough.")},
    Reason{"names_no_goods", phrase("The offer names no deed or jail card.")},
    Reason{"trade_not_allowed", phrase("The rules do not allow that trade right now.")},
    Reason{"interrupted", phrase("The question was cancelled.")},
};

}  // namespace parlor::monopoly::bots
