// Catan's states, actions and events, spelt as docs/protocol.md gives them.
#include "catan/session/kind.hpp"
#include "cli/client.hpp"

using namespace parlor;

namespace {

/// Three players on the beginners' island, with manual chance.
struct Table : Client {
    explicit Table(const std::string& position) : Client(catan::game_kind()) {
        start(R"("players": 3, "chance": "manual", "options": {"beginner_island": true}, "position": )" +
              position);
    }

    std::string request(const std::string& action) {
        return R"({"cmd": "act", "seat": )" + pending()["seat"].dump() + R"(, "action": )" + action + "}";
    }
    /// These three give the events.
    Json act(const std::string& action) { return accept(request(action))["events"]; }
    Json chance(const std::string& outcome) {
        return accept(R"({"cmd": "chance", "outcome": )" + outcome + "}")["events"];
    }
    Json roll(const std::string& dice) {
        act(R"({"type": "roll"})");
        return chance(R"({"dice": )" + dice + "}");
    }

    Json pending() { return accept(R"({"cmd": "state"})")["state"]["pending"]; }
    Json seen_by(int seat) { return accept(Json{{"cmd", "state"}, {"seat", seat}}.dump())["state"]; }
};

/// Seat 0 is beside the fields numbered 10 and the pasture numbered 3, and seat 1 beside the forest
/// numbered 10.
constexpr const char* village = R"({
    "buildings": {"0,0,N": {"owner": 0, "kind": "settlement"}, "0,0,S": {"owner": 1, "kind": "city"}},
    "roads": {"0,0,NE": 0},
    "hands": [[2, 2, 2, 4, 4], [0, 0, 2, 0, 0], [0, 0, 1, 0, 0]],
    "development": [{"knight": 1, "year_of_plenty": 1, "monopoly": 1}, {"victory_point": 2}, {}],
    "knights": [2, 0, 0]})";

}  // namespace

TEST_CASE("an island comes from the seed, or from the position, and play starts at the opening") {
    Client client(catan::game_kind());
    const Json state = client.start(R"("seed": 1)");
    CHECK(state["pending"] == R"({"kind": "decision", "seat": 0, "prompt": "settle"})"_json);
    CHECK(client.accept(R"({"cmd": "legal"})")["actions"].size() == 54);
    CHECK(client.start(R"("seed": 1, "chance": "manual")") == state);
    CHECK(client.start(R"("seed": 2)")["hexes"] != state["hexes"]);
    const Json island{{"hexes", state["hexes"]}, {"harbors", state["harbors"]}};
    CHECK(client.start(R"("seed": 2, "position": )" + island.dump()) == state);
}

TEST_CASE("a seat's state has its own cards, and only the counts of its rivals'") {
    Json state = Table(village).seen_by(0);
    CHECK(state["hexes"][9] == R"({"at": [0, 0], "terrain": "desert", "number": null})"_json);
    CHECK(state["harbors"][1] == R"({"edge": "1,2,NW", "trade": "any"})"_json);
    state.erase("hexes");
    state.erase("harbors");
    CHECK(state == R"({
        "turn": 0, "round": 1, "dice": null, "pending": {"kind": "decision", "seat": 0, "prompt": "roll"},
        "buildings": {"0,0,N": {"owner": 0, "kind": "settlement"}, "0,0,S": {"owner": 1, "kind": "city"}},
        "roads": {"0,0,NE": 0}, "robber": [0, 0],
        "hands": [[2, 2, 2, 4, 4], null, null], "hand_sizes": [14, 2, 1], "bank": [17, 17, 14, 15, 15],
        "development": [{"knight": 1, "victory_point": 0, "road_building": 0, "year_of_plenty": 1, "monopoly": 1},
                        null, null],
        "development_counts": [3, 2, 0], "deck_size": 18, "knights": [2, 0, 0],
        "points": [1, 2, 0], "road_lengths": [1, 0, 0], "longest_road": null, "largest_army": null})"_json);
}

