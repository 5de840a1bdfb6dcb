// Hard's network: its file, and its training.
#include <numeric>
#include <set>

#include "catan/bots/evaluation/network_file.hpp"
#include "core/files.hpp"
#include "offline/catan/self_play.hpp"
#include "offline/catan/tables.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::catan::learning {
namespace {

bots::Network read_back(const std::string& text) {
    const ScratchFolder folder;
    write_file(folder / "network.json", text);
    return bots::read_network(folder / "network.json");
}

}  // namespace

TEST_CASE("a network is written as it was read, and a damaged one is refused") {
    const std::string text = bots::network_text(bots::standard_network());
    CHECK(text == read_file(resource_path("data/catan/network.json")));
    CHECK(read_back(text).first == bots::standard_network().first);
    CHECK_THROWS_WITH(read_back(R"({"first": [[1, 2]], "second": [], "last": []})"), mentions("first"));
}

TEST_CASE("training sees every number of seats, several maps and every option that changes play") {
    std::set<int> seats;
    std::set<int> sizes;
    std::set<int> targets;
    std::set<std::pair<bool, bool>> robbers;
    Random random(1);
    for (int number = 0; number < 400; ++number) {
        const Table table = random_table(random);
        const Options& options = table.rules.options;
        seats.insert(table.seats);
        sizes.insert(table.rules.grid().hexes().size());
        targets.insert(options.points_to_win);
        robbers.emplace(options.friendly_robber, options.robber_takes_from_all);
    }
    CHECK(seats == std::set{2, 3, 4, 5, 6});
    CHECK(sizes.size() >= 5);
    CHECK(targets.contains(15));
    CHECK(robbers.size() == 4);
}

TEST_CASE("with a lambda of 1, a game's last target is who won it") {
    std::vector<Example> examples;
    play_training_game(bots::standard_network(), {.lambda = 1}, Random(1), examples);
    REQUIRE(examples.size() > 20);
    CHECK(std::ranges::count(examples.back().chances.values, 1.F) == 1);
    for (const Example& example : examples) {
        const auto& chances = example.chances.values;
        REQUIRE(std::accumulate(chances.begin(), chances.end(), 0.F) == Approx(1).margin(1e-3));
    }
}

TEST_CASE("training brings a network's predictions nearer to its targets") {
    Random random(2);
    std::vector<Example> examples;
    for (int game = 0; game < 4; ++game)
        play_training_game(bots::standard_network(), {}, Random(game), examples);
    Trainer trainer(untrained_network(random));
    const auto distance = [&] {
        float total = 0;
        for (const Example& example : examples) {
            const PerSeat<float> chances = predict(trainer.network(), example);
            for (const Seat seat : SeatSet::all()) total += std::abs(chances[seat] - example.chances[seat]);
        }
        return total;
    };
    const float before = distance();
    for (int pass = 0; pass < 60; ++pass) trainer.train_epoch(examples, 3e-3F, random);
    CHECK(distance() < 0.7F * before);
}

}  // namespace parlor::catan::learning
