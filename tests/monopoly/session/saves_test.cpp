#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "match/choice.hpp"
#include "match/record.hpp"
#include "monopoly/rules/fuzzer.hpp"
#include "monopoly/rules/invariants.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/kind.hpp"
#include "parlor/monopoly/game.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

Games games() {
    static const std::array all{&game_kind()};
    return all;
}

Match<Game>& match_of(Session& session) {
    return dynamic_cast<SessionOf<Game, Edition>&>(session).match();
}

std::unique_ptr<Session> new_session(std::uint64_t seed) {
    const GameFlags flags{.preset = "official",
                          .assignments = {"dealt_deeds=5", "starting_cash=500", "free_parking_pot=true"}};
    return start_session(game_kind(), choose_game(games(), flags, "easy,medium,hard,easy", seed).setup);
}

/// False once the game is over.
bool take_any_step(Match<Game>& match, Random& random) {
    const Pending next = match.pending();
    if (next.kind == Pending::Kind::over) return false;
    require(next.is_chance()
                ? match.resolve(match.random_outcome())
                : match.act(next.seat, testing::any_action(match.rules(), match.state(), random)));
    return true;
}

/// A save of a game under way, as JSON to tamper with.
struct SavedGame {
    SavedGame() {
        Random random(1);
        for (int step = 0; step < 150; ++step) take_any_step(match_of(*original), random);
        save_game(*original, path);
        json = parse_json(read_file(path));
    }

    std::unique_ptr<Session> load() const {
        write_file(path, json.dump());
        return load_game(games(), path);
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "game.json";
    std::unique_ptr<Session> original = new_session(1);
    Json json;
};

}  // namespace

TEST_CASE("every state of random play survives a snapshot") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const std::unique_ptr<Session> session = new_session(seed);
        Match<Game>& match = match_of(*session);
        const Codec codec = Codec::for_new_game(session->setup(), nullptr);
        Random random(seed);
        for (int step = 0; step < 1200 && take_any_step(match, random); ++step) {
            REQUIRE(codec.read_state(Field(codec.write(match.state())), 4) == match.state());
        }
    }
}

TEST_CASE("a loaded game goes on exactly as it would have") {
    const SavedGame saved;
    const std::unique_ptr<Session> loaded = saved.load();
    CHECK(loaded->setup() == saved.original->setup());
    CHECK(loaded->notice().empty());
    CHECK(match_of(*loaded).now() == match_of(*saved.original).now());
    const Playout resumed = loaded->play_out();
    const Playout unbroken = saved.original->play_out();
    CHECK(resumed.progress == unbroken.progress);
    CHECK(resumed.winner == unbroken.winner);
}

TEST_CASE("a game that was called early loads as over") {
    const SavedGame saved;
    require(match_of(*saved.original).adjourn());
    save_game(*saved.original, saved.path);
    CHECK(load_game(games(), saved.path)->pending() == saved.original->pending());
}

TEST_CASE("a save plays with its own copy of the theme") {
    SavedGame saved;
    saved.json["data"]["theme"]["squares"][1]["name"] = "Οδός Χελιού";
    const std::unique_ptr<Session> loaded = saved.load();
    CHECK(dynamic_cast<SessionOf<Game, Edition>&>(*loaded).content().theme.name(1) == "Οδός Χελιού");
}

TEST_CASE("a damaged save is refused with its file, field and cause") {
    const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
        {"/format", "spreadsheet", "it is not a saved Parlor game"},
        {"/version", 2, "it was saved by a newer Parlor"},
        {"/game", "chess", "unknown game \"chess\""},
        {"/seed", -1, "seed: expected a whole number"},
        {"/seats/0/token", "sock", "seats[0].token: \"sock\" is not one of"},
        {"/options/starting_cash", 0, "options.starting_cash: expected"},
        {"/data/board/squares/1/price", "dear", "data.board.squares[1].price: expected"},
        {"/log/0/seat", 3, "log[0]: this step is against the rules"},
        {"/snapshot/state/round", 99, "snapshot: it is not where the log leads"},
    }));
    SavedGame saved;
    saved.json[Json::json_pointer(pointer)] = value;
    CHECK_THROWS_WITH(saved.load(), mentions("game.json: " + message));
}

TEST_CASE("a log that older rules made resumes from its snapshot, says so, and is kept") {
    SavedGame saved;
    saved.json["rules_revision"] = Codec::rules_revision - 1;
    saved.json["log"][0]["seat"] = 3;
    const std::unique_ptr<Session> loaded = saved.load();
    CHECK(match_of(*loaded).now() == match_of(*saved.original).now());
    CHECK_THAT(loaded->notice(), mentions("rules have been corrected"));

    save_game(*loaded, saved.path);
    save_game(*load_game(games(), saved.path), saved.path);
    CHECK(parse_json(read_file(saved.path))["earlier"][0]["log"] == saved.json["log"]);
}

TEST_CASE("a snapshot with any one value changed is refused, or is sound and plays on") {
    const std::unique_ptr<Session> session = new_session(3);
    Match<Game>& match = match_of(*session);
    const Codec codec = Codec::for_new_game(session->setup(), nullptr);
    Random random(3);
    int refused = 0;
    for (int step = 0; step < 1500 && take_any_step(match, random); ++step) {
        Json snapshot = codec.write(match.state());
        const Json leaves = snapshot.flatten();
        const auto leaf = std::next(leaves.begin(), random.below(static_cast<int>(leaves.size())));
        snapshot[Json::json_pointer(leaf.key())] =
            leaf->is_boolean() ? Json(!leaf->get<bool>()) : Json(random.between(-1, 4));
        State state;
        try {
            state = codec.read_state(Field(snapshot), 4);
        } catch (const Error&) {
            ++refused;
            continue;
        }
        Match<Game> resumed(match.rules(), {state, {}}, 1);
        for (int more = 0; more < 20 && take_any_step(resumed, random); ++more) {
            REQUIRE(find_fault(resumed.rules(), resumed.state()).value_or("sound") == "sound");
        }
    }
    CHECK(refused > 100);
}

TEST_CASE("the presets hold the values that the manual gives") {
    const OptionBook& book = game_kind().options;
    OptionValues values{{"houses_per_hotel", 3},  {"auctions", 0},     {"card_creditor_inherits", 0},
                        {"dealt_deeds", 0},       {"round_limit", 0},  {"starting_cash", 1500},
                        {"limited_buildings", 1}, {"rent_in_jail", 1}, {"double_salary_on_go", 0},
                        {"free_parking_pot", 0}};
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
