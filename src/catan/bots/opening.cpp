#include "catan/bots/opening.hpp"

#include <algorithm>

#include "catan/bots/reasons.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// The `count` best open corners for the seat that must place, as they look at first sight.
std::vector<Corner> likely_sites(const Atlas& atlas, const State& state, int count) {
    const Economy economy = economy_of(atlas, state, state.turn);
    const SiteWorth worth_of(atlas, economy);
    std::vector<std::pair<float, Corner>> ranked;
    for (const Corner corner : open_corners(state)) ranked.emplace_back(-worth_of(corner), corner);
    const auto end = ranked.begin() + std::min<std::ptrdiff_t>(count, std::ssize(ranked));
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<Corner> sites;
    for (auto site = ranked.begin(); site != end; ++site) sites.push_back(site->second);
    return sites;
}

/// Toward the best corner that is two roads away.
Edge likely_road(const Atlas& atlas, const State& state) {
    const CornerSet open = open_corners(state);
    const EdgeSet edges = road_sites(state, state.turn);
    std::pair<int, Edge> best{0, edges.front()};
    for (const Edge edge : edges) {
        for (const Corner site : grid[grid[edge].across_from(state.last_settled)].neighbours& open)
            best = std::max(best, {atlas.yields[site].size(), edge});
    }
    return best.second;
}

/// The seat's chance once the opening is over, with its best of `width` sites if it has another to place.
/// The rivals take what looks best at first sight.
float after_the_opening(const Judge& judge, State state, Seat seat, int width) {
    while (state.opening) {
        if (state.prompt() == Prompt::road) {
            apply(judge.rules(), state, Action::road(likely_road(judge.atlas(), state)));
        } else if (state.turn != seat) {
            apply(judge.rules(), state, Action::settlement(likely_sites(judge.atlas(), state, 1).front()));
        } else {
            float best = 0;
            for (const Corner site : likely_sites(judge.atlas(), state, width)) {
                State next = state;
                apply(judge.rules(), next, Action::settlement(site));
                best = std::max(best, after_the_opening(judge, next, seat, width));
            }
            return best;
        }
    }
    // A position is judged as a turn ends, and the first turn follows the last seat's.
    state.turn = seat_at(state.seats - 1);
    return judge.position(state).chance_of(seat);
}

/// A bot that does not look ahead goes by what the move adds to its own strength.
float merit_of(Situation& now, const Action& action) {
    const Position& world = now.worlds.front();
    State next = world.state;
    apply(now.rules, next, action);
    if (now.style.draft_width > 0 && !now.brief.stopped())
        return now.glance(after_the_opening(now.judge, next, now.seat, now.style.draft_width));
    return now.glance(now.judge.position(next).strengths[now.seat] - world.strengths[now.seat]);
}

Action best_of(Situation& now, const std::vector<Action>& actions) {
    std::vector<float> merits;
    merits.reserve(actions.size());
    for (const Action& action : actions) merits.push_back(merit_of(now, action));
    return actions[std::ranges::max_element(merits) - merits.begin()];
}

}  // namespace

Move place_settlement(Situation& now) {
    const Position& world = now.worlds.front();
    std::vector<Action> actions;
    for (const Corner site : likely_sites(now.judge.atlas(), world.state, now.style.opening_sites))
        actions.push_back(Action::settlement(site));
    const Action best = best_of(now, actions);
    return {best, why_settle(now.judge, world, best.corner)};
}

Move place_road(Situation& now) {
    std::vector<Action> actions;
    for (const Edge edge : road_sites(now.view, now.seat)) actions.push_back(Action::road(edge));
    return {best_of(now, actions), "that way has the best room to grow"};
}

}  // namespace parlor::catan::bots
