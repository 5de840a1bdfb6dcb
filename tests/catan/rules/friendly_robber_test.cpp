// Whom the friendly robber spares, and where it goes when every hex is barred.
#include "catan/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

constexpr Options friendly{.friendly_robber = true};

HexSet listed_hexes(const Scenario& game) {
    HexSet hexes;
    for (const Action action : legal_actions(game.rules(), game.state())) hexes.insert(action.hex);
    return hexes;
}

/// Bob has two settlements, and Cat three points. They share ore_9, and Cat has wool_5 alone.
Position weak_and_strong() {
    return {
        .options = friendly,
        .settlements = {{bob, {corner_of(ore_9, 0), corner_of(brick_8, 0)}}, {cat, {corner_of(ore_9, 3)}}},
        .cities = {{cat, {corner_of(wool_5, 3)}}},
        .hands = {{bob, wool}, {cat, ore}}};
}

/// Four hexes in a row, of which Bob's two settlements touch every one. Cat has three points, and a
/// building at each end of the row. Ann has just rolled a 7.
class CrowdedRow {
public:
    CrowdedRow(std::initializer_list<int> deserts, int robber, Options options = friendly)
        : island_(with_deserts(deserts)), game_(position(robber, options)) {
        game_.roll(3, 4);
    }

    Scenario& game() { return game_; }
    static Hex hex(int number) { return static_cast<Hex>(number); }

private:
    static Island with_deserts(std::initializer_list<int> deserts) {
        Tiles tiles;
        for (int at = 0; at < 4; ++at) tiles[hex(at)] = {Terrain::hills, 5};
        for (const int at : deserts) tiles[hex(at)] = {};
        return {std::make_shared<Grid>(std::vector<Axial>{{0, 0}, {1, 0}, {2, 0}, {3, 0}}), tiles, {}};
    }

    Corner corner(int q, int number) const {
        return island_.grid().find(corners_round({q, 0}).at(number)).value();
    }

    Position position(int robber, Options options) const {
        return {.options = options,
                .settlements = {{bob, {corner(0, 1), corner(2, 1)}}, {cat, {corner(0, 4)}}},
                .cities = {{cat, {corner(3, 2)}}},
                .hands = {{bob, wool}, {cat, ore}},
                .robber = {robber, 0},
                .island = island_};
    }

    Island island_;
    Scenario game_;
};

}  // namespace

TEST_CASE("a hex that a protected and an unprotected player share is barred") {
    Position position = weak_and_strong();
    position.options.friendly_robber = GENERATE(true, false);
    Scenario game{position};
    game.roll(3, 4);
    const Grid& grid = game.rules().grid();
    const HexSet barred =
        position.options.friendly_robber ? grid.hexes_at(position.settlements[bob]) : HexSet{};
    CHECK(listed_hexes(game) == grid.hexes() - barred - HexSet{hex_at(desert)});
    for (const Seat victim : {bob, cat})
        CHECK(game.verdict(Action::robber(hex_at(ore_9), victim)) ==
              (barred.empty() ? "legal" : "bad_place"));
    CHECK(game.verdict(Action::robber(hex_at(desert), nobody)) == "bad_place");
    game.move_robber(wool_5, cat);
    game.resolve(Resource::ore);
    CHECK(game.hand(ann) == ore);
}

TEST_CASE("two settlements and a point card are still protected, and a third point in sight is not") {
    Position position = weak_and_strong();
    std::string verdict = "legal";
    SECTION("a point card") {
        position.developments[bob] = point_card;
        verdict = "bad_place";
    }
    SECTION("a settlement") {
        position.settlements[bob].insert(corner_of(ore_6, 0));
    }
    SECTION("an award") {
        position.knights[bob] = 3;
        position.largest_army = bob;
    }
    Scenario game{position};
    game.roll(3, 4);
    CHECK(game.verdict(Action::robber(hex_at(brick_8), bob)) == verdict);
}

TEST_CASE("the mover's own hexes are barred too, until the knight that is played brings the points") {
    const int knights = GENERATE(1, 2);
    Scenario game{{.options = friendly,
                   .settlements = {{ann, {corner_of(ore_9, 3)}}},
                   .developments = {{ann, knight}},
                   .knights = {{ann, knights}}}};
    game.act(Verb::play_knight);
    CHECK(game.verdict(Action::robber(hex_at(ore_9), nobody)) == (knights == 2 ? "legal" : "bad_place"));
}

TEST_CASE("a protected player discards as usual, and loses cards to a monopoly") {
    Position position = weak_and_strong();
    position.hands[bob] = 8 * wool;
    position.developments[ann] = monopoly_card;
    Scenario game{position};
    game.roll(3, 4);
    REQUIRE(game.asks(bob, Prompt::discard));
    game.act(Action::discard(4 * wool));
    game.move_robber(ore_6);
    game.act(Action::monopoly(Resource::wool));
    CHECK(game.hand(ann) == 4 * wool);
}

TEST_CASE("with every hex barred, the robber goes to a desert or stays on one, and without any it stays") {
    const auto sites = [](std::initializer_list<int> deserts, int robber) {
        CrowdedRow row(deserts, robber);
        std::vector<int> numbers;
        for (const Hex hex : row.game().rules().grid().hexes()) {
            const Seat victim = hex == CrowdedRow::hex(0) || hex == CrowdedRow::hex(3) ? cat : nobody;
            const bool legal = row.game().verdict(Action::robber(hex, victim)) == "legal";
            CHECK(legal == listed_hexes(row.game()).contains(hex));
            if (legal) numbers.push_back(static_cast<int>(hex));
        }
        return numbers;
    };
    CHECK(sites({1}, 2) == std::vector{1});
    CHECK(sites({1}, 1) == std::vector{1});
    CHECK(sites({1, 3}, 0) == std::vector{1, 3});
    CHECK(sites({1, 3}, 3) == std::vector{1, 3});
    CHECK(sites({}, 2) == std::vector{2});
}

TEST_CASE("a robber that has nowhere else to go robs only those who are not protected") {
    const bool from_all = GENERATE(false, true);
    const Options options{.robber_takes_from_all = from_all, .friendly_robber = true};
    CrowdedRow row = GENERATE(true, false) ? CrowdedRow({0}, 2, options) : CrowdedRow({}, 0, options);
    Scenario& game = row.game();
    CHECK(game.verdict(Action::robber(CrowdedRow::hex(0), bob)) == "bad_victim");
    CHECK(legal_actions(game.rules(), game.state()).size() == 1);
    game.act(Action::robber(CrowdedRow::hex(0), from_all ? nobody : cat));
    game.resolve(Resource::ore);
    CHECK(game.asks(ann, Prompt::main));
    CHECK(game.hand(ann) == ore);
    CHECK(game.hand(bob) == wool);
    CHECK(game.state().robber == CrowdedRow::hex(0));
}
