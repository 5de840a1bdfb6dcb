#include "catan/text/tooltips.hpp"

#include <vector>

#include "catan/text/protection.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::tooltip {

Message use_of_purchase(Verb verb) {
    if (verb == Verb::build_road) return msg("A road leads to new corners.");
    if (verb == Verb::build_settlement)
        return msg("A settlement is worth 1 point, and gets a card from each harvest beside it.");
    if (verb == Verb::build_city)
        return msg("A city replaces a settlement, is worth 2 points, and gets two cards from each harvest.");
    PARLOR_ASSERT(verb == Verb::buy_development);
    return msg("A card is drawn face down, to play on a later turn.");
}

Message hand_size(const GameInfo& game, const Player& player) {
    const int due = discard_due(game.rules.options, player.hand_size);
    if (due == 0) return msg_n("{count} resource card", "{count} resource cards", player.hand_size);
    return msg_n("{count} resource card, of which a 7 would cost {lost}",
                 "{count} resource cards, of which a 7 would cost {lost}", player.hand_size, {{"lost", due}});
}

Message progress_to_award(const GameInfo& game, const Player& player, Award award) {
    if (award == Award::longest_road)
        return msg_n("{count} road in a row", "{count} roads in a row", player.road_length);
    return msg_n("{count} {card} card played", "{count} {card} cards played", player.knights,
                 {{"card", card_name(game.theme, Development::knight)}});
}

Message deck(const GameInfo& game, int cards_left) {
    return msg_n("{count} {deck} card is left to buy.", "{count} {deck} cards are left to buy.", cards_left,
                 {{"deck", deck_name(game.theme)}});
}

Message card_to_discard(int held, Resource resource) {
    return msg("You have {cards}. Click to discard one.", {{"cards", count_of(held, resource)}});
}

Message card_to_trade(int held, Resource resource) {
    return msg("You have {cards}. Click to trade one.", {{"cards", count_of(held, resource)}});
}

Message development_card(const GameInfo& game, Development card) {
    return msg("{card}: {effect}",
               {{"card", both_names(game.theme, card)}, {"effect", card_text(game.theme, card)}});
}

Message purchase(Verb verb, const Cards& cost, int key) {
    // Translators: {key} is the digit on the keyboard that chooses this purchase.
    return sentences(
        {use_of_purchase(verb), msg("It costs {cards}. ({key})", {{"cards", describe(cost)}, {"key", key}})});
}

Message trade_button(const PublicState& state) {
    if (state.partners_part)
        return msg("Trade with the bank or a harbor. Only the roller trades with players.");
    return msg("Trade with the bank, a harbor or the other players.");
}

Message trade_rate(int rate, Resource give) {
    const Message cards = count_of(rate, give);
    return rate < rate_without_harbor ? msg("Your harbor takes {cards} for any one card.", {{"cards", cards}})
                                      : msg("The bank takes {cards} for any one card.", {{"cards", cards}});
}

Message rival_to_ask(const GameInfo& game, Seat rival, bool left_out) {
    return left_out ? msg("Ask {rival} too", {{"rival", game.name(rival)}})
                    : msg("Leave {rival} out", {{"rival", game.name(rival)}});
}

Message any_card() {
    return msg("Any card: each rival says which it would be, and you choose among their answers.");
}

Message handshake(const GameInfo& game, Seat rival) {
    return msg("{rival} accepts, and the trade is made at once.", {{"rival", game.name(rival)}});
}

Message hex(const Tile& tile) {
    if (!tile.yields()) return msg("A desert yields nothing.");
    return msg_n("This hex gives {resource} on {number}, which comes up in {count} roll out of 36.",
                 "This hex gives {resource} on {number}, which comes up in {count} rolls out of 36.",
                 pips_of(tile.number),
                 {{"resource", resource_name(tile.resource())}, {"number", tile.number}});
}

Message blocked_hex(const Theme& theme) {
    return msg("It yields nothing while the {robber} is here.", {{"robber", robber_name(theme)}});
}

Message hex(const GameInfo& game, const PublicState& state, Hex place) {
    const Tile& tile = game.rules.island[place];
    if (!tile.yields()) return hex(tile);
    return sentences({hex(tile), place == state.robber ? blocked_hex(game.theme)
                                                       : who_is_protected_at(game, state, place)});
}

Message robber_must_move(const GameInfo& game) {
    return msg("The {robber} must move to another hex.", {{"robber", robber_name(game.theme)}});
}

Message harbor(const Harbor& place) {
    if (!place.resource)
        return msg(
            "With a building at either end of this shore, you can trade 3 of a kind for any one card.");
    return msg("With a building at either end of this shore, you can trade {cards} for any one card.",
               {{"cards", count_of(2, *place.resource)}});
}

Message robber_target(const GameInfo& game, const PublicState& state, Seat mover, Hex target) {
    if (Message safe = who_is_protected_at(game, state, target); !safe.empty()) return safe;
    const auto has_built = [&](Seat seat) {
        return state.players[seat].buildings().meets(game.grid()[target].corners);
    };
    std::vector<Message> rivals;
    for (const Seat seat : state.rivals_of(mover)) {
        if (has_built(seat)) rivals.push_back(verbatim(game.name(seat)));
    }
    if (rivals.empty() && !has_built(mover)) return msg("Nobody has built here.");
    if (!game.rules.island[target].yields()) {
        if (rivals.empty()) return msg("Only you have built here.");
        return msg_n("{rivals} has built here.", "{rivals} have built here.", std::ssize(rivals),
                     {{"rivals", listed(rivals)}});
    }
    if (rivals.empty()) return msg("This blocks only you.");
    return has_built(mover) ? msg("This blocks you as well as {rivals}.", {{"rivals", listed(rivals)}})
                            : msg("This blocks {rivals}.", {{"rivals", listed(rivals)}});
}

Message yield_of_tile(const Tile& tile) {
    PARLOR_ASSERT(tile.yields());
    // Translators: what a hex yields, and on which roll.
    return msg("{resource} on {number}",
               {{"resource", resource_label(tile.resource())}, {"number", tile.number}});
}

Message rate_of_harbor(const Harbor& place) {
    return place.resource ? msg("Harbor: 2:1 for {resource}", {{"resource", resource_name(*place.resource)}})
                          : msg("Harbor: 3:1");
}

Message cards_in_36_rolls(int cards) {
    return msg_n("{count} card in 36 rolls", "{count} cards in 36 rolls", cards);
}

}  // namespace parlor::catan::tooltip
