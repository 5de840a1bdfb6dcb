// The development cards, and the largest army.
#include "catan/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

constexpr Cards three_cards_worth = 3 * (wool + grain + ore);

void shoo_robber(Scenario& game) {
    game.act(Verb::play_knight);
    game.move_robber(game.state().robber == hex_at(desert) ? ore_9 : desert);
}

}  // namespace

TEST_CASE("a card is drawn from what the deck still holds, and only its buyer sees it") {
    Scenario game = Scenario::at_main({.hands = {{ann, three_cards_worth}},
                                       .developments = {{bob, 5 * point_card + 2 * road_building},
                                                        {cat, 2 * year_of_plenty + monopoly_card}},
                                       .knights = {{dan, 14}}});
    game.act(Verb::buy_development);
    CHECK(pending(game.state()) == Pending{Pending::Kind::card, ann});
    CHECK(game.verdict(Development::knight) == "impossible");
    CHECK(game.verdict(Development{kind_count}) == "impossible");
    game.resolve(Development::monopoly);
    CHECK(game.state().hands[ann].developments == monopoly_card);
    CHECK(game.verdict(Verb::buy_development) == "empty_deck");

    const Event draw = game.events<event::CardDrawn>().at(0);
    CHECK(std::get<event::CardDrawn>(seen_by({ann}, draw)).card == Development::monopoly);
    CHECK_FALSE(std::get<event::CardDrawn>(seen_by({bob, cat, dan}, draw)).card);
}

TEST_CASE("a card is played on a later turn than it was bought, but an older copy may be played at once") {
    const auto [card, play] = GENERATE(table<Development, Action>({
        {Development::knight, {Verb::play_knight}},
        {Development::road_building, {Verb::play_road_building}},
        {Development::year_of_plenty, Action::year_of_plenty(2 * brick)},
        {Development::monopoly, Action::monopoly(Resource::ore)},
    }));
    Scenario game = Scenario::at_main({.hands = {{ann, three_cards_worth}}});
    CHECK(game.verdict(play) == "no_such_card");
    game.buy(card);
    CHECK(game.verdict(play) == "card_too_new");
    game.pass_to(ann);
    CHECK(game.verdict(play) == "legal");
    game.idle_roll();
    game.buy(card);
    game.act(play);
    CHECK(game.state().hands[ann].developments == Developments::of(card));
    CHECK(game.state().deck_size == 23);
}

TEST_CASE("one card is played a turn, and the prompt that it interrupted returns") {
    Scenario game{{.developments = {{ann, 2 * knight + monopoly_card}, {bob, knight}}}};
    CHECK(game.verdict(bob, {Verb::play_knight}) == "not_your_move");
    shoo_robber(game);
    CHECK(game.asks(ann, Prompt::roll));
    CHECK(game.verdict(Verb::play_knight) == "one_card_a_turn");
    game.idle_roll();
    CHECK(game.verdict(Action::monopoly(Resource::ore)) == "one_card_a_turn");

    game.pass_to(bob);
    game.roll(3, 4);
    CHECK(game.verdict(Verb::play_knight) == "wrong_prompt");
    game.move_robber(wool_5);
    shoo_robber(game);
    CHECK(game.asks(bob, Prompt::main));
}

TEST_CASE("a knight robs as a 7 does, with no discards") {
    Scenario game{{.settlements = {{bob, {corner_of(ore_9, 3)}}},
                   .hands = {{bob, 12 * wool}},
                   .developments = {{ann, knight}}}};
    game.act(Verb::play_knight);
    CHECK(game.player(ann).knights == 1);
    game.move_robber(ore_9, bob);
    game.resolve(Resource::wool);
    CHECK(game.hand(bob) == 11 * wool);
    CHECK(game.asks(ann, Prompt::roll));
}

TEST_CASE(
    "the largest army needs three knights and more than its holder, and moves as the knight is played") {
    const auto [anns, bobs, before, after] = GENERATE(table<int, int, Seat, Seat>(
        {{1, 0, nobody, nobody}, {2, 2, nobody, ann}, {2, 3, bob, bob}, {3, 3, bob, ann}, {3, 3, ann, ann}}));
    Scenario game{
        {.developments = {{ann, knight}}, .knights = {{ann, anns}, {bob, bobs}}, .largest_army = before}};
    game.act(Verb::play_knight);
    CHECK(game.asks(ann, Prompt::robber));
    CHECK(game.state().largest_army == after);
    CHECK(game.points(ann) == (after == ann ? 2 : 0));
    CHECK(game.events<event::AwardMoved>().size() == (before == after ? 0 : 1));
}

