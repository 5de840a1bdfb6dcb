// Targets, learning, and runs that are stopped and resumed.
#include <cmath>

#include "core/files.hpp"
#include "learning/network_file.hpp"
#include "offline/training/run.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::training {
namespace {

constexpr Seat first = seat_at(0);
constexpr Seat second = seat_at(1);

Example duel(float chance, float luck = 0) {
    return {.playing = {first, second}, .chances = {{chance, 1 - chance}}, .luck = {{luck, -luck}}};
}

Example with_leads(float firsts, float seconds) {
    Example example{.playing = {first, second}};
    example.inputs[first] = {{0, firsts}};
    example.inputs[second] = {{0, seconds}};
    return example;
}

/// A game of one position, in which a player's log odds are twice their lead.
PlayedGame play_toy(const learning::Network& network, bool /*trading*/, Random random) {
    const float lead = random.real(-1, 1);
    Example example = with_leads(lead, 0);
    example.chances = predict(network, example);
    return {{example}, random.real() < 1 / (1 + std::exp(-2 * lead)) ? first : second};
}

constexpr Course toy{"toy", Level::expert, {1, learning::narrow}, play_toy};

bool go_on(const Report& /*report*/) {
    return true;
}

}  // namespace

TEST_CASE("a target is the later result less the luck on the way, as far back as lambda says") {
    std::vector game{duel(0.5F, 0.2F), duel(0.6F, 0.3F)};
    SECTION("to the result") {
        assign_targets(game, first, 1);
        CHECK(game[1].chances[first] == Approx(0.7));
        CHECK(game[0].chances[first] == Approx(0.5));
        CHECK(game[0].chances[second] == Approx(0.5));
    }
    SECTION("to the next prediction") {
        assign_targets(game, first, 0);
        CHECK(game[0].chances[first] == Approx(0.4));
    }
    SECTION("not across a random move, or from the end of a game that was cut short") {
        game[0].random_move_follows = true;
        assign_targets(game, Seat::none, 1);
        CHECK(game[0].chances[first] == 0.5F);
        CHECK(game[1].chances[first] == 0.6F);
    }
}

TEST_CASE("a run learns the odds of a toy game") {
    const ScratchFolder folder;
    train(toy, {.batches = 200, .first_rate = 0.01F}, folder / "toy.json", 1, go_on);
    const learning::Network network = learning::read_network(folder / "toy.json", toy.shape);
    CHECK(predict(network, with_leads(0.5F, 0))[first] == Approx(0.731).margin(0.03));
    CHECK(predict(network, with_leads(-0.5F, 0))[first] == Approx(0.269).margin(0.03));
}

TEST_CASE("a run that is stopped and resumed on more threads ends with the same bytes") {
    const ScratchFolder folder;
    const Schedule schedule{.batches = 60};
    train(toy, schedule, folder / "whole.json", 1, go_on);
    train(toy, schedule, folder / "parts.json", 1, [](const Report& /*report*/) { return false; });
    REQUIRE(read_file(folder / "parts.json") != read_file(folder / "whole.json"));

    std::vector<int> games;
    train(toy, schedule, folder / "parts.json", 2, [&](const Report& report) {
        games.push_back(report.games);
        return true;
    });
    CHECK(games == std::vector{5000, 6000});
    CHECK(read_file(folder / "parts.json") == read_file(folder / "whole.json"));
    CHECK_THROWS_WITH(train(toy, {.batches = 61}, folder / "parts.json", 1, go_on), mentions("another run"));
}

}  // namespace parlor::training
