// The board, the decks and the presets as shipped, and the start of a game.
#include "monopoly/rules/edition.hpp"

#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

struct Street {
    Square square;
    Money price;
    Money mortgage;
    Money house;
    std::array<Money, 6> rent;
};

constexpr std::array<Street, 22> streets{{
    {1, 60, 30, 50, {2, 10, 30, 90, 160, 250}},
    {3, 60, 30, 50, {4, 20, 60, 180, 320, 450}},
    {6, 100, 50, 50, {6, 30, 90, 270, 400, 550}},
    {8, 100, 50, 50, {6, 30, 90, 270, 400, 550}},
    {9, 120, 60, 50, {8, 40, 100, 300, 450, 600}},
    {11, 140, 70, 100, {10, 50, 150, 450, 625, 750}},
    {13, 140, 70, 100, {10, 50, 150, 450, 625, 750}},
    {14, 160, 80, 100, {12, 60, 180, 500, 700, 900}},
    {16, 180, 90, 100, {14, 70, 200, 550, 750, 950}},
    {18, 180, 90, 100, {14, 70, 200, 550, 750, 950}},
    {19, 200, 100, 100, {16, 80, 220, 600, 800, 1000}},
    {21, 220, 110, 150, {18, 90, 250, 700, 875, 1050}},
    {23, 220, 110, 150, {18, 90, 250, 700, 875, 1050}},
    {24, 240, 120, 150, {20, 100, 300, 750, 925, 1100}},
    {26, 260, 130, 150, {22, 110, 330, 800, 975, 1150}},
    {27, 260, 130, 150, {22, 110, 330, 800, 975, 1150}},
    {29, 280, 140, 150, {24, 120, 360, 850, 1025, 1200}},
    {31, 300, 150, 200, {26, 130, 390, 900, 1100, 1275}},
    {32, 300, 150, 200, {26, 130, 390, 900, 1100, 1275}},
    {34, 320, 160, 200, {28, 150, 450, 1000, 1200, 1400}},
    {37, 350, 175, 200, {35, 175, 500, 1100, 1300, 1500}},
    {39, 400, 200, 200, {50, 200, 600, 1400, 1700, 2000}},
}};

constexpr std::array street_groups{browns, light_blues, pinks, oranges, reds, yellows, greens, dark_blues};

SquareSet group_with(Square street) {
    return *std::ranges::find_if(street_groups, [&](SquareSet group) { return group.contains(street); });
}

Money rent_paid_on(Square deed, const Position& position) {
    Scenario game{position};
    game.land_on(deed);
    return game.cash(bob) - position.options.starting_cash;
}

void check_price_and_mortgage(Square deed, Money price, Money mortgage) {
    Scenario game;
    game.land_on(deed);
    const Money before = game.cash(ann);
    game.act(Verb::buy);
    CHECK(game.cash(ann) == before - price);
    game.act(Verb::mortgage, deed);
    CHECK(game.cash(ann) == before - price + mortgage);
}

using Counts = std::map<std::string, int>;

Counts cards_of(Deck deck) {
    Counts counts;
    for (const Card& card : standard_edition().board.cards(deck)) ++counts[card_id(card)];
    return counts;
}

SquareSet squares_of(SquareKind kind) {
    SquareSet squares;
    for (Square square = 0; square < square_count; ++square) {
        if (standard_edition().board[square].kind == kind) squares.insert(square);
    }
    return squares;
}

}  // namespace

TEST_CASE("the squares are in their places and groups") {
    const Board& board = standard_edition().board;
    CHECK(squares_of(SquareKind::go) == SquareSet{0});
    CHECK(squares_of(SquareKind::jail) == SquareSet{10});
    CHECK(squares_of(SquareKind::free_parking) == SquareSet{20});
    CHECK(squares_of(SquareKind::go_to_jail) == SquareSet{30});
    CHECK(squares_of(SquareKind::tax) == SquareSet{4, 38});
    CHECK(squares_of(SquareKind::chance) == SquareSet{7, 22, 36});
    CHECK(squares_of(SquareKind::chest) == SquareSet{2, 17, 33});
    CHECK(squares_of(SquareKind::railroad) == railroads);
    CHECK(squares_of(SquareKind::utility) == utilities);
    CHECK(board.deeds.size() == 28);
    for (const Street& street : streets) CHECK(board.group_of(street.square) == group_with(street.square));
}

TEST_CASE("every deed is bought and mortgaged for its figures") {
    for (const Street& street : streets)
        check_price_and_mortgage(street.square, street.price, street.mortgage);
    for (const Square railroad : railroads) check_price_and_mortgage(railroad, 200, 100);
    for (const Square utility : utilities) check_price_and_mortgage(utility, 150, 75);
}

