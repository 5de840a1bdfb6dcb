#include "catan/bots/decisions/robber.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/decisions/explanations.hpp"
#include "catan/bots/planning/beam_search.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/road_map.hpp"
#include "catan/bots/winning/win_threats.hpp"
#include "parlor/catan/rules.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

/// Blocks and thefts are evaluated separately and then added, which is far cheaper than evaluating every
/// pair.
struct RobberGains {
    IdMap<Hex, float, most_hexes> block;
    PerSeat<float> theft;
};

float chance_after_theft(const Evaluator& evaluator, const Position& world, Seat thief, Seat victim) {
    const Cards& hand = world.state.hands[victim].cards;
    if (hand.empty()) return world.chance_of(thief);
    float chance = 0;
    for (const Resource kind : resources) {
        if (hand[kind] == 0) continue;
        Position next = world;
        --next.state.hands[victim].cards[kind];
        ++next.state.hands[thief].cards[kind];
        evaluator.hand_changed(next, victim);
        evaluator.hand_changed(next, thief);
        chance += next.chance_of(thief) * hand[kind] / hand.size();
    }
    return chance;
}

/// Whether the `other` hex would rob the same rivals, and cost each of them as much of the same resource, and
/// one of them more.
bool is_dominated_by(const Situation& situation, Hex hex, Hex other) {
    const BoardCache& cache = situation.evaluator.board_cache();
    bool costs_more = false;
    for (const Seat rival : situation.view.rivals_of(situation.seat)) {
        const Player& player = situation.view.players[rival];
        const CornerSet buildings = player.buildings();
        const Cards less = blocked_yield(cache, player, hex);
        const Cards more = blocked_yield(cache, player, other);
        if (buildings.meets(situation.grid[hex].corners) != buildings.meets(situation.grid[other].corners) ||
            !more.includes(less))
            return false;
        costs_more |= more != less;
    }
    return costs_more;
}

/// Returns the `legal` hexes worth evaluating. They avoid the bot's buildings and the corners that it will
/// `soon` settle. If that leaves no rival's hex, shared and empty hexes are returned instead.
HexSet candidate_hexes(const Situation& situation, HexSet legal, CornerSet soon = {}) {
    const CornerSet own = situation.view.players[situation.seat].buildings();
    const HexSet rivals = legal & situation.grid.hexes_at(all_buildings(situation.view) - own);
    const HexSet clear = rivals - situation.grid.hexes_at(own | soon);
    if (clear.empty()) {
        const HexSet rest = legal - (situation.grid.hexes_at(own) - rivals) - situation.grid.hexes_at(soon);
        return rest.empty() ? legal : rest;
    }
    HexSet best = clear;
    for (const Hex hex : clear) {
        for (const Hex other : best) {
            const Tile& tile = situation.rules.island[hex];
            const bool compares = !tile.yields() || tile.terrain == situation.rules.island[other].terrain;
            if (other != hex && compares && is_dominated_by(situation, hex, other)) best.erase(hex);
        }
    }
    return best;
}

RobberGains robber_gains(const Situation& situation, const std::vector<Position>& worlds, HexSet hexes) {
    const Evaluator& evaluator = situation.evaluator;
    const Seat seat = situation.seat;
    const PerSeat<float> winning =
        WinThreats(situation).winning_thefts(situation.view.prompt() != Prompt::robber);
    RobberGains gains;
    for (const Position& world : worlds) {
        const float before = world.chance_of(seat);
        for (const Seat rival : world.state.rivals_of(seat)) {
            const float after =
                std::lerp(chance_after_theft(evaluator, world, seat, rival), 1.F, winning[rival]);
            gains.theft[rival] += (after - before) / worlds.size();
        }
    }
    // A block costs a player much the same whatever they hold, so it is worked out in one world only.
    const Position& first = worlds.front();
    Position freed = first;
    evaluator.move_robber(freed, off_the_island);
    for (const Hex hex : hexes) {
        Position next = freed;
        evaluator.move_robber(next, hex);
        const PerSeat<float> blocked = next.strengths;
        for (const Position& world : worlds) {
            for (const Seat each : world.state.everyone())
                next.strengths[each] = world.strengths[each] + blocked[each] - first.strengths[each];
            gains.block[hex] += (next.chance_of(seat) - world.chance_of(seat)) / worlds.size();
        }
    }
    return gains;
}

