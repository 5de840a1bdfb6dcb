#include "catan/bots/robber.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/planner.hpp"
#include "catan/bots/winning/road_map.hpp"
#include "catan/bots/winning/stakes.hpp"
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

/// Whether the `other` hex would rob the same rivals, and cost each of them as much of the same resource, and
/// one of them more.
bool is_beaten_by(const Situation& now, Hex hex, Hex other) {
    PublicState there = now.view;
    bool costs_more = false;
    for (const Seat rival : there.rivals_of(now.seat)) {
        const CornerSet buildings = there.players[rival].buildings();
        there.robber = hex;
        const Cards less = blocked_yield(now.judge.atlas(), there, rival);
        there.robber = other;
        const Cards more = blocked_yield(now.judge.atlas(), there, rival);
        if (buildings.meets(grid[hex].corners) != buildings.meets(grid[other].corners) ||
            !more.includes(less))
            return false;
        costs_more |= more != less;
    }
    return costs_more;
}

/// It spares its own hexes, and those of the corners that it will `soon` settle. Only if that leaves no
/// rival's hex does it weigh those that it shares against the empty ones.
HexSet sensible_hexes(const Situation& now, CornerSet soon = {}) {
    const CornerSet own = now.view.players[now.seat].buildings();
    const HexSet legal = HexSet::all() - HexSet{now.view.robber};
    const HexSet rivals = legal & hexes_at(all_buildings(now.view) - own);
    const HexSet clear = rivals - hexes_at(own | soon);
    if (clear.empty()) {
        const HexSet rest = legal - (hexes_at(own) - rivals) - hexes_at(soon);
        return rest.empty() ? legal : rest;
    }
    HexSet best = clear;
    for (const Hex hex : clear) {
        for (const Hex other : best) {
            const Tile& tile = now.rules.island[hex];
            const bool compares = !tile.yields() || tile.terrain == now.rules.island[other].terrain;
            if (other != hex && compares && is_beaten_by(now, hex, other)) best.erase(hex);
        }
    }
    return best;
}

Gains weigh(const Situation& now, const std::vector<Position>& worlds, HexSet hexes) {
    const Judge& judge = now.judge;
    const Seat seat = now.seat;
    const PerSeat<float> winning = Stakes(now).winning_thefts(now.view.prompt() != Prompt::robber);
    Gains gains;
    for (const Position& world : worlds) {
        const float before = world.chance_of(seat);
        for (const Seat rival : world.state.rivals_of(seat)) {
            const float after = std::lerp(chance_after_theft(judge, world, seat, rival), 1.F, winning[rival]);
            gains.theft[rival] += (after - before) / worlds.size();
        }
    }
    // A block costs a player much the same whatever they hold, so it is worked out in one world only.
    const Position& first = worlds.front();
    Position freed = first;
    freed.state.robber = judge.atlas().island.desert();
    judge.robber_moved(freed, first.state.robber);
    for (const Hex hex : hexes) {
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

Raid best_raid(Situation& now, const Gains& gains, HexSet hexes) {
    Raid best;
    const auto consider = [&](Hex hex, Seat victim, float theft) {
        const float gain = now.glance(gains.block[hex] + theft);
        if (gain > best.gain) best = {Action::robber(hex, victim), gain};
    };
    for (const Hex hex : hexes) {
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

/// The corners that it would settle in this turn: as the hand is, or with what a theft, a trade or the roll
/// adds.
CornerSet about_to_settle(const Situation& now) {
    Position world = now.worlds.front();
    State& state = world.state;
    const bool has_rolled = state.tasks[0].prompt == Prompt::main;
    state.tasks.clear();
    state.tasks.push_back({Prompt::main, now.seat});
    state.robber = now.rules.island.desert();
    now.judge.robber_moved(world, now.view.robber);

    const Cards& hand = now.view.hand.cards;
    const Costs& costs = now.rules.costs;
    std::vector<Cards> gains{{}};
    for (const Resource kind : resources) gains.push_back(Cards::of(kind));
    for (const Cards& cost : {costs.settlement, costs.settlement + costs.road}) {
        const Cards lack = lacking(hand, cost);
        if (lack.size() > 1 && lack.size() <= (has_rolled ? 2 : 3)) gains.push_back(lack);
    }
    CornerSet corners;
    for (const Cards& gain : gains) {
        state.hands[now.seat].cards = hand + gain;
        state.players[now.seat].hand_size = hand.size() + gain.size();
        now.judge.hand_changed(world, now.seat);
        const Plan plan = best_plans(now.judge, world, now.style.reach, 1).front();
        for (const Action& step : plan.steps) {
            if (step.verb == Verb::build_settlement) corners.insert(step.corner);
        }
    }
    return corners;
}

std::string_view reason_for(const Situation& now, const Gains& gains, const Action& raid) {
    const Seat leader = [&] {
        PerSeat<float> chances;
        for (const Position& world : now.worlds) {
            for (const Seat rival : now.view.rivals_of(now.seat)) chances[rival] += world.chance_of(rival);
        }
        return seat_at(std::ranges::max_element(chances.values) - chances.values.begin());
    }();
    if (!grid[raid.hex].corners.meets(all_buildings(now.view))) return "no rival can be blocked to any good";
    const bool hits_leader = now.view.players[leader].buildings().meets(grid[raid.hex].corners);
    const float block = gains.block[raid.hex];
    const float most = std::ranges::max(gains.block.values);
    if (raid.other != Seat::none && block < most / 2) {
        return raid.other == leader ? "it takes a card from the most dangerous rival"
                                    : "a card from that hand is worth more than a better block";
    }
    return hits_leader ? "it slows the most dangerous rival" : "that is where a block does most good";
}

}  // namespace

Move move_robber(Situation& now) {
    HexSet hexes = sensible_hexes(now);
    Gains gains = weigh(now, now.worlds, hexes);
    Action raid = best_raid(now, gains, hexes).action;

    // Planning the turn is dear, so it is done only if the hex has a corner that could be settled.
    const RoadMap map(now.view, now.seat);
    const CornerSet sites = map.within(farthest_site, map.network()) & open_corners(now.view);
    if (now.style.reach.steps > 1 && sites.meets(grid[raid.hex].corners)) {
        if (const CornerSet soon = about_to_settle(now); soon.meets(grid[raid.hex].corners)) {
            hexes = sensible_hexes(now, soon);
            gains = weigh(now, now.worlds, hexes);
            raid = best_raid(now, gains, hexes).action;
        }
    }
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
    const HexSet hexes = sensible_hexes(now);
    return gain + best_raid(now, weigh(now, played, hexes), hexes).gain;
}

}  // namespace parlor::catan::bots
