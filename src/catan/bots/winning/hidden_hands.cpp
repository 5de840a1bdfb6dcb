#include "catan/bots/winning/hidden_hands.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {

HiddenHands::HiddenHands(const Rules& rules, const View& view, const Memory& memory)
    : total_(rules.supplies.bank - view.bank - view.hand.cards) {
    for (const Seat rival : view.rivals_of(view.seat)) sizes_[rival] = view.players[rival].hand_size;
    deals_.reserve(memory.guesses.size());
    for (const Memory::Guess& guess : memory.guesses) {
        Deal deal = guess.hands;
        deal[view.seat] = {};
        bool fits = view.hand.cards.includes(guess.hands[view.seat]) && unplaced(deal).includes({});
        for (const Seat seat : view.everyone()) fits = fits && deal[seat].size() <= sizes_[seat];
        if (fits) deals_.push_back(deal);
    }
    if (deals_.empty()) deals_.push_back({});
}

HiddenHands::HiddenHands(const State& state, Seat seat) {
    deals_.push_back({});
    for (const Seat rival : state.rivals_of(seat)) add(rival, state.hands[rival].cards);
}

bool HiddenHands::may_hold(Seat rival, const Cards& cards) const {
    return std::ranges::any_of(deals_, [&](const Deal& deal) { return allows(deal, rival, cards); });
}

Cards HiddenHands::most_held(Seat rival) const {
    Cards most;
    for (const Deal& deal : deals_) {
        const Cards free = unplaced(deal);
        const int room = sizes_[rival] - deal[rival].size();
        for (const Resource kind : resources)
            most[kind] = std::max<int>(most[kind], deal[rival][kind] + std::min(free[kind], room));
    }
    return most;
}

void HiddenHands::remove(Seat rival, const Cards& cards) {
    std::erase_if(deals_, [&](const Deal& deal) { return !allows(deal, rival, cards); });
    for (Deal& deal : deals_) deal[rival] = lacking(cards, deal[rival]);
    total_ -= cards;
    sizes_[rival] -= cards.size();
}

void HiddenHands::add(Seat rival, const Cards& cards) {
    for (Deal& deal : deals_) deal[rival] += cards;
    total_ += cards;
    sizes_[rival] += cards.size();
}

Cards HiddenHands::unplaced(const Deal& deal) const {
    Cards cards = total_;
    for (const Cards& hand : deal.values) cards -= hand;
    return cards;
}

bool HiddenHands::allows(const Deal& deal, Seat rival, const Cards& cards) const {
    const Cards more = lacking(deal[rival], cards);
    return deal[rival].size() + more.size() <= sizes_[rival] && unplaced(deal).includes(more);
}

}  // namespace parlor::catan::bots
