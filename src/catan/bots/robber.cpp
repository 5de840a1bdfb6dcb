#include "catan/bots/robber.hpp"

#include <algorithm>

#include "catan/bots/steps.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// The block and the theft are weighed apart, and added: there are far fewer of each than of their pairs.
struct Gains {
    IdMap<Hex, float, hex_count> block;
    PerSeat<float> theft;
};

float chance_after_theft(const Judge& judge, const Position& world, Seat thief, Seat victim) {
    const Cards& hand = world.state.hands[victim].cards;
    if (hand.empty()) return world.chance_of(thief);
    float chance = 0;
    for (const Resource kind : resources) {
        if (hand[kind] == 0) continue;
        Position next = world;
        --next.state.hands[victim].cards[kind];
        ++next.state.hands[thief].cards[kind];
        judge.hand_changed(next, victim);
        judge.hand_changed(next, thief);
        chance += next.chance_of(thief) * hand[kind] / hand.size();
    }
    return chance;
}

/// Its own hexes and empty ones come into it only if there is no other.
HexSet sensible_hexes(const PublicState& state, Seat seat) {
    const CornerSet own = state.players[seat].buildings();
    const CornerSet rivals = all_buildings(state) - own;
    const HexSet legal = HexSet::all() - HexSet{state.robber};
    HexSet sensible;
    for (const Hex hex : legal) {
        if (grid[hex].corners.meets(rivals) && !grid[hex].corners.meets(own)) sensible.insert(hex);
    }
    return sensible.empty() ? legal : sensible;
}

Gains weigh(const Judge& judge, const std::vector<Position>& worlds, Seat seat) {
    Gains gains;
    for (const Position& world : worlds) {
        const float before = world.chance_of(seat);
        for (const Seat rival : world.state.rivals_of(seat))
            gains.theft[rival] += (chance_after_theft(judge, world, seat, rival) - before) / worlds.size();
    }
    // A block costs a player much the same whatever they hold, so it is worked out in one world only.
    const Position& first = worlds.front();
    Position freed = first;
    freed.state.robber = judge.atlas().island.desert();
    judge.robber_moved(freed, first.state.robber);
    for (const Hex hex : sensible_hexes(first.state, seat)) {
        Position next = freed;
        next.state.robber = hex;
        judge.robber_moved(next, hex);
        const PerSeat<float> blocked = next.strengths;
        for (const Position& world : worlds) {
            for (const Seat each : world.state.everyone())
                next.strengths[each] = world.strengths[each] + blocked[each] - first.strengths[each];
            gains.block[hex] += (next.chance_of(seat) - world.chance_of(seat)) / worlds.size();
        }
    }
    return gains;
}

struct Raid {
    Action action;
    float gain = -2;
};

Raid best_raid(Situation& now, const Gains& gains) {
    Raid best;
    const auto consider = [&](Hex hex, Seat victim, float theft) {
        const float gain = now.glance(gains.block[hex] + theft);
        if (gain > best.gain) best = {Action::robber(hex, victim), gain};
    };
    for (const Hex hex : sensible_hexes(now.view, now.seat)) {
        const SeatSet victims = victims_at(now.view, now.seat, hex);
        if (victims.empty() || now.rules.options.robber_takes_from_all) {
            float thefts = 0;
            for (const Seat victim : victims) thefts += gains.theft[victim];
            consider(hex, Seat::none, thefts);
        } else {
            for (const Seat victim : victims) consider(hex, victim, gains.theft[victim]);
        }
    }
    return best;
}

std::string_view reason_for(const Situation& now, const Gains& gains, const Action& raid) {
    const Seat leader = [&] {
        PerSeat<float> chances;
        for (const Position& world : now.worlds) {
            for (const Seat rival : now.view.rivals_of(now.seat)) chances[rival] += world.chance_of(rival);
        }
        return seat_at(std::ranges::max_element(chances.values) - chances.values.begin());
    }();
    const bool hits_leader = now.view.players[leader].buildings().meets(grid[raid.hex].corners);
    const float block = gains.block[raid.hex];
    const float most = std::ranges::max(gains.block.values);
    if (raid.other != Seat::none && block < most / 2) {
        return raid.other == leader ? "it takes a card from the most dangerous rival"
                                    : "a card from that hand is worth more than a better block";
    }
    return hits_leader ? "it slows the most dangerous rival" : "that is where a block costs the rivals most";
}

}  // namespace

Move move_robber(Situation& now) {
    const Gains gains = weigh(now.judge, now.worlds, now.seat);
    const Action raid = best_raid(now, gains).action;
    return {raid, reason_for(now, gains, raid)};
}

float knight_gain(Situation& now) {
    std::vector<Position> played = now.worlds;
    float gain = 0;
    for (Position& world : played) {
        gain -= world.chance_of(now.seat) / played.size();
        take_step(now.judge, world, {Verb::play_knight});
        gain += world.chance_of(now.seat) / played.size();
    }
    if (played.front().state.winner != Seat::none) return gain;
    return gain + best_raid(now, weigh(now.judge, played, now.seat)).gain;
}

}  // namespace parlor::catan::bots
