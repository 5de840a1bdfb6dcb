// Explains a move of the robber by whom it hurts, and how much.
#include <algorithm>

#include "catan/bots/reasons/grounds.hpp"

namespace parlor::catan::bots {
namespace {

int pips_of_rivals(const Grounds& grounds, Hex hex) {
    int pips = 0;
    for (const Seat rival : grounds.view.rivals_of(grounds.seat)) pips += grounds.pips_at(hex, rival);
    return pips;
}

bool has_biggest_hand(const Grounds& grounds, Seat victim) {
    if (victim == Seat::none) return false;
    for (const Seat rival : grounds.view.rivals_of(grounds.seat) - SeatSet{victim}) {
        if (grounds.view.players[rival].hand_size >= grounds.view.players[victim].hand_size) return false;
    }
    return grounds.view.seats > 2;
}

/// Explains a move that blocks and robs no rival.
ListedReason why_harmless(const Grounds& grounds, HexSet legal) {
    if (legal.size() == 1) return why("only_hex");
    HexSet hurting;
    for (const Hex hex : legal) {
        if (pips_of_rivals(grounds, hex) > 0 && hex != grounds.view.robber) hurting.insert(hex);
    }
    const SeatSet spared = protected_seats(grounds.rules.options, grounds.view) - SeatSet{grounds.seat};
    if (hurting.empty() && !spared.empty()) return why("rivals_protected");
    return grounds.grid.hexes_at(grounds.player.buildings()).includes(hurting) ? why("nothing_to_block")
                                                                               : why("blocks_nobody");
}

ListedReason why_theft(const Grounds& grounds, Seat victim) {
    if (grounds.is_ahead(victim, grounds.view.everyone()))
        return why("robs_leader").with(grounds.points_of(victim));
    return (has_biggest_hand(grounds, victim) ? why("robs_biggest_hand") : why("robs_hand"))
        .with(grounds.view.players[victim].hand_size);
}

ListedReason why_block(const Grounds& grounds, const Action& move, HexSet legal) {
    const SeatSet rivals = grounds.view.rivals_of(grounds.seat);
    const Resource kind = grounds.rules.island[move.hex].resource();
    for (const Seat rival : rivals) {
        const int theirs = grounds.pips_at(move.hex, rival);
        if (theirs == 0) continue;
        if (grounds.is_ahead(rival, grounds.view.everyone()))
            return why("blocks_leader").with(theirs, grounds.points_of(rival));
        if (grounds.is_ahead(rival, rivals))
            return why("blocks_closest_rival").with(theirs, grounds.points_of(rival));
    }
    const int pips = pips_of_rivals(grounds, move.hex);
    int most = 0;
    for (const Hex hex : legal) most = std::max(most, pips_of_rivals(grounds, hex));
    if (pips == most) return why("best_block").with(pips);
    for (const Seat rival : rivals) {
        const int theirs = grounds.pips_at(move.hex, rival);
        if (theirs > 0 && theirs == grounds.harvest_of(rival)[kind])
            return why("blocks_only_source").with(kind, theirs);
    }
    if (has_biggest_hand(grounds, move.other))
        return why("blocks_and_robs").with(pips, grounds.view.players[move.other].hand_size);
    return why("blocks_harvest").with(pips, kind);
}

}  // namespace

ListedReason why_robber(const Grounds& grounds, const Action& move) {
    const HexSet legal = robber_sites(grounds.rules, grounds.view);
    if (move.hex != grounds.view.robber && pips_of_rivals(grounds, move.hex) > 0)
        return why_block(grounds, move, legal);
    return move.other == Seat::none ? why_harmless(grounds, legal) : why_theft(grounds, move.other);
}

}  // namespace parlor::catan::bots
