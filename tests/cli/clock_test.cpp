#include "cli/client.hpp"
#include "monopoly/session/kind.hpp"

using namespace parlor;

TEST_CASE("in the protocol, time passes only when it is told to") {
    Client client(monopoly::game_kind());
    CHECK(client.start(R"("players": 2, "options": {"time_limit": 2})")["seconds_left"] == 120);
    const Json early = client.accept(R"({"cmd": "clock", "seconds": 119})");
    CHECK(early["state"]["seconds_left"] == 1);
    CHECK(early["events"].empty());

    const Json late = client.accept(R"({"cmd": "clock", "seconds": 2147483647})");
    CHECK(late["state"]["seconds_left"] == 0);
    CHECK(late["state"]["time_called"] == true);
    CHECK(late["events"] == Json::parse(R"([{"type": "time_called"}])"));
    CHECK(client.accept(R"({"cmd": "clock", "seconds": 5})")["events"].empty());
    CHECK(client.refuse(R"({"cmd": "undo"})") == "A move that was made before time ran out stands.");

    client.accept(R"({"cmd": "act", "seat": 0, "action": {"type": "resign"}})");
    CHECK(client.refuse(R"({"cmd": "clock", "seconds": 1})") == "The game is over.");
}

TEST_CASE("the clock is refused without a time limit or a number of seconds") {
    Client client(monopoly::game_kind());
    CHECK_FALSE(client.start(R"("players": 2)").contains("seconds_left"));
    CHECK(client.refuse(R"({"cmd": "clock", "seconds": 1})") == "This game has no time limit.");
    CHECK(client.start(
              R"("options": {"time_limit": 2}, "position": {"time_called": true})")["seconds_left"] == 0);
    for (const char* fields : {"", R"(, "seconds": -1)", R"(, "seconds": "soon")", R"(, "minutes": 1)"})
        CHECK(client.refuse(std::string(R"({"cmd": "clock")") + fields + "}").find("seconds") !=
              std::string::npos);
}
