#include "catan/bots/endgames.hpp"

#include <algorithm>
#include <vector>

#include "catan/bots/costs.hpp"
#include "catan/random_map.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/invariants.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::testing {
namespace {

constexpr Seat me = seat_at(0);
constexpr Seat neighbour = seat_at(1);

/// A few maps serve all the positions, since making one is slow.
const Edition& any_random_map(int seats, Random& random) {
    constexpr int maps_a_table = 4;
    static const std::vector<Edition> editions = [] {
        constexpr int count = (max_seats - min_seats + 1) * maps_a_table;
        std::vector<Edition> all;
        all.reserve(count);
        for (int number = 0; number < count; ++number)
            all.push_back(edition_with(random_map(number, min_seats + number / maps_a_table)));
        return all;
    }();
    return editions[(seats - min_seats) * maps_a_table + random.below(maps_a_table)];
}

class Composer {
public:
    Composer(Motif motif, Random& random, int seats) : motif_(motif), random_(random) {
        if (seats == 0) seats = random.between(min_seats, max_seats);
        const Edition& edition = one_in(3) ? any_random_map(seats, random) : standard_edition(seats);
        rules_ = edition.rules(
            edition.blueprint.shuffled(Random(random.next())),
            {.robber_takes_from_all = one_in(6), .friendly_robber = motif == Motif::protection || one_in(4)},
            seats);
        if (motif == Motif::deck) rules_.supplies.deck = {{1, 4, 0, 1, 0}};
        state_ = new_game(rules_, seats);
        state_.opening = false;
        state_.robber = any(grid().hexes());
    }

    std::optional<Endgame> compose() {
        for (const Seat seat : state_.everyone()) lay_out(seat);
        recount(rules_, state_);
        give_awards();
        deal_developments();
        deal_resources();
        recount(rules_, state_);
        set_prompt();
        const int to_go = motif_ == Motif::protection                             ? 2
                          : motif_ == Motif::roads || motif_ == Motif::free_roads ? random_.between(2, 3)
                          : one_in(2) && motif_ != Motif::harbors                 ? 1
                                                                                  : random_.between(2, 3);
        rules_.options.points_to_win = points(state_, me) + to_go;
        if (find_fault(rules_, state_)) return std::nullopt;
        return Endgame{rules_, state_};
    }

private:
    const Grid& grid() const { return rules_.grid(); }
    bool one_in(int chances) { return random_.below(chances) == 0; }

    template <class Id, int Count>
    Id any(IdSet<Id, Count> set) {
        return set.nth(random_.below(set.size()));
    }

    void lay_out(Seat seat) {
        Player& player = state_.players[seat];
        if (motif_ == Motif::protection) settle_to_be_protected(seat);
        for (int left = motif_ == Motif::protection ? 0 : random_.between(2, seat == me ? 7 : 3);
             left > 0 && !open_corners(grid(), state_).empty(); --left) {
            const bool city = player.settlements.size() == rules_.supplies.settlements ||
                              (player.cities.size() < rules_.supplies.cities && one_in(3));
            (city ? player.cities : player.settlements).insert(any(open_corners(grid(), state_)));
        }
        // Most roads go on from the last, so that stretches form.
        EdgeSet last;
        for (int left = random_.between(2, motif_ == Motif::protection ? 4
                                           : seat == me                ? 13
                                                                       : 9);
             left > 0; --left) {
            const EdgeSet sites = road_sites(grid(), state_, seat);
            const EdgeSet onward =
                sites & grid().edges_at(grid().ends_of(last) - grid().ends_of(player.roads - last));
            if (sites.empty()) break;
            last = {any(onward.empty() || one_in(5) ? sites : onward)};
            player.roads |= last;
        }
        if (seat == me && motif_ == Motif::harbors) pave_to(harbors() & open_corners(grid(), state_));
        if (seat != me && motif_ == Motif::cuts)
            pave_to(grid().ends_of(player.roads) & open_corners(grid(), state_));
    }

    /// Every seat has two settlements, but seat 1 has one, if it can, that touches only seat 0's hexes.
    void settle_to_be_protected(Seat seat) {
        CornerSet sites = open_corners(grid(), state_);
        if (seat == neighbour) {
            const HexSet shared = grid().hexes_at(state_.players[me].buildings());
            for (const Corner corner : sites) {
                if (sites.size() > 1 && !shared.includes(grid()[corner].hexes)) sites.erase(corner);
            }
        }
        CornerSet& settlements = state_.players[seat].settlements;
        settlements.insert(any(sites));
        if (seat != neighbour) settlements.insert(any(open_corners(grid(), state_)));
    }

    CornerSet harbors() const {
        CornerSet corners;
        for (const Harbor& harbor : rules_.island.harbors()) corners |= grid().ends_of({harbor.edge});
        return corners;
    }

    /// Gives seat 0 a road at one of the corners, or next to it.
    void pave_to(CornerSet corners) {
        const EdgeSet free =
            grid().edges_at(one_in(3) ? grid().neighbours_of(corners) : corners) - all_roads(state_);
        if (!free.empty()) state_.players[me].roads.insert(any(free));
    }

    void give_awards() {
        int longest = shortest_longest_road - 1;
        for (const Seat seat : state_.everyone()) {
            Player& player = state_.players[seat];
            if (player.road_length > longest || (player.road_length == longest && state_.longest_road == me))
                state_.longest_road = seat;
            longest = std::max(longest, player.road_length);
            const int knights = motif_ != Motif::protection ? random_.below(4)
                                : seat == neighbour         ? smallest_largest_army
                                                            : 0;
            player.knights = std::min<int>(knights, state_.deck[Development::knight]);
            state_.deck[Development::knight] -= player.knights;
            if (player.knights == smallest_largest_army) state_.largest_army = seat;
        }
        // A position may leave the award with nobody, or with a road that has not earned it.
        if (one_in(12)) state_.longest_road = one_in(2) ? Seat::none : any(state_.everyone());
    }

