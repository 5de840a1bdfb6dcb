// The opening, the dice, production, the robber and the end of a game.
#include "catan/classic.hpp"
#include "catan/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

constexpr std::array homes{desert, ore_6, brick_8, lumber_5};

/// Three rivals on the hex that Ann will rob.
Position round_the_ore(const Options& options = {}) {
    return {.options = options,
            .settlements = {{bob, {corner_of(ore_9, 0)}},
                            {cat, {corner_of(ore_9, 2)}},
                            {dan, {corner_of(ore_9, 4)}}},
            .hands = {{bob, wool + grain}, {dan, brick}}};
}

Roll any_roll(const Scenario& game, Random& random) {
    return std::get<Roll>(random_outcome(game.rules(), game.state(), random));
}

}  // namespace

TEST_CASE("the opening goes round and back, and then the first seat rolls") {
    const int seats = GENERATE(2, 3, 4);
    Scenario game = Scenario::opening(seats);
    for (int placed = 0; placed < 2 * seats; ++placed) {
        const int number = placed < seats ? placed : 2 * seats - 1 - placed;
        const int corner = placed < seats ? 0 : 3;
        CHECK(game.asks(seat_at(number), Prompt::settle));
        CHECK(game.state().turn == seat_at(number));
        game.act(Action::settlement(corner_of(homes[number], corner)));
        CHECK(game.asks(seat_at(number), Prompt::road));
        game.act(Action::road(side_of(homes[number], corner)));
        CHECK(game.state().round == 1);
    }
    CHECK(game.asks(ann, Prompt::roll));
    CHECK(game.points(bob) == 2);

    game.roll(1, 1);
    for (int turn = 1; turn < seats; ++turn) {
        game.act(Verb::end_turn);
        CHECK(game.asks(seat_at(turn), Prompt::roll));
        game.roll(1, 1);
    }
    CHECK(game.state().round == 1);
    game.act(Verb::end_turn);
    CHECK(game.asks(ann, Prompt::roll));
    CHECK(game.state().round == 2);
}

TEST_CASE("a game has two to six players") {
    CHECK_THROWS_WITH(new_game(Scenario().rules(), GENERATE(1, 7)), mentions("two to six"));
}

TEST_CASE("only the second settlement yields, at once, and its road must touch it") {
    Scenario game = Scenario::opening(2);
    CHECK(game.verdict(Action::road(side_of(desert, 0))) == "wrong_prompt");
    game.act(Action::settlement(corner_of(ore_9, 1)));
    CHECK(game.verdict(Verb::end_turn) == "wrong_prompt");
    game.act(Action::road(side_of(ore_9, 1)));
    CHECK(game.hand(ann).empty());

    CHECK(game.verdict(Action::settlement(corner_of(ore_9, 1))) == "bad_place");
    CHECK(game.verdict(Action::settlement(corner_of(ore_9, 0))) == "bad_place");
    game.act(Action::settlement(corner_of(brick_8, 0)));
    game.act(Action::road(side_of(brick_8, 0)));

    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.hand(bob) == grain + lumber);
    CHECK(game.verdict(Action::road(side_of(brick_8, 5))) == "bad_place");
    CHECK(game.verdict(Action::road(side_of(brick_8, 1))) == "bad_place");
    game.act(Action::road(spoke_of(desert, 2)));
    CHECK(game.hand(bob) == grain + lumber);

    game.act(Action::settlement(corner_of(lumber_5, 4)));
    CHECK(game.hand(ann) == lumber + grain + brick);
}

TEST_CASE("a move must be the asked seat's, and must answer what is asked") {
    Scenario game{{.seats = 3}};
    CHECK(game.verdict(bob, {Verb::roll}) == "not_your_move");
    CHECK(game.verdict(dan, {Verb::roll}) == "bad_seat");
    CHECK(game.verdict(nobody, {Verb::roll}) == "bad_seat");
    CHECK(game.verdict(Verb::end_turn) == "wrong_prompt");
    CHECK(game.verdict(Roll::of(1, 2)) == "not_pending");

    game.act(Verb::roll);
    CHECK(pending(game.state()) == Pending{Pending::Kind::dice, ann});
    CHECK(game.verdict(Verb::roll) == "chance_pending");
    CHECK(game.verdict(Development::knight) == "not_pending");
    CHECK(game.verdict(Resource::ore) == "not_pending");
    CHECK(game.verdict(Roll::of(0, 7)) == "impossible");
    CHECK(game.verdict(Roll::of(2, 2, 1)) == "impossible");

    game.resolve(Roll::of(2, 2));
    CHECK(game.state().dice == Roll::of(2, 2));
    for (const Verb verb : {Verb::roll, Verb::discard, Verb::move_robber, Verb::accept, Verb::cancel})
        CHECK(game.verdict(verb) == "wrong_prompt");
}