TEST_CASE("a knight wins before the robber moves") {
    Scenario game{{.options = {.points_to_win = 5},
                   .developments = {{ann, knight + 3 * point_card}},
                   .knights = {{ann, 2}}}};
    game.act(Verb::play_knight);
    CHECK(game.won_by(ann));
    CHECK(game.state().robber == hex_at(desert));
}

TEST_CASE("a point card counts at once, and is not public") {
    Scenario game = Scenario::at_main({.options = {.points_to_win = 5},
                                       .hands = {{ann, three_cards_worth}},
                                       .developments = {{ann, 3 * point_card}}});
    game.buy(Development::victory_point);
    CHECK(game.points(ann) == 4);
    CHECK(public_points(game.state(), ann) == 0);
    game.buy(Development::victory_point);
    CHECK(game.won_by(ann));
}

TEST_CASE("road building gives two free roads, the second of which may join the first") {
    Scenario game{{.settlements = {{ann, {corner_of(desert, 0)}}},
                   .hands = {{ann, one_of_each}},
                   .developments = {{ann, road_building}}}};
    game.act(Verb::play_road_building);
    CHECK(game.verdict(Action::road(side_of(desert, 1))) == "bad_place");
    game.act(Action::road(side_of(desert, 0)));
    CHECK(game.verdict(Verb::roll) == "wrong_prompt");
    game.act(Action::road(side_of(desert, 1)));
    CHECK(game.asks(ann, Prompt::roll));
    CHECK(game.hand(ann) == one_of_each);
}

TEST_CASE("road building gives only as many roads as there are pieces and places for") {
    const int possible = GENERATE(0, 1);
    Position position{.settlements = {{ann, {corner_of(brick_8, 0)}}},
                      .developments = {{ann, road_building}}};
    SECTION("for want of pieces") {
        position.roads[ann] = rim(desert, 0, 6) | rim(ore_9, 0, 6) | rim(wool_5, 0, 3 - possible);
    }
    SECTION("for want of places") {
        position.roads[bob] = {side_of(brick_8, 5), side_of(brick_8, possible)};
    }
    Scenario game = Scenario::at_main(position);
    game.act(Verb::play_road_building);
    if (possible == 1) game.act(Action::road(side_of(brick_8, 0)));
    CHECK(game.asks(ann, Prompt::main));
    CHECK(game.player(ann).development_count == 0);
}

TEST_CASE("a first free road wins before the second is placed") {
    Scenario game{{.options = {.points_to_win = 5},
                   .roads = {{ann, rim(desert, 0, 4)}},
                   .developments = {{ann, road_building + 3 * point_card}}}};
    game.act(Verb::play_road_building);
    game.act(Action::road(side_of(desert, 4)));
    CHECK(game.won_by(ann));
}

TEST_CASE("a year of plenty takes two cards that the bank holds, or all that it has") {
    const auto [bank, taken, refused, code] = GENERATE(table<Cards, Cards, Cards, std::string>({
        {one_of_each, brick + ore, ore, "bad_cards"},
        {3 * ore, 2 * ore, 3 * ore, "bad_cards"},
        {3 * ore, 2 * ore, 3 * ore - wool, "bad_cards"},
        {ore + wool, ore + wool, 2 * ore, "bank_short"},
        {grain, grain, {}, "bad_cards"},
        {{}, {}, grain, "bank_short"},
    }));
    Scenario game{{.hands = {{bob, 19 * one_of_each - bank}}, .developments = {{ann, year_of_plenty}}}};
    CHECK(game.verdict(Action::year_of_plenty(refused)) == code);
    const LegalActions listed = legal_actions(game.rules(), game.state());
    CHECK(listed.size() == (bank == one_of_each ? 11 : 2));
    for (const Action action : listed) CHECK(game.verdict(action) == "legal");
    game.act(Action::year_of_plenty(taken));
    CHECK(game.hand(ann) == taken);
    CHECK(game.state().bank == bank - taken);
}

TEST_CASE("a monopoly takes all of one resource from every rival, and may take nothing") {
    Scenario game{{.hands = {{ann, wool}, {bob, 3 * wool + ore}, {dan, 2 * wool}},
                   .developments = {{ann, monopoly_card}}}};
    CHECK(game.verdict(Action::monopoly(Resource::brick)) == "legal");
    CHECK(game.verdict(Action::monopoly(Resource{kind_count})) == "bad_cards");
    game.act(Action::monopoly(Resource::wool));
    CHECK(game.hand(ann) == 6 * wool);
    CHECK(game.hand(bob) == ore);
    CHECK(game.hand(dan).empty());
}
