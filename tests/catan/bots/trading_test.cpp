// Trades between players, and manners.
#include "catan/bots/bot_game.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

/// Seat 1's answer to seat 0.
Move answer(const Scene& scene, const Terms& offer, Level level) {
    BotMatch match = scene.start();
    require(match.act(seat_at(0), Action::offer(offer, {seat_at(1)})));
    return move_of(match, level);
}

/// Seat 0 lacks one ore for a city, and the rivals have ore to spare.
Scene one_swap_from_a_city() {
    Scene scene;
    scene.hand(0).cards = cards(3, 0, 0, 2, 2);
    for (int rival = 1; rival < 4; ++rival) scene.hand(rival).cards = cards(0, 1, 0, 0, 4);
    return scene;
}

}  // namespace

TEST_CASE("a bot takes a generous offer, and not a greedy one") {
    Scene scene;
    scene.hand(0).cards = cards(0, 0, 1, 2, 2);
    scene.hand(1).cards = cards(0, 0, 3, 1, 2);
    for (const Level level : bot_levels) {
        CAPTURE(name_of(level));
        CHECK(answer(scene, {cards(0, 0, 0, 1, 1), cards(0, 0, 1, 0, 0)}, level).action.verb == Verb::accept);
        CHECK(answer(scene, {cards(0, 0, 1, 0, 0), cards(0, 0, 0, 1, 2)}, level).action.verb != Verb::accept);
    }
}

TEST_CASE("a bot believes that the cards on offer are there, however many others it has not seen") {
    Scene scene;
    scene.hand(0).cards = cards(1, 0, 0, 0, 3);
    scene.hand(1).cards = cards(0, 0, 3, 2, 0);
    scene.hand(2).cards = scene.hand(3).cards = cards(2, 2, 0, 0, 0);
    for (const Level level : bot_levels) {
        CAPTURE(name_of(level));
        CHECK(answer(scene, {cards(0, 0, 0, 0, 3), cards(0, 0, 1, 0, 0)}, level).action.verb == Verb::accept);
    }
}

TEST_CASE("nobody trades with a rival who is about to win, however good the terms") {
    Scene scene;
    scene.rules.options.points_to_win = 8;
    scene.put_ahead(0);
    scene.hand(0).cards = cards(0, 0, 0, 2, 3);
    scene.hand(1).cards = cards(0, 0, 3, 0, 0);
    for (const Level level : bot_levels) {
        const Move move = answer(scene, {cards(0, 0, 0, 2, 3), cards(0, 0, 1, 0, 0)}, level);
        CHECK(move.action.verb == Verb::reject);
        CHECK(move.reason == "that rival is too close to winning");
    }
}

TEST_CASE("a refusal reads the same whether or not the bot has the cards") {
    const Terms greedy{cards(0, 0, 1, 0, 0), cards(0, 0, 0, 2, 3)};
    Scene scene;
    scene.hand(0).cards = greedy.give;
    scene.hand(1).cards = cards(5, 0, 0, 0, 0);
    const Move without = answer(scene, greedy, Level::hard);
    scene.hand(1).cards = greedy.get;
    const Move with = answer(scene, greedy, Level::hard);
    CHECK(with.action == without.action);
    CHECK(with.reason == without.reason);
}

TEST_CASE("a bot asks for the card that it lacks, but not of seats that want peace") {
    const BotMatch match = one_swap_from_a_city().start();
    for (const Level level : {Level::medium, Level::hard}) {
        Brief brief = match.brief(level);
        brief.left_in_peace = {seat_at(2)};
        const Action offer = decide(match.rules(), match.view(), match.memory(), brief).action;
        REQUIRE(offer.verb == Verb::offer);
        const Cards after = match.view().hand.cards - offer.terms.give + offer.terms.get;
        const Costs& costs = match.rules().costs;
        CHECK((after.includes(costs.city) || after.includes(costs.road)));
        CHECK((!offer.to.empty() && !offer.to.contains(seat_at(2))));

        brief.left_in_peace = match.state().everyone();
        CHECK(decide(match.rules(), match.view(), match.memory(), brief).action.verb != Verb::offer);
    }
}

TEST_CASE(
    "in whole games: two offers a turn, none repeated until something is built, none to a near-winner") {
    struct Refused {
        Seat maker;
        Seat by;
        Terms terms;

        bool operator==(const Refused&) const = default;
    };
    int all_offers = 0;
    for (int game = 0; game < 8; ++game) {
        std::vector<Refused> refused;
        int offers = 0;
        BotMatch match = new_match(4, game);
        // The random seat refuses everything.
        play_out(match, {Level::easy, Level::medium, Level::hard, Level::random},
                 [&](const BotMatch& now, const Move& move) {
                     const State& state = now.state();
                     const Seat seat = now.pending().seat;
                     const Action& action = move.action;
                     switch (action.verb) {
                         case Verb::end_turn: offers = 0; break;
                         case Verb::build_settlement:
                         case Verb::build_city:
                             std::erase_if(refused, [&](const Refused& one) {
                                 return one.maker == seat || one.by == seat;
                             });
                             break;
                         case Verb::reject: refused.push_back({state.turn, seat, state.bargain.offer}); break;
                         case Verb::accept:
                         case Verb::counter: CHECK(public_points(state, state.turn) < 8); break;
                         case Verb::offer:
                             ++all_offers;
                             CHECK(++offers <= 2);
                             for (const Seat rival : action.to) {
                                 CHECK(std::ranges::count(refused, Refused{seat, rival, action.terms}) == 0);
                                 CHECK(public_points(state, rival) < 8);
                             }
                             break;
                         default: break;
                     }
                 });
    }
    CHECK(all_offers > 60);
}

}  // namespace parlor::catan::testing
