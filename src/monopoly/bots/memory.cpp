#include "monopoly/bots/memory.hpp"

#include <algorithm>

#include "monopoly/rules/limits.hpp"

namespace parlor::monopoly {
namespace {

constexpr int most_doublings = 5;
constexpr Money least_improvement = 50;

Memory::Turn& current_turn(Memory& memory, const State& state) {
    if (!memory.latest_turn.is_now(state)) memory.latest_turn = {state.round, state.turn};
    return memory.latest_turn;
}

Memory::Proposal proposal_of(const Offer& offer) {
    return {offer.give.deeds | offer.get.deeds, offer.give.cash - offer.get.cash,
            offer.give.jail_cards - offer.get.jail_cards};
}

/// Where the earlier proposal of the same goods is, or the number of proposals if there is none.
std::size_t place_of(const Memory::Rival& rival, const Memory::Proposal& proposal) {
    const auto same_goods = [&](const Memory::Proposal& earlier) {
        return earlier.deeds == proposal.deeds && earlier.jail_cards == proposal.jail_cards;
    };
    return std::ranges::find_if(rival.proposals, same_goods) - rival.proposals.begin();
}

Memory::Holdings holdings_in(const State& state) {
    Memory::Holdings holdings{state.round,  state.turn,      state.players,
                              state.levels, state.mortgaged, state.decks};
    // A move or a card that changes nobody's property changes no price.
    for (Player& player : holdings.players.values) player.square = start_square;
    for (DeckState& deck : holdings.decks) deck.undrawn = 0;
    return holdings;
}

void note_quote(Memory& memory, const Offer& offer, const State& state) {
    if (const Memory::Holdings holdings = holdings_in(state); holdings != memory.quoted_with) {
        memory.quoted_with = holdings;
        memory.quotes.clear();
    }
    if (memory.quotes.size() == memory.quotes.capacity) {
        const Offer oldest = memory.quotes[0];
        memory.quotes.erase_if([&](const Offer& quote) { return quote == oldest; });
    }
    memory.quotes.push_back(offer);
}

void note_debt_offer(Memory& memory, Seat debtor, const Offer& offer, const State& state) {
    Memory::Turn& turn = current_turn(memory, state);
    if (!turn.negotiated_debt) memory.debt_talks = {};
    turn.negotiated_debt = true;
    if (offer.to == debtor) {
        memory.debt_talks[offer.from].their_terms = offer.turned_round();
        return;
    }
    Memory::DebtTalks& talks = memory.debt_talks[offer.to];
    ++talks.offers;
    talks.own_terms = offer;
    if (talks.their_terms == offer) talks.their_terms.reset();
}

/// An offer counts as refused until a trade says otherwise, which also covers one that was countered.
[[gnu::noinline]] void note_offer(Memory& memory, const event::Offered& offered, const State& state) {
    const int round = state.round;
    Memory::Rival& rival = memory.rivals[offered.offer.to];
    ++current_turn(memory, state).offers;
    note_quote(memory, offered.offer, state);
    if (!offered.counter) {
        ++rival.refusals;
        rival.asked_in_round = round;
    }
    const Memory::Proposal proposal = proposal_of(offered.offer);
    for (std::size_t at = memory.latest_offers.size() - 1; at > 0; --at)
        memory.latest_offers[at] = memory.latest_offers[at - 1];
    memory.latest_offers.front() = {proposal.deeds, offered.offer.to, round};
    const std::size_t place = place_of(rival, proposal);
    if (place < rival.proposals.size()) {
        rival.proposals[place] = proposal;
    } else if (place < rival.proposals.capacity) {
        rival.proposals.push_back(proposal);
    }
}

void note_transfer(Memory& memory, int round) {
    memory.last_transfer_round = round;
    for (Memory::Rival& rival : memory.rivals.values) rival.proposals.clear();
}

[[gnu::noinline]] void note_trade(Memory& memory, Seat seat, const Offer& offer, const State& state) {
    if (!(offer.give.deeds | offer.get.deeds).empty()) note_transfer(memory, state.round);
    if (offer.from != seat && offer.to != seat) return;
    const Offer terms = offer.from == seat ? offer : offer.turned_round();
    memory.rivals[terms.to].refusals = 0;
    Memory::Turn& turn = current_turn(memory, state);
    turn.negotiated_debt = false;
    if (state.turn == seat && state.waiting_for<task::EndTurn>() != nullptr) turn.received = terms.get.deeds;
}

}  // namespace

Memory first_memory(const State& start) {
    return {.last_transfer_round = start.round};
}

void remember(Memory& memory, Seat seat, const Event& event, const State& after) {
    const auto own = [&](const auto* happened) { return happened != nullptr && happened->seat == seat; };
    if (own(std::get_if<event::Built>(&event))) {
        Memory::Turn& turn = current_turn(memory, after);
        turn.built = true;
        turn.raised_to_invest = false;
    } else if (const auto* mortgaged = std::get_if<event::Mortgaged>(&event); own(mortgaged)) {
        Memory::Turn& turn = current_turn(memory, after);
        turn.mortgaged.insert(mortgaged->square);
        turn.raised_to_invest = after.waiting_for<task::EndTurn>() != nullptr;
    } else if (const auto* lifted = std::get_if<event::Unmortgaged>(&event); own(lifted)) {
        Memory::Turn& turn = current_turn(memory, after);
        turn.lifted.insert(lifted->square);
        turn.raised_to_invest = false;
    } else if (own(std::get_if<event::Sold>(&event))) {
        current_turn(memory, after).sold = true;
    } else if (std::holds_alternative<event::Bought>(event) ||
               std::holds_alternative<event::WentBankrupt>(event)) {
        note_transfer(memory, after.round);
    } else if (const auto* traded = std::get_if<event::Traded>(&event)) {
        note_trade(memory, seat, traded->offer, after);
    } else if (const auto* offered = std::get_if<event::Offered>(&event)) {
        const Offer& offer = offered->offer;
        const task::Debt* debt = debt_behind_trade(after);
        const bool in_debt = debt != nullptr && debt->payment.payer == seat;
        if (in_debt) note_debt_offer(memory, seat, offer, after);
        if (offer.from != seat) return;
        note_offer(memory, *offered, after);
        if (!in_debt) current_turn(memory, after).approached.insert(offer.to);
    }
}

namespace bots {

bool may_approach(const Memory& memory, Seat rival, int round) {
    const Memory::Rival& known = memory.rivals[rival];
    return known.refusals == 0 ||
           round >= known.asked_in_round + (1 << std::min(known.refusals - 1, most_doublings));
}

bool is_fresh(const Memory& memory, const Offer& offer) {
    const Memory::Rival& rival = memory.rivals[offer.to];
    const Memory::Proposal proposal = proposal_of(offer);
    const std::size_t place = place_of(rival, proposal);
    if (place < rival.proposals.size()) {
        return proposal.payment >= rival.proposals[place].payment + least_improvement;
    }
    // When the list is full, new terms could not be remembered and might be repeated, so none are fresh.
    return place < rival.proposals.capacity;
}

bool has_quoted(const Memory& memory, const State& state, const Offer& terms) {
    const auto is_no_better = [&](const Offer& quote) {
        // A further deed is no gain if it comes with a mortgage and its fee.
        return quote.to == terms.to && quote.give.deeds.includes(terms.give.deeds) &&
               terms.get.deeds.includes(quote.get.deeds) &&
               !(terms.get.deeds - quote.get.deeds).meets(state.mortgaged) &&
               proposal_of(terms).payment <= proposal_of(quote).payment &&
               proposal_of(terms).jail_cards <= proposal_of(quote).jail_cards;
    };
    return memory.quoted_with == holdings_in(state) && std::ranges::any_of(memory.quotes, is_no_better);
}

}  // namespace bots
}  // namespace parlor::monopoly
