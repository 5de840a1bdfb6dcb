#include <cmath>

#include "records/rating.hpp"
#include "support/catch.hpp"
#include "support/results.hpp"

using namespace parlor;
using namespace parlor::records;

namespace {

const Ladder ladder{1000, 1250, 1420, 1540};

void play(Rating& rating, const std::vector<std::string>& order, int games = 1) {
    for (int game = 0; game < games; ++game)
        rating.learn(made_up(game, order), static_cast<int>(std::ranges::find(order, "Ada") - order.begin()));
}

double win_chance(double points, double bot, int bots) {
    return 1 / (1 + bots * std::pow(10, (bot - points) / 400));
}

}  // namespace

TEST_CASE("the bots' ratings give back their measured matches") {
    const Json shares = parse_json(read_file(resource_path("data/ratings.json")));
    const Ladders ladders = read_ladders();
    REQUIRE(ladders.size() == 2);
    for (const auto& [game, rungs] : ladders) {
        for (std::size_t rung = 1; rung < rungs.size(); ++rung) {
            CHECK(100 * win_chance(rungs.at(rung), rungs.at(rung - 1), 3) ==
                  Approx(shares[game][std::string(name_of(rated_levels.at(rung)))].get<double>()));
        }
    }
}

TEST_CASE("a rating finds a player's strength at any size of table, and knows how far out it may be") {
    constexpr int players = 200;
    const int bots = GENERATE(1, 3, 5);
    Random random(bots);
    std::vector<std::string> order(bots + 1, "medium");
    order.front() = "Ada";
    const Result win = made_up(0, order);
    std::swap(order.front(), order.back());
    const Result loss = made_up(0, order);

    double error = 0;
    int within_two_deviations = 0;
    for (int player = 0; player < players; ++player) {
        const double truth = 1100 + 2.0 * player;
        Rating rating(ladder);
        for (int game = 0; game < 40; ++game) {
            const bool won = random.below(10'000) < 10'000 * win_chance(truth, ladder[1], bots);
            rating.learn(won ? win : loss, won ? 0 : bots);
        }
        error += rating.points() - truth;
        within_two_deviations += std::abs(rating.points() - truth) < 2 * rating.deviation() ? 1 : 0;
    }
    CHECK(std::abs(error / players) < 25);
    CHECK(within_two_deviations >= 0.93 * players);
}

TEST_CASE("a rating is provisional at first, and gives advice from its third game") {
    Rating rating(ladder);
    play(rating, {"Ada", "medium", "medium", "medium"}, 2);
    CHECK(rating.provisional());
    CHECK_FALSE(rating.advice());
    play(rating, {"Ada", "medium", "medium", "medium"});
    CHECK(rating.advice() == Advice{Level::hard, Advice::Way::up});
    CHECK(rating.provisional());

    for (int round = 0; round < 5; ++round) {
        play(rating, {"hard", "hard", "hard", "Ada"}, 4);
        play(rating, {"Ada", "hard", "hard", "hard"});
    }
    CHECK_FALSE(rating.provisional());
    CHECK(rating.advice() == Advice{Level::hard, Advice::Way::stay});
    play(rating, {"hard", "hard", "hard", "Ada"}, 40);
    CHECK(rating.advice() == Advice{Level::medium, Advice::Way::down});
}

TEST_CASE("no run of wins skips a level") {
    Rating rating(ladder);
    play(rating, {"Ada", "easy", "easy", "easy"}, 60);
    REQUIRE(rating.points() > ladder[2]);
    CHECK(rating.advice() == Advice{Level::medium, Advice::Way::up});
    play(rating, {"Ada", "expert", "expert", "expert"}, 20);
    CHECK(rating.advice() == Advice{Level::expert, Advice::Way::stay});
}

TEST_CASE("only a contest with the bots is rated") {
    Rating rating(ladder);
    play(rating, {"Ada", "Bo"});
    play(rating, {"Bo", "hard", "Ada"});
    play(rating, {"Ada", "random", "hard"});
    CHECK(rating.games() == 0);

    Rating alone(ladder);
    play(alone, {"Ada", "hard"});
    play(rating, {"Ada", "Bo", "hard"});
    CHECK(rating.points() == alone.points());
}
