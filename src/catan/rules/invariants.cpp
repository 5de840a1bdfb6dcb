#include "catan/rules/invariants.hpp"

#include <algorithm>

#include "catan/rules/names.hpp"
#include "core/spelling.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

using Fault = std::optional<Message>;

Fault fault_in_pieces(const Rules& rules, const State& state) {
    CornerSet built;
    EdgeSet paved;
    for (const Seat seat : state.everyone()) {
        const Player& player = state.players[seat];
        const Supplies& most = rules.supplies;
        if (player.roads.size() > most.roads || player.settlements.size() > most.settlements ||
            player.cities.size() > most.cities) {
            return msg(
                "seat {seat} has more than its supply of roads ({roads}), settlements ({settlements}) or "
                "cities ({cities})",
                {{"seat", index(seat)},
                 {"roads", most.roads},
                 {"settlements", most.settlements},
                 {"cities", most.cities}});
        }
        if (built.meets(player.buildings()) || player.settlements.meets(player.cities) ||
            paved.meets(player.roads))
            return msg("two pieces stand in one place");
        built |= player.buildings();
        paved |= player.roads;
    }
    for (const Corner corner : built) {
        if (const CornerSet near = rules.grid()[corner].neighbours & built; !near.empty())
            return msg("the buildings at {corner} and {other} are neighbours",
                       {{"corner", verbatim(name_of(rules.grid(), corner))},
                        {"other", verbatim(name_of(rules.grid(), near.front()))}});
    }
    return std::nullopt;
}

Fault fault_in_cards(const Rules& rules, const State& state) {
    Developments accounted = state.deck;
    for (const Seat seat : state.everyone()) {
        const Hand& hand = state.hands[seat];
        if (!hand.cards.includes({}) || !hand.fresh.includes({}) || !hand.developments.includes(hand.fresh))
            return msg("seat {seat} has a negative number of cards", {{"seat", index(seat)}});
        if (seat != state.turn && !hand.fresh.empty()) return msg("a card was bought out of turn");
        accounted += hand.developments + Developments::of(Development::knight, state.players[seat].knights);
    }
    for (const Resource kind : resources) {
        if (state.bank[kind] < 0)
            // Translators: {kind} is a keyword of the saved game, such as ore, and is not translated.
            return msg_n("there is only {count} {kind} card", "there are only {count} {kind} cards",
                         rules.supplies.bank[kind], {{"kind", verbatim(name_in(resource_names, kind))}});
    }
    for (const Development kind : developments) {
        // Only the cards that are neither knights nor points leave the game when they are played.
        const bool stays = kind == Development::knight || kind == Development::victory_point;
        const int all = rules.supplies.deck[kind];
        if (state.deck[kind] < 0 || accounted[kind] > all || (stays && accounted[kind] != all))
            // Translators: {kind} is a keyword of the saved game, such as knight, and is not translated.
            return msg_n("the game has {count} {kind} card", "the game has {count} {kind} cards", all,
                         {{"kind", verbatim(name_in(development_names, kind))}});
    }
    if (rules.options.balanced_dice ? state.rolls_used == RollSet::all() : !state.rolls_used.empty())
        return msg("the deck of rolls is impossible");
    State recounted = state;
    recount(rules, recounted);
    return recounted == state ? Fault{} : msg("a count does not agree with the cards and roads");
}

Fault fault_in_opening(const State& state) {
    const bool paving = state.prompt() == Prompt::road;
    const int done = all_buildings(state).size() - (paving ? 1 : 0);
    const bool in_order =
        state.tasks.size() == 1 && (paving || state.prompt() == Prompt::settle) && done < 2 * state.seats &&
        index(state.turn) == std::min(done, 2 * state.seats - 1 - done) && all_roads(state).size() == done &&
        (!paving || state.players[state.turn].settlements.contains(state.last_settled));
    return in_order ? Fault{} : msg("the opening is out of order");
}

