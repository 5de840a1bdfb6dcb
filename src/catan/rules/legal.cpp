#include "parlor/catan/legal.hpp"

#include <algorithm>
#include <bit>

#include "catan/rules/lanes.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

constexpr int highest_rate = 4;
/// In a year of plenty, this stands for a card that the bank is too poor to give.
constexpr int no_card = kind_count;
constexpr int most_plenties = kind_count * (kind_count + 1) / 2;

constexpr unsigned bit_if(bool set, auto place) {
    return static_cast<unsigned>(set) << static_cast<unsigned>(place);
}

int nth_bit(std::uint64_t bits, int rank) {
    for (; rank > 0; --rank) bits &= bits - 1;
    return std::countr_zero(bits);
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

[[gnu::noinline]] FixedVector<Cards, most_plenties> plenties(const Cards& bank) {
    FixedVector<Cards, most_plenties> choices;
    for (int first = 0; first <= no_card; ++first) {
        for (int second = first; second <= no_card; ++second) {
            const Cards cards = card_numbered(first) + card_numbered(second);
            if (bank.includes(cards) && cards.size() == std::min(2, bank.size())) choices.push_back(cards);
        }
    }
    return choices;
}

}  // namespace

// Playouts spend much of their time here, so this tests bits where it could branch.
[[gnu::flatten]] LegalActions::LegalActions(const Rules& rules, const PublicState& state, const Hand& hand) {
    switch (state.prompt()) {
        case Prompt::main:
            add(Verb::end_turn);
            add_purchases(rules, state, lanes::of(hand.cards));
            add_bank_trades(rules, state, lanes::of(hand.cards));
            add_card_plays(state, hand);
            break;
        case Prompt::roll:
            add(Verb::roll);
            add_card_plays(state, hand);
            break;
        case Prompt::settle:
            settlements_ = settlement_sites(rules.grid(), state, state.turn);
            count(Group::settlements, settlements_.size());
            break;
        case Prompt::road:
            roads_ = road_sites(rules.grid(), state, state.turn);
            count(Group::roads, roads_.size());
            break;
        case Prompt::discard:
            cards_ = from_largest_piles(hand.cards, discard_due(rules.options, hand.cards.size()));
            add(Verb::discard);
            break;
        case Prompt::robber: add_robberies(rules, state); break;
        case Prompt::trade:
            add(Verb::reject);
            add(Verb::accept,
                state.bargain.open == OpenSide::none && hand.cards.includes(state.bargain.offer.get));
            break;
        case Prompt::confirm: add_confirmations(state, hand.cards); break;
        default: break;
    }
    count(Group::plain, std::popcount(plain_));
}

void LegalActions::count(Group group, int size) {
    sizes_[group] = static_cast<std::uint16_t>(size);
    size_ += size;
}

void LegalActions::add(Verb verb, bool legal) {
    plain_ |= bit_if(legal, verb);
}

void LegalActions::add_purchases(const Rules& rules, const PublicState& state, std::uint64_t cards) {
    const auto affords = [&](const Cards& cost) {
        return lanes::at_least(cards, lanes::of(cost)) == lanes::tops;
    };
    const Player& player = state.players[state.turn];
    if (player.roads.size() < rules.supplies.roads && affords(rules.costs.road)) {
        roads_ = road_sites(rules.grid(), state, state.turn);
        count(Group::roads, roads_.size());
    }
    if (affords(rules.costs.settlement) && player.settlements.size() < rules.supplies.settlements) {
        settlements_ = settlement_sites(rules.grid(), state, state.turn);
        count(Group::settlements, settlements_.size());
    }
    if (affords(rules.costs.city) && player.cities.size() < rules.supplies.cities) {
        cities_ = player.settlements;
        count(Group::cities, cities_.size());
    }
    if (state.deck_size > 0) add(Verb::buy_development, affords(rules.costs.development));
}

void LegalActions::add_bank_trades(const Rules& rules, const PublicState& state, std::uint64_t cards) {
    const Player& player = state.players[state.turn];
    std::uint64_t special = 0;
    std::uint64_t general = 0;
    for (int word = 0; word < CornerSet::word_count; ++word) {
        const std::uint64_t buildings = player.settlements.word(word) | player.cities.word(word);
        if (buildings == 0) continue;
        const auto if_held = [&](const CornerSet& harbors, std::uint64_t kinds) {
            return kinds & -static_cast<std::uint64_t>((buildings & harbors.word(word)) != 0);
        };
#pragma GCC unroll 5
        for (int kind = 0; kind < kind_count; ++kind)
            special |= if_held(rules.island.harbor_corners(resources[kind]), lanes::top_of(resources[kind]));
        general |= if_held(rules.island.general_harbor_corners(), lanes::tops);
    }
    const auto piles_of = [&](int size) { return lanes::at_least(cards, lanes::ones * size); };
    // A resource's lane ends in a bit for each rate.
    sales_ = (piles_of(2) & special) >> 2U | (piles_of(3) & general) >> 1U | piles_of(4);
    stocked_ = lanes::at_least(lanes::of(state.bank), lanes::ones);
    const int for_itself = std::popcount(sales_ & (stocked_ >> 2U) * 7);
    count(Group::bank_trades, std::popcount(sales_) * std::popcount(stocked_) - for_itself);
}

