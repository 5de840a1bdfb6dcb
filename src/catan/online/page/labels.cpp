// The words of the page that are the same all through a game.
#include <nlohmann/json.hpp>

#include <utility>
#include <vector>

#include "catan/online/page/writer.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"

namespace parlor::catan {
namespace {

using Labels = std::vector<std::pair<const char*, Message>>;

Labels labels_of_holdings(const Theme& theme) {
    return {{"bank", msg("Bank")},
            {"roll", msg("Roll the dice")},
            {"left_to_build", msg("Left to build")},
            {"longest_road", both_names(theme, Award::longest_road)},
            {"largest_army", both_names(theme, Award::largest_army)},
            {"award_points", msg_in("points", "+{points}", {{"points", award_points}})},
            {"play", msg_in("a card", "Play")},
            {"put_back", msg("Put it back")},
            {"not_your_move", refusals::not_your_move},
            {"take_one_back", msg("Take one back")},
            {"no_more_in_hand", refusals::no_more_in_hand},
            {"no_more_in_bank", refusals::no_more_in_bank},
            {"no_more_in_game", refusals::no_more_in_game},
            {"enough_picked", refusals::enough_picked},
            {"discard_taken", msg("Your cards are set aside, and go when the others have chosen theirs.")}};
}

Labels labels_of_placing(const Theme& theme) {
    return {{"island", msg("The island")},
            {"island_keys", msg("The arrow keys step through the places, and Enter chooses one.")},
            {"next_place", msg("Next place")},
            {"previous_place", msg("Previous place")},
            {"no_place", msg("Choose a place on the island first.")},
            {"blocked", tooltip::blocked_hex(theme)},
            {"choose_road", msg("Choose a glowing edge.")},
            {"choose_settlement", msg("Choose a glowing corner.")},
            {"choose_city", msg("Choose one of your settlements.")},
            {"build_road", msg("Build the road")},
            {"build_settlement", msg("Settle here")},
            {"build_city", msg("Build the city")},
            {"buy_development", msg("Buy a {deck} card", {{"deck", deck_name(theme)}})},
            {"move_robber", msg("Send it here")},
            {"leave_robber", msg("Leave it where it is")},
            {"whom_to_rob", msg("Whom will you rob?")},
            {"cancel", msg("Cancel")},
            {"back", msg("Back")}};
}

Labels labels_of_trades() {
    return {{"trade_heading", msg_in("heading", "Trade")},
            {"you_give", msg("You give")},
            {"you_get", msg("You get")},
            {"gives", msg_in("trade", "Gives")},
            {"wants", msg_in("trade", "Wants")},
            {"add_give", msg("Add to what you give")},
            {"add_get", msg("Add to what you get")},
            {"any_card", msg("Any card")},
            {"any_card_help", tooltip::any_card()},
            {"one_open_card", refusals::one_open_card},
            {"whom_to_ask", msg("Whom to ask")},
            {"nobody_asked", refusals::nobody_asked},
            {"terms_missing", refusals::terms_missing},
            {"offer", msg_in("verb", "Offer")},
            {"offers", msg("Offers a trade")},
            {"your_offer", msg("Your offer")},
            {"your_terms", msg("Your terms")},
            {"name_open_card", msg("Name the open card")},
            {"send_counter", msg("Offer these terms")},
            {"accepts", msg("Accepts")},
            {"counters", msg("Counters")},
            {"declines", msg("Declines")},
            {"undecided", msg("Yet to answer")},
            {"answer_taken", msg("Your answer is in.")},
            {"trade", msg_in("verb", "Trade")},
            {"no_deal", msg("Nobody took this offer.")},
            {"cards_not_held", refusals::cards_not_held},
            {"make_trade", msg("Make the trade")},
            {"no_taker_yet", refusals::no_taker_yet},
            {"several_takers", refusals::several_takers},
            {"withdraw", msg("Withdraw the offer")}};
}

}  // namespace

Json labels_json(const PageWriter& write) {
    Json json;
    for (const Labels& labels :
         {labels_of_holdings(write.game.theme), labels_of_placing(write.game.theme), labels_of_trades()}) {
        for (const auto& [key, text] : labels) json[key] = write(text);
    }
    return json;
}

}  // namespace parlor::catan
