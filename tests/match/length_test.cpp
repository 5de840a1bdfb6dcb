// How long a game takes, from games of bots and a stated pace.
#include <thread>

#include "catan/session/kind.hpp"
#include "match/simulation/length_meter.hpp"
#include "monopoly/session/kind.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

Simulation games_of(std::map<int, std::int64_t> by_turns, int endless = 0) {
    Simulation games{.games = endless, .finished_by_turns = std::move(by_turns)};
    for (const auto& [turns, count] : games.finished_by_turns) games.finished += count;
    games.games += games.finished;
    return games;
}

Choice town_with(std::string_view seats, std::vector<std::string> assignments) {
    return choose_game(std::array{&monopoly::game_kind()}, {.assignments = std::move(assignments)}, seats, 0);
}

LengthMeter::Reading settled(LengthMeter& meter, const Setup& setup) {
    while (!meter.read(setup).complete) std::this_thread::sleep_for(std::chrono::milliseconds{1});
    return meter.read(setup);
}

}  // namespace

TEST_CASE("a length is the median of all games, with those that never end counted as the longest") {
    const GameLength all_end = length_of(games_of({{30, 20}, {90, 60}, {240, 20}}), 40);
    CHECK(all_end == GameLength{100, 0, 20, 60, 160});
    CHECK(length_headline(all_end).english() == "About 1 h");
    CHECK(length_spread(all_end).english() == "Most games take 20 min to 2 h 45 min.");
    CHECK_FALSE(all_end.runs_long());

    const GameLength some_do_not = length_of(games_of({{30, 40}, {90, 30}}, 30), 40);
    CHECK(some_do_not == GameLength{100, 30, 20, 60, std::nullopt});
    CHECK(length_spread(some_do_not).english() == "About 30% of games never end.");
    CHECK(some_do_not.runs_long());
    CHECK(length_headline(length_of(games_of({{30, 40}}, 60), 40)).english() == "It may never end");
    CHECK_FALSE(length_of(games_of({{30, 99}}, 1), 40).runs_long());
    CHECK(length_of(games_of({{300, 100}}), 40).runs_long());
}

TEST_CASE("a duration is rounded more as it grows") {
    const auto [minutes, text] = GENERATE(table<double, std::string>({{0, "1 min"},
                                                                      {7.4, "7 min"},
                                                                      {46.5, "45 min"},
                                                                      {58, "1 h"},
                                                                      {94, "1 h 35 min"},
                                                                      {130, "2 h 15 min"},
                                                                      {700, "12 h"}}));
    CHECK(duration_text(minutes).english() == text);
}

TEST_CASE("the pace is the mean over the seats, and a partner's part makes a turn longer") {
    CHECK(turn_pace(monopoly::game_kind(), town_with("human,easy,easy,hard", {}).setup) ==
          TurnPace{40, 3, 12.25});
    const GameKind& island = catan::game_kind();
    const auto among = [&](std::size_t people) {
        return turn_pace(island, default_setup(island.options.presets().front(), std::vector(people, human)))
            .mean;
    };
    CHECK(among(4) == 60);
    CHECK(among(5) == 90);
}

TEST_CASE("only a limit that is tighter than the rules is proposed") {
    const GameKind& island = catan::game_kind();
    const auto proposed = [&](int points, int endless) {
        OptionValues options = island.options.presets().front().options;
        options["points_to_win"] = points;
        return proposed_limit(island, options, length_of(games_of({{60, 70}}, endless), 60))
            .value_or(OptionLimit{})
            .value;
    };
    CHECK(proposed(12, 30) == 10);
    CHECK(proposed(10, 30) == 8);
    CHECK(proposed(5, 30) == 0);
    CHECK(proposed(12, 0) == 0);
}

TEST_CASE("the meter gives what a simulation of the same rules does, whatever it was asked before") {
    constexpr int games = 10;
    const Choice bots = town_with("medium,easy,medium", {"starting_cash=300", "round_limit=30"});
    const Setup people = town_with("human,easy,hard", {"starting_cash=300", "round_limit=30"}).setup;
    LengthMeter meter(*bots.kind, games);
    CHECK_FALSE(meter.read(town_with("human,human", {"starting_cash=50000"}).setup).length);
    const GameLength expected =
        length_of(simulate(bots, games, 2, [](int) {}), turn_pace(*bots.kind, people).mean);
    CHECK(settled(meter, people).length == expected);

    Setup renamed = people;
    renamed.seed = 7;
    renamed.seats[0].name = "Ann";
    meter.read(town_with("human,human", {}).setup);
    CHECK(meter.read(renamed).complete);
    CHECK(meter.read(renamed).length == expected);
}

TEST_CASE("games that are stopped are not taken for games that never end") {
    const Setup setup = town_with("human,human", {"round_limit=20"}).setup;
    LengthMeter meter(monopoly::game_kind(), 4);
    meter.read(setup);
    meter.stop();
    const GameLength length = settled(meter, setup).length.value();
    CHECK(length.games == 4);
    CHECK(length.endless == 0);
}

TEST_CASE("the meter says why rules cannot be played") {
    Setup setup = town_with("human,human,human", {}).setup;
    setup.options["dealt_deeds"] = 14;
    LengthMeter meter(monopoly::game_kind(), 4);
    CHECK_THAT(settled(meter, setup).failure.english(), mentions("deeds"));
}
