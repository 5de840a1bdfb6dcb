// Hints, marked moves, and a bot's thinking ahead.

#include "fuzz/repeatable.hpp"
#include "host/listener.hpp"
#include "host/match_replay.hpp"
#include "match/subjects.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

std::vector<float> chances_hinted(const std::vector<std::pair<float, float>>& chances_and_errors) {
    Weighing<int> weighing;
    for (const auto& [chance, error] : chances_and_errors) weighing.push_back({0, {}, chance, error});
    std::vector<float> chances;
    for (const HintedMove<int>& move : hint_from(weighing)) chances.push_back(move.chance.value_or(-1));
    return chances;
}

}  // namespace

TEST_CASE("a hint has three moves at most, and those within the noise have one chance") {
    using Chances = std::vector<float>;
    CHECK(chances_hinted({{0.4F, 0}}) == Chances{0.4F});
    CHECK(chances_hinted({{0.4F, 0}, {0.3F, 0.01F}, {0.2F, 0.01F}, {0.1F, 0.01F}}) ==
          Chances{0.4F, 0.3F, 0.2F});
    CHECK(chances_hinted({{0.4F, 0}, {0.39F, 0.01F}, {0.375F, 0.01F}}) == Chances{0.4F, 0.4F, 0.375F});
    CHECK(chances_hinted({{0.4F, 0}, {0.3F, 0.01F}, {0.29F, 0.01F}}) == Chances{0.4F, 0.3F, 0.3F});
    CHECK(chances_hinted({{0.4F, 0}, {0.41F, 0}}) == Chances{0.4F, 0.4F});
}

TEMPLATE_LIST_TEST_CASE("a host and a replay mark only moves that can be made", "", Subjects) {
    HostedGame<TestType> game({human, human});
    auto& screen = game.connect(SeatSet::all());
    game.run();
    Random random(1);
    const auto action = TestType::any_action(game.match().rules(), game.match().state(), random);
    const std::vector<MoveToMark> moves{
        {to_line(screen.codec.write(action)), verbatim("Played"), MarkTone::played}};

    MatchReplay<typename TestType::Hosted> replay(game.host.session().clone());
    Listener<TestType> viewer{replay.connect({}), screen.codec};
    replay.seek(screen.status.steps);
    replay.point_out(moves);
    game.host.point_out(moves);
    for (Listener<TestType>* each : {&screen, &viewer}) {
        each->listen();
        REQUIRE(each->marked.size() == 1);
        CHECK(to_line(each->codec.write(each->marked[0].action)) == moves[0].action);
        CHECK(each->marked[0].label == moves[0].label);
        CHECK(each->marked[0].tone == MarkTone::played);
    }
    CHECK_THROWS_AS(replay.point_out({{R"({"type":"no_such_move"})", {}}}), Error);
    require(screen.feed.send(command::Adjourn{}));
    CHECK_THROWS_AS(game.host.point_out(moves), Error);
}

TEMPLATE_LIST_TEST_CASE("a bot thinks while the last step is being shown, and moves only after it", "",
                        Subjects) {
    HostedGame<TestType> game({Level::easy, Level::easy});
    while (game.match().pending().is_chance()) game.advance();
    const std::size_t steps = game.host.session().steps();
    Listener<TestType> slow{game.host.connect({}),
                            TestType::Codec::for_new_game(game.host.session().setup(), nullptr)};

    fuzz::Repeatable pool;
    game.host.advance({});
    REQUIRE(pool.work.size() == 1);
    pool.work.front()();
    game.host.advance({});
    CHECK(game.host.session().steps() == steps);
    slow.listen();
    game.host.advance({});
    CHECK(game.host.session().steps() == steps + 1);
    CHECK(pool.work.size() == 1);
}
