#include "catan/bots/reasons.hpp"

#include <algorithm>
#include <string>

#include "catan/rules/edition.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// The reasons that name something of the theme's.
struct Themed {
    const Theme& theme = standard_edition().theme;
    std::string road = theme.awards[Award::longest_road];
    std::string army = theme.awards[Award::largest_army];

    std::string takes_road = "it takes the " + road;
    std::string guards_road = "it makes the " + road + " safer";
    std::string nears_road = "it gains ground in the race for the " + road;
    std::string cuts_road = "it breaks a rival's " + road;
    std::string takes_army = "it takes the " + army;
    std::string nears_army = "it robs a rival and counts toward the " + army;
    std::string frees_hex = "the " + theme.robber + " is blocking a hex that matters";
    std::string buys_card = "a " + theme.deck + " card is the best use of those cards";
    std::string buys_for_army = "a " + theme.deck + " card could help to win the " + army;
    std::string toward_card = "it goes toward a " + theme.deck + " card";
};

const Themed& themed() {
    static const Themed reasons;
    return reasons;
}

bool has(const Plan& plan, Verb verb) {
    return std::ranges::count(plan.steps, verb, &Action::verb) > 0;
}

/// For a trade or a card that pays for something later in the plan.
std::string_view toward(const Plan& plan, std::string_view otherwise) {
    if (has(plan, Verb::build_city)) return "it goes toward a city";
    if (has(plan, Verb::build_settlement)) return "it goes toward a settlement";
    if (has(plan, Verb::buy_development)) return themed().toward_card;
    return has(plan, Verb::build_road) ? "it goes toward a road" : otherwise;
}

std::string_view why_road(const Position& before, const Position& after, const Plan& plan) {
    const Seat seat = before.state.turn;
    const Prospects& was = before.prospects[seat];
    const Prospects& is = after.prospects[seat];
    if (after.state.longest_road == seat && before.state.longest_road != seat) return themed().takes_road;
    if (has(plan, Verb::build_settlement) && is.sites[0].count <= was.sites[0].count + 1 &&
        !settlement_sites(before.state, seat)
             .includes(after.state.players[seat].settlements - before.state.players[seat].buildings()))
        return "it leads to the next settlement";
    if (is.sites[0].best > was.sites[0].best) return "it reaches a good place to settle";
    if (is.sites[1].best > was.sites[1].best) return "it heads for a good place to settle";
    if (is.road_length > was.road_length)
        return before.state.longest_road == seat ? themed().guards_road : themed().nears_road;
    for (const Seat rival : before.state.rivals_of(seat)) {
        if (after.prospects[rival].sites != before.prospects[rival].sites) return "it gets in a rival's way";
    }
    return "it keeps room to grow";
}

std::string_view why_city(const Judge& judge, const Position& before, Corner corner) {
    const Cards& yield = judge.atlas().yields[corner];
    if (yield.size() == before.prospects[before.state.turn].economy.best_city)
        return "it doubles the richest settlement";
    return "it doubles the harvest that is needed most";
}

}  // namespace

std::string_view why_settle(const Judge& judge, const Position& before, Corner corner) {
    const State& state = before.state;
    const Economy& economy = before.prospects[state.turn].economy;
    const Cards& yield = judge.atlas().yields[corner];
    const Seat holder = state.longest_road;
    if (holder != Seat::none && holder != state.turn) {
        const Player& rival = state.players[holder];
        const CornerSet blocked = (all_buildings(state) - rival.buildings()) | CornerSet{corner};
        if (longest_path(rival.roads, blocked) < rival.road_length) return themed().cuts_road;
    }
    const SiteWorth worth(judge.atlas(), economy);
    if (worth.of_harbor(corner) > worth.of_yield(corner) / 4) return "its harbor makes trading cheaper";

    constexpr IdMap<Resource, std::string_view, kind_count> brings{
        {"it brings in brick, which was missing", "it brings in lumber, which was missing",
         "it brings in wool, which was missing", "it brings in grain, which was missing",
         "it brings in ore, which was missing"}};
    const auto news = [&](Resource kind) { return economy.yield[kind] == 0 ? yield[kind] : 0; };
    const Resource newest = std::ranges::max(resources, {}, news);
    if (!economy.yield.empty() && news(newest) > 1) return brings[newest];

    const CornerSet sites = settlement_sites(state, state.turn);
    if (!state.opening && sites.size() == 1) return "it is a point, and brings in more cards";
    for (const Corner other : sites) {
        if (judge.atlas().yields[other].size() > yield.size())
            return "its mix of resources beats a richer corner";
    }
    return "no corner within reach yields more";
}

std::string_view why_knight(const Position& before) {
    const State& state = before.state;
    const Prospects& prospects = before.prospects[state.turn];
    const int knights = state.players[state.turn].knights + 1;
    if (state.largest_army != state.turn && knights >= smallest_largest_army &&
        knights > prospects.rival_knights)
        return themed().takes_army;
    return prospects.economy.blocked.empty() ? themed().nears_army : themed().frees_hex;
}

std::string_view why_sure_win(const Rules& rules, const State& before, const Action& action) {
    if (action.verb == Verb::roll) return {};
    State after = before;
    apply(rules, after, action);
    if (after.largest_army != before.largest_army) return themed().takes_army;
    if (after.winner == before.turn) return "it wins the game";
    switch (before.prompt()) {
        case Prompt::roll: return "played now, it wins the game on any roll";
        case Prompt::discard: return "the cards that are left win the game in this turn";
        case Prompt::robber: return "from there, the game is sure to be won in this turn";
        default: return "it is a step to a sure win in this turn";
    }
}

std::string_view why_plan(const Judge& judge, const Position& before, const Plan& plan) {
    const State& state = before.state;
    const Action& step = plan.steps[0];
    if (next_trade(judge.rules(), before, step)) {
        Plan first;
        first.steps.push_back(step);
        return toward(first, {});
    }
    switch (step.verb) {
        case Verb::build_road:
        case Verb::play_road_building: return why_road(before, followed(judge, before, plan), plan);
        case Verb::build_settlement: return why_settle(judge, before, step.corner);
        case Verb::build_city: return why_city(judge, before, step.corner);
        case Verb::buy_development: {
            const int knights = state.players[state.turn].knights;
            const bool in_race = state.largest_army != state.turn && knights > 0 &&
                                 knights >= before.prospects[state.turn].rival_knights;
            return in_race ? themed().buys_for_army : themed().buys_card;
        }
        case Verb::play_monopoly: return why_monopoly;
        case Verb::play_year_of_plenty: return toward(plan, "those two cards help most");
        default:
            return toward(plan, discard_due(judge.rules().options, state.players[state.turn].hand_size) > 0
                                    ? "a big hand would be halved on a 7"
                                    : "it turns spare cards into a more useful one");
    }
}

}  // namespace parlor::catan::bots
