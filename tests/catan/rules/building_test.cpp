// Roads, settlements and cities, and the longest road.
#include "catan/classic.hpp"
#include "catan/rules/brute_force.hpp"
#include "catan/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

constexpr Cards riches = 9 * one_of_each;

/// Ann can settle at the desert's corner 2, in the middle of Bob's five roads.
Position before_the_cut() {
    return {.roads = {{ann, {spoke_of(desert, 2)}}, {bob, rim(desert, 0, 5)}},
            .hands = {{ann, riches}},
            .longest_road = bob};
}

/// Mostly joined up and close together, so that rings and forks are common.
EdgeSet any_network(Random& random) {
    EdgeSet roads;
    for (const int size = random.between(1, 15); roads.size() < size;) {
        const EdgeSet near = roads.empty() || random.below(12) == 0
                                 ? classic_grid().edges()
                                 : classic_grid().edges_at(classic_grid().ends_of(roads));
        const Edge edge = near.nth(random.below(near.size()));
        const EdgeSet ring = rim(classic_grid()[classic_grid()[edge].hexes.front()].at, 0, 6);
        roads |= random.below(8) == 0 && (roads | ring).size() <= size ? ring : EdgeSet{edge};
    }
    return roads;
}

}  // namespace

TEST_CASE("each purchase takes its cost and needs all of it") {
    const auto [action, cost] = GENERATE(table<Action, Cards>({
        {Action::road(side_of(desert, 2)), brick + lumber},
        {Action::settlement(corner_of(desert, 2)), brick + lumber + wool + grain},
        {Action::city(corner_of(desert, 0)), 2 * grain + 3 * ore},
        {{Verb::buy_development}, wool + grain + ore},
    }));
    Position position{.settlements = {{ann, {corner_of(desert, 0)}}}, .roads = {{ann, rim(desert, 0, 2)}}};
    for (const Resource kind : resources) {
        position.hands[ann] = riches - Cards::of(kind, riches[kind] - std::max(0, cost[kind] - 1));
        CHECK(Scenario::at_main(position).verdict(action) == (cost[kind] > 0 ? "no_cards" : "legal"));
    }
    position.hands[ann] = cost;
    Scenario game{position};
    CHECK(game.verdict(action) == "wrong_prompt");
    game.idle_roll();
    game.act(action);
    CHECK(game.hand(ann).empty());
    CHECK(game.state().bank == 19 * one_of_each);
}

TEST_CASE("a road joins one's own building or road, but not through a rival's building") {
    Scenario game = Scenario::at_main({.settlements = {{bob, {corner_of(desert, 2)}}},
                                       .cities = {{ann, {corner_of(wool_5, 3)}}},
                                       .roads = {{ann, rim(desert, 0, 2)}, {bob, {spoke_of(desert, 0)}}},
                                       .hands = {{ann, riches}}});
    for (const Edge edge : {side_of(desert, 5), spoke_of(desert, 1), side_of(wool_5, 2), side_of(wool_5, 3)})
        CHECK(game.verdict(Action::road(edge)) == "legal");
    CHECK(road_sites(classic_grid(), game.state(), ann).size() == 4);
    for (const Edge edge : {side_of(desert, 0), spoke_of(desert, 0), side_of(desert, 2), spoke_of(desert, 2),
                            side_of(desert, 4), static_cast<Edge>(classic_grid().edges().size())})
        CHECK(game.verdict(Action::road(edge)) == "bad_place");
}

TEST_CASE("a settlement touches one's own road, and has no neighbour") {
    Scenario game = Scenario::at_main({.settlements = {{ann, {corner_of(desert, 0)}}},
                                       .cities = {{bob, {beyond(desert, 3)}}},
                                       .roads = {{ann, rim(desert, 0, 3)}, {bob, rim(desert, 3, 1)}},
                                       .hands = {{ann, riches}}});
    for (const int number : {0, 1, 3, 4})
        CHECK(game.verdict(Action::settlement(corner_of(desert, number))) == "bad_place");
    CHECK(game.verdict(Action::settlement(static_cast<Corner>(classic_grid().corners().size()))) ==
          "bad_place");
    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.points(ann) == 2);
    CHECK(game.button(Verb::build_settlement) == "no_place");
}