TEST_CASE("a roll gives a card for each settlement and two for each city, unless the robber is there") {
    Position position{
        .settlements = {{ann, {corner_of(lumber_5, 0)}}, {bob, {corner_of(wool_5, 3)}}},
        .cities = {{ann, {corner_of(lumber_5, 2), corner_of(wool_5, 1)}}, {cat, {corner_of(ore_9, 4)}}}};
    const bool robbed = GENERATE(false, true);
    if (robbed) position.robber = lumber_5;
    Scenario game{position};
    game.roll(1, 4);
    CHECK(game.hand(ann) == (robbed ? 2 * wool : 3 * lumber + 2 * wool));
    CHECK(game.hand(bob) == wool);
    CHECK(game.hand(cat).empty());
    CHECK(game.events<event::Blocked>().size() == (robbed ? 1 : 0));
    CHECK(game.asks(ann, Prompt::main));
}

TEST_CASE("a resource that the bank cannot give to all goes to nobody, or to a lone claimant") {
    Position position{.settlements = {{cat, {corner_of(wool_5, 3)}}},
                      .cities = {{ann, {corner_of(lumber_5, 0), corner_of(lumber_5, 2)}}}};
    const auto [in_bank, shared, for_ann, for_bob] = GENERATE(table<int, bool, int, int>(
        {{5, true, 4, 1}, {4, true, 0, 0}, {4, false, 4, 0}, {3, false, 3, 0}, {0, false, 0, 0}}));
    if (shared) position.settlements[bob] = {corner_of(lumber_5, 4)};
    position.hands[dan] = (19 - in_bank) * lumber;
    Scenario game{position};
    game.roll(2, 3);
    CHECK(game.hand(ann) == for_ann * lumber);
    CHECK(game.hand(bob) == for_bob * lumber);
    CHECK(game.hand(cat) == wool);
    CHECK(game.events<event::Shortage>().size() == (for_ann == 4 ? 0 : 1));
}

TEST_CASE("on a 7, hands above the limit lose half, once, in seat order from the first seat") {
    Scenario game = Scenario::at_main(
        {.hands = {{ann, 9 * ore}, {bob, 7 * wool}, {cat, 18 * grain}, {dan, 4 * brick + 4 * lumber}}});
    game.pass_to(cat);
    game.roll(3, 4);
    CHECK(game.asks(ann, Prompt::discard));
    CHECK(game.verdict(Action::discard(5 * ore)) == "bad_cards");
    CHECK(game.verdict(Action::discard(3 * ore)) == "bad_cards");
    CHECK(game.verdict(Action::discard(5 * ore - wool)) == "bad_cards");
    CHECK(game.verdict(Action::discard(3 * ore + wool)) == "no_cards");
    CHECK(game.verdict(cat, Action::discard(9 * grain)) == "not_your_move");
    game.act(Action::discard(4 * ore));
    CHECK(game.asks(cat, Prompt::discard));
    game.act(Action::discard(9 * grain));
    CHECK(game.asks(dan, Prompt::discard));
    game.act(Action::discard(brick + 3 * lumber));
    CHECK(game.asks(cat, Prompt::robber));
    CHECK(game.hand(cat) == 9 * grain);
    CHECK(game.hand(dan) == 3 * brick + lumber);
    CHECK(game.state().bank[Resource::ore] == 14);
}

TEST_CASE("the discard limit can be moved, or turned off") {
    const auto [limit, held, discards] =
        GENERATE(table<int, int, bool>({{0, 19, false}, {9, 9, false}, {9, 10, true}, {1, 2, true}}));
    Scenario game{{.options = {.discard_limit = limit}, .hands = {{bob, held * wool}}}};
    game.roll(6, 1);
    CHECK((discards ? game.asks(bob, Prompt::discard) : game.asks(ann, Prompt::robber)));
}

TEST_CASE("the robber moves to another hex, and takes a card from a rival who is there and holds one") {
    Scenario game{round_the_ore()};
    game.roll(2, 5);
    const Hex mine = hex_at(ore_9);
    CHECK(game.verdict(Verb::end_turn) == "wrong_prompt");
    CHECK(game.verdict(Action::robber(hex_at(desert), nobody)) == "bad_place");
    CHECK(game.verdict(Action::robber(static_cast<Hex>(classic_grid().hexes().size()), nobody)) ==
          "bad_place");
    CHECK(game.verdict(Action::robber(hex_at(brick_8), bob)) == "bad_victim");
    for (const Seat victim : {nobody, ann, cat, Seat{4}})
        CHECK(game.verdict(Action::robber(mine, victim)) == "bad_victim");

    game.move_robber(ore_9, bob);
    CHECK(game.state().robber == mine);
    CHECK(game.verdict(Resource::brick) == "impossible");
    game.resolve(Resource::grain);
    CHECK(game.hand(ann) == grain);
    CHECK(game.hand(bob) == wool);
    CHECK(game.hand(dan) == brick);
    CHECK(game.asks(ann, Prompt::main));

    const Event theft = game.events<event::Stolen>().at(0);
    CHECK(std::get<event::Stolen>(seen_by({ann}, theft)).resource == Resource::grain);
    CHECK(std::get<event::Stolen>(seen_by({bob, cat}, theft)).resource == Resource::grain);
    CHECK_FALSE(std::get<event::Stolen>(seen_by({cat, dan}, theft)).resource);
}

