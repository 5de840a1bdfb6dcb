// Hard's network: its file, and its training.
#include "catan/bots/network_file.hpp"
#include "core/files.hpp"
#include "offline/catan/self_play.hpp"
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

TEST_CASE("with a lambda of 1, a game's last lesson is who won it") {
    std::vector<Lesson> lessons;
    practise(bots::standard_network(), {.lambda = 1}, Random(1), lessons);
    REQUIRE(lessons.size() > 20);
    CHECK(std::ranges::count(lessons.back().chances.values, 1.F) == 1);
    for (const Lesson& lesson : lessons) {
        const auto& [one, two, three, four] = lesson.chances.values;
        REQUIRE(one + two + three + four == Approx(1).margin(1e-3));
    }
}

TEST_CASE("study brings a network's opinions nearer to its lessons") {
    Random random(2);
    std::vector<Lesson> lessons;
    for (int game = 0; game < 4; ++game) practise(bots::standard_network(), {}, Random(game), lessons);
    Learner learner(untrained_network(random));
    const auto distance = [&] {
        float total = 0;
        for (const Lesson& lesson : lessons) {
            const PerSeat<float> chances = predict(learner.network(), lesson);
            for (const Seat seat : SeatSet::all()) total += std::abs(chances[seat] - lesson.chances[seat]);
        }
        return total;
    };
    const float before = distance();
    for (int pass = 0; pass < 60; ++pass) learner.study(lessons, 3e-3F, random);
    CHECK(distance() < 0.7F * before);
}

}  // namespace parlor::catan::learning
