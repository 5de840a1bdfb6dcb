// The part of SureWinSearch that moves the robber and steals.
#include <algorithm>

#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/sure_win.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// Lists the legal hexes. Those that block only rivals come first, so that the chosen move looks sensible.
FixedVector<Hex, most_hexes> robber_hexes(const Rules& rules, const PublicState& state) {
    const Grid& grid = rules.grid();
    const HexSet legal = robber_sites(rules, state);
    const CornerSet own = state.players[state.turn].buildings();
    const HexSet to_spare = grid.hexes_at(own | settlement_sites(grid, state, state.turn));
    const HexSet rivals = grid.hexes_at(all_buildings(state) - own);
    FixedVector<Hex, most_hexes> hexes;
    for (const HexSet group : {rivals - to_spare, grid.hexes() - rivals - to_spare,
                               to_spare - grid.hexes_at(own), grid.hexes_at(own)}) {
        for (const Hex hex : group& legal) hexes.push_back(hex);
    }
    return hexes;
}

bool builds_or_trades(Verb verb) {
    return verb == Verb::build_road || verb == Verb::build_settlement || verb == Verb::build_city ||
           verb == Verb::bank_trade;
}

}  // namespace

std::optional<Action> SureWinSearch::robbery(const KnownState& known) {
    const State& state = known.state;
    // The hex itself matters only to a roll or a knight that is still to come.
    const bool hex_matters = !has_rolled(state) || can_play(state, Development::knight);
    FixedVector<SeatSet, std::size_t{1} << max_seats> tried;
    for (const Hex hex : robber_hexes(rules_, state)) {
        for (const RobberMove& move : robber_moves(rules_, state, hex)) {
            if (!hex_matters) {
                if (std::ranges::count(tried, move.robbed) > 0) continue;
                tried.push_back(move.robbed);
            }
            if (is_sure_after(known, move.action)) return move.action;
        }
    }
    return std::nullopt;
}

bool SureWinSearch::is_sure_on_any_theft(const KnownState& known) {
    const Seat victim = known.state.tasks.back().seat;
    return std::ranges::all_of(resources, [&](Resource kind) {
        if (!known.rivals.may_hold(victim, Cards::of(kind))) return true;
        KnownState next = known;
        next.rivals.remove(victim, Cards::of(kind));
        apply(rules_, next.state, kind);
        return is_sure(next);
    });
}

/// A point can end a protection from the friendly robber, the player's own or that of a rival who is handed
/// the longest road. So a knight may have to wait until something is built.
std::optional<Action> SureWinSearch::build_before_knight(const KnownState& known) {
    const State& state = known.state;
    const SeatSet spared = protected_seats(rules_.options, state);
    bool may_change = spared.contains(seat_);
    for (const Seat seat : spared) may_change |= state.players[seat].road_length >= shortest_longest_road;
    if (!may_change || !is_in_reach(known)) return std::nullopt;

    // The search below is blind, so it runs only if the knight could win with nobody protected.
    Rules unfriendly = rules_;
    unfriendly.options.friendly_robber = false;
    if (!SureWinSearch(unfriendly, state, seat_, effort_).is_sure_after(known, {Verb::play_knight}))
        return std::nullopt;
    for (const Action& action : legal_actions(rules_, state)) {
        if (!builds_or_trades(action.verb)) continue;
        KnownState next = known;
        apply(rules_, next.state, action);
        if (SureWinSearch(rules_, next.state, seat_, effort_).is_sure(next)) return action;
    }
    return std::nullopt;
}

}  // namespace parlor::catan::bots
