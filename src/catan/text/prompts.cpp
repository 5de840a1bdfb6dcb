#include "catan/text/prompts.hpp"

#include <utility>
#include <vector>

#include "catan/rules/exhaustion.hpp"
#include "catan/text/protection.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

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

/// A trade with the bank is easy to overlook.
Message bank_reminder(const GameInfo& game, const Player& player, const OpenChoices& choices) {
    if (!choices.can_move || choices.can_buy || !choices.hand) return {};
    for (const Resource kind : resources) {
        const int rate = best_rate(game.rules.island, player.buildings(), kind);
        if ((*choices.hand)[kind] >= rate)
            return msg("You can trade {cards} for any card.", {{"cards", count_of(rate, kind)}});
    }
    return {};
}

PromptText prompt_at_main(const GameInfo& game, const PublicState& state, const Player& player,
                          const OpenChoices& choices) {
    if (choices.building) return prompt_to_place(*choices.building);
    if (has_nothing_left_to_buy(game.rules, state)) {
        return {msg("The island is full"),
                msg("Only an award can change a score now. The menu can end the game as it stands.")};
    }
    const int due = discard_due(game.rules.options, player.hand_size);
    const Message risk =
        due > 0 ? msg_n("A 7 would cost you {count} card.", "A 7 would cost you {count} cards.", due)
                : Message{};
    const Message reminder = bank_reminder(game, player, choices);
    if (!state.partners_part) return {msg("Your turn"), sentences({reminder, risk})};
    return {
        msg("Your turn, as partner"),
        sentences({reminder.empty() ? msg("No roll: build, buy, or trade with the bank.") : reminder, risk})};
}

Message how_to_send_robber(const GameInfo& game, const PublicState& state) {
    if (Message limits = limits_on_robber(game, state); !limits.empty()) return limits;
    return game.rules.options.robber_takes_from_all
               ? msg("Choose a hex to block. You then rob every rival who has built there.")
               : msg("Choose a hex to block. You then rob a rival who has built there.");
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
            return {msg("Your turn"), choices.can_play_a_card
                                          ? msg("You may play a {deck} card before you roll.",
                                                {{"deck", deck_name(game.theme)}})
                                          : Message{}};
        case Prompt::dice: return {msg("Rolling")};
        case Prompt::discard:
            return {msg_n("Discard {count} card", "Discard {count} cards",
                          discard_due(game.rules.options, state.players[seat].hand_size))};
        case Prompt::robber:
            return {msg("Send the {robber}", {{"robber", robber_name(game.theme)}}),
                    how_to_send_robber(game, state)};
        default:
            if (state.tasks[0].prompt != Prompt::main) return {msg("Your turn")};
            return prompt_at_main(game, state, state.players[seat], choices);
    }
}

Message status_of_other_player(const GameInfo& game, const PublicState& state) {
    if (state.opening) return msg("Choosing a place");
    switch (state.prompt()) {
        case Prompt::roll:
        case Prompt::dice: return msg("Rolling");
        case Prompt::discard: return msg("Discarding");
        case Prompt::robber: return msg("Sending the {robber}", {{"robber", robber_name(game.theme)}});
        default: return state.partners_part ? msg("Playing as partner") : msg("Taking a turn");
    }
}

Outlook outlook_of_trade(const GameInfo& game, const PublicState& state, Seat seat, const Cards& hand,
                         const Terms& terms) {
    const auto can_buy = [&](Verb verb, const Cards& cards) {
        View view{state, seat, {cards}};
        view.tasks.clear();
        view.tasks.push_back({Prompt::main, seat});
        return !check_verb(game.rules, view, verb);
    };
    if (!hand.includes(terms.give)) return {refusals::cards_not_held};
    std::vector<Message> gained;
    std::vector<Message> lost;
    for (const auto& [verb, name] :
         {std::pair{Verb::build_city, msg("a city")},
          {Verb::build_settlement, msg("a settlement")},
          {Verb::build_road, msg("a road")},
          {Verb::buy_development, msg("a {deck} card", {{"deck", deck_name(game.theme)}})}}) {
        const bool after = can_buy(verb, hand + terms.get - terms.give);
        if (after != can_buy(verb, hand)) (after ? gained : lost).push_back(name);
    }
    if (!gained.empty())
        return {msg("This pays for {purchases}.", {{"purchases", alternatives(gained)}}), true};
    if (lost.empty()) return {msg("This pays for nothing new yet.")};
    return {msg("You could no longer pay for {purchases}.", {{"purchases", alternatives(lost)}})};
}

Message how_to_show_hand(const GameInfo& game, Seat seat) {
    return msg("Shows {player}'s hand until the next move, or for as long as you hold the button. ({key})",
               {{"player", game.name(seat)}, {"key", seat_key(seat)}});
}

Message how_to_show_hand_by_key(Seat seat) {
    return msg("Press {key}. Enter never shows a hand.", {{"key", seat_key(seat)}});
}

Message how_to_peek(Seat seat) {
    return msg("To peek, hold the portrait or hold {key}.", {{"key", seat_key(seat)}});
}

Message refusals::not_a_multiple(int rate, Resource give) {
    return msg("The bank wants {cards} for each card.", {{"cards", count_of(rate, give)}});
}

Message refusals::buys_another_number(int cards) {
    return msg_n("That buys {count} card from the bank.", "That buys {count} cards from the bank.", cards);
}

}  // namespace parlor::catan
