#include "monopoly/bots/positions.hpp"

#include <algorithm>

namespace parlor::monopoly::testing {
namespace {

/// Builds as evenly as the options demand, to any height that the Bank's stock allows.
void build_at_random(Random& random, Position& position, SquareSet group, Buildings& standing) {
    const int top = position.options.hotel_level();
    const int height = random.between(0, top);
    const Square lagging = random.below(2) == 0 && height > 0 ? pick(random, group) : no_square;
    Buildings total = standing;
    std::vector<Position::Built> built;
    for (const Square street : group) {
        int level = street == lagging ? height - 1 : height;
        if (!position.options.even_building) level = random.between(0, top);
        built.push_back({{street}, level});
        (level == top ? total.hotels : total.houses) += level == top ? 1 : level;
    }
    if (total.houses > house_stock || total.hotels > hotel_stock) return;
    standing = total;
    position.built.insert(position.built.end(), built.begin(), built.end());
}

Bundle random_goods(Random& random, const Scenario& game, Seat seat) {
    Bundle goods{.jail_cards = random.between(0, game.state().jail_cards(seat))};
    for (const Square deed : game.deeds(seat)) {
        if (random.below(3) == 0 && !group_is_built(game.rules(), game.state(), deed))
            goods.deeds.insert(deed);
    }
    return goods;
}

}  // namespace

Square pick(Random& random, SquareSet squares) {
    return squares.nth(random.below(squares.size()));
}

Position random_position(Random& random, const Shape& shape) {
    Position position{.seats = shape.seats, .options = random_options(random)};
    position.options.dealt_deeds = 0;
    position.options.round_limit = position.options.net_worth_goal = 0;
    position.options.speed_die = false;
    position.options.first_lap_buying = true;
    const Board board = rules_with({}).board;
    SquareSet left = board.deeds - shape.unowned;
    Buildings standing;
    for (const Seat seat : SeatSet::first(shape.seats)) {
        position.cash[seat] = random.between(0, shape.cash);
        position.squares[seat] = random.below(square_count);
        for (int groups = random.between(0, shape.whole_groups); groups > 0; --groups) {
            const SquareSet group = board.group_of(pick(random, board.streets));
            if (!left.includes(group)) continue;
            left = left - group;
            position.deeds[seat] |= group;
            if (random.below(4) > 0) {
                build_at_random(random, position, group, standing);
            } else {
                position.mortgaged |= group - SquareSet{pick(random, group | SquareSet{start_square})};
            }
        }
    }
    for (const Seat seat : SeatSet::first(shape.seats)) {
        for (int strays = random.between(0, shape.stray_deeds); strays > 0 && !left.empty(); --strays) {
            const Square deed = pick(random, left);
            left.erase(deed);
            position.deeds[seat].insert(deed);
            if (random.below(2) == 0) position.mortgaged.insert(deed);
        }
    }
    if (random.below(4) == 0) position.jail_cards[Deck::chest] = seat_at(random.below(shape.seats));
    return position;
}

void make_last_round(Position& position, Seat seat, Money lead) {
    position.round = position.options.round_limit = 25;
    const Scenario game{position};
    const auto worth = [&](Seat who) { return net_worth(game.rules(), game.state(), who); };
    Seat richest = Seat::none;
    for (const Seat rival : SeatSet::first(position.seats) - SeatSet{seat}) {
        if (richest == Seat::none || worth(rival) > worth(richest)) richest = rival;
    }
    const Money gap = worth(richest) + lead - worth(seat);
    const Seat poorer = gap > 0 ? seat : richest;
    position.cash[poorer] = game.cash(poorer) + std::abs(gap);
}

Scenario at_turn_of(const Position& position, Seat seat) {
    Scenario game{position};
    while (game.asked() != seat) game.idle_turn();
    return game;
}

std::optional<Offer> random_offer(Random& random, const Scenario& game, Seat to) {
    constexpr int tries = 30;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Offer offer{game.asked(), to, random_goods(random, game, game.asked()),
                    random_goods(random, game, to)};
        if (random.below(2) == 0) {
            offer.give.cash = random.between(0, game.cash(offer.from));
        } else {
            offer.get.cash = random.between(0, game.cash(to));
        }
        if (game.allows_offer(to, offer.give, offer.get)) return offer;
    }
    return std::nullopt;
}

}  // namespace parlor::monopoly::testing
