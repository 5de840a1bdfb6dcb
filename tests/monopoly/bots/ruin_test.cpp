// Bankruptcies in generated positions: the last rival's, the bot's own, and trading out of a debt.
#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/brute_force.hpp"
#include "monopoly/bots/positions.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

constexpr Square income_tax = 4;

Level level_for(int seed) {
    return seed % 2 == 0 ? Level::medium : Level::hard;
}

/// Ann owes the Bank $200, and has mortgaged all that she owns. Her rivals have cash.
Scenario ann_in_debt(Random& random, int seats) {
    Position position = random_position(random, {.seats = seats, .whole_groups = 0, .stray_deeds = 7});
    position.mortgaged |= position.deeds[ann];
    position.cash[ann] = random.between(60, 199);
    for (int rival = 1; rival < seats; ++rival) position.cash[seat_at(rival)] += 400;
    position.options.double_salary_on_go = false;
    Scenario game{position};
    game.land_on(income_tax);
    return game;
}

Money face(const Scenario& game, SquareSet deeds) {
    return face_value(game.rules(), game.state(), deeds);
}

/// The lowest face value of any of Ann's sets of deeds that is worth this sum.
Money least_face_for(const Scenario& game, SquareSet deeds, Money sum) {
    if (sum <= 0) return 0;
    if (deeds.empty()) return 1'000'000;
    const SquareSet first{deeds.front()};
    return std::min(least_face_for(game, deeds - first, sum),
                    face(game, first) + least_face_for(game, deeds - first, sum - face(game, first)));
}

}  // namespace

TEST_CASE("a bot refuses every offer of a last rival who is otherwise bankrupt, whoever is owed") {
    int refused = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(random, {.stray_deeds = 6, .cash = 90});
        position.cash[bob] += 900;
        if (seed % 3 > 0) position.mortgaged |= position.built.empty() ? position.deeds[ann] : SquareSet{};
        if (seed % 5 == 0) {
            position.jailed = {ann};
            position.jail_turns = 2;
        }
        Scenario game{position};
        if (game.in_jail(ann)) {
            game.roll(random.between(1, 3), random.between(4, 6));
        } else {
            game.land_on(pick(random, game.deeds(bob) | SquareSet{income_tax, 38}));
        }
        if (game.prompt() != Prompt::debt || odds_of_turn(game.rules(), game.state(), bob, 0).win < 1)
            continue;
        const std::optional<Offer> offer = random_offer(random, game, bob);
        if (!offer) continue;
        game.offer(bob, offer->give, offer->get);
        for (const Level level : {Level::easy, Level::medium, Level::hard})
            REQUIRE(ask(game, level).action.verb == Verb::reject);
        ++refused;
    }
    CHECK(refused > 150);
}

TEST_CASE("a bot refuses a debtor whose fall would take the only other rival down too") {
    // Cat would inherit Ann's mortgaged deeds, and could not pay their fees.
    Scenario game{{.seats = 3,
                   .cash = {{ann, 0}, {cat, 0}},
                   .deeds = {{ann, greens | SquareSet{19}}, {bob, {16, 18}}, {cat, {9}}},
                   .mortgaged = greens | SquareSet{19}}};
    game.land_on(9);
    game.offer(bob, {.deeds = {19}}, {.cash = 100});
    const Level level = GENERATE(Level::medium, Level::hard);
    CHECK(ask(game, level).action.verb == Verb::accept);

    Scenario doomed{{.seats = 3,
                     .cash = {{ann, 0}, {cat, 0}},
                     .deeds = {{ann, greens | SquareSet{19}}, {bob, {16, 18}}, {cat, {3}}},
                     .mortgaged = greens | SquareSet{19}}};
    doomed.land_on(3);
    doomed.offer(bob, {.deeds = {19}}, {.cash = 100});
    CHECK(ask(doomed, level).action.verb == Verb::reject);
}

TEST_CASE("a creditor does not force a bankruptcy whose fees would ruin it") {
    Scenario game{{.seats = 3,
                   .cash = {{ann, 0}, {bob, 10}},
                   .deeds = {{ann, greens | yellows}, {bob, {3}}},
                   .mortgaged = greens | yellows,
                   .jail_cards = {{Deck::chest, ann}}}};
    game.land_on(3);
    game.offer(bob, {.jail_cards = 1}, {.cash = 5});
    CHECK(ask(game, GENERATE(Level::medium, Level::hard)).action.verb == Verb::accept);
}

