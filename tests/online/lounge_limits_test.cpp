#include "online/limits.hpp"
#include "online/rig.hpp"
#include "online/secrets.hpp"
#include "support/catch.hpp"
#include "support/data_folder.hpp"

namespace parlor::online {
namespace {

net::Caller stranger(const char* address = "192.0.2.1") {
    return {address, net::Caller::Place::elsewhere};
}

Json two_seats(const char* game, Json more = Json::object()) {
    more.update({{"protocol", 1}, {"game", game}, {"seats", {"human", "human"}}});
    return more;
}

TEST_CASE("a code is read as people type it") {
    for (const char* typed :
         {"BKTRMXSD", "bktr-mxsd", " Bktr mxsd\n", "bktr\u00a0mxsd", "bktr\u2013mxsd", "b k t r m x s d."})
        CHECK(read_code(typed) == "BKTRMXSD");
    for (const char* typed : {"", "BKTR", "BKTRMXSDD", "BKTRMXS0", "BKTRMXSA", "../BKTRM"})
        CHECK_THROWS_WITH(read_code(typed), mentions("eight consonants"));
    CHECK(read_code(fresh_code("BC")).starts_with("BC"));
    CHECK(fresh_token().size() * 4 == 128);
}

TEST_CASE("wrong codes bar an address for a while, but not a token or another address") {
    Rig rig;
    const TestPeer& ada = *rig.seat(two_seats("catan"), {"Ada"})[0];
    const auto attempt = [&](const std::string& code, Json more = {{"watch", true}},
                             const char* address = "192.0.2.1") {
        more.update({{"protocol", 1}, {"table", code}});
        return rig.connect(stranger(address)).attempt("join", more);
    };
    for (int count = 0; count < wrong_code_rate.at_once; ++count) CHECK(attempt("BBBBBBBB") == "no_table");
    CHECK(attempt("BBBBBBBB") == "rate_limited");
    CHECK(attempt(rig.code) == "rate_limited");
    // Neither answer may tell whether the table is there.
    CHECK(attempt(rig.code, {{"token", "guess"}}) == "rate_limited");
    CHECK(attempt("BBBBBBBB", {{"token", "guess"}}) == "rate_limited");
    CHECK(attempt(rig.code, {{"token", ada.token}}) == "ok");
    CHECK(attempt(rig.code, {{"watch", true}}, "192.0.2.2") == "ok");
    rig.pass(1 / wrong_code_rate.a_second);
    CHECK(attempt(rig.code) == "ok");
}

TEST_CASE("one address cannot fill a server with tables") {
    Rig rig;
    for (int count = 0; count < new_table_rate.at_once; ++count)
        rig.connect(stranger()).must("create", two_seats("monopoly"));
    CHECK(rig.connect(stranger()).attempt("create", two_seats("monopoly")) == "rate_limited");
    CHECK(rig.connect(stranger("192.0.2.2")).attempt("create", two_seats("monopoly")) == "ok");
}

TEST_CASE("a flood is refused, and then cut off") {
    Rig rig;
    TestPeer& peer = rig.connect();
    for (int count = 0; count < request_rate.at_once; ++count) REQUIRE(peer.attempt("ping") == "ok");
    CHECK(peer.attempt("ping") == "rate_limited");
    for (int count = 0; count < most_request_debt && !peer.closed; ++count) rig.deliver(peer, "{");
    CHECK(peer.closed);
}

TEST_CASE("chat has a length and a rate") {
    Rig rig;
    TestPeer& ada = *rig.seat(two_seats("catan"), {"Ada"})[0];
    std::string longest;
    for (std::size_t count = 0; count < longest_chat_characters; ++count) longest += "é";
    CHECK(ada.attempt("chat", {{"text", longest + "e"}}) == "bad_field");
    for (int count = 0; count < chat_rate.at_once; ++count) ada.must("chat", {{"text", longest}});
    CHECK(ada.attempt("chat", {{"text", "hello"}}) == "rate_limited");
}

TEST_CASE("watchers who have gone make way for others") {
    Rig rig;
    rig.seat(two_seats("catan"), {"Ada"});
    TestPeer* watcher = nullptr;
    for (std::size_t count = 0; count < most_watchers; ++count) watcher = &rig.join({{"watch", true}});
    const Json request{{"protocol", 1}, {"table", rig.code}, {"watch", true}};
    CHECK(rig.connect().attempt("join", request) == "table_full");
    CHECK(rig.join({{"name", "Bo"}}).last("room")["phase"] == "playing");
    rig.drop(*watcher);
    CHECK(rig.connect().attempt("join", request) == "ok");
}

TEST_CASE(
    "a connection that joins nothing is closed, and a table that nobody is at comes back from the disk") {
    Rig rig;
    const auto peers = rig.seat(two_seats("catan"), {"Ada", "Bo"});
    const TestPeer& idler = rig.connect();
    rig.drop(*peers[0]);
    rig.pass(std::chrono::duration<double>(2 * time_to_join).count());
    CHECK(idler.closed);
    CHECK(!peers[1]->closed);
    rig.work_until([&] { return !peers[1]->actions().empty(); });
    rig.drop(*peers[1]);
    rig.pass(std::chrono::duration<double>(2 * time_in_memory).count());
    CHECK(rig.come_back(*peers[1]).actions() == peers[1]->actions());
}

TEST_CASE("only the host's own screen can name the player's files") {
    const DataFolder home;
    DataFolder::put(user_data_folder() / "maps/secret.json",
                    read_file(resource_path("data/catan/maps/classic.json")));
    Rig rig;
    const Json table = two_seats("catan", {{"options", {{"map", "own/secret"}}}});
    for (const Json& request :
         {table, two_seats("catan", {{"options", {{"map", "../x"}}}}),
          two_seats("monopoly", {{"theme", "/etc/passwd"}}), two_seats("catan", {{"layout", 1}})}) {
        const Json reply = rig.connect().ask("create", request);
        REQUIRE(reply["ok"] == false);
        CHECK_THAT(reply.dump(), !mentions(user_data_folder().string()));
    }
    CHECK_THAT(rig.connect().must("games").dump(), !mentions("own/secret"));
    CHECK(rig.connect({"", net::Caller::Place::this_program}).attempt("create", table) == "ok");
}

TEST_CASE("a desktop's lounge makes tables only for its own screen") {
    Rig rig(false);
    CHECK(rig.connect().attempt("create", two_seats("catan")) == "not_allowed");
    CHECK(rig.connect().must("games")["can_create"] == false);
    CHECK(rig.connect({"", net::Caller::Place::this_program}).attempt("create", two_seats("catan")) == "ok");
}

TEST_CASE("whatever is sent gets one reply, with its id") {
    Rig rig;
    TestPeer& peer = rig.connect();
    for (const char* text : {"", "[]", "null", "{}", R"({"cmd":7})", R"({"cmd":"dance"})", R"({"cmd":"act"})",
                             R"({"cmd":"ping","id":{}})"}) {
        peer.heard.clear();
        rig.deliver(peer, text);
        REQUIRE(peer.heard.size() == 1);
        CHECK(peer.heard[0]["error"]["code"] != "internal");
    }
    CHECK(peer.ask("dance", {{"id", 7}})["id"] == 7);
    CHECK(peer.must(" PING ", {{"id", "a"}})["id"] == "a");
}

}  // namespace
}  // namespace parlor::online
