#include "catan/text/prompts.hpp"

#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

Message seat_key(Seat seat) {
    return msg_in("keyboard shortcut", "Ctrl+{digit}", {{"digit", index(seat) + 1}});
}

PromptText prompt_to_place(Verb piece) {
    if (piece == Verb::build_road)
        return {msg("Build a road"), msg("Choose a glowing edge. Esc or a right click backs out.")};
    if (piece == Verb::build_settlement)
        return {msg("Build a settlement"), msg("Choose a glowing corner. Esc or a right click backs out.")};
    return {msg("Build a city"), msg("Choose one of your settlements. Esc or a right click backs out.")};
}

Message most_useful_choice(const GameInfo& game, const Player& player, const OpenChoices& choices) {
    if (choices.can_buy) return msg("You can afford something below.");
    if (choices.can_play_a_card) return msg("You can play a {deck} card.", {{"deck", deck_name(game.theme)}});
    // A trade with the bank is easy to overlook.
    for (const Resource kind : resources) {
        const int rate = best_rate(game.rules.island, player.buildings(), kind);
        if (choices.hand[kind] >= rate)
            return msg("You can trade {cards} for any card.", {{"cards", count_of(rate, kind)}});
    }
    return msg("Trade, or end your turn.");
}

PromptText prompt_after_rolling(const GameInfo& game, const Player& player, const OpenChoices& choices) {
    if (choices.building) return prompt_to_place(*choices.building);
    if (!choices.can_move) return {msg("Your turn")};
    const int due = discard_due(game.rules.options, player.hand_size);
    const Message risk =
        due > 0 ? msg_n("A 7 would cost you {count} card.", "A 7 would cost you {count} cards.", due)
                : Message{};
    return {msg("Your turn"), sentences({most_useful_choice(game, player, choices), risk})};
}

}  // namespace

PromptText prompt_for_person(const GameInfo& game, const PublicState& state, Seat seat,
                             const OpenChoices& choices) {
    switch (state.prompt()) {
        case Prompt::settle:
            if (state.players[seat].settlements.empty())
                return {msg("Your first settlement"),
                        msg("Choose a glowing corner. The more pips around it, the more it yields.")};
            return {msg("Your second settlement"),
                    msg("This one brings a card at once from each hex around it.")};
        case Prompt::road:
            if (state.opening)
                return {msg("Now a road"), msg("Point it toward the corner that you want next.")};
            return {msg("A free road"), msg("Choose a glowing edge.")};
        case Prompt::roll:
            return {
                msg("Your turn"),
                choices.can_play_a_card
                    ? msg("You may play a {deck} card before you roll.", {{"deck", deck_name(game.theme)}})
                    : msg("Every hex with the number that you roll yields its harvest.")};
        case Prompt::dice: return {msg("Rolling")};
        case Prompt::discard: return {msg("Too many cards"), msg("A 7 costs you half of your hand.")};
        case Prompt::robber:
            return {msg("Send the {robber}", {{"robber", robber_name(game.theme)}}),
                    msg("Choose a hex to block. You then rob a rival who has built there.")};
        default: return prompt_after_rolling(game, state.players[seat], choices);
    }
}

Message status_of_other_player(const GameInfo& game, const PublicState& state) {
    if (state.opening) return msg("Choosing a place");
    switch (state.prompt()) {
        case Prompt::roll:
        case Prompt::dice: return msg("Rolling");
        case Prompt::discard: return msg("Discarding");
        case Prompt::robber: return msg("Sending the {robber}", {{"robber", robber_name(game.theme)}});
        case Prompt::trade:
        case Prompt::confirm: return msg("Looking for a trade");
        default: return msg("Rolled {number}", {{"number", state.dice.sum()}});
    }
}

PromptText prompt_to_take_the_screen(Seat seat) {
    return {msg("Take the screen"),
            msg("Once the others look away, click Show my hand or press {key}.", {{"key", seat_key(seat)}})};
}

Message how_to_show_hand(Seat seat) {
    return msg("Click, or press {key}.", {{"key", seat_key(seat)}});
}

Message how_to_show_hand_by_key(Seat seat) {
    return msg("Press {key}. Enter never shows a hand.", {{"key", seat_key(seat)}});
}

Message how_to_peek(const GameInfo& game, Seat seat) {
    return msg("Hold the mouse here, or hold {key}, to see {player}'s hand.",
               {{"key", seat_key(seat)}, {"player", game.name(seat)}});
}

Message refusals::not_a_multiple(int rate, Resource give) {
    return msg("The bank wants {cards} for each card.", {{"cards", count_of(rate, give)}});
}

Message refusals::buys_another_number(int cards) {
    return msg_n("That buys {count} card from the bank.", "That buys {count} cards from the bank.", cards);
}

}  // namespace parlor::catan
