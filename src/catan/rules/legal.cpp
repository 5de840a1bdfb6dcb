#include "parlor/catan/legal.hpp"

#include <algorithm>

#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

constexpr int lowest_rate = 2;
constexpr int rate_count = 3;
/// In a year of plenty, stands for a card that the bank is too poor to give.
constexpr int no_card = kind_count;

constexpr int number(auto id) {
    return static_cast<int>(id);
}

Cards card_numbered(int kind) {
    return kind == no_card ? Cards{} : Cards::of(static_cast<Resource>(kind));
}

Cards from_largest_piles(Cards hand, int count) {
    Cards taken;
    for (; count > 0; --count) {
        const Cards card = card_numbered(std::ranges::max_element(hand.counts) - hand.counts.begin());
        hand -= card;
        taken += card;
    }
    return taken;
}

}  // namespace

template <class Set>
void LegalActions::add(Verb verb, Set ways) {
    if (ways.empty()) return;
    Group group{verb, 0, {}};
    for (const auto way : ways) {
        group.ways.insert(number(way));
        ++group.size;
    }
    groups_.push_back(group);
    size_ += group.size;
}

void LegalActions::add(Verb verb) {
    groups_.push_back({verb, 1, {0}});
    ++size_;
}

LegalActions::LegalActions(const Rules& rules, const PublicState& state, const Hand& hand) {
    switch (state.prompt()) {
        case Prompt::settle: add(Verb::build_settlement, settlement_sites(state, state.turn)); break;
        case Prompt::road: add(Verb::build_road, road_sites(state, state.turn)); break;
        case Prompt::roll:
            add(Verb::roll);
            add_card_plays(state, hand);
            break;
        case Prompt::discard:
            discard_ = from_largest_piles(hand.cards, discard_due(rules.options, hand.cards.size()));
            add(Verb::discard);
            break;
        case Prompt::robber: add_robberies(rules, state); break;
        case Prompt::main:
            add(Verb::end_turn);
            add_purchases(rules, state, hand.cards);
            add_bank_trades(rules, state, hand.cards);
            add_card_plays(state, hand);
            break;
        case Prompt::trade:
            add(Verb::reject);
            if (hand.cards.includes(state.bargain.offer.get)) add(Verb::accept);
            break;
        case Prompt::confirm: add_confirmations(state, hand.cards); break;
        default: break;
    }
}

void LegalActions::add_purchases(const Rules& rules, const PublicState& state, const Cards& cards) {
    const Player& player = state.players[state.turn];
    if (cards.includes(rules.costs.road) && player.roads.size() < rules.supplies.roads)
        add(Verb::build_road, road_sites(state, state.turn));
    if (cards.includes(rules.costs.settlement) && player.settlements.size() < rules.supplies.settlements)
        add(Verb::build_settlement, settlement_sites(state, state.turn));
    if (cards.includes(rules.costs.city) && player.cities.size() < rules.supplies.cities)
        add(Verb::build_city, player.settlements);
    if (cards.includes(rules.costs.development) && state.deck_size > 0) add(Verb::buy_development);
}

void LegalActions::add_bank_trades(const Rules& rules, const PublicState& state, const Cards& cards) {
    const CornerSet buildings = state.players[state.turn].buildings();
    Ways ways;
    for (const Resource give : resources) {
        for (int count = lowest_rate; count < lowest_rate + rate_count && count <= cards[give]; ++count) {
            if (!has_rate(rules.island, buildings, give, count)) continue;
            for (const Resource get : resources) {
                if (get != give && state.bank[get] > 0)
                    ways.insert((number(give) * rate_count + count - lowest_rate) * kind_count + number(get));
            }
        }
    }
    add(Verb::bank_trade, ways);
}

void LegalActions::add_card_plays(const PublicState& state, const Hand& hand) {
    if (state.card_played) return;
    const auto playable = [&](Development card) { return hand.developments[card] > hand.fresh[card]; };
    if (playable(Development::knight)) add(Verb::play_knight);
    if (playable(Development::road_building)) add(Verb::play_road_building);
    if (playable(Development::monopoly)) add(Verb::play_monopoly, Ways::first(kind_count));
    if (!playable(Development::year_of_plenty)) return;
    Ways pairs;
    for (int first = 0; first <= no_card; ++first) {
        for (int second = first; second <= no_card; ++second) {
            const Cards cards = card_numbered(first) + card_numbered(second);
            if (state.bank.includes(cards) && cards.size() == std::min(2, state.bank.size()))
                pairs.insert(first * (no_card + 1) + second);
        }
    }
    add(Verb::play_year_of_plenty, pairs);
}

void LegalActions::add_robberies(const Rules& rules, const PublicState& state) {
    Ways ways;
    for (const Hex hex : HexSet::all() - HexSet{state.robber}) {
        const int with_no_victim = number(hex) * (max_seats + 1);
        const SeatSet victims =
            rules.options.robber_takes_from_all ? SeatSet{} : victims_at(state, state.turn, hex);
        if (victims.empty()) ways.insert(with_no_victim);
        for (const Seat victim : victims) ways.insert(with_no_victim + 1 + index(victim));
    }
    add(Verb::move_robber, ways);
}

void LegalActions::add_confirmations(const PublicState& state, const Cards& cards) {
    SeatSet partners;
    for (const Seat seat : state.bargain.willing) {
        if (cards.includes(state.bargain.answers[seat].give)) partners.insert(seat);
    }
    add(Verb::cancel);
    add(Verb::confirm, partners);
}

Action LegalActions::operator[](int at) const {
    const Group* group = groups_.begin();
    for (; at >= group->size; ++group) at -= group->size;
    const int way = group->ways.nth(at);
    switch (group->verb) {
        case Verb::build_road: return Action::road(static_cast<Edge>(way));
        case Verb::build_settlement: return Action::settlement(static_cast<Corner>(way));
        case Verb::build_city: return Action::city(static_cast<Corner>(way));
        case Verb::play_monopoly: return Action::monopoly(static_cast<Resource>(way));
        case Verb::play_year_of_plenty:
            return Action::year_of_plenty(card_numbered(way / (no_card + 1)) +
                                          card_numbered(way % (no_card + 1)));
        case Verb::discard: return Action::discard(discard_);
        case Verb::move_robber:
            return Action::robber(static_cast<Hex>(way / (max_seats + 1)),
                                  seat_at(way % (max_seats + 1) - 1));
        case Verb::bank_trade:
            return Action::bank_trade(static_cast<Resource>(way / kind_count / rate_count),
                                      way / kind_count % rate_count + lowest_rate,
                                      static_cast<Resource>(way % kind_count));
        case Verb::confirm: return Action::confirm(seat_at(way));
        default: return {group->verb};
    }
}

LegalActions legal_actions(const Rules& rules, const State& state) {
    return {rules, state, state.hands[pending(state).seat]};
}

LegalActions legal_actions(const Rules& rules, const View& view) {
    if (view.tasks.empty() || view.tasks.back().seat != view.seat) return {};
    return {rules, view, view.hand};
}

}  // namespace parlor::catan