    void deal(Seat seat, Development card) {
        if (state_.deck[card] == 0) return;
        --state_.deck[card];
        ++state_.hands[seat].developments[card];
    }

    void deal_developments() {
        if (motif_ == Motif::short_bank && !one_in(3)) deal(me, Development::year_of_plenty);
        if (motif_ == Motif::protection) deal(me, Development::knight);
        const int cards = motif_ == Motif::before_roll ? random_.between(1, 2) : random_.below(3) / 2;
        for (int left = cards; left > 0; --left) deal(me, developments[random_.below(kind_count)]);
        if (one_in(10)) state_.hands[me].fresh = state_.hands[me].developments;
        for (const Seat rival : state_.rivals_of(me)) {
            if (one_in(4)) deal(rival, developments[random_.below(kind_count)]);
        }
    }

    /// Cards that come near to paying for something.
    Cards own_hand() {
        const Costs& costs = rules_.costs;
        Cards hand;
        if (motif_ == Motif::roads) {
            for (int left = random_.between(1, 5); left > 0; --left) hand += costs.road;
            if (one_in(3)) hand += costs.settlement - costs.road;
            return hand;
        }
        if (motif_ == Motif::protection) {
            // Two cities, often short of a card that a rival holds.
            hand = costs.city + costs.city;
            return one_in(8) ? hand : hand - Cards::of(Resource::ore);
        }
        const std::array wants{costs.city, costs.settlement, costs.road, costs.development};
        if (motif_ == Motif::harbors || motif_ == Motif::cuts) hand = costs.settlement;
        if (motif_ == Motif::deck) hand = costs.development + costs.development;
        for (int left = random_.between(hand.empty() ? 1 : 0, hand.empty() ? 2 : 1); left > 0; --left)
            hand += wants[random_.below(wants.size())];
        hand -= draw_cards(hand, random_.below(3), random_);
        if (one_in(2) || motif_ == Motif::harbors || motif_ == Motif::short_bank)
            hand += Cards::of(resources[random_.below(kind_count)],
                              random_.between(2, motif_ == Motif::harbors ? 8 : 5));
        while (motif_ == Motif::discard && hand.size() <= rules_.options.discard_limit)
            hand += Cards::of(resources[random_.below(kind_count)]);
        return hand;
    }

    void deal_resources() {
        Cards bank = rules_.supplies.bank;
        bank -= state_.hands[me].cards = own_hand();
        // The rivals hold few kinds, so that a theft is often sure; and few cards, since every deal is tried.
        Cards kinds = Cards::of(resources[random_.below(kind_count)], 6);
        for (int left = random_.below(3); left > 0; --left) kinds[resources[random_.below(kind_count)]] = 4;
        if (motif_ == Motif::protection && !one_in(4)) kinds = Cards::of(Resource::ore, 6);
        for (const Seat rival : state_.rivals_of(me)) {
            const int few = random_.below(has_partners(state_.seats) && one_in(2) ? 2 : 3);
            const bool has_many = rival == neighbour ? one_in(3) : rival == seat_at(5) && one_in(6);
            const int count = has_many ? random_.between(4, 9) : few;
            bank -= state_.hands[rival].cards =
                draw_cards(kinds - bots::lacking(bank, kinds), count, random_);
        }
        if (motif_ != Motif::short_bank && !one_in(8)) return;
        for (const Resource kind : resources) {
            if (!one_in(3)) rules_.supplies.bank[kind] -= std::max(0, bank[kind] - random_.below(3));
        }
    }

    void set_prompt() {
        const auto ask = [&](Prompt prompt, Seat seat = me) { state_.tasks.push_back({prompt, seat}); };
        state_.tasks.clear();
        const bool has_played = motif_ == Motif::free_roads || (motif_ == Motif::robber && one_in(3));
        state_.card_played = has_played;
        ask(motif_ == Motif::before_roll || (has_played && one_in(4)) ? Prompt::roll : Prompt::main);
        state_.partners_part = has_partners(state_.seats) && state_.prompt() == Prompt::main &&
                               motif_ != Motif::discard && one_in(2);
        if (motif_ == Motif::free_roads) {
            for (int left = random_.between(1, 2); left > 0; --left) ask(Prompt::road);
        }
        if (motif_ == Motif::robber || motif_ == Motif::discard) ask(Prompt::robber);
        for (int at = state_.seats - 1; motif_ == Motif::discard && at >= 0; --at) {
            if (discard_due(rules_.options, state_.players[seat_at(at)].hand_size) > 0)
                ask(Prompt::discard, seat_at(at));
        }
    }

    Motif motif_;
    Random& random_;
    Rules rules_;
    State state_;
};

}  // namespace

Endgame random_endgame(Motif motif, Random& random, int seats) {
    for (;;) {
        if (const std::optional<Endgame> endgame = Composer(motif, random, seats).compose()) return *endgame;
    }
}

Cards draw_cards(Cards pile, int count, Random& random) {
    Cards drawn;
    for (; count > 0 && !pile.empty(); --count) {
        const Cards card = Cards::of(pile.nth(random.below(pile.size())));
        pile -= card;
        drawn += card;
    }
    return drawn;
}

}  // namespace parlor::catan::testing
