// The engine's requests, and Monopoly's part of the protocol.
#include <sstream>

#include "cli/client.hpp"
#include "monopoly/session/kind.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;

TEST_CASE("automatic chance throws at once, and manual chance waits") {
    Client client(monopoly::game_kind());
    const std::string roll = R"({"cmd": "act", "seat": 0, "action": {"type": "roll"}})";
    CHECK(client.start(R"("players": 3)")["dice"].is_null());
    CHECK(client.accept(roll)["events"][0]["type"] == "rolled");

    client.start(R"("chance": "manual")");
    CHECK(client.accept(roll)["state"]["pending"] == Json::parse(R"({"kind": "chance", "of": "dice"})"));
    CHECK(client.accept(R"({"cmd": "legal"})")["actions"].empty());
    CHECK(client.accept(R"({"cmd": "chance", "outcome": {"dice": [3, 4]}})")["state"]["pending"]["deck"] ==
          "chance");
    CHECK_THAT(client.refuse(R"({"cmd": "chance", "outcome": {"card": "gain_200"}})"),
               mentions("no such card"));
    CHECK(client.accept(
              R"({"cmd": "chance", "outcome": {"card": "gain_50"}})")["state"]["players"][0]["cash"] == 1550);
}

TEST_CASE("undo takes back an action, and never a roll") {
    Client client(monopoly::game_kind());
    const std::string undo = R"({"cmd": "undo"})";
    const Json start = client.start(R"("position": {"deeds": {"1": {"owner": 0}}})");
    client.accept(R"({"cmd": "act", "seat": 0, "action": {"type": "mortgage", "square": 1}})");
    CHECK(client.accept(undo)["state"] == start);
    client.accept(R"({"cmd": "act", "seat": 0, "action": {"type": "roll"}})");
    CHECK_THAT(client.refuse(undo), mentions("Nothing can be taken back"));
}

TEST_CASE("no line ends the engine or changes the game") {
    Client client(monopoly::game_kind());
    CHECK_THAT(client.refuse(R"({"cmd": "legal"})"), mentions("no game"));
    client.start(R"("seed": 1)");
    for (const std::string& line : std::vector<std::string>{
             "",
             "null",
             "[]",
             "{",
             "\xFF\x80",
             std::string(5000, '['),
             std::string(2'000'000, ' '),
             R"({"cmd": 7})",
             R"({"cmd": "fly"})",
             R"({"cmd": "state", "seat": 4})",
             R"({"cmd": "state", "extra": 1})",
             R"({"cmd": "act", "seat": 1, "action": {"type": "roll"}})",
             R"({"cmd": "act", "seat": 4294967296, "action": {"type": "roll"}})",
             R"({"cmd": "act", "seat": 0, "action": {"type": "roll", "square": 1}})",
             R"({"cmd": "act", "seat": 0, "action": {"type": "build", "square": 1e999}})",
             R"({"cmd": "chance", "outcome": {"dice": [1, 2]}})",
             R"({"cmd": "bot", "level": "human"})",
             R"({"cmd": "new", "game": "chess"})",
             R"({"cmd": "new", "game": "monopoly", "players": 7})",
             R"({"cmd": "new", "game": "monopoly", "options": {"nope": 1}})",
             R"({"cmd": "load", "path": "/no/such"})"}) {
        CHECK_FALSE(client.refuse(line).empty());
    }
    std::istringstream input("\n{\"cmd\": \"state\"}\r\nnonsense");
    std::ostringstream output;
    client.engine().serve(input, output);
    CHECK(std::ranges::count(output.str(), '\n') == 3);
}

TEST_CASE("a position that breaks a rule is refused by name") {
    const auto [position, cause] = GENERATE(table<std::string, std::string>({
        {R"({"deeds": {"2": {"owner": 0}}})", "no deed"},
        {R"({"deeds": {"1": {"owner": 2}}})", "from 0 to 1"},
        {R"({"deeds": {"1": {"mortgaged": true}}})", "no owner"},
        {R"({"deeds": {"1": {"owner": 0, "houses": 1}}})", "whole group"},
        {R"({"deeds": {"5": {"owner": 0, "houses": 1}}})", "not a street"},
        {R"({"deeds": {"1": {"owner": 0, "houses": 2}, "3": {"owner": 0}}})", "unevenly"},
        {R"({"deeds": {"1": {"owner": 0, "houses": 1}, "3": {"owner": 0, "mortgaged": true}}})",
         "with a mortgage"},
        {R"({"deeds": {"1": {"owner": 0, "houses": 1, "hotel": true}}})", "has no houses"},
        {R"({"players": [{"in_jail": true}, {}]})", "not on square 10"},
        {R"({"players": [{"jail_cards": 2}, {"jail_cards": 1}]})", "only two jail cards"},
        {R"({"players": [{"bankrupt": true}, {}]})", "fewer than two"},
        {R"({"players": [{"cash": -1}, {}]})", "players[0].cash"},
        {R"({"players": [{}]})", "expected 2 entries"},
        {R"({"bank": {}})", "unknown field"},
    }));
    Client client(monopoly::game_kind());
    CHECK_THAT(client.refuse(client.new_game(R"("players": 2, "position": )" + position)), mentions(cause));
}

TEST_CASE("deeds are dealt from the seed, unless a position is given") {
    Client client(monopoly::game_kind());
    const auto owned = [](const Json& state) {
        return std::ranges::count_if(state["deeds"],
                                     [](const Json& deed) { return !deed["owner"].is_null(); });
    };
    const Json dealt = client.start(R"("rules": "quick", "seed": 1, "position": {})");
    CHECK(owned(dealt) == 12);
    CHECK(dealt != client.start(R"("rules": "quick", "seed": 2)"));
    CHECK(owned(client.start(R"("rules": "quick", "position": {"turn": 1})")) == 0);
}

TEST_CASE("an outside program plays a game by asking the bot, and saves and loads along the way") {
    const ScratchFolder folder;
    const std::string path = Json((folder / "game.json").string()).dump();
    Client client(monopoly::game_kind());
    Client reloading(monopoly::game_kind());
    Json state = client.start(R"("rules": "quick", "seed": 8)");
    reloading.start(R"("rules": "quick", "seed": 8)");
    for (int step = 0; state["pending"]["kind"] != "over"; ++step) {
        const std::string ask_bot = R"({"cmd": "bot", "level": "hard", "seed": 1})";
        Json advice = client.accept(ask_bot);
        REQUIRE(advice["state"] == state);
        REQUIRE(reloading.accept(ask_bot) == advice);
        REQUIRE_FALSE(advice["reason"].get<std::string>().empty());
        const std::string act =
            Json{{"cmd", "act"}, {"seat", state["pending"]["seat"]}, {"action", advice["action"]}}.dump();
        state = client.accept(act)["state"];
        REQUIRE(reloading.accept(act)["state"] == state);
        if (step % 7 != 0) continue;
        reloading.accept(R"({"cmd": "save", "path": )" + path + "}");
        reloading.accept(R"({"cmd": "load", "path": )" + path + "}");
    }
}