/// Whether the task may wait on top of the one `under` it.
bool may_stand_on(const Rules& rules, const State& state, const Task& task, Prompt under) {
    const bool own = task.seat == state.turn;
    const bool in_turn = under == Prompt::roll || under == Prompt::main;
    const Player& player = state.players[task.seat];
    switch (task.prompt) {
        case Prompt::roll:
        case Prompt::dice: return own && under == Prompt::none && !state.partners_part;
        case Prompt::main: return own && under == Prompt::none;
        case Prompt::road: return own && (in_turn || under == Prompt::road);
        case Prompt::robber: return own && in_turn;
        case Prompt::draw: return own && under == Prompt::main && state.deck_size > 0;
        case Prompt::confirm: return own && under == Prompt::main && !state.partners_part;
        case Prompt::trade: return !own && (under == Prompt::confirm || under == Prompt::trade);
        case Prompt::theft:
            return !own && (in_turn || under == Prompt::theft) && player.hand_size > 0 &&
                   !protected_seats(rules.options, state).contains(task.seat);
        case Prompt::discard:
            return (under == Prompt::robber || under == Prompt::discard) && !state.partners_part &&
                   discard_due(rules.options, player.hand_size) > 0;
        default: return false;
    }
}

Fault fault_in_tasks(const Rules& rules, const State& state) {
    if (state.tasks.empty() != (state.winner != Seat::none))
        return msg("a game has a winner exactly when it is over");
    if (state.partners_part && (state.opening || !has_partners(state.seats)))
        return msg("only five or six players have partners, and not in the opening");
    if (state.tasks.empty()) return std::nullopt;
    if (state.opening) {
        if (Fault fault = fault_in_opening(state)) return fault;
    }
    Prompt under = state.opening ? Prompt::main : Prompt::none;
    for (const Task& task : state.tasks) {
        const bool once = task.prompt == Prompt::road || std::ranges::count(state.tasks, task) == 1;
        const bool settling = state.opening && task == Task{Prompt::settle, state.turn};
        if (!once || !(settling || may_stand_on(rules, state, task, under)))
            return msg("{task} cannot be waiting here",
                       {{"task", in_quotes(name_in(prompt_names, task.prompt))}});
        under = task.prompt;
    }
    if (pending(state).kind == Pending::Kind::decision && legal_actions(rules, state).size() == 0)
        return msg("there is no legal move");
    if (state.prompt() == Prompt::road && state.players[state.turn].roads.size() >= rules.supplies.roads)
        return msg("a road is due, and none is left");
    return std::nullopt;
}

Fault fault_in_bargain(const State& state) {
    const Bargain& bargain = state.bargain;
    if (state.prompt() != Prompt::trade && state.prompt() != Prompt::confirm)
        return bargain == Bargain{} ? Fault{} : msg("there is an offer, and nobody is asked about it");
    bool valid = !bargain.asked.empty() && (!bargain.offer.give.empty() || bargain.open == OpenSide::give) &&
                 (!bargain.offer.get.empty() || bargain.open == OpenSide::get) &&
                 state.rivals_of(state.turn).includes(bargain.asked) &&
                 bargain.asked.includes(bargain.willing) &&
                 state.hands[state.turn].cards.includes(bargain.offer.give);
    for (const Seat seat : bargain.willing)
        valid = valid && state.hands[seat].cards.includes(bargain.answers[seat].get);
    return valid ? Fault{} : msg("the offer or an answer to it is impossible");
}

}  // namespace

std::optional<Message> find_fault(const Rules& rules, const State& state) {
    if (Fault fault = fault_in_pieces(rules, state)) return fault;
    if (Fault fault = fault_in_cards(rules, state)) return fault;
    if (Fault fault = fault_in_tasks(rules, state)) return fault;
    return fault_in_bargain(state);
}

void recount(const Rules& rules, State& state) {
    state.bank = rules.supplies.bank;
    state.deck_size = state.deck.size();
    for (const Seat seat : state.everyone()) {
        Player& player = state.players[seat];
        state.bank -= state.hands[seat].cards;
        player.hand_size = state.hands[seat].cards.size();
        player.development_count = state.hands[seat].developments.size();
        // Too many roads is a fault of its own, and would take very long to measure.
        player.road_length =
            player.roads.size() <= rules.supplies.roads ? road_length(rules.grid(), state, seat) : 0;
    }
}

}  // namespace parlor::catan
