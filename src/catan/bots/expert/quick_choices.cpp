#include "catan/bots/expert/quick_choices.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "catan/bots/turn_state.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int hexes_to_evaluate = 4;
/// A playout's player trades only for a gain of this share of their chance.
constexpr float least_swap_gain = 0.015F;

struct Spared {
    Resource kind{};
    float strength = std::numeric_limits<float>::lowest();
};

/// The card of `among` that the seat misses least, once `change` has been added to its hand.
Spared least_missed(const Evaluator& evaluator, Position& position, Seat seat, const Cards& change,
                    const Cards& among) {
    Spared best;
    for (const Resource kind : resources) {
        if (among[kind] <= 0) continue;
        const float strength = strength_with(evaluator, position, seat, change - Cards::of(kind));
        if (strength > best.strength) best = {kind, strength};
    }
    return best;
}

/// Everyone's chances if these two had these strengths.
PerSeat<float> chances_with(Position& position, Seat one, float strength, Seat other, float others_strength) {
    const PerSeat<float> before = position.strengths;
    position.strengths[one] = strength;
    position.strengths[other] = others_strength;
    const PerSeat<float> chances = position.chances();
    position.strengths = before;
    return chances;
}

/// What a theft from each rival would add to the current player's chance.
PerSeat<float> theft_gains(const Evaluator& evaluator, Position& position, SeatSet victims) {
    const Seat thief = position.state.turn;
    const float before = position.chance_of(thief);
    IdMap<Resource, std::optional<float>, kind_count> with_card;
    PerSeat<float> gains;
    for (const Seat victim : victims) {
        const Cards hand = position.state.hands[victim].cards;
        for (const Resource kind : resources) {
            if (hand[kind] == 0) continue;
            if (!with_card[kind])
                with_card[kind] = strength_with(evaluator, position, thief, Cards::of(kind));
            const float without = strength_with(evaluator, position, victim, Cards::of(kind, -1));
            gains[victim] +=
                (chances_with(position, thief, *with_card[kind], victim, without)[thief] - before) *
                hand[kind] / hand.size();
        }
    }
    return gains;
}

/// The hexes whose blocking costs the likeliest winners most, and the current player least.
HexSet likely_blocks(const Evaluator& evaluator, const Position& position) {
    const State& state = position.state;
    const PerSeat<float> chances = position.chances();
    FixedVector<std::pair<float, Hex>, most_hexes> ranked;
    for (const Hex hex : robber_sites(evaluator.rules(), state)) {
        const CornerSet corners = evaluator.rules().grid()[hex].corners;
        const int pips = pips_of(evaluator.rules().island[hex].number);
        float harm = 0;
        for (const Seat seat : state.everyone()) {
            const Player& player = state.players[seat];
            const int shares = (player.settlements & corners).size() + 2 * (player.cities & corners).size();
            // Any hex of a rival's allows a theft.
            if (shares > 0)
                harm += seat == state.turn ? -0.5F * shares * pips : chances[seat] * (shares * pips + 2);
        }
        ranked.push_back({-harm, hex});
    }
    auto* const end = ranked.begin() + std::min<std::size_t>(hexes_to_evaluate, ranked.size());
    std::partial_sort(ranked.begin(), end, ranked.end());
    HexSet hexes;
    for (const auto* at = ranked.begin(); at != end; ++at) hexes.insert(at->second);
    return hexes;
}

std::optional<Swap> best_partner(const Evaluator& evaluator, Position& position, const Terms& terms,
                                 float own_strength, SeatSet rivals) {
    const Seat seat = position.state.turn;
    const PerSeat<float> before = position.chances();
    std::optional<Swap> best;
    float most = before[seat] * (1 + least_swap_gain);
    for (const Seat rival : rivals) {
        if (!position.state.hands[rival].cards.includes(terms.get)) continue;
        const float theirs = strength_with(evaluator, position, rival, terms.give - terms.get);
        const PerSeat<float> after = chances_with(position, seat, own_strength, rival, theirs);
        if (after[rival] <= before[rival] * (1 + least_swap_gain) || after[seat] <= most) continue;
        most = after[seat];
        best = {terms, rival};
    }
    return best;
}

}  // namespace