TEST_CASE("a bot does not pay a last rival who is about to roll into its hotels") {
    const SquareSet hotels = pinks | oranges;
    const auto answer = [&](Square square) {
        Scenario game{{.seats = 2,
                       .cash = {{ann, 0}, {bob, 3000}},
                       .squares = {{ann, square}},
                       .deeds = {{ann, {37}}, {bob, hotels | SquareSet{39}}},
                       .built = {{hotels, 2}}}};
        game.offer(bob, {.deeds = {37}}, {.cash = 350});
        return ask(game, Level::medium);
    };
    CHECK(answer(24).action.verb == Verb::accept);
    CHECK(answer(jail_square).action.verb != Verb::accept);
}

TEST_CASE("a jailed bot takes the way that is least likely to bankrupt it on its third turn") {
    int mattered = 0;
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position =
            random_position(random, {.seats = random.between(2, 4), .stray_deeds = 2, .cash = 120});
        position.squares.erase(ann);
        position.jailed = {ann};
        position.jail_turns = 2;
        position.jail_cards = {{Deck::chance, ann}};
        const Scenario game{position};
        const auto risk_of = [&](Verb verb) {
            Scenario next = game;
            next.act(verb);
            return odds_of_turn(next.rules(), next.state(), ann, verb == Verb::roll ? 1 : 2).bankruptcy;
        };
        const double by_card = risk_of(Verb::use_jail_card);
        const double by_roll = risk_of(Verb::roll);
        const Verb chosen = ask(game, level_for(seed)).action.verb;
        REQUIRE((chosen == Verb::roll ? by_roll : by_card) <= std::min(by_card, by_roll) + 1e-6);
        mattered += by_roll > by_card + 0.1 ? 1 : 0;
    }
    CHECK(mattered > 20);
}

TEST_CASE("a bot does not sell the jail card that it needs on its third turn") {
    Scenario game{{.seats = 2,
                   .cash = {{bob, 0}},
                   .deeds = {{ann, greens}},
                   .built = {{greens, 4}},
                   .jailed = {bob},
                   .jail_turns = 2,
                   .jail_cards = {{Deck::chance, bob}}}};
    game.offer(bob, {.cash = 40}, {.jail_cards = 1});
    CHECK(ask(game, GENERATE(Level::medium, Level::hard)).action.verb != Verb::accept);
}

TEST_CASE("no purchase or building plainly adds to the chance that a bot's next roll bankrupts it") {
    int spent = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Square deed = pick(random, rules_with({}).board.deeds);
        Position position = random_position(random, {.whole_groups = 3, .cash = 900, .unowned = {deed}});
        position.options.auctions = false;
        Scenario game{position};
        game.land_on(deed);
        const auto risk = [&] {
            State state = game.state();
            state.tasks.clear();
            state.tasks.push_back(task::StartRoll{});
            return odds_of_turn(game.rules(), state, ann, 1).bankruptcy;
        };
        for (Action action = ask(game, level_for(seed), {bob}).action; action.verb != Verb::end_turn;
             action = ask(game, level_for(seed), {bob}).action) {
            const bool spends = action.verb == Verb::buy || action.verb == Verb::build;
            const double before = spends ? risk() : 0;
            game.act(action);
            if (spends) REQUIRE(risk() - before <= 0.05);
            spent += spends ? 1 : 0;
        }
    }
    CHECK(spent > 500);
}

TEST_CASE("no level gives its estate away for a small debt: it counters with the least that will do") {
    int countered = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto level = std::array{Level::easy, Level::medium, Level::hard}[seed % 3];
        Scenario game = ann_in_debt(random, 3);
        const SquareSet estate = game.deeds(ann);
        const Money lacking = game.debt().amount - game.cash(ann);
        if (estate.size() < 4) continue;
        game.offer(bob, {.deeds = estate}, {.cash = 300});
        game.counter({.cash = lacking}, {.deeds = estate});
        const Action answer = ask(game, level).action;
        REQUIRE(answer.verb == Verb::counter);
        // It may spare a deed that would complete a group, at up to twice the price.
        REQUIRE(face(game, answer.give.deeds) <= 2 * least_face_for(game, estate, lacking));
        REQUIRE(answer.get.cash >= face(game, answer.give.deeds));
        game.act(answer);
        game.counter({.cash = lacking}, {.deeds = estate});
        REQUIRE(ask(game, level).action.verb == Verb::reject);
        game.act(Verb::reject);
        const Action plea = ask(game, level).action;
        REQUIRE(plea.verb == Verb::offer);
        REQUIRE(plea.to == cat);
        ++countered;
    }
    CHECK(countered > 500);
}