TEST_CASE("point cards show to their holder, and to everyone once the game is over") {
    Table table(R"({"buildings": {}, "development": [{}, {"victory_point": 5}, {}]})");
    CHECK(table.seen_by(1)["points"][1] == 5);
    CHECK(table.seen_by(2)["points"][1] == 0);
    table.start(R"("players": 2, "options": {"points_to_win": 5},
                   "position": {"buildings": {}, "development": [{}, {"victory_point": 5}], "turn": 1})");
    CHECK(table.pending() == R"({"kind": "over", "winner": 1})"_json);
    CHECK(table.seen_by(0)["points"][1] == 5);
}

TEST_CASE("a roll tells who gained what") {
    CHECK(Table(village).roll("[4, 6]") == R"([
        {"type": "rolled", "seat": 0, "dice": [4, 6]},
        {"type": "produced", "hexes": [[0, -1], [0, 1]],
         "gains": [{"seat": 0, "cards": [0, 0, 0, 1, 0]}, {"seat": 1, "cards": [0, 2, 0, 0, 0]}]}])"_json);
}

TEST_CASE("each action of a turn tells what it did") {
    const auto [action, events] = GENERATE(table<std::string, std::string>({
        {R"({"type": "build_road", "edge": "0,0,NW"})",
         R"([{"type": "road_built", "seat": 0, "edge": "0,0,NW", "paid": [1, 1, 0, 0, 0]}])"},
        {R"({"type": "build_city", "corner": "0,0,N"})",
         R"([{"type": "city_built", "seat": 0, "corner": "0,0,N", "paid": [0, 0, 0, 2, 3]}])"},
        {R"({"type": "buy_development"})",
         R"([{"type": "card_bought", "seat": 0, "paid": [0, 0, 1, 1, 1]}])"},
        {R"({"type": "bank_trade", "give": "ore", "count": 4, "get": "brick"})",
         R"([{"type": "bank_traded", "seat": 0, "give": [0, 0, 0, 0, 4], "get": [1, 0, 0, 0, 0]}])"},
        {R"({"type": "play_knight"})",
         R"([{"type": "card_played", "seat": 0, "card": "knight"},
             {"type": "award_moved", "award": "largest_army", "from": null, "to": 0}])"},
        {R"({"type": "play_year_of_plenty", "cards": [1, 0, 0, 0, 1]})",
         R"([{"type": "card_played", "seat": 0, "card": "year_of_plenty"},
             {"type": "plenty_taken", "seat": 0, "cards": [1, 0, 0, 0, 1]}])"},
        {R"({"type": "play_monopoly", "resource": "wool"})",
         R"([{"type": "card_played", "seat": 0, "card": "monopoly"},
             {"type": "monopolised", "seat": 0, "resource": "wool",
              "taken": [{"seat": 1, "count": 2}, {"seat": 2, "count": 1}]}])"},
        {R"({"type": "end_turn"})", R"([{"type": "turn_started", "seat": 1}])"},
    }));
    Table table(village);
    table.roll("[6, 6]");
    CHECK(table.act(action) == Json::parse(events));
}

TEST_CASE("a 7 asks for discards and the robber, and manual chance waits for a theft with one outcome") {
    Table table(village);
    table.roll("[3, 4]");
    CHECK(table.pending() == R"({"kind": "decision", "seat": 0, "prompt": "discard", "count": 7})"_json);
    table.act(table.accept(R"({"cmd": "legal"})")["actions"].at(0).dump());
    CHECK(table.act(R"({"type": "move_robber", "hex": [0, 1], "victim": 1})") ==
          R"([{"type": "robber_moved", "seat": 0, "from": [0, 0], "to": [0, 1]}])"_json);
    CHECK(table.pending() == R"({"kind": "chance", "of": "stolen", "victim": 1})"_json);
    CHECK_THAT(table.refuse(R"({"cmd": "chance", "outcome": {"stolen": "ore"}})"), mentions("no such card"));
    CHECK(table.chance(R"({"stolen": "wool"})") ==
          R"([{"type": "stolen", "seat": 0, "victim": 1, "resource": "wool"}])"_json);
}

