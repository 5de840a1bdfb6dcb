#include "online/rig.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::online;

namespace {

/// Ada and Bo, in a game that Ada has ended after her first choice of whether to buy.
std::vector<TestPeer*> short_game(Rig& rig) {
    const auto peers = rig.seat({{"game", "monopoly"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"});
    rig.play_until(peers, [&] { return peers[0]->prompt() == "buy"; });
    CHECK(peers[0]->attempt("coach") == "not_over");
    REQUIRE(peers[0]->act({{"type", "buy"}}) == "ok");
    peers[0]->must("end");
    return peers;
}

bool is_coached(const TestPeer& peer) {
    const std::vector<Json> news = peer.all("coach");
    return !news.empty() && news.back()["done"] == true;
}

}  // namespace

TEST_CASE("a seat is coached once, for whoever asks, until the next game") {
    Rig rig;
    const auto peers = short_game(rig);
    TestPeer& watcher = rig.join({{"watch", true}});
    CHECK(watcher.attempt("coach") == "not_your_seat");
    CHECK(watcher.attempt("coach", {{"seat", 2}}) != "ok");

    peers[0]->must("coach");
    CHECK(peers[0]->last("coach") ==
          Json{{"type", "coach"}, {"seat", 0}, {"progress", 0}, {"done", false}, {"report", nullptr}});
    rig.work_until([&] { return is_coached(*peers[0]); });
    const Json told = peers[0]->last("coach");
    CHECK(told["progress"] == 1);
    CHECK(told["report"]["decisions"] >= 1);
    CHECK(peers[1]->all("coach").empty());

    watcher.must("coach", {{"seat", 0}});
    CHECK(watcher.all("coach") == std::vector{told});

    for (TestPeer* peer : peers) peer->must("ready", {{"ready", true}});
    peers[0]->must("end");
    watcher.must("coach", {{"seat", 0}});
    rig.work_until([&] { return is_coached(watcher); });
    CHECK(watcher.last("coach")["report"]["decisions"] == 0);
    CHECK(peers[0]->last("coach") == told);
}

TEST_CASE("a host coaches one seat at a time, for all of its tables") {
    Rig rig;
    TestPeer& first = *short_game(rig)[0];
    TestPeer& second = *short_game(rig)[1];
    first.must("coach");
    second.must("coach");
    rig.pass(10);
    CHECK(first.all("coach").size() == 1);
    CHECK(second.all("coach").empty());

    rig.work_until([&] { return is_coached(first); });
    rig.pass(1);
    CHECK(second.last("coach")["seat"] == 1);
}
