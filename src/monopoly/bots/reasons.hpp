// Every reason that a bot can give. Saves store the ids, so an id never changes.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "parlor/core/bot.hpp"
#include "parlor/monopoly/action.hpp"

namespace parlor::monopoly::bots {

/// Each sentence appears in the log, on the action card and after a hint, so none says "I" or "you".
inline constexpr std::array reason_list{
    // Buying and bidding.
    Reason{"completes_group", phrase("This completes a group.")},
    Reason{"blocks_group", phrase("This stops a rival from completing the group.")},
    Reason{"completes_or_blocks", phrase("This completes a group or blocks a rival's.")},
    Reason{"adds_to_group", phrase("This is another step toward a full group.")},
    Reason{"useful_deed", phrase("The deed will earn rent and can be traded later.")},
    Reason{"cash_to_spare", phrase("There is cash to spare for this deed.")},
    Reason{"price_too_dear", phrase("Buying would leave too little cash.")},
    Reason{"cash_short", phrase("There is not enough cash.")},
    Reason{"cheaper_at_auction", phrase("The deed should go for less at auction.")},
    Reason{"risks_bankruptcy", phrase("That could mean bankruptcy on the next roll.")},
    Reason{"raises_for_deed", phrase("This raises cash for the deed on sale.")},
    Reason{"worth_the_bid", phrase("The deed is worth this much.")},
    Reason{"unbeatable_bid", phrase("Nobody left can beat this bid.")},
    Reason{"mortgage_repays_bid", phrase("Mortgaging the deed would pay for this bid.")},
    Reason{"rollouts_favor_bid", phrase("The deed should pay off in the long run.")},
    Reason{"not_worth_more", phrase("The deed is not worth a higher bid.")},
    Reason{"bid_too_dear", phrase("A higher bid would leave too little cash.")},
    Reason{"bid_risks_bankruptcy", phrase("A higher bid would risk bankruptcy.")},
    Reason{"rollouts_oppose_bid", phrase("A higher bid is unlikely to pay off.")},
    Reason{"passing_wins", phrase("That bid will bankrupt the last rival.")},

    // The choice after a bus or triples.
    Reason{"could_complete_group", phrase("The deed there would complete a group.")},
    Reason{"could_block_group", phrase("The deed there would block a rival's group.")},
    Reason{"deed_for_sale", phrase("The deed there is for sale.")},
    Reason{"wins_pot", phrase("Landing there wins the pot.")},
    Reason{"collects_wages", phrase("Going that far brings in the wages.")},
    Reason{"nothing_to_pay", phrase("There is no rent or tax to pay there.")},
    Reason{"avoids_dearer_square", phrase("This avoids a square that costs more.")},
    Reason{"best_place_to_be", phrase("That is the best place to roll from next.")},

    // Building and mortgages.
    Reason{"best_house", phrase("A house here adds the most rent for the money.")},
    Reason{"best_building", phrase("Building here adds the most rent for the money.")},
    Reason{"best_hotel", phrase("A hotel earns the highest rent.")},
    Reason{"lifts_to_build", phrase("The mortgage has to go before building can start.")},
    Reason{"raises_to_build", phrase("The cash will earn more if it goes into buildings.")},
    Reason{"spends_raised_cash", phrase("This is the best use for the cash just raised.")},
    Reason{"rollouts_favor_building", phrase("The extra rent is worth being low on cash for a while.")},
    Reason{"earns_rent_again", phrase("Now the deed can earn rent again.")},
    Reason{"saves_second_fee", phrase("Lifting the mortgage now saves a second fee.")},

    // Jail.
    Reason{"card_saves_fine", phrase("Using the card saves paying the fine.")},
    Reason{"fine_risks_bankruptcy", phrase("Paying the fine could mean bankruptcy.")},
    Reason{"avoids_second_roll", phrase("Using the card could mean a second roll into high rents.")},
    Reason{"must_roll", phrase("Rolling is the only way out now.")},
    Reason{"jail_is_safer", phrase("With rents this high, jail is the safest place.")},
    Reason{"jail_is_free", phrase("Staying in jail costs nothing for now.")},
    Reason{"leaving_risks_bankruptcy", phrase("Leaving jail now would risk bankruptcy.")},
    Reason{"fine_too_dear", phrase("The fine would leave too little cash.")},
    Reason{"fine_too_high", phrase("Getting out sooner is not worth so high a fine.")},
    Reason{"worth_the_fine", phrase("Getting moving again is worth the fine.")},
    Reason{"few_houses", phrase("There are few houses out there to worry about.")},

    // Trades.
    Reason{"completes_both_groups", phrase("This completes a group for both sides.")},
    Reason{"pays_for_group", phrase("The price makes up for giving a rival a full group.")},
    Reason{"good_price_for_deeds", phrase("That is a good price to pay.")},
    Reason{"good_price_for_card", phrase("That is a good price for a jail card.")},
    Reason{"cash_beats_card", phrase("The cash is more useful than the jail card.")},
    Reason{"cash_beats_deeds", phrase("The cash is more useful than the property.")},
    Reason{"card_beats_fine", phrase("A jail card costs less than the fine.")},
    Reason{"card_suits_prisoner", phrase("The card is worth more to someone in jail.")},
    Reason{"game_has_stalled", phrase("The game has stalled, so even a small gain will do.")},
    Reason{"rollouts_favor_trade", phrase("This trade should pay off in the long run.")},
    Reason{"meets_own_terms", phrase("These terms are as good as the ones just proposed.")},
    Reason{"fair_terms", phrase("The terms are fair enough.")},
    Reason{"rollouts_oppose_trade", phrase("Those terms would hurt in the long run.")},
    Reason{"breaks_up_group", phrase("That is too little for breaking up a full group.")},
    Reason{"rival_group_is_better", phrase("The other side would gain more from its new group.")},
    Reason{"hands_over_group", phrase("That is too little for completing a rival's group.")},
    Reason{"group_is_worth_more", phrase("The group is worth more than that to the other side.")},
    Reason{"mortgaged_deeds", phrase("Mortgaged deeds are not worth that much.")},
    Reason{"below_face_value", phrase("That offer is below face value.")},
    Reason{"poor_exchange", phrase("That would be a poor swap.")},
    Reason{"needs_cash_for_rents", phrase("That would leave too little cash for the rents ahead.")},
    Reason{"price_too_high", phrase("The asking price is too high.")},
    Reason{"gives_more_than_gets", phrase("That trade gives away more than it brings in.")},
    Reason{"would_save_rival", phrase("That trade could save the last rival from bankruptcy.")},
    Reason{"refusal_wins", phrase("Saying no bankrupts the last rival and wins the game.")},
    Reason{"refusal_bankrupts", phrase("Saying no would lead to a debt too big to pay.")},
    Reason{"creditor_gets_all", phrase("If the debtor goes bankrupt, the creditor gets it all.")},

    // Debts.
    Reason{"least_harmful_raise", phrase("This is the least painful way to raise the money.")},
    Reason{"raises_for_debt", phrase("This raises cash to pay the debt.")},
    Reason{"cannot_pay", phrase("There is no way to raise the money.")},
    Reason{"sale_covers_debt", phrase("This sale would cover the debt.")},
    Reason{"prepares_sale", phrase("This clears the way for a sale that covers the debt.")},
    Reason{"best_terms_left", phrase("Nobody else will cover the debt on better terms.")},
    Reason{"covers_debt_fairly", phrase("This covers the debt at a fair price.")},
    Reason{"just_covers_debt", phrase("This is just enough to cover the debt.")},
    Reason{"may_find_better_terms", phrase("Another player may offer better terms.")},
    Reason{"has_better_terms", phrase("Another player has offered better terms.")},
    Reason{"only_way_to_pay", phrase("This is the only way to pay the debt.")},
    Reason{"would_hand_over_win", phrase("That trade would hand the other side the win.")},

    // A goal of net worth.
    Reason{"reaches_goal", phrase("This is enough to reach the goal.")},
    Reason{"keeps_goal", phrase("The goal is reached, so it only has to be kept.")},
    Reason{"denies_goal", phrase("This keeps a rival from reaching the goal.")},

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
    Reason{"rent_helps_count", phrase("More rent here could decide the game.")},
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

/// A member of `reason_list`, or no reason. A bot's moves carry this type, so it can give no other.
class ListedReason {
public:
    constexpr ListedReason() = default;

    constexpr Reason get() const { return listed_ == nullptr ? Reason{} : *listed_; }

private:
    constexpr explicit ListedReason(const Reason& listed) : listed_(&listed) {}
    friend consteval ListedReason why(std::string_view id);

    const Reason* listed_ = nullptr;
};

/// Looks a reason up by its id. An id that is not listed does not compile.
consteval ListedReason why(std::string_view id) {
    return ListedReason(
        reason_list.at(std::ranges::find(reason_list, id, &Reason::id) - reason_list.begin()));
}

struct Move {
    Action action;
    ListedReason reason;

    Decision<Action> decision() const { return {action, reason.get()}; }
};

}  // namespace parlor::monopoly::bots
