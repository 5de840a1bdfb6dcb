// What players read about partners, the friendly robber and the map, and only where it is true.
#include "catan/classic.hpp"
#include "catan/rules/scenario.hpp"
#include "catan/text/advice.hpp"
#include "catan/text/guide.hpp"
#include "catan/text/narrator.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/recap.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

struct LastLine final : Journal {
    void add(LogLine added) override { line = std::move(added); }
    void amend(LogLine added) override { line = std::move(added); }
    bool ends_with(const Message& text) const override { return line.text == text; }
    void begin_round(int /*round*/) override {}
    void begin_turn(Seat /*seat*/) override {}

    LogLine line;
};

struct Reader {
    Reader(Rules in_force, int seats) : rules(std::move(in_force)) {
        for (const char* name : {"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"}) seating.seats.push_back({name});
        seating.seats.resize(seats);
    }
    explicit Reader(const Scenario& played) : Reader(played.rules(), played.state().seats) {}

    std::string guide(const Map& map = standard_edition().blueprint.map()) const {
        std::string all;
        for (const Chapter& chapter : rules_guide(game, map)) {
            for (const Passage& passage : chapter.passages)
                all += passage.heading.english() + '\n' + passage.text.english() + '\n';
        }
        return all;
    }

    LogLine told(const Event& event, const PublicState& after) const {
        LastLine log;
        Narrator(game, log).tell(event, {after}, Reason("It is a routine move."));
        return log.line;
    }

    std::string instruction(const PublicState& state) const {
        return prompt_for_person(game, state, state.turn, {}).instruction.english();
    }

    Rules rules;
    Seating seating;
    GameInfo game{seating, rules, standard_edition().theme};
};

Island without_a_desert() {
    Tiles tiles = beginners().tiles();
    tiles[hex_at(desert)] = {Terrain::hills, 2};
    return beginners().with(tiles, beginners().harbors());
}

}  // namespace

TEST_CASE("How to play gives the map and supplies in use, and tells of partners only at five or six") {
    const int seats = GENERATE(4, 5, 6);
    const Edition& edition = standard_edition(seats);
    const std::string guide =
        Reader(edition.rules(edition.blueprint.in_order(), {}, seats), seats).guide(edition.blueprint.map());
    const bool large = seats > 4;
    CHECK_THAT(guide,
               mentions(large ? "Large island, with 30 hexes and 11 harbors" : "19 hexes and 9 harbors"));
    CHECK_THAT(guide, mentions(large ? "The bank starts with 24 brick" : "The bank starts with 19 brick"));
    CHECK_THAT(guide, mentions(large ? "(Knight): 20 in the deck" : "(Knight): 14 in the deck"));
    CHECK(mentions("partner").match(guide) == large);
    CHECK_THAT(guide, !mentions("friendly") && !mentions("desert"));
}

TEST_CASE("How to play sends the friendly robber to a desert only if the map has one") {
    CHECK_THAT(Reader(Scenario({.options = {.friendly_robber = true}})).guide(),
               mentions("no more than 2 points showing") && mentions("goes to a desert"));
    CHECK_THAT(
        Reader(Scenario({.options = {.friendly_robber = true}, .island = without_a_desert()})).guide(),
        mentions("It has no desert") && mentions("stays where it is") && !mentions("goes to a desert"));
}

TEST_CASE("a desert is the desert only where there is no other") {
    for (const auto& [seats, words] : {std::pair{4, "the desert"}, {6, "a desert"}}) {
        const Island& island = standard_edition(seats).blueprint.in_order();
        CHECK(describe(island, island.robber_start()).english() == words);
    }
}

TEST_CASE("a partner's part is told as one, and nothing in it invites a trade with players") {
    Scenario game = Scenario::at_main({.seats = 6, .hands = {{ann, 4 * ore}, {dan, 4 * ore}}});
    const Reader reader(game);
    const auto tips = [&] {
        std::string all;
        for (const Tip& tip : tips_for(reader.game, game.state(), game.asked())) all += tip.text.english();
        return all;
    };
    CHECK(reader.instruction(game.state()).empty());
    CHECK_THAT(tips(), mentions("with players") && !mentions("partner"));

    game.act(Verb::end_turn);
    const LogLine line = reader.told(game.events<event::TurnStarted>().back(), game.state());
    CHECK(line.text.english() == "Dan plays as Ann's partner, without a roll.");
    CHECK(line.reason.empty());
    CHECK_THAT(reader.instruction(game.state()), mentions("No roll"));
    CHECK_THAT(tips(), mentions("Whenever Ann has rolled") && !mentions("with players"));
    CHECK(status_of_other_player(reader.game, game.state()).english() == "Playing as partner");
    CHECK_THAT(tooltip::trade_button(game.state()).english(), mentions("Only the roller"));

    game.act(Verb::end_turn);
    CHECK(reader.told(game.events<event::TurnStarted>().back(), game.state()).text.empty());
}

TEST_CASE("a protected hex says whom it protects, and the recap says when that ends") {
    Scenario game{{.options = {.friendly_robber = true},
                   .settlements = {{bob, {corner_of(ore_9, 0)}}, {cat, {corner_of(ore_9, 3)}}}}};
    game.roll(3, 4);
    const Reader reader(game);
    const std::string both =
        "Bob and Cat have no more than 2 points showing, and so are safe from the Magpie.";
    CHECK_THAT(reader.instruction(game.state()), mentions("Players with 2 points or fewer are protected"));
    CHECK(tooltip::robber_target(reader.game, game.state(), ann, hex_at(ore_9)).english() == both);
    CHECK_THAT(tooltip::hex(reader.game, game.state(), hex_at(ore_9)).english(), mentions(both));
    CHECK_THAT(tooltip::hex(reader.game, game.state(), hex_at(ore_6)).english(), !mentions("safe"));

    PublicState later = game.state();
    later.largest_army = bob;
    CHECK_THAT(changes_of(reader.game, game.state(), later, bob).english(),
               mentions("Bob is no longer safe"));
    CHECK(changes_of(reader.game, game.state(), later, cat).empty());
}

TEST_CASE("a robber with nowhere to go is explained in the prompt, the hint and the log") {
    // Three hexes round one corner, where Bob has settled.
    const auto grid = std::make_shared<Grid>(std::vector<Axial>{{0, 0}, {1, 0}, {0, 1}});
    const bool has_desert = GENERATE(true, false);
    Tiles tiles;
    for (const Hex hex : grid->hexes()) tiles[hex] = {Terrain::hills, 5};
    if (has_desert) tiles[Hex{2}] = {};
    Scenario game{{.options = {.friendly_robber = true},
                   .settlements = {{bob, {grid->find(corners_round({0, 0})[2]).value()}}},
                   .island = Island(grid, tiles, {})}};
    game.roll(3, 4);
    const Reader reader(game);
    const Action only_move = legal_actions(game.rules(), game.state())[0];
    CHECK_THAT(reader.instruction(game.state()),
               mentions(has_desert ? "so choose a desert" : "so choose the one where the Magpie stands"));
    CHECK(advice(reader.game, game.state(), only_move).english() ==
          (has_desert ? "Send the Magpie to the desert." : "Leave the Magpie at brick 5."));
    game.act(only_move);
    CHECK(reader.told(game.events<event::RobberMoved>().back(), game.state()).text.english() ==
          (has_desert ? "Ann sends the Magpie to the desert."
                      : "Ann leaves the Magpie at brick 5, since every other hex is protected."));
}
