#include "catan/text/wording.hpp"

#include <fmt/core.h>

#include "catan/rules/names.hpp"
#include "core/text.hpp"

namespace parlor::catan {

std::string describe(const Theme& theme, const Developments& cards) {
    std::vector<std::string> parts;
    for (const Development card : developments) {
        if (cards[card] > 0) parts.push_back(fmt::format("{} {}", cards[card], theme.cards[card].name));
    }
    return listed_text(parts);
}

std::string describe(const Harbor& harbor) {
    return harbor.resource ? fmt::format("2 {} for 1 of any other kind", word_for(*harbor.resource))
                           : "3 of a kind for 1 of any other";
}

std::string advice(const GameInfo& game, const Action& action) {
    const Island& island = game.rules.island;
    const auto play = [&](Development card) { return "Play your " + game.theme.cards[card].name; };
    const std::string swap =
        fmt::format("{} for {}", describe(action.terms.give), describe(action.terms.get));
    switch (action.verb) {
        case Verb::roll: return "Roll the dice";
        case Verb::end_turn: return "End your turn";
        case Verb::build_road: return "Build the road shown";
        case Verb::build_settlement: return "Settle at " + describe(island, action.corner);
        case Verb::build_city: return "Build a city at " + describe(island, action.corner);
        case Verb::buy_development: return fmt::format("Buy a {} card", game.theme.deck);
        case Verb::play_knight: return play(Development::knight);
        case Verb::play_road_building: return play(Development::road_building);
        case Verb::play_year_of_plenty:
            return fmt::format("{} for {}", play(Development::year_of_plenty), describe(action.terms.get));
        case Verb::play_monopoly:
            return fmt::format("{} on {}", play(Development::monopoly), word_for(action.resource));
        case Verb::discard: return "Discard " + describe(action.terms.give);
        case Verb::move_robber:
            return fmt::format("Send the {} to {}{}", game.theme.robber, describe(island, action.hex),
                               action.other == Seat::none ? "" : " and rob " + game.name(action.other));
        case Verb::bank_trade: return "Give the bank " + swap;
        case Verb::offer: return "Offer " + swap;
        case Verb::accept: return "Accept";
        case Verb::reject: return "Decline";
        case Verb::counter: return "Counter with your " + swap;
        case Verb::confirm: return "Trade with " + game.name(action.other);
        default: return "Withdraw your offer";
    }
}

}  // namespace parlor::catan
