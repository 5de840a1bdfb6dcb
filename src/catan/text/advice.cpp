#include "catan/text/advice.hpp"

#include "catan/text/words.hpp"

namespace parlor::catan {

Message advice(const GameInfo& game, const Action& action) {
    const Island& island = game.rules.island;
    const Theme& theme = game.theme;
    const auto play = [&](Development card) {
        return msg("Play your {card} card.", {{"card", card_name(theme, card)}});
    };
    const Message give = describe(action.terms.give);
    const Message get = describe(action.terms.get);
    switch (action.verb) {
        case Verb::roll: return msg("Roll the dice.");
        case Verb::end_turn: return msg("End your turn.");
        case Verb::build_road: return msg("Build the road that is shown.");
        case Verb::build_settlement:
            return msg("Settle at {hexes}.", {{"hexes", describe(island, action.corner)}});
        case Verb::build_city:
            return msg("Build a city at {hexes}.", {{"hexes", describe(island, action.corner)}});
        case Verb::buy_development: return msg("Buy a {deck} card.", {{"deck", deck_name(theme)}});
        case Verb::play_knight: return play(Development::knight);
        case Verb::play_road_building: return play(Development::road_building);
        case Verb::play_year_of_plenty:
            return msg("Play your {card} card, and take {cards}.",
                       {{"card", card_name(theme, Development::year_of_plenty)}, {"cards", get}});
        case Verb::play_monopoly:
            return msg("Play your {card} card, and call for {resource}.",
                       {{"card", card_name(theme, Development::monopoly)},
                        {"resource", resource_name(action.resource)}});
        case Verb::discard: return msg("Discard {cards}.", {{"cards", give}});
        case Verb::move_robber:
            if (action.other == Seat::none)
                return msg("Send the {robber} to {hex}.",
                           {{"robber", robber_name(theme)}, {"hex", describe(island, action.hex)}});
            return msg("Send the {robber} to {hex}, and rob {victim}.",
                       {{"robber", robber_name(theme)},
                        {"hex", describe(island, action.hex)},
                        {"victim", game.name(action.other)}});
        case Verb::bank_trade: return msg("Give the bank {give} for {get}.", {{"give", give}, {"get", get}});
        case Verb::offer: return msg("Offer {give} for {get}.", {{"give", give}, {"get", get}});
        case Verb::accept: return msg("Accept the offer.");
        case Verb::reject: return msg("Decline the offer.");
        case Verb::counter: return msg("Counter with your {give} for {get}.", {{"give", give}, {"get", get}});
        case Verb::confirm: return msg("Trade with {partner}.", {{"partner", game.name(action.other)}});
        case Verb::cancel: return msg("Withdraw your offer.");
    }
    return {};
}

}  // namespace parlor::catan
