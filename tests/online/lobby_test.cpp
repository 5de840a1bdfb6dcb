#include "online/rig.hpp"
#include "support/catch.hpp"

namespace parlor::online {
namespace {

Json lobby_of(const std::string& game, const Json& seats) {
    return {{"game", game}, {"seats", seats}, {"lobby", true}};
}

Json seat_of(const TestPeer& peer, int seat) {
    return peer.last("room")["setup"]["seats"][seat];
}

Json own_entry(const TestPeer& peer) {
    const Json room = peer.last("room");
    return *std::ranges::find(room["people"], room["you"], [](const Json& person) { return person["id"]; });
}

TEST_CASE("a table without a lobby starts when its last open seat is taken") {
    Rig rig;
    const TestPeer& ada =
        *rig.seat({{"game", "Monopoly"}, {"seats", {"human", "Easy", "human"}}}, {"Ada"})[0];
    CHECK(ada.all("update").empty());
    TestPeer& bo = rig.connect();
    CHECK(bo.must("join", {{"protocol", 1}, {"table", rig.code}, {"name", "Bo"}})["seat"] == 2);
    CHECK(ada.revision() == 0);
    CHECK(ada.prompt() == "roll");
    CHECK(bo.actions().empty());
    CHECK(rig.connect().attempt("join", {{"protocol", 1}, {"table", rig.code}, {"name", "Cy"}}) ==
          "table_full");
}

TEST_CASE("only the host starts a lobby, once every seat is taken and ready") {
    Rig rig;
    TestPeer& ada = *rig.seat(lobby_of("catan", {"human", "human"}), {"Ada"})[0];
    CHECK(ada.attempt("start") == "not_ready");
    TestPeer& bo = rig.join({{"name", "Bo"}});
    CHECK(ada.ask("start")["error"]["message"] == "Bo is not ready yet.");
    CHECK(bo.attempt("act", {{"revision", 0}, {"action", {{"type", "roll"}}}}) == "not_started");
    bo.must("ready", {{"ready", true}});
    CHECK(bo.attempt("start") == "not_host");

    ada.must("set", {{"hints", true}});
    CHECK(own_entry(bo)["ready"] == true);
    ada.must("set", {{"options", {{"points_to_win", 8}}}});
    CHECK(own_entry(bo)["ready"] == false);

    bo.must("ready", {{"ready", true}});
    ada.must("start");
    CHECK(bo.last("room")["phase"] == "playing");
    CHECK(ada.attempt("set", {{"options", {{"points_to_win", 9}}}}) == "already_started");
}

TEST_CASE("a watcher who comes first does not become the host") {
    Rig rig;
    Json table = lobby_of("catan", {"human", "human"});
    table["protocol"] = 1;
    rig.code = rig.connect().must("create", table)["table"];
    const TestPeer& watcher = rig.join({{"watch", true}});
    const TestPeer& ada = rig.join({{"name", "Ada"}});
    CHECK(own_entry(watcher)["host"] == false);
    CHECK(own_entry(ada)["host"] == true);
}

TEST_CASE("names are trimmed, kept as text, and told apart") {
    Rig rig;
    const auto peers = rig.seat(lobby_of("monopoly", {"human", "human", "human", "hard"}),
                                {" <b>{x}</b>\n", "rosa", "<B>{X}</B>"});
    CHECK(seat_of(*peers[0], 0)["name"] == "<b>{x}</b>");
    CHECK(seat_of(*peers[0], 1)["name"] == "rosa 2");
    CHECK(seat_of(*peers[0], 2)["name"] == "<B>{X}</B> 2");
    CHECK(peers[0]->attempt("look", {{"name", " "}}) == "bad_field");
    CHECK(peers[0]->attempt("look", {{"name", std::string(65, 'a')}}) == "bad_field");

    peers[1]->must("chat", {{"text", "{player} %s <i>"}});
    CHECK(peers[0]->last("chat")["text"] == "{player} %s <i>");
    CHECK(peers[0]->last("chat")["past"] == false);
    CHECK(rig.join({{"watch", true}}).last("chat")["past"] == true);
}

TEST_CASE("a table is made with its seats' own names and looks") {
    Rig rig;
    const Json seats{{{"level", "easy"}, {"name", "Skye"}, {"color", "sky"}},
                     {{"level", "hard"}, {"name", "Amber"}},
                     "human"};
    const TestPeer& ada = *rig.seat(lobby_of("catan", seats), {"Ada"})[0];
    CHECK(seat_of(ada, 0)["name"] == "Skye");
    CHECK(seat_of(ada, 1)["name"] == "Amber");
    CHECK(seat_of(ada, 0)["color"] == "sky");
    CHECK(seat_of(ada, 1)["color"] == "orange");
}

TEST_CASE("seats come and go in the lobby, and people keep theirs") {
    Rig rig;
    const auto peers = rig.seat(lobby_of("catan", {"easy", "human", "human"}), {"Ada", "Bo"});
    TestPeer& ada = *peers[0];
    TestPeer& bo = *peers[1];
    ada.must("drop_seat", {{"seat", 0}});
    CHECK(own_entry(bo)["seats"] == Json{1});
    CHECK(ada.attempt("drop_seat", {{"seat", 0}}) == "bad_seats");
    ada.must("add_seat", {{"level", "human"}});
    CHECK(bo.must("sit", {{"name", "Cy"}})["seat"] == 2);
    CHECK(own_entry(bo)["seats"] == Json{1, 2});
    CHECK(bo.attempt("look", {{"seat", 0}, {"name", "Fool"}}) == "not_your_seat");
    bo.must("stand", {{"seat", 1}});
    CHECK(own_entry(bo)["name"] == "Cy");

    ada.must("leave");
    CHECK(own_entry(bo)["host"] == true);
    CHECK(rig.connect().attempt("join", {{"protocol", 1}, {"table", rig.code}, {"token", ada.token}}) ==
          "bad_token");
}

TEST_CASE("a seat is refused if the map has no room for it") {
    Rig rig;
    Json table = lobby_of("catan", {"human", "easy", "easy", "easy"});
    table["options"] = {{"map", "Classic"}};
    TestPeer& ada = *rig.seat(table, {"Ada"})[0];
    CHECK(ada.attempt("add_seat", {{"level", "easy"}}) == "bad_map");
    CHECK(ada.last("room")["setup"]["seats"].size() == 4);
}

TEST_CASE("a removed player is out for good, and a bot has their seat") {
    Rig rig;
    const auto peers = rig.seat({{"game", "monopoly"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"});
    const Json person = own_entry(*peers[1])["id"];
    CHECK(peers[1]->attempt("remove", {{"person", 1}}) == "not_host");
    peers[0]->must("remove", {{"person", person}});
    CHECK(peers[1]->heard.back()["type"] == "removed");
    CHECK(peers[1]->closed);
    CHECK(seat_of(*peers[0], 1)["level"] == "medium");
    CHECK(rig.connect().attempt("join", {{"protocol", 1}, {"table", rig.code}, {"token", peers[1]->token}}) ==
          "bad_token");
    peers[0]->must("set", {{"locked", true}});
    CHECK(rig.connect().attempt("join", {{"protocol", 1}, {"table", rig.code}, {"watch", true}}) ==
          "table_locked");
    CHECK(rig.come_back(*peers[0]).last("room")["phase"] == "playing");
}

TEST_CASE("a seat that changes hands takes the sight of its cards with it") {
    Rig rig;
    const auto peers = rig.seat({{"game", "catan"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"});
    CHECK(peers[1]->last("update")["state"]["hands"][1].is_array());
    peers[0]->must("seat", {{"seat", 1}, {"level", "human"}});
    CHECK(peers[1]->last("update")["state"]["hands"] == Json{nullptr, nullptr});
    CHECK(peers[0]->attempt("sit", {{"name", "Spy"}}) == "not_allowed");
    const TestPeer& cy = rig.join({{"name", "Cy"}});
    CHECK(cy.last("update")["state"]["hands"][1].is_array());
    CHECK(cy.last("room")["stand_ins"].empty());
}

TEST_CASE("a lobby outlives its host program") {
    Rig rig;
    const auto peers = rig.seat(lobby_of("catan", {"human", "human"}), {"Ada", "Bo"});
    peers[1]->must("ready", {{"ready", true}});
    rig.restart();
    TestPeer& ada = rig.come_back(*peers[0]);
    ada.must("start");
    CHECK(seat_of(ada, 1)["name"] == "Bo");
}

TEST_CASE("a closed table is gone, also from the disk") {
    Rig rig;
    const auto peers = rig.seat(lobby_of("catan", {"human", "human"}), {"Ada", "Bo"});
    peers[0]->must("close");
    CHECK(peers[1]->heard.back()["type"] == "removed");
    rig.restart();
    CHECK(rig.connect().attempt("join", {{"protocol", 1}, {"table", rig.code}, {"watch", true}}) ==
          "no_table");
}

TEST_CASE("a rematch begins when everyone has asked or has gone") {
    Rig rig;
    const auto peers =
        rig.seat({{"game", "catan"}, {"seats", {"human", "human", "human"}}}, {"Ada", "Bo", "Cy"});
    CHECK(peers[1]->attempt("record") == "not_over");
    peers[0]->must("end");
    const int last = peers[0]->revision();
    CHECK(peers[1]->last("room")["standings"].size() == 3);
    CHECK(Json::parse(peers[1]->must("record")["record"].get<std::string>())["seed"] == 0);

    rig.drop(*peers[2]);
    peers[0]->must("ready", {{"ready", true}});
    peers[1]->must("ready", {{"ready", true}});
    rig.pass(119);
    CHECK(peers[0]->last("room")["phase"] == "over");
    rig.pass(2);
    CHECK(peers[0]->last("room")["games"] == 2);
    CHECK(peers[0]->revision() == last + 1);
    CHECK(peers[0]->last("update")["restart"] == true);

    rig.restart();
    const TestPeer& cy = rig.come_back(*peers[2], {{"after", last}});
    CHECK(cy.all("update").size() == 1);
    CHECK(cy.revision() == last + 1);
}

TEST_CASE("another player acts for a host who has gone, until they are back") {
    Rig rig;
    const auto peers = rig.seat({{"game", "catan"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"});
    TestPeer& bo = *peers[1];
    peers[0]->must("set", {{"paused", true}});
    rig.drop(*peers[0]);
    rig.pass(119);
    CHECK(bo.attempt("set", {{"paused", false}}) == "not_host");
    rig.pass(2);
    bo.must("set", {{"paused", false}});
    rig.restart();
    CHECK(own_entry(rig.come_back(*peers[0]))["host"] == true);
    CHECK(own_entry(rig.come_back(bo))["host"] == false);
}

TEST_CASE("a first join that is repeated with its own token takes one seat") {
    Rig rig;
    rig.seat(lobby_of("catan", {"human", "human", "human"}), {"Ada"});
    const Json request{{"name", "Bo"}, {"new_token", "0123456789abcdef0123456789abcdef"}};
    rig.join(request);
    rig.restart();
    const TestPeer& bo = rig.join(request);
    CHECK(bo.token == request["new_token"].get<std::string>());
    CHECK(bo.last("room")["people"].size() == 2);
    CHECK(rig.connect().attempt(
              "join", {{"protocol", 1}, {"table", rig.code}, {"name", "Cy"}, {"new_token", "1234"}}) ==
          "bad_field");
}

TEST_CASE("a finished game keeps its players' names, whoever sits down later") {
    Rig rig;
    const auto peers = rig.seat({{"game", "catan"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"});
    peers[0]->must("end");
    const Json record = peers[0]->must("record");
    peers[1]->must("leave");
    rig.join({{"name", "Eve"}});
    rig.restart();
    CHECK(rig.come_back(*peers[0]).must("record") == record);
}

}  // namespace
}  // namespace parlor::online