TEST_CASE("an offer and its answers are given from the offering player's side") {
    Table table(village);
    table.roll("[6, 6]");
    table.act(R"({"type": "offer", "give": [0, 0, 0, 0, 1], "get": [0, 0, 1, 0, 0]})");
    CHECK(table.pending() == R"({"kind": "decision", "seat": 1, "prompt": "trade",
        "offer": {"from": 0, "give": [0, 0, 0, 0, 1], "get": [0, 0, 1, 0, 0]}})"_json);
    table.act(R"({"type": "counter", "give": [0, 0, 2, 0, 0], "get": [0, 0, 0, 3, 0]})");
    table.act(R"({"type": "accept"})");
    CHECK(table.pending() == R"({"kind": "decision", "seat": 0, "prompt": "confirm", "answers": [
        {"seat": 1, "give": [0, 0, 0, 3, 0], "get": [0, 0, 2, 0, 0]},
        {"seat": 2, "give": [0, 0, 0, 0, 1], "get": [0, 0, 1, 0, 0]}]})"_json);
    CHECK(
        table.act(R"({"type": "confirm", "with": 1})") ==
        R"([{"type": "traded", "seat": 0, "with": 1, "give": [0, 0, 0, 3, 0], "get": [0, 0, 2, 0, 0]}])"_json);
}

TEST_CASE("five or six players get the large island and its supplies, and a position may use them") {
    Table table(village);
    const Json state = table.start(R"("players": )" + std::to_string(GENERATE(5, 6)));
    CHECK(state["hexes"].size() == 30);
    CHECK(state["harbors"].size() == 11);
    CHECK(state["bank"] == "[24, 24, 24, 24, 24]"_json);
    CHECK(state["deck_size"] == 34);
    CHECK(state["partner"].is_null());
    CHECK(table.accept(R"({"cmd": "legal"})")["actions"].size() == 80);

    const Json position{
        {"hexes", state["hexes"]},   {"harbors", state["harbors"]},
        {"robber", {-3, 3}},         {"knights", {0, 0, 0, 0, 0, 20}},
        {"roads", {{"-3,4,NW", 5}}}, {"buildings", R"({"-3,3,S": {"owner": 5, "kind": "city"}})"_json}};
    const Json placed = table.start(R"("players": 6, "seed": 9, "position": )" + position.dump());
    for (const auto& [key, value] : position.items()) CHECK(placed[key] == value);
    CHECK_THAT(table.refuse(table.new_game(
                   R"("players": 6, "position": {"buildings": {}, "knights": [1, 0, 0, 0, 0, 20]})")),
               mentions("has 20 knight cards"));
}

TEST_CASE("in a partner's part the partner is pending at main, and the turn stays with the roller") {
    Table table(village);
    table.start(R"("players": 5, "chance": "manual", "position": {"buildings": {}, "turn": 3,
        "hands": [[0, 0, 0, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]})");
    table.roll("[1, 1]");
    CHECK(table.seen_by(0)["partners_part"] == false);
    CHECK(table.act(R"({"type": "end_turn"})") ==
          R"([{"type": "turn_started", "seat": 1, "partner_of": 3}])"_json);
    const Json state = table.seen_by(0);
    CHECK(state["pending"] == R"({"kind": "decision", "seat": 1, "prompt": "main"})"_json);
    CHECK(state["turn"] == 3);
    CHECK(state["partner"] == 1);
    CHECK(state["partners_part"] == true);
    CHECK_THAT(
        table.refuse(table.request(R"({"type": "offer", "give": [1, 0, 0, 0, 0], "get": [0, 1, 0, 0, 0]})")),
        mentions("only with the bank"));
    CHECK(table.act(R"({"type": "end_turn"})") == R"([{"type": "turn_started", "seat": 4}])"_json);
    CHECK(table.seen_by(0)["turn"] == 4);
}

TEST_CASE("the friendly robber is an option, and its refusal names the cause") {
    Table table(village);
    table.start(
        R"("players": 3, "chance": "manual", "options": {"friendly_robber": true, "beginner_island": true},
                   "position": )" +
        std::string(village));
    table.roll("[6, 6]");
    table.act(R"({"type": "play_knight"})");
    CHECK_THAT(table.refuse(table.request(R"({"type": "move_robber", "hex": [0, 1], "victim": 1})")),
               mentions("That hex is protected"));
}