void LegalActions::add_card_plays(const PublicState& state, const Hand& hand) {
    if (state.players[state.turn].development_count == hand.developments[Development::victory_point]) return;
    const auto playable = [&](Development card) {
        return hand.developments[card] > hand.fresh[card] && !state.card_played;
    };
    add(Verb::play_knight, playable(Development::knight));
    add(Verb::play_road_building, playable(Development::road_building));
    if (playable(Development::monopoly)) count(Group::monopolies, kind_count);
    if (!playable(Development::year_of_plenty)) return;
    cards_ = state.bank;
    const bool has_pairs = lanes::at_least(lanes::of(cards_), 2 * lanes::ones) == lanes::tops;
    count(Group::plenties, has_pairs ? most_plenties : static_cast<int>(plenties(cards_).size()));
}

void LegalActions::add_robberies(const Rules& rules, const PublicState& state) {
    const HexSet legal = robber_sites(rules, state);
    const SeatSet spared = protected_seats(rules.options, state) | SeatSet{state.turn};
    HexSet with_no_victim = legal;
    int size = 0;
    for (int at = 0; at < state.seats; ++at) {
        const Player& player = state.players[seat_at(at)];
        const bool robbed =
            !rules.options.robber_takes_from_all && !spared.contains(seat_at(at)) && player.hand_size > 0;
        const HexSet hexes = rules.grid().hexes_at(robbed ? player.buildings() : CornerSet{}) & legal;
        with_no_victim = with_no_victim - hexes;
        robber_hexes_[at + 1] = hexes;
        size += hexes.size();
    }
    robber_hexes_[0] = with_no_victim;
    count(Group::robberies, size + with_no_victim.size());
}

void LegalActions::add_confirmations(const PublicState& state, const Cards& cards) {
    for (const Seat seat : state.bargain.willing) {
        if (cards.includes(state.bargain.answers[seat].give)) partners_.insert(seat);
    }
    add(Verb::cancel);
    count(Group::confirmations, partners_.size());
}

Action LegalActions::bank_trade(int rank) const {
    const auto rate_of = [](int sale) { return highest_rate - (7 - sale % 8); };
    if (stocked_ == lanes::tops) {
        constexpr int others = kind_count - 1;
        const int sale = nth_bit(sales_, rank / others);
        const Resource give = lanes::kind_at(sale);
        const int get = rank % others + static_cast<int>(rank % others >= static_cast<int>(give));
        return Action::bank_trade(give, rate_of(sale), static_cast<Resource>(get));
    }
    for (std::uint64_t sales = sales_;; sales &= sales - 1) {
        const int sale = std::countr_zero(sales);
        const Resource give = lanes::kind_at(sale);
        const std::uint64_t gets = stocked_ & ~lanes::top_of(give);
        if (rank < std::popcount(gets))
            return Action::bank_trade(give, rate_of(sale), lanes::kind_at(nth_bit(gets, rank)));
        rank -= std::popcount(gets);
    }
}

Action LegalActions::robbery(int rank) const {
    int at = 0;
    for (; at < max_seats && rank >= robber_hexes_[at].size(); ++at) rank -= robber_hexes_[at].size();
    return Action::robber(robber_hexes_[at].nth(rank), seat_at(at - 1));
}

Action LegalActions::operator[](int at) const {
    int group = 0;
    for (; group < group_count - 1 && at >= sizes_.values[group]; ++group) at -= sizes_.values[group];
    switch (static_cast<Group>(group)) {
        case Group::plain: {
            const auto verb = static_cast<Verb>(nth_bit(plain_, at));
            return verb == Verb::discard ? Action::discard(cards_) : Action{verb};
        }
        case Group::roads: return Action::road(roads_.nth(at));
        case Group::settlements: return Action::settlement(settlements_.nth(at));
        case Group::cities: return Action::city(cities_.nth(at));
        case Group::bank_trades: return bank_trade(at);
        case Group::monopolies: return Action::monopoly(static_cast<Resource>(at));
        case Group::plenties: return Action::year_of_plenty(plenties(cards_)[at]);
        case Group::robberies: return robbery(at);
        default: return Action::confirm(partners_.nth(at));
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