TEST_CASE("a city replaces one's own settlement") {
    Scenario game =
        Scenario::at_main({.settlements = {{ann, {corner_of(desert, 0)}}, {bob, {corner_of(desert, 2)}}},
                           .hands = {{ann, riches}}});
    game.act(Action::city(corner_of(desert, 0)));
    CHECK(game.points(ann) == 2);
    CHECK(game.player(ann).settlements.empty());
    for (const Corner corner : {corner_of(desert, 0), corner_of(desert, 2), corner_of(desert, 4),
                                static_cast<Corner>(classic_grid().corners().size())})
        CHECK(game.verdict(Action::city(corner)) == "bad_place");
    CHECK(game.button(Verb::build_city) == "no_place");
}

TEST_CASE("a player has 15 roads, 5 settlements and 4 cities, and a city gives its settlement back") {
    const auto three_round = [](Axial hex) {
        return CornerSet{corner_of(hex, 0), corner_of(hex, 2), corner_of(hex, 4)};
    };
    Scenario game =
        Scenario::at_main({.options = {.points_to_win = 20},
                           .settlements = {{ann, three_round(ore_9) | CornerSet{corner_of(desert, 0)}}},
                           .cities = {{ann, three_round(brick_8)}},
                           .roads = {{ann, rim(desert, 0, 4) | rim(ore_9, 0, 5) | rim(brick_8, 0, 5)}},
                           .hands = {{ann, riches}}});
    game.act(Action::road(side_of(desert, 4)));
    CHECK(game.verdict(Action::road(side_of(desert, 5))) == "no_pieces");

    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.verdict(Action::settlement(corner_of(desert, 4))) == "no_pieces");
    game.act(Action::city(corner_of(desert, 0)));
    game.act(Action::settlement(corner_of(desert, 4)));
    CHECK(game.verdict(Action::city(corner_of(desert, 2))) == "no_pieces");
}

TEST_CASE("a settlement or a city wins at once, at the points that the options ask for") {
    const int target = GENERATE(5, 6);
    const Action action =
        GENERATE(Action::settlement(corner_of(desert, 2)), Action::city(corner_of(desert, 0)));
    Scenario game = Scenario::at_main({.options = {.points_to_win = target},
                                       .settlements = {{ann, {corner_of(desert, 0)}}},
                                       .roads = {{ann, rim(desert, 0, 2)}},
                                       .hands = {{ann, riches}},
                                       .developments = {{ann, 3 * point_card}}});
    game.act(action);
    CHECK(game.won_by(ann) == (target == 5));
}

TEST_CASE("a path uses no road twice, may revisit a corner, and stops at a rival's building") {
    const EdgeSet ring = rim(desert, 0, 6);
    CHECK(longest_path(classic_grid(), {}, {}) == 0);
    CHECK(longest_path(classic_grid(), rim(desert, 0, 3) | rim(ore_9, 0, 4), {}) == 4);
    CHECK(longest_path(classic_grid(), rim(desert, 0, 4) | EdgeSet{spoke_of(desert, 2)}, {}) == 4);
    CHECK(longest_path(classic_grid(), ring, {}) == 6);
    CHECK(longest_path(classic_grid(), ring | EdgeSet{spoke_of(desert, 0)}, {}) == 7);
    CHECK(longest_path(classic_grid(), ring | EdgeSet{spoke_of(desert, 0), spoke_of(desert, 3)}, {}) == 7);
    CHECK(longest_path(classic_grid(), ring | rim(grain_8, 0, 6), {}) == 11);
    CHECK(longest_path(classic_grid(), rim(desert, 0, 5), {corner_of(desert, 0), corner_of(desert, 5)}) == 5);
    CHECK(longest_path(classic_grid(), rim(desert, 0, 5), {corner_of(desert, 2)}) == 3);
    CHECK(longest_path(classic_grid(), ring, {corner_of(desert, 0)}) == 6);
    CHECK(longest_path(classic_grid(), ring, {corner_of(desert, 0), corner_of(desert, 2)}) == 4);
}

