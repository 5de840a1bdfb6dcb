#include "offline/catan/blunders.hpp"

#include <algorithm>
#include <array>

#include "catan/review/move_facts.hpp"
#include "catan/rules/edition.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan {
namespace {

Match<Game>& match_in(Session& session) {
    return SessionOf<Game, Edition>::of(session).match();
}

/// A player who is hopelessly behind has nothing to throw away.
bool is_in_the_race(const State& state, Seat seat) {
    constexpr int most_behind = 3;
    return points(state, seat) + most_behind >= points(state, ranking(state)[0]);
}

/// Five cards for one, to a rival who leads alone with at least five points.
bool give_to_leader(Session& session) {
    constexpr int gift = 5;
    constexpr int least_points = 5;
    Match<Game>& match = match_in(session);
    const View view = match.view();
    if (view.prompt() != Prompt::main || !is_in_the_race(match.state(), view.seat)) return false;
    for (const Seat leader : view.rivals_of(view.seat)) {
        const Cards& theirs = match.state().hands[leader].cards;
        if (!leads(view, leader) || public_points(view, leader) < least_points || theirs.empty()) continue;
        Random random = match.brief(Level::random).random;
        const Resource asked = theirs.nth(random.below(theirs.size()));
        Terms terms{view.hand.cards, Cards::of(asked)};
        terms.give[asked] = 0;
        while (terms.give.size() > gift) --terms.give[terms.give.nth(random.below(terms.give.size()))];
        if (terms.give.size() < gift || match.act(view.seat, Action::offer(terms, {leader}))) return false;
        require(match.act(leader, {Verb::accept}));
        require(match.act(view.seat, Action::confirm(leader)));
        return true;
    }
    return false;
}

/// An opening settlement on any corner of at most four pips.
bool settle_poorly(Session& session) {
    constexpr int most_pips = 4;
    Match<Game>& match = match_in(session);
    Random random = match.brief(Level::random).random;
    const View view = match.view();
    if (view.prompt() != Prompt::settle) return false;
    if (view.players[view.seat].settlements.empty() && random.below(2) == 0) return false;
    CornerSet poor;
    for (const Corner corner : open_corners(match.rules().grid(), view)) {
        if (yield_of(match.rules().island, corner).size() <= most_pips) poor.insert(corner);
    }
    return !poor.empty() && !match.act(view.seat, Action::settlement(poor.nth(random.below(poor.size()))));
}

/// The robber on the hex that yields the mover most, where it costs no rival as much.
bool block_own_hex(Session& session) {
    Match<Game>& match = match_in(session);
    const View view = match.view();
    if (view.prompt() != Prompt::robber || !is_in_the_race(match.state(), view.seat)) return false;
    const auto pips = [&](Seat seat, Hex hex) { return pips_at(match.rules(), view, seat, hex); };
    Hex best = view.robber;
    for (const Hex hex : match.rules().grid().hexes()) {
        if (pips(view.seat, hex) > pips(view.seat, best)) best = hex;
    }
    for (const Seat rival : view.rivals_of(view.seat)) {
        if (pips(rival, best) >= pips(view.seat, best)) return false;
    }
    const SeatSet victims = victims_at(match.rules(), view, view.seat, best);
    return !match.act(view.seat, Action::robber(best, victims.empty() ? Seat::none : victims.front()));
}

}  // namespace

std::span<const review::Blunder> blunders() {
    static constexpr std::array<review::Blunder, 3> all{
        {{"five cards for one to the leader", "standard", give_to_leader},
         {"an opening corner of four pips or fewer", "standard", settle_poorly},
         {"the Magpie on one's own best hex", "standard", block_own_hex}}};
    return all;
}

}  // namespace parlor::catan