TEST_CASE("when every rival has refused better, a bot goes back to the bad deal and survives") {
    for (int seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto level = std::array{Level::easy, Level::medium, Level::hard}[seed % 3];
        Scenario game = ann_in_debt(random, random.between(2, 4));
        const SquareSet estate = game.deeds(ann);
        const Money lacking = game.debt().amount - game.cash(ann);
        if (estate.size() < 4) continue;
        SeatSet asked;
        for (int moves = 0; game.prompt() != Prompt::end_turn; ++moves) {
            REQUIRE(moves < 60);
            const auto* trade = game.state().waiting_for<task::Trade>();
            if (game.asked() == ann) {
                game.act(ask(game, level).action);
                REQUIRE(game.state().playing(ann));
            } else if (trade == nullptr) {
                game.act(Verb::done);
            } else {
                asked.insert(game.asked());
                const bool is_his_price =
                    trade->offer.give.deeds == estate && trade->offer.get.cash == lacking;
                if (game.asked() != bob) {
                    game.act(Verb::reject);
                } else if (is_his_price) {
                    game.act(Verb::accept);
                } else {
                    game.counter({.cash = lacking}, {.deeds = estate});
                }
            }
        }
        REQUIRE(asked.size() == game.state().seats - 1);
    }
}

TEST_CASE("no level takes a bad deal while another rival would give the least that will do") {
    int kept = 0;
    for (int seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto level = std::array{Level::easy, Level::medium, Level::hard}[seed % 3];
        const SquareSet estate{5, 15, 16, 18, 21, 23, 25, 26, 27, 31, 32};
        const Money lacking = random.between(20, 70);
        // Cat pays nothing over the sum that is lacking. With no cash, she parts with her mill instead.
        const bool has_cash = seed % 2 == 0;
        Scenario game{{.seats = 3,
                       .cash = {{ann, 200 - lacking}, {bob, 2000}, {cat, has_cash ? 1500 : 15}},
                       .deeds = {{ann, estate}, {bob, {19, 24, 29, 34}}, {cat, {12}}},
                       .mortgaged = estate}};
        game.roll(1, 3);
        for (int moves = 0; game.prompt() != Prompt::end_turn; ++moves) {
            REQUIRE(moves < 60);
            const auto* trade = game.state().waiting_for<task::Trade>();
            if (game.asked() == ann) {
                game.act(ask(game, level).action);
            } else if (trade == nullptr) {
                game.act(game.prompt() == Prompt::debt ? Verb::pay_debt : Verb::done);
            } else if (game.asked() == cat) {
                game.act(trade->offer.get.cash <= lacking + 9 ? Verb::accept : Verb::reject);
            } else if (trade->offer.give.deeds == estate) {
                game.act(Verb::accept);
            } else {
                game.counter({.cash = lacking}, {.deeds = estate});
            }
        }
        kept += game.deeds(ann).size() >= estate.size() - 2 ? 1 : 0;
    }
    CHECK(kept == 600);
}

TEST_CASE("on the last turn a bot in debt does not sell one rival the win over another") {
    const auto answer_with_lead = [](Money lead) {
        Scenario game = at_turn_of({.seats = 3,
                                    .options = {.round_limit = 1},
                                    .cash = {{ann, 1500 + lead}, {cat, 180}},
                                    .deeds = {{cat, {39}}},
                                    .mortgaged = {39}},
                                   cat);
        game.land_on(income_tax);
        game.offer(bob, {.deeds = {39}}, {.cash = 20});
        game.counter({.cash = 20}, {.deeds = {39}});
        return ask(game, Level::medium).action.verb;
    };
    CHECK(answer_with_lead(500) == Verb::accept);
    CHECK(answer_with_lead(50) == Verb::reject);
}

TEST_CASE("no level goes bankrupt while a rival would cover the debt for goods at their face value") {
    int saved = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto level = std::array{Level::easy, Level::medium, Level::hard}[seed % 3];
        Position position = random_position(random, {.seats = 3, .cash = 150, .unowned = dark_blues});
        position.deeds[bob] |= dark_blues;
        position.built.push_back({dark_blues, random.between(1, 2)});
        position.options.limited_buildings = false;
        position.cash[cat] += 700;
        Scenario game{position};
        game.land_on(39);
        if (game.prompt() != Prompt::debt || !game.allows(Verb::declare_bankruptcy)) continue;
        Money surplus = 0;
        for (const Square deed : game.deeds(ann)) surplus += game.rules().board[deed].mortgage_value();
        if (raisable(game.rules(), game.state(), ann) + surplus < game.debt().amount) continue;
        while (game.state().playing(ann) && game.prompt() != Prompt::end_turn) {
            const auto* trade = game.state().waiting_for<task::Trade>();
            if (game.asked() == ann) {
                game.act(ask(game, level).action);
            } else if (trade == nullptr) {
                game.act(Verb::done);
            } else {
                const Offer& offer = trade->offer;
                const Money worth =
                    face(game, offer.give.deeds) + offer.give.jail_cards * game.rules().options.jail_fine;
                game.act(offer.to == cat && offer.get.cash <= worth ? Verb::accept : Verb::reject);
            }
        }
        REQUIRE(game.state().playing(ann));
        ++saved;
    }
    CHECK(saved > 300);
}
