#include "match/choice.hpp"
#include "match/random_game.hpp"
#include "monopoly/session/subject.hpp"
#include "parlor/monopoly/standard.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

Games games() {
    static const std::array all{&game_kind()};
    return all;
}

Match<Game>& match_of(Session& session) {
    return SessionOf<Game, Edition>::of(session).match();
}

std::unique_ptr<Session> new_session(std::uint64_t seed) {
    const GameFlags flags{.preset = "official",
                          .assignments = {"dealt_deeds=5", "starting_cash=500", "free_parking_pot=true"}};
    return start_session(game_kind(), choose_game(games(), flags, "easy,medium,hard,easy", seed).setup);
}

std::unique_ptr<Session> under_way() {
    std::unique_ptr<Session> session = new_session(1);
    Match<Game>& match = match_of(*session);
    Random random(1);
    for (int step = 0; step < 150; ++step) require(match.redo(any_step<testing::Subject>(match, random)));
    return session;
}

}  // namespace

TEST_CASE("a loaded game goes on exactly as it would have") {
    const SavedGame saved(under_way());
    const std::unique_ptr<Session> loaded = saved.load_json();
    CHECK(loaded->setup() == saved.original->setup());
    CHECK(loaded->notice().empty());
    CHECK(match_of(*loaded).now() == match_of(*saved.original).now());
    const Playout resumed = loaded->play_out({});
    const Playout unbroken = saved.original->play_out({});
    CHECK(resumed.progress == unbroken.progress);
    CHECK(resumed.winner == unbroken.winner);
}

TEST_CASE("a game that was called early loads as over") {
    const SavedGame saved(under_way());
    require(match_of(*saved.original).adjourn());
    saved.save(*saved.original);
    CHECK(saved.load_file()->pending() == saved.original->pending());
}

TEST_CASE("a save plays with its own copy of the theme") {
    SavedGame saved(under_way());
    saved.json["data"]["theme"]["squares"][1]["name"] = "Οδός Χελιού";
    const std::unique_ptr<Session> loaded = saved.load_json();
    CHECK(SessionOf<Game, Edition>::of(*loaded).content().theme.name(1) == "Οδός Χελιού");
}

TEST_CASE("a damaged save is refused with its file, field and cause") {
    const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
        {"/format", "spreadsheet", "it is not a saved Parlor game"},
        {"/version", 4, "it was saved by a newer Parlor"},
        {"/game", "chess", "unknown game \"chess\""},
        {"/seed", -1, "seed: expected a whole number"},
        {"/seats/0/token", "sock", "seats[0].token: \"sock\" is not one of"},
        {"/options/starting_cash", 0, "options.starting_cash: expected"},
        {"/data/board/squares/1/price", "dear", "data.board.squares[1].price: expected"},
        {"/log/0/seat", 3, "log[0]: this step is against the rules"},
        {"/snapshot/state/round", 99, "snapshot: it is not where the log leads"},
    }));
    SavedGame saved(under_way());
    saved.json[Json::json_pointer(pointer)] = value;
    CHECK_THROWS_WITH(saved.load_json(), mentions("game.json: " + message));
}

TEST_CASE("a log that older rules made resumes from its snapshot, says so, and is kept") {
    SavedGame saved(under_way());
    saved.json["rules_revision"] = Codec::rules_revision - 1;
    saved.json["log"][0]["seat"] = 3;
    const std::unique_ptr<Session> loaded = saved.load_json();
    CHECK(match_of(*loaded).now() == match_of(*saved.original).now());
    CHECK_THAT(loaded->notice().english(), mentions("rules have been corrected"));

    saved.save(*loaded);
    CHECK(parse_json(saved.save(*saved.load_file()))["earlier"][0]["log"] == saved.json["log"]);
}

TEST_CASE("the presets hold the values that the manual gives") {
    const OptionBook& book = game_kind().options;
    OptionValues values{{"houses_per_hotel", 3},  {"auctions", 0},     {"card_creditor_inherits", 0},
                        {"dealt_deeds", 0},       {"round_limit", 0},  {"starting_cash", 1500},
                        {"limited_buildings", 1}, {"rent_in_jail", 1}, {"double_salary_on_go", 0},
                        {"free_parking_pot", 0},  {"speed_die", 0},    {"time_limit", 0},
                        {"net_worth_goal", 0},    {"salary", 200},     {"jail_fine", 50},
                        {"first_lap_buying", 1},  {"even_building", 1}};
    CHECK(book.presets().front().name == "standard");
    CHECK(book.preset("standard").options == values);
    OptionValues quick = values;
    for (const char* change : {"auctions=true", "dealt_deeds=3", "round_limit=25"})
        book.assign(quick, change);
    CHECK(book.preset("quick").options == quick);
    for (const char* change : {"auctions=true", "houses_per_hotel=4", "card_creditor_inherits=true"})
        book.assign(values, change);
    CHECK(book.preset("official").options == values);
}

TEST_CASE("a bot author's standard rules are those of a new game") {
    const auto session = start_session(game_kind(), choose_game(games(), {}, "easy,easy", 1).setup);
    const Rules& played = match_of(*session).rules();
    CHECK(standard_rules().options == played.options);
    CHECK(standard_rules().board.decks == played.board.decks);
}
