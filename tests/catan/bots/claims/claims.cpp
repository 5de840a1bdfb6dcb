#include "catan/bots/claims/claims.hpp"

#include <algorithm>
#include <cstdlib>

#include "parlor/catan/figures.hpp"

namespace parlor::catan::testing {

Claim::Claim(const Rules& game, const State& position, const Action& move, const Reason& reason)
    : rules(game),
      before(position),
      after(position),
      action(move),
      figures(reason.figures().begin(), reason.figures().end()),
      seat(pending(position).seat),
      rivals(position.rivals_of(seat)),
      player(position.players[seat]),
      hand(position.hands[seat].cards) {
    apply(rules, after, action);
}

bool Claim::figures_are(std::initializer_list<int> expected) const {
    return std::ranges::equal(figures, expected);
}

Cards Claim::pile(std::size_t at) const {
    Cards cards;
    int rest = figure(at);
    for (const Resource each : resources) {
        cards[each] = static_cast<std::int16_t>(rest % 64);
        rest /= 64;
    }
    return cards;
}

Cards Claim::pips_at(Corner corner) const {
    Cards pips;
    for (const Hex hex : rules.grid()[corner].hexes - rules.island.deserts())
        pips += Cards::of(rules.island[hex].resource(), 6 - std::abs(7 - rules.island[hex].number));
    return pips;
}

Cards Claim::harvest(Seat owner, HexSet hexes) const {
    const Player& theirs = before.players[owner];
    Cards pips;
    for (const Hex hex : hexes - rules.island.deserts()) {
        for (const Corner corner : rules.grid()[hex].corners & theirs.buildings()) {
            const int shares = theirs.cities.contains(corner) ? 2 : 1;
            pips += Cards::of(rules.island[hex].resource(),
                              shares * (6 - std::abs(7 - rules.island[hex].number)));
        }
    }
    return pips;
}

int Claim::shown(Seat owner) const {
    return points(before, owner) - before.hands[owner].developments[Development::victory_point];
}

bool Claim::tops(Seat owner, SeatSet among, const std::function<int(Seat)>& measure) {
    for (const Seat other : among) {
        if (other != owner && measure(other) >= measure(owner)) return false;
    }
    return among.contains(owner);
}

bool Claim::leads(Seat owner, SeatSet among) const {
    return tops(owner, among, [&](Seat each) { return shown(each); });
}

bool Claim::trails(Seat owner, SeatSet among) const {
    return tops(owner, among, [&](Seat each) { return -shown(each); });
}

int Claim::most_of_rivals(int Player::* part) const {
    int most = 0;
    for (const Seat rival : rivals) most = std::max(most, before.players[rival].*part);
    return most;
}

bool Claim::is_open(Corner corner) const {
    return !all_buildings(before).meets(rules.grid()[corner].neighbours | CornerSet{corner});
}

}  // namespace parlor::catan::testing
