// Every reason that a bot can give. Saves store the ids, so an id never changes.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "parlor/core/reason.hpp"

namespace parlor::catan::bots {

/// Each sentence appears in the log, in the trade panel and after a hint, so none says "I" or "you".
inline constexpr std::array reason_list{
    Reason{"random_move", phrase("This move was picked at random.")},

    Reason{"breaks_longest_road", phrase("This breaks a rival's Longest Way.")},
    Reason{"useful_harbor", phrase("The harbor there makes trading cheaper.")},
    Reason{"adds_brick", phrase("That corner brings in brick, which was missing.")},
    Reason{"adds_lumber", phrase("That corner brings in lumber, which was missing.")},
    Reason{"adds_wool", phrase("That corner brings in wool, which was missing.")},
    Reason{"adds_grain", phrase("That corner brings in grain, which was missing.")},
    Reason{"adds_ore", phrase("That corner brings in ore, which was missing.")},
    Reason{"only_site", phrase("A settlement is worth a point and brings in more cards.")},
    Reason{"better_mix", phrase("A good mix of resources beats a richer corner.")},
    Reason{"richest_site", phrase("No corner within reach yields more.")},

    Reason{"opening_road", phrase("That direction has the most room to grow.")},
    Reason{"takes_longest_road", phrase("This takes the Longest Way.")},
    Reason{"defends_longest_road", phrase("This helps to keep the Longest Way.")},
    Reason{"chases_longest_road", phrase("This gains ground in the race for the Longest Way.")},
    Reason{"leads_to_settlement", phrase("This opens the way to the next settlement.")},
    Reason{"reaches_site", phrase("This reaches a good place to settle.")},
    Reason{"heads_for_site", phrase("This heads toward a good place to settle.")},
    Reason{"blocks_rival", phrase("This gets in a rival's way.")},
    Reason{"keeps_room", phrase("This leaves room to grow.")},

    Reason{"doubles_richest", phrase("A city there doubles the richest settlement's harvest.")},
    Reason{"doubles_needed", phrase("A city there brings in more of what is needed most.")},

    Reason{"buys_card", phrase("A Fortune card is the best buy for now.")},
    Reason{"buys_card_for_army", phrase("A Fortune card could help to win the Field Watch.")},
    Reason{"takes_largest_army", phrase("This takes the Field Watch.")},
    Reason{"chases_largest_army", phrase("This robs a rival and counts toward the Field Watch.")},
    Reason{"counts_toward_army", phrase("This counts toward the Field Watch.")},
    Reason{"frees_hex", phrase("The Magpie is blocking a valuable hex.")},
    Reason{"best_monopoly", phrase("That resource should bring in the most useful cards.")},
    Reason{"best_year_of_plenty", phrase("Those two cards help the most.")},

    Reason{"pays_for_city", phrase("This helps to pay for a city.")},
    Reason{"pays_for_settlement", phrase("This helps to pay for a settlement.")},
    Reason{"pays_for_card", phrase("This helps to pay for a Fortune card.")},
    Reason{"pays_for_road", phrase("This helps to pay for a road.")},
    Reason{"avoids_discard", phrase("A big hand would be halved on a 7.")},
    Reason{"uses_spare_cards", phrase("This turns spare cards into a more useful one.")},

    Reason{"least_needed_cards", phrase("Those cards are the easiest to do without.")},
    Reason{"nothing_to_block", phrase("No rival has a hex worth blocking.")},
    Reason{"rivals_protected", phrase("The friendly Magpie may not block any rival's hex.")},
    Reason{"only_hex", phrase("The Magpie has nowhere else to go.")},
    Reason{"robs_leader", phrase("This takes a card from the most dangerous rival.")},
    Reason{"robs_best_hand", phrase("A card from that hand is worth more than a better block.")},
    Reason{"blocks_leader", phrase("This slows down the most dangerous rival.")},
    Reason{"best_block", phrase("Blocking that hex does the most good.")},

    Reason{"offer_for_purchase", phrase("This trade would bring a purchase within reach.")},
    Reason{"counter_for_more", phrase("One more card would make it a fair trade.")},
    Reason{"counter_for_other", phrase("A different card would make it a fair trade.")},
    Reason{"good_trade", phrase("This trade gains more than it gives away.")},
    Reason{"best_answer", phrase("That answer gains the most and helps a rival the least.")},
    Reason{"quote_stands", phrase("The price that was just named still stands.")},
    Reason{"unwanted_trade", phrase("That trade is not a good fit right now.")},
    Reason{"rival_near_win", phrase("That rival is too close to winning.")},
    Reason{"rival_could_win", phrase("Those cards could win the game for that rival.")},
    Reason{"no_good_answer", phrase("None of the answers is good enough.")},

    Reason{"wins", phrase("This wins the game.")},
    Reason{"wins_on_any_roll", phrase("Playing this card now wins the game on any roll.")},
    Reason{"wins_after_discard", phrase("The cards that are left will win the game this turn.")},
    Reason{"wins_after_robber", phrase("That move makes a win certain this turn.")},
    Reason{"wins_after_trade", phrase("This trade makes a win certain this turn.")},
    Reason{"wins_without_trade", phrase("The game can be won this turn without a trade.")},
    Reason{"step_to_win", phrase("This is a step toward a certain win this turn.")},
};

/// A member of `reason_list`, or no reason. A bot's moves carry this type, so it can give no other.
class ListedReason {
public:
    constexpr ListedReason() = default;

    constexpr Reason get() const { return reason_; }
    template <class... Numbers>
    ListedReason with(Numbers... figures) const {
        return ListedReason(reason_.with(figures...));
    }

private:
    constexpr explicit ListedReason(const Reason& listed) : reason_(listed) {}
    friend consteval ListedReason why(std::string_view id);

    Reason reason_;
};

/// Looks a reason up by its id. An id that is not listed does not compile.
consteval ListedReason why(std::string_view id) {
    return ListedReason(*std::ranges::find(reason_list, id, &Reason::id));
}

}  // namespace parlor::catan::bots