TEST_CASE("a misspelt action is refused by its field") {
    const auto [action, cause] = GENERATE(table<std::string, std::string>({
        {R"({"type": "build_ship"})", "action.type: \"build_ship\" is not one of"},
        {R"({"type": "end_turn", "edge": "0,0,W"})", "unknown field \"edge\""},
        {R"({"type": "build_road"})", "\"edge\" is missing"},
        {R"({"type": "build_road", "edge": "0,0,E"})", "action.edge: \"0,0,E\" is not an edge"},
        {R"({"type": "build_city", "corner": 3})", "action.corner: expected text"},
        {R"({"type": "move_robber", "hex": [0, 3]})", "action.hex: [0,3] is not a hex"},
        {R"({"type": "discard", "cards": [1, 2]})", "action.cards: expected 5 entries"},
        {R"({"type": "play_monopoly", "resource": "wood"})", "action.resource: \"wood\" is not one of"},
        {R"({"type": "bank_trade", "give": "ore", "count": 65540, "get": "wool"})", "action.count: expected"},
        {R"({"type": "offer", "give": [0, 0, 0, 0, 1], "get": [-1, 0, 1, 0, 0]})", "action.get[0]: expected"},
        {R"({"type": "offer", "give": [0, 0, 0, 0, 1], "get": [1, 0, 0, 0, 0], "to": []})",
         "action.to: expected"},
        {R"({"type": "offer", "give": [0, 0, 0, 0, 1], "get": [1, 0, 0, 0, 0], "to": [1, 1]})",
         "listed twice"},
    }));
    Table table(village);
    table.roll("[6, 6]");
    CHECK_THAT(table.refuse(table.request(action)), mentions(cause));
}

TEST_CASE("a position that breaks a rule of the island or its supplies is refused by name") {
    const auto [position, cause] = GENERATE(table<std::string, std::string>({
        {R"("hands": [[1, 0, 0, 0, 0], [0, 0, 0, 0, 0]])", "position.hands: this needs \"buildings\" too"},
        {R"("hexes": [])", "position.hexes: expected 19 entries"},
        {R"("buildings": {}, "bank": [])", "unknown field \"bank\""},
        {R"("buildings": {"0,0,N": {"owner": 2, "kind": "city"}})",
         "owner: expected a whole number from 0 to 1"},
        {R"("buildings": {"0,0,N": {"owner": 0, "kind": "castle"}})", "\"castle\" is not one of"},
        {R"("buildings": {"0,0,N": {"owner": 0, "kind": "city"}, "0,-1,S": {"owner": 1, "kind": "city"}})",
         "are neighbours"},
        {R"("buildings": {"0,0,N": {"owner": 0, "kind": "city"}, "1,0,N": {"owner": 0, "kind": "city"},
                          "2,0,N": {"owner": 0, "kind": "city"}, "0,1,N": {"owner": 0, "kind": "city"},
                          "0,2,N": {"owner": 0, "kind": "city"}})",
         "seat 0 has more than"},
        {R"("buildings": {}, "hands": [[10, 0, 0, 0, 0], [10, 0, 0, 0, 0]])", "only 19 brick"},
        {R"("buildings": {}, "hands": [[0, 0, 0, 0, 0]])", "position.hands: expected 2 entries"},
        {R"("buildings": {}, "development": [{"knight": 5}, {}], "knights": [0, 10])", "has 14 knight cards"},
        {R"("buildings": {}, "development": [{"monopoly": 3}, {}])", "has 2 monopoly cards"},
        {R"("buildings": {}, "robber": [2, 2])", "position.robber: [2,2] is not a hex"},
        {R"("buildings": {}, "turn": 2)", "position.turn: expected"},
    }));
    Client client(catan::game_kind());
    CHECK_THAT(client.refuse(client.new_game(R"("players": 2, "position": {)" + position + "}")),
               mentions(cause));
}
