// Moves that another plainly beats, and prices that a bot has named, in generated positions.
#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/audit.hpp"
#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/positions.hpp"
#include "parlor/match/match.hpp"
#include "parlor/monopoly/game.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

Level level_for(int seed) {
    return seed % 2 == 0 ? Level::medium : Level::hard;
}

/// Ann has declined a deed, and has bid or passed. Bob is to answer.
Scenario auction_for_bob(Random& random, Money most_cash) {
    const Square deed = pick(random, rules_with({}).board.deeds - browns);
    Position position =
        random_position(random, {.seats = random.between(2, 3), .cash = most_cash, .unowned = {deed}});
    position.options.auctions = true;
    Scenario game{position};
    game.land_on(deed);
    game.act(Verb::decline);
    if (game.cash(ann) > 0 && random.below(2) == 0) {
        game.bid(random.between(1, game.cash(ann)));
    } else {
        game.act(Verb::pass);
    }
    return game;
}

/// These terms, from Ann, with this much more for Bob. Nothing if the rules forbid that.
std::optional<Offer> sweetened(const Scenario& game, Offer offer, Money more) {
    const Money payment = offer.give.cash - offer.get.cash + more;
    offer.give.cash = std::max(0, payment);
    offer.get.cash = std::max(0, -payment);
    return game.allows_offer(bob, offer.give, offer.get) ? std::optional(offer) : std::nullopt;
}

void require_bob_takes(const Scenario& game, Level level, const Offer& named, Random& random) {
    Offer with_a_deed = named;
    const SquareSet spare = game.deeds(ann) - named.give.deeds - game.state().mortgaged;
    if (!spare.empty()) with_a_deed.give.deeds.insert(pick(random, spare));
    for (const std::optional<Offer>& offer :
         {std::optional(named), sweetened(game, named, random.between(1, 20)),
          sweetened(game, named, random.between(20, 300)), sweetened(game, with_a_deed, 0)}) {
        if (!offer) continue;
        Scenario next = game;
        next.offer(bob, offer->give, offer->get);
        const Decision<Action> answer = ask(next, level);
        CAPTURE(level, named.give.deeds, offer->give.deeds, offer->give.cash, offer->get.cash, answer.reason);
        CHECK(answer.action.verb == Verb::accept);
    }
}

Scenario trading_position(Random& random) {
    Position position =
        random_position(random, {.seats = random.between(2, 4), .stray_deeds = 5, .cash = 1200});
    position.cash[ann] += 500;
    position.round = random.between(1, 30);
    return Scenario{position};
}

}  // namespace

TEST_CASE("a bot bids no more than any rival could beat, and never passes a deed that mortgages for more") {
    int alone = 0;
    int raised = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Scenario game = auction_for_bob(random, std::array{15, 150, 900}[seed % 3]);
        const task::Auction auction = *game.state().waiting_for<task::Auction>();
        Money enough = auction.high_bid + 1;
        for (const Seat rival : SeatSet::first(game.state().seats) - SeatSet{bob}) {
            if (!auction.passed[rival])
                enough = std::max(enough, raisable(game.rules(), game.state(), rival));
        }
        Money funds = game.cash(bob);
        for (const Square deed : game.deeds(bob))
            funds += game.allows(Verb::mortgage, deed) ? game.rules().board[deed].mortgage_value() : 0;
        const SquareSet mortgaged = game.state().mortgaged;

        const Action answer = play_prompt(game, level_for(seed));
        REQUIRE(answer.amount <= enough);
        if (auction.high_bid < std::min(funds, game.rules().board[auction.square].mortgage_value()))
            REQUIRE(answer.verb == Verb::bid);
        if (answer.verb == Verb::pass) REQUIRE(game.state().mortgaged == mortgaged);
        alone += answer.amount == 1 ? 1 : 0;
        raised += game.state().mortgaged != mortgaged ? 1 : 0;
    }
    CHECK(alone > 300);
    CHECK(raised > 300);
}

TEST_CASE("a bot sells a house for a bid only if the deed's mortgage repays both") {
    const auto answer_to = [](Money high_bid) {
        Scenario game{{.seats = 2,
                       .options = preset("official"),
                       .cash = {{ann, high_bid}, {bob, 0}},
                       .deeds = {{bob, light_blues}},
                       .built = {{light_blues, 4}}}};
        game.land_on(39);
        game.act(Verb::decline);
        game.bid(high_bid);
        return play_prompt(game, Level::medium).verb;
    };
    CHECK(answer_to(20) == Verb::bid);
    CHECK(answer_to(150) == Verb::pass);
}

TEST_CASE("a bot does not pay the price for a deed that no rival could bid as much for") {
    const Level level = GENERATE(Level::medium, Level::hard);
    Scenario game{{.seats = 2, .options = preset("official"), .cash = {{bob, 70}}}};
    game.land_on(39);
    CHECK(play_prompt(game, level).verb == Verb::decline);
    CHECK(play_prompt(game, level) == Action{.verb = Verb::bid, .amount = 70});
}