TEST_CASE("the longest path agrees with a brute-force count on random networks") {
    int with_rings = 0;
    int with_cuts = 0;
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        Random random(seed);
        const EdgeSet roads = any_network(random);
        const CornerSet corners = classic_grid().ends_of(roads);
        CornerSet blocked;
        for (int left = random.below(4); left > 0; --left)
            blocked.insert(corners.nth(random.below(corners.size())));
        const int length = brute_force_length(classic_grid(), roads, blocked);
        CAPTURE(seed);
        REQUIRE(longest_path(classic_grid(), roads, blocked) == length);
        with_rings += roads.size() >= corners.size();
        with_cuts += longest_path(classic_grid(), roads, {}) > length;
    }
    CHECK(with_rings > 2000);
    CHECK(with_cuts > 2000);
}

TEST_CASE("the longest road needs five, and passes only to a longer one") {
    Scenario game = Scenario::at_main({.settlements = {{ann, {corner_of(desert, 2)}}},
                                       .roads = {{ann, rim(desert, 0, 3)}, {bob, rim(ore_9, 0, 4)}},
                                       .hands = {{ann, riches}, {bob, riches}}});
    game.act(Action::road(side_of(desert, 3)));
    CHECK(game.state().longest_road == nobody);
    game.act(Action::road(side_of(desert, 4)));
    CHECK(game.state().longest_road == ann);
    CHECK(game.points(ann) == 3);

    game.pass_to(bob);
    game.idle_roll();
    game.act(Action::road(side_of(ore_9, 4)));
    CHECK(game.state().longest_road == ann);
    game.act(Action::road(side_of(ore_9, 5)));
    CHECK(game.state().longest_road == bob);
    CHECK(game.points(ann) == 1);
    CHECK(game.events<event::AwardMoved>().size() == 2);
}

TEST_CASE("a road that is cut loses the award to the sole longest of five or more, or to nobody") {
    const auto [cats, dans, holder] =
        GENERATE(table<int, int, Seat>({{4, 0, nobody}, {5, 4, cat}, {5, 5, nobody}}));
    Position position = before_the_cut();
    position.roads[cat] = rim(ore_9, 0, cats);
    position.roads[dan] = rim(brick_8, 0, dans);
    Scenario game = Scenario::at_main(position);
    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.player(bob).road_length == 3);
    CHECK(game.events<event::RoadCut>().at(0).length == 3);
    CHECK(game.state().longest_road == holder);
}

TEST_CASE("a holder who is cut keeps the award while among the longest") {
    Position position = before_the_cut();
    position.roads[bob] = rim(desert, 0, 6) | EdgeSet{spoke_of(desert, 1)};
    const bool tied = GENERATE(true, false);
    position.roads[cat] = rim(ore_9, 0, 6);
    if (!tied) position.roads[cat].insert(spoke_of(ore_9, 0));
    Scenario game = Scenario::at_main(position);
    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.player(bob).road_length == 6);
    CHECK(game.state().longest_road == (tied ? bob : cat));
}

TEST_CASE("a cut that gives a rival the points lets them win only when their turn comes") {
    Position position = before_the_cut();
    position.options.points_to_win = 5;
    position.roads[cat] = rim(ore_9, 0, 5);
    position.developments[cat] = 3 * point_card;
    Scenario game = Scenario::at_main(position);
    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.points(cat) == 5);
    CHECK(game.asks(ann, Prompt::main));
    game.pass_to(cat);
    CHECK(game.won_by(cat));
}
