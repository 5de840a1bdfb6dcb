// The last round under a round limit, in generated positions and against a brute force.
#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/brute_force.hpp"
#include "monopoly/bots/positions.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

Level level_for(int seed) {
    return seed % 2 == 0 ? Level::medium : Level::hard;
}

/// Plays the seat as a bot until the game or the turn ends. Rivals give `answer` to every offer.
void play_turn(Scenario& game, Seat seat, Level level, Verb answer = Verb::reject) {
    while (game.prompt() != Prompt::none && game.state().turn == seat) {
        if (game.asked() == seat) {
            game.act(ask(game, level).action);
        } else {
            game.act(game.prompt() == Prompt::trade ? answer : Verb::done);
        }
    }
}

/// A tie, or a lead that one fee or one sale could undo.
Money close_lead(Random& random, Money lowest, Money highest) {
    return random.below(4) == 0 ? 0 : random.between(lowest, highest);
}

/// Mortgages what it must to make this bid, or passes if it is 0.
void bid_or_pass(Scenario& game, Money bid) {
    if (bid == 0) return game.act(Verb::pass);
    const Seat seat = game.asked();
    while (game.cash(seat) < bid)
        game.act(Verb::mortgage, (game.deeds(seat) - game.state().mortgaged).front());
    game.bid(bid);
}

/// A close last turn in which the last seat has landed on a deed for sale, and nobody has buildings.
Scenario last_sale(Random& random) {
    const Square deed = pick(random, light_blues | pinks | SquareSet{5, 12});
    Position position = random_position(
        random,
        {.seats = random.between(2, 3), .whole_groups = 0, .stray_deeds = 2, .cash = 90, .unowned = {deed}});
    position.options.auctions = true;
    const Seat last = seat_at(position.seats - 1);
    make_last_round(position, last, random.between(-130, 60));
    Scenario game = at_turn_of(position, last);
    game.land_on(deed);
    return game;
}

}  // namespace

TEST_CASE("on the last turn a bot wins whenever its own moves can, through ties, debts and purchases") {
    int won = 0;
    int debts = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(
            random,
            {.seats = random.between(2, max_seats), .whole_groups = 2, .stray_deeds = 2, .cash = 250});
        position.options.auctions = false;
        const Seat last = seat_at(position.seats - 1);
        const Square square =
            pick(random, seed % 4 < 2 ? rules_with({}).board.deeds : position.deeds[ann] | SquareSet{4, 38});
        // The lead is set so as to be close once the rent or tax is paid.
        Scenario trial = at_turn_of(position, last);
        const Money cash = trial.cash(last);
        trial.land_on(square);
        const Money owed = std::max(trial.debt().amount, cash - trial.cash(last));
        make_last_round(position, last, (random.below(2) + 1) * owed + close_lead(random, -20, 250));
        Scenario game = at_turn_of(position, last);
        game.land_on(square);
        if (!can_win_alone(game.rules(), game.state())) continue;
        debts += game.prompt() == Prompt::debt ? 1 : 0;
        play_turn(game, last, level_for(seed));
        REQUIRE(game.won_by(last));
        ++won;
    }
    CHECK(won > 2000);
    CHECK(debts > 50);
}

TEST_CASE("on the last turn a bot sells the buildings that lose least, to the dollar") {
    int sales = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position =
            random_position(random, {.whole_groups = 3, .stray_deeds = 1, .cash = 40, .unowned = dark_blues});
        position.deeds[ann] |= dark_blues;
        position.options.limited_buildings = position.options.limited_buildings && seed % 2 == 0;
        if (!position.options.limited_buildings) position.built.push_back({dark_blues, random.between(1, 2)});
        position.round = position.options.round_limit = 25;
        Scenario game = at_turn_of(position, bob);
        game.land_on(39);
        if (game.prompt() != Prompt::debt || game.allows(Verb::declare_bankruptcy)) continue;
        State before = game.state();
        while (game.prompt() == Prompt::debt) game.act(ask(game, level_for(seed)).action);
        if (game.state().levels == before.levels) continue;
        // With the rival a dollar ahead of what the bot kept, no other way of paying may win.
        const Money lead =
            net_worth(game.rules(), game.state(), bob) - net_worth(game.rules(), game.state(), ann);
        before.players[ann].cash += lead + 1;
        REQUIRE_FALSE(can_win_alone(game.rules(), before));
        ++sales;
    }
    CHECK(sales > 200);
}

TEST_CASE("on the last turn a bot that is behind asks for a trade that wins, if there is one") {
    int asked = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(random, {.seats = random.between(2, 3), .cash = 200});
        const Seat last = seat_at(position.seats - 1);
        make_last_round(position, last, -random.between(1, 700));
        Scenario game = at_turn_of(position, last);
        game.land_on(jail_square);
        if (!can_win_by_a_trade(game.rules(), game.state())) {
            REQUIRE(ask(game, level_for(seed)).action.verb != Verb::offer);
            continue;
        }
        play_turn(game, last, level_for(seed), Verb::accept);
        REQUIRE(game.won_by(last));
        ++asked;
    }
    CHECK(asked > 500);
}