TEST_CASE("a bot lifts the mortgages that it receives at once, or not in that turn") {
    int lifted = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Position position = random_position(random, {.whole_groups = 2, .stray_deeds = 6, .cash = 2500});
        Scenario game{position};
        game.land_on(jail_square);
        const SquareSet received = game.deeds(bob) & game.state().mortgaged;
        if (received.empty() || !game.allows_offer(bob, {.cash = 1}, {.deeds = received})) continue;
        game.trade(bob, {.cash = 1}, {.deeds = received});
        SquareSet mortgaged;
        while (game.asked() == ann) {
            const Action action = ask(game, level_for(seed), {bob}).action;
            if (action.verb == Verb::mortgage) mortgaged.insert(action.square);
            if (action.verb == Verb::unmortgage) {
                REQUIRE_FALSE(mortgaged.contains(action.square));
                REQUIRE((game.prompt() == Prompt::lift || !received.contains(action.square)));
                lifted += received.contains(action.square) ? 1 : 0;
            }
            game.act(action);
        }
    }
    CHECK(lifted > 500);
}

TEST_CASE("Medium and Hard throw no money away in hundreds of games, under any options") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Options options =
            seed % 2 == 0 ? random_options(random) : preset(seed % 4 == 1 ? "official" : "quick");
        options.starting_cash = std::min(options.starting_cash, 4000);
        const Rules rules = rules_with(options);
        std::vector<Controller> levels;
        for (int seats = random.between(2, max_seats); seats > 0; --seats)
            levels.emplace_back(level_for(random.below(2)));
        WasteAudit audit(rules);
        play_game(
            rules, levels, seed,
            [&](const State& state, const Decision<Action>& decision) { audit.watch(state, decision); },
            seed % 40 < 2 ? Playouts::on : Playouts::off);
        CAPTURE(audit.findings());
        CHECK(audit.findings().empty());
    }
}

TEST_CASE("a bot takes the price of its own counter, or a better one, later in the turn") {
    int countered = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Level level = seed % 4 == 0 ? Level::hard : Level::medium;
        Scenario game = trading_position(random);
        const std::optional<Offer> offer = random_offer(random, game, bob);
        if (!offer) continue;
        game.offer(bob, offer->give, offer->get);
        const Action counter = ask(game, level).action;
        if (counter.verb != Verb::counter) continue;
        game.act(counter);
        game.act(Verb::reject);
        require_bob_takes(game, level, {ann, bob, counter.get, counter.give}, random);
        ++countered;
    }
    CHECK(countered > 200);
}

TEST_CASE("a bot takes its own offer back as a counter") {
    int offered = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Level level = std::array{Level::easy, Level::medium, Level::medium, Level::hard}[seed % 4];
        Scenario game = trading_position(random);
        game.land_on(jail_square);
        const Action offer = ask(game, level).action;
        if (offer.verb != Verb::offer) continue;
        game.act(offer);
        game.counter(offer.get, offer.give);
        REQUIRE(ask(game, level).action.verb == Verb::accept);
        ++offered;
    }
    CHECK(offered > 80);
}

TEST_CASE("a bot takes what it said it would take, or more") {
    int named = 0;
    for (int seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Level level = seed % 5 == 0 ? Level::hard : seed % 3 == 0 ? Level::easy : Level::medium;
        const Scenario game = trading_position(random);
        const std::optional<Offer> draft = random_offer(random, game, bob);
        if (!draft) continue;
        const Terms terms = terms_for(game.rules(), game.state(), memory_of(game, bob), level, *draft);
        if (!terms.offer) continue;
        require_bob_takes(game, level, *terms.offer, random);
        ++named;
    }
    CHECK(named > 200);
}

TEST_CASE("a price stands only while no cash or deed moves") {
    Scenario game{{.deeds = {{ann, {16, 18}}, {bob, {19}}, {cat, {5}}}}};
    game.offer(bob, {.cash = 10}, {.deeds = {19}});
    game.counter({.deeds = {19}}, {.cash = 20});
    game.act(Verb::reject);
    const auto answer = [](Scenario next) {
        next.offer(bob, {.cash = 20}, {.deeds = {19}});
        return ask(next, Level::medium).action.verb;
    };
    CHECK(answer(game) == Verb::accept);
    game.roll(4, 6);
    CHECK(answer(game) == Verb::accept);
    game.trade(cat, {.cash = 200}, {.deeds = {5}});
    CHECK(answer(game) != Verb::accept);
}

TEST_CASE("a game that starts in a late round does not look stalled") {
    const auto price_in = [](int round) {
        Scenario game{{.round = round, .deeds = {{ann, {16, 18}}, {bob, {19}}}}};
        const Memory memory = Match<Game>(game.rules(), {game.state(), {}}, 1).memory_of(bob);
        return terms_for(game.rules(), game.state(), memory, Level::medium, {ann, bob, {}, {.deeds = {19}}})
            .offer->give.cash;
    };
    CHECK(price_in(2000) == price_in(1));
}