float strength_with(const Evaluator& evaluator, Position& position, Seat seat, const Cards& change) {
    const float before = position.strengths[seat];
    position.state.hands[seat].cards += change;
    evaluator.hand_changed(position, seat);
    position.state.hands[seat].cards -= change;
    return std::exchange(position.strengths[seat], before);
}

Cards quick_discard(const Evaluator& evaluator, Position& position, Seat seat) {
    const Cards hand = position.state.hands[seat].cards;
    Cards dropped;
    for (int due = discard_due(evaluator.rules().options, hand.size()); due > 0; --due)
        ++dropped[least_missed(evaluator, position, seat, Cards{} - dropped, hand - dropped).kind];
    return dropped;
}

Robbery quick_robbery(const Evaluator& evaluator, Position& position) {
    const Rules& rules = evaluator.rules();
    const Seat seat = position.state.turn;
    const HexSet hexes = likely_blocks(evaluator, position);
    SeatSet victims;
    for (const Hex hex : hexes) victims |= victims_at(rules, position.state, seat, hex);
    const PerSeat<float> thefts = theft_gains(evaluator, position, victims);

    Position freed = position;
    evaluator.move_robber(freed, off_the_island);
    Robbery best;
    for (const Hex hex : hexes) {
        Position blocked = freed;
        evaluator.move_robber(blocked, hex);
        const float after_block = blocked.chance_of(seat);
        for (const RobberMove& move : robber_moves(rules, position.state, hex)) {
            float chance = after_block;
            for (const Seat victim : move.robbed) chance += thefts[victim];
            if (chance > best.chance) best = {move.action, chance};
        }
    }
    return best;
}

std::optional<Swap> quick_swap(const Evaluator& evaluator, Position& position) {
    const Seat seat = position.state.turn;
    Cards spare = position.state.hands[seat].cards;
    if (spare.size() < 2) return std::nullopt;

    Cards offered;
    for (const Seat rival : position.state.rivals_of(seat)) offered += position.state.hands[rival].cards;
    Spared wanted;
    for (const Resource kind : resources) {
        if (offered[kind] == 0) continue;
        const float strength = strength_with(evaluator, position, seat, Cards::of(kind));
        if (strength > wanted.strength) wanted = {kind, strength};
    }

    Terms terms{.get = Cards::of(wanted.kind)};
    spare[wanted.kind] = 0;
    while (!offered.empty() && terms.give.size() < 2 && spare != terms.give) {
        const Spared card =
            least_missed(evaluator, position, seat, terms.get - terms.give, spare - terms.give);
        if (card.strength <= position.strengths[seat] + 2 * least_swap_gain) break;
        ++terms.give[card.kind];
        if (const std::optional<Swap> swap =
                best_partner(evaluator, position, terms, card.strength, position.state.rivals_of(seat)))
            return swap;
    }
    return std::nullopt;
}

std::optional<Swap> agreed_swap(const Evaluator& evaluator, Position& position, const Terms& terms,
                                SeatSet rivals) {
    const Seat seat = position.state.turn;
    if (!position.state.hands[seat].cards.includes(terms.give)) return std::nullopt;
    return best_partner(evaluator, position, terms,
                        strength_with(evaluator, position, seat, terms.get - terms.give), rivals);
}

bool can_swap(const State& world, const Swap& swap) {
    return world.hands[world.turn].cards.includes(swap.terms.give) &&
           world.hands[swap.partner].cards.includes(swap.terms.get);
}

void make_swap(State& state, const Swap& swap) {
    const Cards change = swap.terms.get - swap.terms.give;
    state.hands[state.turn].cards += change;
    state.players[state.turn].hand_size += change.size();
    state.hands[swap.partner].cards -= change;
    state.players[swap.partner].hand_size -= change.size();
}

}  // namespace parlor::catan::bots
