#include "catan/text/advice.hpp"

#include "catan/text/words.hpp"

namespace parlor::catan {
namespace {

Message advice_on_robber(const GameInfo& game, const PublicState& state, Hex target, Seat victim) {
    const Message robber = robber_name(game.theme);
    const Message hex = describe(game.rules.island, target);
    const bool stays = target == state.robber;
    if (victim == Seat::none)
        return stays ? msg("Leave the {robber} at {hex}.", {{"robber", robber}, {"hex", hex}})
                     : msg("Send the {robber} to {hex}.", {{"robber", robber}, {"hex", hex}});
    const std::string& name = game.name(victim);
    return stays ? msg("Leave the {robber} at {hex}, and rob {victim}.",
                       {{"robber", robber}, {"hex", hex}, {"victim", name}})
                 : msg("Send the {robber} to {hex}, and rob {victim}.",
                       {{"robber", robber}, {"hex", hex}, {"victim", name}});
}

}  // namespace

Message advice(const GameInfo& game, const PublicState& state, const Action& action) {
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
        case Verb::build_road:
            return msg("Build a road by {hexes}.",
                       {{"hexes", describe(island, island.grid()[action.edge].hexes)}});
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
        case Verb::move_robber: return advice_on_robber(game, state, action.hex, action.other);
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