struct ScoredMove {
    Action action;
    float gain = -2;
};

ScoredMove best_robber_move(Situation& situation, const PublicState& table, const RobberGains& gains,
                            HexSet hexes) {
    ScoredMove best;
    for (const Hex hex : hexes) {
        for (const RobberMove& move : robber_moves(situation.rules, table, hex)) {
            float thefts = 0;
            for (const Seat victim : move.robbed) thefts += gains.theft[victim];
            const float gain = situation.with_noise(gains.block[hex] + thefts);
            if (gain > best.gain) best = {move.action, gain};
        }
    }
    return best;
}

/// Returns the corners that the bot would settle in this turn, with its hand or with what a theft, a trade or
/// the roll could add.
CornerSet about_to_settle(const Situation& situation) {
    Position world = situation.worlds.front();
    State& state = world.state;
    skip_to_main(state);
    situation.evaluator.move_robber(world, off_the_island);

    const Cards& hand = situation.view.hand.cards;
    const Costs& costs = situation.rules.costs;
    std::vector<Cards> gains{{}};
    for (const Resource kind : resources) gains.push_back(Cards::of(kind));
    for (const Cards& cost : {costs.settlement, costs.settlement + costs.road}) {
        const Cards lack = lacking(hand, cost);
        if (lack.size() > 1 && lack.size() <= (has_rolled(situation.view) ? 2 : 3)) gains.push_back(lack);
    }
    CornerSet corners;
    for (const Cards& gain : gains) {
        state.hands[situation.seat].cards = hand + gain;
        state.players[situation.seat].hand_size = hand.size() + gain.size();
        situation.evaluator.hand_changed(world, situation.seat);
        const Plan plan = best_plans(situation.evaluator, world, situation.style.search, 1).front();
        for (const Action& step : plan.steps) {
            if (step.verb == Verb::build_settlement) corners.insert(step.corner);
        }
    }
    return corners;
}

}  // namespace

Move move_robber(Situation& situation) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::robber);
    const HexSet legal = robber_sites(situation.rules, situation.view);
    HexSet hexes = candidate_hexes(situation, legal);
    RobberGains gains = robber_gains(situation, situation.worlds, hexes);
    Action choice = best_robber_move(situation, situation.view, gains, hexes).action;

    // Planning the turn is slow, so it is done only if the hex has a corner that the bot could settle.
    const RoadMap map(situation.grid, situation.view, situation.seat);
    const CornerSet sites =
        map.within(farthest_site, map.network()) & open_corners(situation.grid, situation.view);
    if (situation.style.search.steps > 1 && sites.meets(situation.grid[choice.hex].corners)) {
        if (const CornerSet soon = about_to_settle(situation);
            soon.meets(situation.grid[choice.hex].corners)) {
            hexes = candidate_hexes(situation, legal, soon);
            gains = robber_gains(situation, situation.worlds, hexes);
            choice = best_robber_move(situation, situation.view, gains, hexes).action;
        }
    }
    return explained(situation, choice);
}

float knight_gain(Situation& situation) {
    PARLOR_ASSERT(can_play(situation.view, situation.view.hand, Development::knight));
    std::vector<Position> played = situation.worlds;
    float gain = 0;
    for (Position& world : played) {
        gain -= world.chance_of(situation.seat) / played.size();
        take_step(situation.evaluator, world, {Verb::play_knight});
        gain += world.chance_of(situation.seat) / played.size();
    }
    if (played.front().state.winner != Seat::none) return gain;
    // The award that a knight may move changes whom the friendly robber spares.
    const State& table = played.front().state;
    const HexSet hexes = candidate_hexes(situation, robber_sites(situation.rules, table));
    return gain + best_robber_move(situation, table, robber_gains(situation, played, hexes), hexes).gain;
}

}  // namespace parlor::catan::bots