TEST_CASE("the robber takes nothing where only the thief and empty hands have built") {
    Scenario game{{.settlements = {{ann, {corner_of(ore_9, 0)}}, {bob, {corner_of(ore_9, 3)}}},
                   .hands = {{ann, ore}, {cat, ore}},
                   .robber = brick_8}};
    game.roll(2, 5);
    game.move_robber(GENERATE(ore_9, desert));
    CHECK(game.asks(ann, Prompt::main));
    CHECK(game.hand(ann) == ore);
}

TEST_CASE("a robber that takes from all goes round in turn order, past empty hands") {
    Position position = round_the_ore({.robber_takes_from_all = true});
    position.settlements[ann] = std::exchange(position.settlements[cat], {});
    const bool ann_holds = GENERATE(false, true);
    if (ann_holds) position.hands[ann] = ore;
    Scenario game = Scenario::at_main(position);
    game.pass_to(cat);
    game.roll(4, 3);
    CHECK(game.verdict(Action::robber(hex_at(ore_9), bob)) == "bad_victim");
    game.move_robber(ore_9);
    game.resolve(Resource::brick);
    if (ann_holds) game.resolve(Resource::ore);
    game.resolve(Resource::wool);
    CHECK(game.asks(cat, Prompt::main));
    CHECK(game.hand(cat) == brick + wool + position.hands[ann]);
}

TEST_CASE("a theft, a draw and a roll are as likely as the cards and the dice make them") {
    constexpr int tries = 9000;
    const auto share = [](const Scenario& game, const Outcome& wanted) {
        Random random(1);
        int hits = 0;
        for (int at = 0; at < tries; ++at)
            hits += random_outcome(game.rules(), game.state(), random) == wanted;
        return 1.0 * hits / tries;
    };
    Position position = round_the_ore();
    position.hands = {{ann, one_of_each}, {bob, wool + 3 * ore}};
    position.knights[cat] = 9;
    Scenario game{position};
    game.act(Verb::roll);
    CHECK(share(game, Roll::of(6, 6)) == Approx(1.0 / 36).margin(0.006));
    game.resolve(Roll::of(3, 4));
    game.move_robber(ore_9, bob);
    CHECK(share(game, Resource::ore) == Approx(0.75).margin(0.02));
    game.resolve(Resource::ore);
    game.act(Verb::buy_development);
    CHECK(share(game, Development::knight) == Approx(5.0 / 16).margin(0.02));
    CHECK(share(game, Development::monopoly) == Approx(2.0 / 16).margin(0.02));
}

TEST_CASE("balanced dice deal each of the 36 pairs once, and are then shuffled again") {
    Scenario game{{.options = {.balanced_dice = true}}};
    Random random(5);
    for (std::size_t deck = 0; deck < 2; ++deck) {
        std::vector<Roll> dealt;
        while (dealt.size() < 36) {
            CHECK(game.events<event::RollsReshuffled>().size() == deck);
            game.act(Verb::roll);
            for (const Roll used : dealt) REQUIRE(game.verdict(used) == "impossible");
            dealt.push_back(any_roll(game, random));
            game.resolve(dealt.back());
            if (dealt.back().sum() == 7) game.act(legal_actions(game.rules(), game.state())[0]);
            game.act(Verb::end_turn);
        }
    }
}

TEST_CASE("ordinary dice may repeat a pair, and balanced dice tell a pair from its mirror") {
    const bool balanced = GENERATE(false, true);
    Scenario game{{.options = {.balanced_dice = balanced}}};
    game.roll(1, 2);
    game.act(Verb::end_turn);
    game.act(Verb::roll);
    CHECK(game.verdict(Roll::of(1, 2)) == (balanced ? "impossible" : "legal"));
    CHECK(game.verdict(Roll::of(2, 1)) == "legal");
}

TEST_CASE("points count only on a player's own turn, from its very start, and then nothing is legal") {
    Scenario game =
        Scenario::at_main({.options = {.points_to_win = 5}, .developments = {{cat, 5 * point_card}}});
    game.pass_to(bob);
    CHECK(game.asks(bob, Prompt::roll));
    game.idle_roll();
    game.act(Verb::end_turn);
    CHECK(game.won_by(cat));
    CHECK_FALSE(game.events<event::GameOver>().at(0).adjourned);
    CHECK(game.verdict(Verb::roll) == "game_over");
    CHECK(game.verdict(Roll::of(1, 1)) == "game_over");
    CHECK(legal_actions(game.rules(), game.state()).size() == 0);
}

TEST_CASE("an adjourned game goes to the most points, hidden ones included, and a tie to the later seat") {
    const int hidden = GENERATE(1, 2, 3);
    Scenario game = Scenario::at_main({.cities = {{cat, {corner_of(desert, 0)}}},
                                       .hands = {{ann, ore}},
                                       .developments = {{bob, hidden * point_card}}});
    game.act(Action::offer({ore, wool}));
    game.adjourn();
    CHECK(game.won_by(hidden == 3 ? bob : cat));
    CHECK(ranking(game.state())[1] == (hidden == 3 ? cat : bob));
    CHECK(game.events<event::GameOver>().at(0).adjourned);
    CHECK(game.state().bargain == Bargain{});
}