TEST_CASE("on a rival's last turn a bot never trades away the win, and takes a trade that brings it") {
    int kept = 0;
    int taken = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(random, {.seats = random.between(2, max_seats)});
        const Seat last = seat_at(position.seats - 1);
        make_last_round(position, ann, close_lead(random, -200, 200));
        Scenario game = at_turn_of(position, last);
        game.land_on(jail_square);
        const std::optional<Offer> offer = random_offer(random, game, ann);
        if (!offer) continue;
        game.offer(ann, offer->give, offer->get);
        const auto winner_after = [&](Verb answer) {
            Scenario rest = game;
            rest.act(answer);
            while (rest.prompt() == Prompt::lift) rest.act(Verb::done);
            if (can_win_alone(rest.rules(), rest.state())) return last;
            rest.act(Verb::end_turn);
            return rest.state().winner;
        };
        const bool wins_without = winner_after(Verb::reject) == ann;
        const bool wins_with = winner_after(Verb::accept) == ann;
        const Verb answer = ask(game, level_for(seed)).action.verb;
        REQUIRE((answer == Verb::accept) == (wins_with && !wins_without));
        if (wins_without) REQUIRE(answer == Verb::reject);
        kept += wins_without && !wins_with ? 1 : 0;
        taken += answer == Verb::accept ? 1 : 0;
    }
    CHECK(kept > 200);
    CHECK(taken > 200);
}

TEST_CASE("in the last auction a bot wins whenever it can force a win, from any seat") {
    int forced = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Scenario game = last_sale(random);
        const Seat last = game.asked();
        const Seat bot = seed % 3 == 0 ? ann : last;
        Scenario declined = game;
        declined.act(Verb::decline);
        const AuctionSolver solver(game.rules(), declined.state(), bot);
        if (!solver.wins(declined.state())) continue;
        if (bot != last) game.act(Verb::decline);
        while (game.prompt() != Prompt::none) {
            if (game.asked() == bot || game.prompt() != Prompt::bid) {
                const Action action = ask(game, level_for(seed), SeatSet::all()).action;
                game.act(action);
                continue;
            }
            // Whatever a rival does, the bot must have left itself a forced win.
            const Money high = game.state().waiting_for<task::Auction>()->high_bid;
            const Money means = raisable(game.rules(), game.state(), game.asked());
            bid_or_pass(game, high < means && random.below(4) > 0 ? random.between(high + 1, means) : 0);
            if (game.prompt() == Prompt::bid) REQUIRE(solver.wins(game.state()));
        }
        REQUIRE(game.won_by(bot));
        ++forced;
    }
    CHECK(forced > 300);
}

TEST_CASE("on its own last turn, with a rival to move, a bot does nothing that lowers its chance") {
    // The bot samples lines of play that are rarer than this.
    constexpr double resolution = 1.0 / 1500;
    int raised = 0;
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(random, {.whole_groups = 2, .stray_deeds = 5, .cash = 900});
        position.options.auctions = false;
        position.cash[bob] += 2000;
        make_last_round(position, ann, random.between(-250, 250));
        Scenario game{position};
        game.land_on(jail_square);
        Scenario idle = game;
        idle.act(Verb::end_turn);
        play_turn(game, ann, level_for(seed));
        if (game.state() == idle.state()) continue;
        const double gain = odds_of_turn(game.rules(), game.state(), ann).win -
                            odds_of_turn(idle.rules(), idle.state(), ann).win;
        REQUIRE(gain > -resolution);
        raised += gain > 0.02 ? 1 : 0;
    }
    CHECK(raised > 10);
}

TEST_CASE("on its own last turn, a bot that is level with a rival raises the cash that breaks the tie") {
    Position position{.seats = 2, .deeds = {{ann, {1, 3}}, {bob, {6}}}};
    position.round = position.options.round_limit = 25;
    position.cash = {{ann, 1490}, {bob, 1510}};
    position.jailed = {bob};
    Scenario game{position};
    game.land_on(free_parking);
    play_turn(game, ann, GENERATE(Level::medium, Level::hard));
    REQUIRE(net_worth(game.rules(), game.state(), ann) == net_worth(game.rules(), game.state(), bob));
    CHECK(game.cash(ann) > game.cash(bob));
}

TEST_CASE("on the last turn a bot that leads stays in jail, and one that needs luck leaves it") {
    const Level level = GENERATE(Level::medium, Level::hard);
    const auto first_move = [&](Money lead, int houses) {
        Position position{.seats = 2, .deeds = {{ann, oranges}}, .built = {{oranges, houses}}};
        position.jail_cards[Deck::chest] = bob;
        position.jailed = {bob};
        make_last_round(position, bob, lead);
        return ask(at_turn_of(position, bob), level).action.verb;
    };
    CHECK(first_move(20, 2) == Verb::roll);
    CHECK(first_move(-20, 0) == Verb::use_jail_card);
}
