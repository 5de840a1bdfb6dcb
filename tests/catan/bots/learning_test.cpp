// The networks of Hard and Expert: their files, and the games that they learn from.
#include <set>

#include "catan/bots/evaluation/features.hpp"
#include "catan/bots/style.hpp"
#include "core/files.hpp"
#include "learning/network_file.hpp"
#include "offline/catan/courses.hpp"
#include "offline/catan/tables.hpp"
#include "support/catch.hpp"

namespace parlor::catan {

TEST_CASE("a shipped network is written as it was read") {
    const auto path = resource_path("data/catan/network.json");
    CHECK(learning::network_text(learning::read_network(path, bots::hard_shape)) == read_file(path));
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

TEST_CASE("a game of self-play records what the network makes of each position") {
    for (const training::Course& course : {hard_course(), expert_course()}) {
        const learning::Network& network = *bots::style_of(course.level).network;
        for (int seed = 0; seed < 6; ++seed) {
            const training::PlayedGame game = course.play(network, seed % 2 == 0, Random(seed));
            REQUIRE(game.examples.size() > 20);
            for (const training::Example& example : game.examples) {
                const PerSeat<float> predicted = predict(network, example);
                for (const Seat seat : example.playing)
                    REQUIRE(example.chances[seat] == Approx(predicted[seat]).margin(1e-4));
            }
        }
    }
}

}  // namespace parlor::catan
