#include "catan/bots/decisions/explanations.hpp"

#include <algorithm>

#include "parlor/catan/rules.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

bool has_step(const Plan& plan, Verb verb) {
    return std::ranges::count(plan.steps, verb, &Action::verb) > 0;
}

/// Explains a trade or a card by the purchase in the plan that it pays for.
ListedReason why_payment(const Plan& plan, ListedReason otherwise) {
    if (has_step(plan, Verb::build_city)) return why("pays_for_city");
    if (has_step(plan, Verb::build_settlement)) return why("pays_for_settlement");
    if (has_step(plan, Verb::buy_development)) return why("pays_for_card");
    return has_step(plan, Verb::build_road) ? why("pays_for_road") : otherwise;
}

ListedReason why_road(const Grid& grid, const Position& before, const Position& after, const Plan& plan) {
    const Seat seat = before.state.turn;
    const Prospects& was = before.prospects[seat];
    const Prospects& is = after.prospects[seat];
    if (after.state.longest_road == seat && before.state.longest_road != seat)
        return why("takes_longest_road");
    if (has_step(plan, Verb::build_settlement) && is.sites[0].count <= was.sites[0].count + 1 &&
        !settlement_sites(grid, before.state, seat)
             .includes(after.state.players[seat].settlements - before.state.players[seat].buildings()))
        return why("leads_to_settlement");
    if (is.sites[0].best > was.sites[0].best) return why("reaches_site");
    const bool nears_far_site =
        was.roads_to_far_site > 0 && (is.roads_to_far_site > 0 ? is.roads_to_far_site < was.roads_to_far_site
                                                               : is.sites[farthest_site].count > 0);
    if (is.sites[1].best > was.sites[1].best || nears_far_site) return why("heads_for_site");
    if (is.road_length > was.road_length)
        return before.state.longest_road == seat ? why("defends_longest_road") : why("chases_longest_road");
    for (const Seat rival : before.state.rivals_of(seat)) {
        if (after.prospects[rival].sites != before.prospects[rival].sites) return why("blocks_rival");
    }
    return why("keeps_room");
}

ListedReason why_new_resource(Resource kind) {
    switch (kind) {
        case Resource::brick: return why("adds_brick");
        case Resource::lumber: return why("adds_lumber");
        case Resource::wool: return why("adds_wool");
        case Resource::grain: return why("adds_grain");
        case Resource::ore: return why("adds_ore");
    }
    return {};
}

ListedReason why_city(const Evaluator& evaluator, const Position& before, Corner corner) {
    const Cards& yield = evaluator.board_cache().yields[corner];
    if (yield.size() == before.prospects[before.state.turn].economy.best_city) return why("doubles_richest");
    return why("doubles_needed");
}

}  // namespace

ListedReason why_settle(const Evaluator& evaluator, const Position& before, Corner corner) {
    const State& state = before.state;
    const Economy& economy = before.prospects[state.turn].economy;
    const Cards& yield = evaluator.board_cache().yields[corner];
    const Seat holder = state.longest_road;
    if (holder != Seat::none && holder != state.turn) {
        const Player& rival = state.players[holder];
        const CornerSet blocked = (all_buildings(state) - rival.buildings()) | CornerSet{corner};
        if (longest_path(evaluator.rules().grid(), rival.roads, blocked) < rival.road_length)
            return why("breaks_longest_road");
    }
    const SiteValue value(evaluator.board_cache(), economy);
    if (value.of_harbor(corner) > value.of_yield(corner) / 4) return why("useful_harbor");

    const auto new_yield = [&](Resource kind) { return economy.yield[kind] == 0 ? yield[kind] : 0; };
    const Resource newest = std::ranges::max(resources, {}, new_yield);
    if (!economy.yield.empty() && new_yield(newest) > 1) return why_new_resource(newest);

    const CornerSet sites = settlement_sites(evaluator.rules().grid(), state, state.turn);
    if (!state.opening && sites.size() == 1) return why("only_site");
    for (const Corner other : sites) {
        if (evaluator.board_cache().yields[other].size() > yield.size()) return why("better_mix");
    }
    return why("richest_site");
}

ListedReason why_knight(const Rules& rules, const Position& before) {
    const State& state = before.state;
    const Prospects& prospects = before.prospects[state.turn];
    const int knights = state.players[state.turn].knights + 1;
    if (state.largest_army != state.turn && knights >= smallest_largest_army &&
        knights > prospects.rival_knights)
        return why("takes_largest_army");
    const HexSet sites = robber_sites(rules, state);
    if (!prospects.economy.blocked.empty() && !sites.contains(state.robber)) return why("frees_hex");
    for (const Hex hex : sites - rules.grid().hexes_at(state.players[state.turn].buildings())) {
        if (!victims_at(rules, state, state.turn, hex).empty()) return why("chases_largest_army");
    }
    return why("counts_toward_army");
}

ListedReason why_sure_win(const Rules& rules, const State& before, const Action& action) {
    if (action.verb == Verb::roll) return {};
    State after = before;
    apply(rules, after, action);
    if (after.largest_army != before.largest_army) return why("takes_largest_army");
    if (after.winner == before.turn) return why("wins");
    switch (before.prompt()) {
        case Prompt::roll: return why("wins_on_any_roll");
        case Prompt::discard: return why("wins_after_discard");
        case Prompt::robber: return why("wins_after_robber");
        default: return why("step_to_win");
    }
}

ListedReason why_plan(const Evaluator& evaluator, const Position& before, const Plan& plan) {
    PARLOR_ASSERT(!plan.steps.empty());
    const State& state = before.state;
    const Action& step = plan.steps[0];
    if (next_trade(evaluator.rules(), before, step)) {
        Plan first;
        first.steps.push_back(step);
        return why_payment(first, {});
    }
    switch (step.verb) {
        case Verb::build_road:
        case Verb::play_road_building:
            return why_road(evaluator.rules().grid(), before, after_plan(evaluator, before, plan), plan);
        case Verb::build_settlement: return why_settle(evaluator, before, step.corner);
        case Verb::build_city: return why_city(evaluator, before, step.corner);
        case Verb::buy_development: {
            const int knights = state.players[state.turn].knights;
            const bool in_race = state.largest_army != state.turn && knights > 0 &&
                                 knights >= before.prospects[state.turn].rival_knights;
            return in_race ? why("buys_card_for_army") : why("buys_card");
        }
        case Verb::play_monopoly: return why("best_monopoly");
        case Verb::play_year_of_plenty: return why_payment(plan, why("best_year_of_plenty"));
        default:
            return why_payment(plan,
                               discard_due(evaluator.rules().options, state.players[state.turn].hand_size) > 0
                                   ? why("avoids_discard")
                                   : why("uses_spare_cards"));
    }
}

}  // namespace parlor::catan::bots
