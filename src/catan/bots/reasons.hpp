// Every reason that a bot can give. Saves store the ids, so an id never changes.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "catan/bots/reasons/building.hpp"
#include "catan/bots/reasons/cards.hpp"
#include "catan/bots/reasons/trading.hpp"
#include "parlor/core/reason.hpp"

namespace parlor::catan::bots {

inline constexpr std::array other_reasons{
    Reason{"random_move", phrase("This move was picked at random.")},

    Reason{"wins", phrase("This wins the game.")},
    Reason{"wins_on_any_roll", phrase("Playing this card now wins the game on any roll.")},
    Reason{"wins_after_discard", phrase("The cards that are left will win the game this turn.")},
    Reason{"wins_after_robber", phrase("That move makes a win certain this turn.")},
    Reason{"wins_after_trade", phrase("This trade makes a win certain this turn.")},
    Reason{"wins_without_trade", phrase("The game can be won this turn without a trade.")},
    Reason{"step_to_win", phrase("This is a step toward a certain win this turn.")},

    // Only older saves hold these.
    Reason{"adds_brick", phrase("That corner brings in brick, which was missing.")},
    Reason{"adds_lumber", phrase("That corner brings in lumber, which was missing.")},
    Reason{"adds_wool", phrase("That corner brings in wool, which was missing.")},
    Reason{"adds_grain", phrase("That corner brings in grain, which was missing.")},
    Reason{"adds_ore", phrase("That corner brings in ore, which was missing.")},
    Reason{"better_mix", phrase("A good mix of resources beats a richer corner.")},
    Reason{"opening_road", phrase("That direction has the most room to grow.")},
    Reason{"buys_card", phrase("A Fortune card is the best buy for now.")},
    Reason{"best_year_of_plenty", phrase("Those two cards help the most.")},
    Reason{"robs_best_hand", phrase("A card from that hand is worth more than a better block.")},
    Reason{"offer_for_purchase", phrase("This trade would bring a purchase within reach.")},
    Reason{"counter_for_other", phrase("A different card would make it a fair trade.")},
    Reason{"good_trade", phrase("This trade gains more than it gives away.")},
    Reason{"best_answer", phrase("That answer gains the most and helps a rival the least.")},
};

/// Each sentence appears in the log, in the trade panel and after a hint, so none says "I" or "you".
inline constexpr auto reason_list =
    joined_reasons(building_reasons, card_reasons, trading_reasons, other_reasons);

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
