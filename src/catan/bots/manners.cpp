#include "catan/bots/manners.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int longest_wait = 4;

void forget_rebuffs(Memory& memory, SeatSet seats) {
    for (Memory::Rebuff& rebuff : memory.rebuffs) rebuff.by = rebuff.by - seats;
    memory.rebuffs.erase_if([](const Memory::Rebuff& rebuff) { return rebuff.by.empty(); });
}

bool is_full(const Memory& memory) {
    return memory.rebuffs.size() == decltype(memory.rebuffs)::capacity;
}

}  // namespace

void note_offers(Memory& memory, Seat seat, const Event& event, const PublicState& after) {
    // Terms count as refused from the moment that they are named, until a trade comes of them.
    const auto proposes = [&](const Terms& terms, SeatSet to) {
        if (!is_full(memory)) memory.rebuffs.push_back({terms, to});
    };
    const auto builds = [&](Seat builder) {
        forget_rebuffs(memory, builder == seat ? after.everyone() : SeatSet{builder});
    };
    std::visit(Overloaded{[&](const event::TurnStarted&) { memory.offers_this_turn = 0; },
                          [&](const event::SettlementBuilt& e) { builds(e.seat); },
                          [&](const event::CityBuilt& e) { builds(e.seat); },
                          [&](const event::Offered& e) {
                              ++memory.offers_this_turn;
                              if (e.seat == seat) proposes(e.terms, e.to);
                          },
                          [&](const event::Answered& e) {
                              if (e.seat == seat && e.answer == Verb::counter)
                                  proposes(e.terms, {after.turn});
                              if (after.turn != seat) return;
                              memory.refusals[e.seat] =
                                  e.answer == Verb::reject ? memory.refusals[e.seat] + 1 : 0;
                              memory.refused_in_round[e.seat] = after.round;
                          },
                          [&](const event::Traded& e) {
                              if (memory.rebuffs.empty() || (e.seat != seat && e.partner != seat)) return;
                              Memory::Rebuff& last = memory.rebuffs.back();
                              if (last.terms == (e.seat == seat ? e.terms : e.terms.reversed()))
                                  last.by.erase(e.seat == seat ? e.partner : e.seat);
                              forget_rebuffs(memory, {});
                          },
                          [](const auto&) {}},
               event);
}

SeatSet open_to_offers(const View& view, const Memory& memory, const Brief& brief) {
    SeatSet open;
    if (is_full(memory)) return open;
    for (const Seat rival : view.rivals_of(view.seat) - brief.left_in_peace) {
        const int wait = std::min(memory.refusals[rival] / 2, longest_wait);
        if (view.round >= memory.refused_in_round[rival] + wait) open.insert(rival);
    }
    return open;
}

SeatSet yet_to_refuse(const Memory& memory, const Terms& terms, SeatSet seats) {
    for (const Memory::Rebuff& rebuff : memory.rebuffs) {
        if (rebuff.terms.give.includes(terms.give) && terms.get.includes(rebuff.terms.get))
            seats = seats - rebuff.by;
    }
    return seats;
}

}  // namespace parlor::catan::bots
