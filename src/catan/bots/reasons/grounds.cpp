#include "catan/bots/reasons/grounds.hpp"

#include "catan/bots/costs.hpp"

namespace parlor::catan::bots {

Grounds::Grounds(const Rules& game, const View& seen, const Memory& known, std::span<const Action> plan)
    : rules(game),
      grid(game.grid()),
      view(seen),
      memory(known),
      then(plan),
      seat(seen.seat),
      player(seen.players[seat]),
      harvest(harvest_of(seat)),
      rates(rates_at(game.island, player.buildings())) {}

Cards Grounds::harvest_of(Seat owner) const {
    Cards sum;
    for (const Corner corner : view.players[owner].settlements) sum += yield(corner);
    for (const Corner corner : view.players[owner].cities) sum += times(2, yield(corner));
    return sum;
}

int Grounds::pips_at(Hex hex, Seat owner) const {
    const Player& theirs = view.players[owner];
    const CornerSet corners = grid[hex].corners;
    return pips_of(rules.island[hex].number) *
           ((theirs.settlements & corners).size() + 2 * (theirs.cities & corners).size());
}

bool Grounds::is_ahead(Seat owner, SeatSet among) const {
    const SeatSet others = among - SeatSet{owner};
    for (const Seat other : others) {
        if (points_of(other) >= points_of(owner)) return false;
    }
    return !others.empty();
}

bool Grounds::is_behind(Seat owner, SeatSet among) const {
    const SeatSet others = among - SeatSet{owner};
    for (const Seat other : others) {
        if (points_of(other) <= points_of(owner)) return false;
    }
    return !others.empty();
}

std::optional<ListedReason> Grounds::why_spend() const {
    if (discard_due(rules.options, player.hand_size) == 0) return std::nullopt;
    return why("avoids_discard").with(player.hand_size);
}

}  // namespace parlor::catan::bots
