#include "catan/bots/memory/offer_history.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int longest_wait = 4;

void forget_refused_terms(Memory& memory, SeatSet seats) {
    for (Memory::RefusedTerms& refused : memory.refused_terms) refused.by = refused.by - seats;
    memory.refused_terms.erase_if([](const Memory::RefusedTerms& refused) { return refused.by.empty(); });
}

bool is_full(const Memory& memory) {
    return memory.refused_terms.size() == decltype(memory.refused_terms)::capacity;
}

/// Whether `terms` are at least as good as `other` for the seat that names them.
bool is_no_worse(const Terms& terms, const Terms& other) {
    return other.give.includes(terms.give) && terms.get.includes(other.get);
}

/// Records this seat's quotes and trades in the current turn.
void note_quotes_and_trades(Memory& memory, Seat seat, const Event& event, const PublicState& after) {
    auto& quotes = memory.quotes;
    const auto quotes_to = [&](SeatSet to, const Terms& terms) {
        if (quotes.size() == decltype(memory.quotes)::capacity) {
            std::ranges::rotate(quotes, quotes.begin() + 1);
            quotes.pop_back();
        }
        quotes.push_back({terms, to});
    };
    const auto changes = [&](bool by_own_trade, const Terms& terms) {
        for (Memory::Quote& quote : quotes) quote.stands = false;
        if (!by_own_trade) return;
        memory.traded_this_turn.give += terms.give;
        memory.traded_this_turn.get += terms.get;
    };
    std::visit(Overloaded{[&](const event::TurnStarted&) {
                              quotes.clear();
                              memory.traded_this_turn = {};
                          },
                          [&](const event::Offered& e) {
                              if (e.seat == seat) quotes_to(e.to, e.terms);
                          },
                          [&](const event::Answered& e) {
                              if (e.seat == seat && e.answer != Verb::reject)
                                  quotes_to({after.turn}, e.terms);
                          },
                          [](const event::OfferClosed&) {},
                          [&](const event::Traded& e) {
                              changes(e.seat == seat || e.partner == seat,
                                      e.seat == seat ? e.terms : e.terms.reversed());
                          },
                          [&](const event::BankTraded& e) { changes(e.seat == seat, e.terms); },
                          [&](const event::PlentyTaken& e) { changes(e.seat == seat, {.get = e.cards}); },
                          [&](const auto&) { changes(false, {}); }},
               event);
}

}  // namespace

void note_offers(Memory& memory, Seat seat, const Event& event, const PublicState& after) {
    note_quotes_and_trades(memory, seat, event, after);
    // Terms count as refused from the moment that they are named, until a trade comes of them.
    const auto proposes = [&](const Terms& terms, SeatSet to) {
        if (!is_full(memory)) memory.refused_terms.push_back({terms, to});
    };
    const auto builds = [&](Seat builder) {
        forget_refused_terms(memory, builder == seat ? after.everyone() : SeatSet{builder});
    };
    std::visit(Overloaded{[&](const event::TurnStarted&) { memory.offers_this_turn = 0; },
                          [&](const event::SettlementBuilt& e) { builds(e.seat); },
                          [&](const event::CityBuilt& e) { builds(e.seat); },
                          [&](const event::Offered& e) {
                              ++memory.offers_this_turn;
                              if (e.seat == seat) proposes(e.terms, e.to);
                          },
                          [&](const event::Answered& e) {
                              // Filling in an open offer is no proposal of its own, or a rival could fill the
                              // list.
                              if (e.seat == seat && e.answer == Verb::counter &&
                                  after.bargain.open == OpenSide::none)
                                  proposes(e.terms, {after.turn});
                              if (after.turn != seat) return;
                              memory.refusals[e.seat] =
                                  e.answer == Verb::reject ? memory.refusals[e.seat] + 1 : 0;
                              memory.refused_in_round[e.seat] = after.round;
                          },
                          [&](const event::Traded& e) {
                              if (memory.refused_terms.empty() || (e.seat != seat && e.partner != seat))
                                  return;
                              Memory::RefusedTerms& last = memory.refused_terms.back();
                              if (last.terms == (e.seat == seat ? e.terms : e.terms.reversed()))
                                  last.by.erase(e.seat == seat ? e.partner : e.seat);
                              forget_refused_terms(memory, {});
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
    for (const Memory::RefusedTerms& refused : memory.refused_terms) {
        if (is_no_worse(terms, refused.terms)) seats = seats - refused.by;
    }
    return seats;
}

SeatSet yet_to_refuse_this_turn(const Memory& memory, const Terms& terms, SeatSet seats) {
    for (const Memory::Quote& quote : memory.quotes) {
        if (is_no_worse(terms, quote.terms)) seats = seats - quote.to;
    }
    return seats;
}

bool has_quoted(const Memory& memory, const Terms& terms, Seat partner) {
    return std::ranges::any_of(memory.quotes, [&](const Memory::Quote& quote) {
        return quote.stands && quote.to.contains(partner) && is_no_worse(terms, quote.terms);
    });
}

}  // namespace parlor::catan::bots
