// The count of the rivals' cards, and the worlds that are dealt from it.
#include "catan/bots/bot_game.hpp"
#include "catan/bots/memory/world_sampling.hpp"
#include "catan/bots/winning/hidden_hands.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {

TEST_CASE("the count nearly always holds the true hands, and every sampled world fits the table") {
    int decisions = 0;
    int holding_the_truth = 0;
    int misfits = 0;
    Random random(1);
    for (int game = 0; game < 2 * varied_tables; ++game) {
        BotMatch match = varied_match(game);
        play_out(match, Level::medium, [&](const BotMatch& now, const Move&) {
            const State& truth = now.state();
            if (truth.opening) return;
            const State world = bots::sample_world(now.rules(), now.view(), now.memory(), random);
            PerSeat<Cards> hands;
            Cards all = world.bank;
            bool fits =
                view_of(world, now.pending().seat) == now.view() && world.deck.size() == truth.deck_size;
            for (const Seat seat : truth.everyone()) {
                hands[seat] = truth.hands[seat].cards;
                all += world.hands[seat].cards;
                fits = fits && world.hands[seat].cards.size() == truth.players[seat].hand_size &&
                       world.hands[seat].developments.size() == truth.players[seat].development_count;
            }
            ++decisions;
            misfits += fits && all == now.rules().supplies.bank ? 0 : 1;
            holding_the_truth +=
                std::ranges::count(now.memory().guesses, hands, &Memory::Guess::hands) > 0 ? 1 : 0;
        });
    }
    CHECK(misfits == 0);
    CHECK(holding_the_truth > 0.97 * decisions);
}

TEST_CASE("the true hands are never ruled out, even in a game that starts with cards dealt") {
    int overflows = 0;
    for (int game = 0; game < 12; ++game) {
        Scene scene(game, 4 + game % 3);
        scene.rules.options.friendly_robber = game % 4 == 3;
        for (int seat = 0; seat < scene.state.seats; ++seat)
            scene.hand(seat).cards = cards(seat % 4, game % 3, 1, game % 2, 3 - seat % 4);
        BotMatch match = scene.start();
        // Random players rob often and spend slowly, which leaves the most doubt.
        play_out(match, game < 3 ? Level::random : Level::medium, [&](const BotMatch& now, const Move&) {
            const Memory& memory = now.memory();
            overflows += memory.guesses.size() == decltype(memory.guesses)::capacity ? 1 : 0;
            bots::HiddenHands hidden(now.rules(), now.view(), memory);
            for (const Seat rival : now.state().rivals_of(now.pending().seat)) {
                REQUIRE(hidden.may_hold(rival, now.state().hands[rival].cards));
                hidden.remove(rival, now.state().hands[rival].cards);
            }
        });
    }
    CHECK(overflows > 0);
}

TEST_CASE("an unseen theft leaves a doubt, which the thief's next purchase clears") {
    const Seat thief = seat_at(1);
    const Seat victim = seat_at(2);
    State table = Scene().state;
    Memory memory;
    const auto see = [&](const Event& event, int thief_cards, int victim_cards) {
        table.players[thief].hand_size = thief_cards;
        table.players[victim].hand_size = victim_cards;
        remember(memory, seat_at(0), event, table);
    };
    see(event::Produced{.gains = {{Cards{}, cards(0, 1, 0, 0, 0), cards(1, 0, 0, 0, 3)}}}, 1, 4);
    see(event::Stolen{thief, victim}, 2, 3);
    REQUIRE(memory.guesses.size() == 2);
    for (const Memory::Guess& guess : memory.guesses)
        CHECK(guess.chance == Approx(guess.hands[thief][Resource::ore] == 1 ? 0.75 : 0.25));

    see(event::RoadBuilt{thief, {}, cards(1, 1, 0, 0, 0)}, 0, 3);
    REQUIRE(memory.guesses.size() == 1);
    CHECK(memory.guesses[0].hands[victim] == cards(0, 0, 0, 0, 3));
}

TEST_CASE("a card that is kept back turn after turn is taken for a point") {
    Scene scene;
    scene.deal(1, Development::knight);
    const BotMatch match = scene.start();
    Memory memory;
    const auto points_in_100_worlds = [&] {
        Random random(1);
        int count = 0;
        for (int world = 0; world < 100; ++world)
            count += points(bots::sample_world(match.rules(), match.view(), memory, random), seat_at(1)) - 2;
        return count;
    };
    CHECK(points_in_100_worlds() < 35);
    for (int turn = 0; turn < 16; ++turn)
        remember(memory, seat_at(0), event::TurnStarted{seat_at(turn % 4)}, match.state());
    CHECK(points_in_100_worlds() > 60);
}

}  // namespace parlor::catan::testing
