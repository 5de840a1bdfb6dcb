#include "monopoly/bots/manners.hpp"

#include <algorithm>

#include "parlor/monopoly/detail/bots.hpp"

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

/// An offer counts as refused until a trade says otherwise, which also covers one that was countered.
[[gnu::noinline]] void note_offer(Memory& memory, const event::Offered& offered, const State& state) {
    const int round = state.round;
    Memory::Rival& rival = memory.rivals[offered.offer.to];
    ++current_turn(memory, state).offers;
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

[[gnu::noinline]] void note_trade(Memory& memory, Seat seat, const Offer& offer, int round) {
    if (!(offer.give.deeds | offer.get.deeds).empty()) note_transfer(memory, round);
    if (offer.from == seat) memory.rivals[offer.to].refusals = 0;
    if (offer.to == seat) memory.rivals[offer.from].refusals = 0;
}

/// `memory_of(seat)` is the memory of each of `seats`.
template <class MemoryOf>
void note(MemoryOf memory_of, SeatSet seats, const Event& event, const State& after) {
    const auto own = [&](const auto* happened) {
        return happened != nullptr && seats.contains(happened->seat);
    };
    if (const auto* built = std::get_if<event::Built>(&event); own(built)) {
        current_turn(memory_of(built->seat), after).built = true;
    } else if (const auto* mortgaged = std::get_if<event::Mortgaged>(&event); own(mortgaged)) {
        current_turn(memory_of(mortgaged->seat), after).mortgaged.insert(mortgaged->square);
    } else if (const auto* lifted = std::get_if<event::Unmortgaged>(&event); own(lifted)) {
        current_turn(memory_of(lifted->seat), after).lifted.insert(lifted->square);
    } else if (const auto* sold = std::get_if<event::Sold>(&event); own(sold)) {
        current_turn(memory_of(sold->seat), after).sold = true;
    } else if (std::holds_alternative<event::Bought>(event) ||
               std::holds_alternative<event::WentBankrupt>(event)) {
        for (const Seat seat : seats) note_transfer(memory_of(seat), after.round);
    } else if (const auto* traded = std::get_if<event::Traded>(&event)) {
        for (const Seat seat : seats) note_trade(memory_of(seat), seat, traded->offer, after.round);
    } else if (const auto* offered = std::get_if<event::Offered>(&event)) {
        if (seats.contains(offered->offer.from)) note_offer(memory_of(offered->offer.from), *offered, after);
    }
}

}  // namespace

void remember(Memory& memory, Seat seat, const Event& event, const State& after) {
    note([&](Seat /*seat*/) -> Memory& { return memory; }, {seat}, event, after);
}

void remember_all(PerSeat<Memory>& memories, SeatSet seats, const Event& event, const State& after) {
    note([&](Seat seat) -> Memory& { return memories[seat]; }, seats, event, after);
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
    // What could not be remembered might be repeated.
    return place < rival.proposals.capacity;
}

}  // namespace bots
}  // namespace parlor::monopoly
