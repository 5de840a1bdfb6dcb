// The protocol's names for the speed die and the first lap.
#include "cli/client.hpp"
#include "monopoly/session/kind.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;

namespace {

/// Seat 0 has asked to roll, and throws the speed die.
void start_speedy_roll(Client& client) {
    const Json state = client.start(R"("players": 2, "chance": "manual", "options": {"speed_die": true},
                                       "position": {"players": [{"speed_die": true}, {}]})");
    CHECK(state["players"][0]["speed_die"] == true);
    CHECK(state["players"][1]["speed_die"] == false);
    CHECK(state["players"][1]["cash"] == 2500);
    const Json reply = client.accept(R"({"cmd": "act", "seat": 0, "action": {"type": "roll"}})");
    CHECK(reply["state"]["pending"]["speed_die"] == true);
}

std::string throw_of(const std::string& speed) {
    return R"({"cmd": "chance", "outcome": {"dice": [2, 3], "speed": )" + speed + "}}";
}

}  // namespace

TEST_CASE("a throw names the speed die beside the dice, and is saved in mid-move") {
    const std::string speed = GENERATE("1", "2", "3", R"("bus")", R"("bonus")");
    Client client(monopoly::game_kind());
    start_speedy_roll(client);
    const Json reply = client.accept(throw_of(speed));
    CHECK(reply["events"][0]["speed"] == Json::parse(speed));
    CHECK(reply["state"]["speed"] == Json::parse(speed));
    CHECK(reply["state"]["dice"] == Json::array({2, 3}));

    const ScratchFolder folder;
    const std::string path = (folder / "game.json").string();
    client.accept(Json{{"cmd", "save"}, {"path", path}}.dump());
    CHECK(client.accept(Json{{"cmd", "load"}, {"path", path}}.dump())["state"] == reply["state"]);
}

TEST_CASE("a throw with a missing or impossible speed die is refused with the cause") {
    Client client(monopoly::game_kind());
    start_speedy_roll(client);
    CHECK_THAT(client.refuse(R"({"cmd": "chance", "outcome": {"dice": [2, 3]}})"),
               mentions("speed die is thrown"));
    for (const char* speed : {"0", "4", "1.5", "true", R"("tram")"})
        CHECK_THAT(client.refuse(throw_of(speed)), mentions("the speed die shows"));
    client.start(R"("chance": "manual")");
    client.accept(R"({"cmd": "act", "seat": 0, "action": {"type": "roll"}})");
    CHECK_THAT(client.refuse(throw_of("1")), mentions("two white dice"));
}

TEST_CASE("the bus leads to the prompt move, whose choice can be undone") {
    Client client(monopoly::game_kind());
    start_speedy_roll(client);
    const Json asked = client.accept(throw_of(R"("Bus")"))["state"];
    CHECK(asked["pending"] ==
          Json::parse(R"({"kind": "decision", "seat": 0, "prompt": "move", "steps": [2, 3, 5]})"));
    CHECK(client.accept(R"({"cmd": "legal"})")["actions"][2] ==
          Json::parse(R"({"type": "move", "steps": 5})"));
    CHECK_THAT(client.refuse(R"({"cmd": "act", "seat": 0, "action": {"type": "move", "steps": 4}})"),
               mentions("one white die"));
    const Json moved = client.accept(R"({"cmd": "act", "seat": 0, "action": {"type": "move", "steps": 3}})");
    CHECK(moved["events"][0]["by"] == "bus");
    CHECK(moved["state"]["players"][0]["square"] == 3);
    CHECK(client.accept(R"({"cmd": "undo"})")["state"] == asked);
}

TEST_CASE("a position's speed die and first lap must agree with the options") {
    Client client(monopoly::game_kind());
    const std::string game = R"({"cmd": "new", "game": "monopoly", "players": 2, "position": {"players": )";
    CHECK_THAT(client.refuse(game + R"([{"speed_die": true}, {}]}})"), mentions("speed_die is off"));
    CHECK_THAT(client.refuse(game + R"([{"first_lap": true}, {}]}})"), mentions("first_lap_buying is on"));
    const Json state =
        client.start(R"("players": 2, "options": {"speed_die": true, "first_lap_buying": false},
                                       "position": {"players": [{"speed_die": true}, {}]})");
    CHECK(state["players"][0]["first_lap"] == false);
    CHECK(state["players"][1]["first_lap"] == true);
}