TEST_CASE("every street charges its rent at every level, and its price for a house") {
    const int houses_per_hotel = GENERATE(3, 4);
    const Options options{.houses_per_hotel = houses_per_hotel, .starting_cash = 5000};
    for (const Street& street : streets) {
        CAPTURE(houses_per_hotel, street.square);
        const SquareSet group = group_with(street.square);
        const auto rent_at = [&](int level) {
            return rent_paid_on(street.square,
                                {.options = options, .deeds = {{bob, group}}, .built = {{group, level}}});
        };
        CHECK(rent_paid_on(street.square, {.deeds = {{bob, {street.square}}}}) == street.rent[0]);
        CHECK(rent_at(0) == 2 * street.rent[0]);
        for (int houses = 1; houses <= houses_per_hotel; ++houses)
            CHECK(rent_at(houses) == street.rent[houses]);
        CHECK(rent_at(houses_per_hotel + 1) == street.rent[5]);

        Scenario game{{.deeds = {{ann, group}}}};
        game.act(Verb::build, street.square);
        CHECK(game.cash(ann) == 1500 - street.house);
    }
}

TEST_CASE("every railroad charges 25, 50, 100 or 200 by the number owned") {
    for (const Square visited : railroads) {
        SquareSet owned{visited};
        for (const Money rent : {25, 50, 100, 200}) {
            CHECK(rent_paid_on(visited, {.deeds = {{bob, owned}}}) == rent);
            if (owned != railroads) owned.insert((railroads - owned).front());
        }
    }
}

TEST_CASE("each utility charges 4 times the roll, or 10 times with both") {
    for (const Square visited : utilities) {
        CHECK(rent_paid_on(visited, {.deeds = {{bob, {visited}}}}) == 4 * 3);
        CHECK(rent_paid_on(visited, {.deeds = {{bob, utilities}}}) == 10 * 3);
    }
}

TEST_CASE("each deck holds its sixteen cards") {
    CHECK(cards_of(Deck::chance) == Counts{{"advance_go", 1},
                                           {"advance_5", 1},
                                           {"advance_11", 1},
                                           {"advance_24", 1},
                                           {"advance_39", 1},
                                           {"next_railroad", 2},
                                           {"next_utility", 1},
                                           {"back_3", 1},
                                           {"go_to_jail", 1},
                                           {"jail_free", 1},
                                           {"gain_50", 1},
                                           {"gain_150", 1},
                                           {"pay_15", 1},
                                           {"pay_each_50", 1},
                                           {"repairs", 1}});
    CHECK(cards_of(Deck::chest) == Counts{{"advance_go", 1},
                                          {"go_to_jail", 1},
                                          {"jail_free", 1},
                                          {"gain_10", 1},
                                          {"gain_20", 1},
                                          {"gain_25", 1},
                                          {"gain_45", 1},
                                          {"gain_100", 3},
                                          {"gain_200", 1},
                                          {"pay_50", 1},
                                          {"pay_100", 1},
                                          {"pay_150", 1},
                                          {"collect_each_50", 1},
                                          {"repairs", 1}});
}

TEST_CASE("the presets set their options") {
    const std::string name = GENERATE("standard", "official", "quick");
    const Options options = preset(name);
    CAPTURE(name);
    CHECK(options.houses_per_hotel == (name == "official" ? 4 : 3));
    CHECK(options.auctions == (name != "standard"));
    CHECK(options.card_creditor_inherits == (name == "official"));
    CHECK(options.dealt_deeds == (name == "quick" ? 3 : 0));
    CHECK(options.round_limit == (name == "quick" ? 25 : 0));
    CHECK(options.starting_cash == 1500);
    CHECK(options.limited_buildings);
    CHECK(options.rent_in_jail);
    CHECK_FALSE(options.double_salary_on_go);
    CHECK_FALSE(options.free_parking_pot);
}

TEST_CASE("a game starts with everyone on Go with the starting cash, and seat 0 to roll") {
    const int seats = GENERATE(2, 3, 4);
    const Money cash = GENERATE(100, 50'000);
    const Scenario game{{.seats = seats, .options = {.starting_cash = cash}}};
    CHECK(game.asks(ann, Prompt::roll));
    CHECK(players_left(game.state()) == seats);
    for (int at = 0; at < seats; ++at) CHECK(game.state().players[seat_at(at)] == Player{.cash = cash});
    CHECK(game.state().bank_houses == 32);
    CHECK(game.state().bank_hotels == 12);
}

TEST_CASE("a game needs two to six players, and deeds enough to deal") {
    CHECK_THROWS_AS(new_game(rules_with({}), 1, Random(1)), Error);
    CHECK_THROWS_AS(new_game(rules_with({}), 7, Random(1)), Error);
    CHECK_THROWS_WITH(new_game(rules_with({.dealt_deeds = 8}), 4, Random(1)), mentions("at most"));
}

TEST_CASE("dealt deeds are free, distinct and decided by the seed") {
    const Rules rules = rules_with({.dealt_deeds = 3});
    SquareSet ever_dealt;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const State state = new_game(rules, 4, Random(seed));
        SquareSet dealt;
        for (const Seat seat : SeatSet::first(4)) {
            const Player& player = state.players[seat];
            CHECK(player.deeds.size() == 3);
            CHECK(player.cash == 1500);
            dealt = dealt | player.deeds;
        }
        CHECK(dealt.size() == 12);
        CHECK(state == new_game(rules, 4, Random(seed)));
        ever_dealt = ever_dealt | dealt;
    }
    CHECK(ever_dealt == rules.board.deeds);
}
