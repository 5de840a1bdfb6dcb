#include <set>

#include "catan/classic.hpp"
#include "catan/rules/scenario.hpp"
#include "catan/session/subject.hpp"
#include "match/random_game.hpp"
#include "parlor/catan/standard.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

SessionOf<Game, Edition>& table_of(Session& session) {
    return SessionOf<Game, Edition>::of(session);
}

Match<Game>& match_of(Session& session) {
    return table_of(session).match();
}

std::unique_ptr<Session> new_session(const char* options, std::uint64_t seed,
                                     const char* position = nullptr) {
    const GameKind& kind = game_kind();
    Setup setup =
        default_setup(kind.options.preset("standard"), std::vector<Controller>(3, Level::random), seed);
    kind.options.overlay(setup.options, Field(parse_json(options)));
    if (position == nullptr) return start_session(kind, setup);
    const Json json = parse_json(position);
    const Field field(json);
    return start_session(kind, setup, &field);
}

/// Ann has made an offer, Bob has countered it, and Cat is yet to answer.
std::unique_ptr<Session> mid_trade() {
    std::unique_ptr<Session> session = new_session(R"({"beginner_island": true})", 1, R"({
        "buildings": {"0,0,N": {"owner": 0, "kind": "city"}}, "roads": {"0,0,NE": 0},
        "hands": [[0, 0, 0, 0, 2], [0, 0, 3, 0, 0], [0, 0, 1, 0, 0]]})");
    Match<Game>& match = match_of(*session);
    require(match.act(ann, {Verb::roll}));
    require(match.resolve(Roll::of(6, 6)));
    require(match.act(ann, Action::offer({ore, wool})));
    require(match.act(bob, Action::counter({wool, 2 * ore})));
    return session;
}

}  // namespace

TEST_CASE("a game that is saved and loaded at every step ends as one that never was") {
    // Rich hands soon bring up every prompt but the opening's, which the other game has.
    constexpr const char* rich = R"({
        "buildings": {"0,0,N": {"owner": 0, "kind": "city"}, "0,0,S": {"owner": 1, "kind": "city"},
                      "-1,0,N": {"owner": 2, "kind": "city"}},
        "hands": [[4, 4, 4, 4, 4], [4, 4, 4, 4, 4], [4, 4, 4, 4, 4]],
        "development": [{"knight": 2, "road_building": 1}, {"knight": 2, "monopoly": 1}, {"year_of_plenty": 1}]})";
    const auto [options, position, steps, prompts] = GENERATE_COPY(table<const char*, const char*, int, int>({
        {R"({"balanced_dice": true, "discard_limit": 3})", rich, 250, 10},
        {R"({"robber_takes_from_all": true})", nullptr, 40, 5},
    }));
    const SavedGame saved(new_session(options, 2, position));
    Match<Game>& unbroken = match_of(*saved.original);
    std::unique_ptr<Session> loaded = saved.load_file();
    Random random(2);
    const auto step_both = [&] {
        const auto step = any_step<Subject>(unbroken, random);
        Match<Game>& resumed = match_of(*loaded);
        require(resumed.redo(resumed.pending().is_chance() ? resumed.random_outcome() : step));
        require(unbroken.redo(step));
    };
    std::set<Prompt> seen;
    for (int taken = 0; taken < steps && !loaded->over(); ++taken) {
        CAPTURE(taken);
        step_both();
        saved.save(*loaded);
        loaded = saved.load_file();
        REQUIRE((match_of(*loaded).now() == unbroken.now()));
        if (unbroken.pending().kind == Pending::Kind::decision)
            REQUIRE(loaded->protocol().bot_move(Level::medium, 1) ==
                    saved.original->protocol().bot_move(Level::medium, 1));
        seen.insert(unbroken.state().prompt());
    }
    CHECK(static_cast<int>(seen.size()) >= prompts);

    // A save grows with its log, so the rest of the game is saved only at its end.
    while (!loaded->over()) step_both();
    CHECK(saved.save(*loaded) == saved.save(*saved.original));
}

TEST_CASE("a trade that was saved half answered is finished on the same terms") {
    const std::unique_ptr<Session> loaded = SavedGame(mid_trade()).load_file();
    Match<Game>& match = match_of(*loaded);
    require(match.act(cat, {Verb::accept}));
    require(match.act(ann, Action::confirm(bob)));
    CHECK(match.state().hands[ann].cards == wool);
    CHECK(match.state().hands[bob].cards == 2 * wool + 2 * ore);
}

TEST_CASE("an open offer is spelled with any in the protocol, and is still open after a save") {
    std::unique_ptr<Session> session = mid_trade();
    require(match_of(*session).act(cat, {Verb::reject}));
    require(match_of(*session).act(ann, {Verb::cancel}));
    Json events = Json::array();
    const Json offer =
        parse_json(R"({"type": "offer", "give": [0,0,0,0,1], "get": [0,0,0,0,0], "any": "get"})");
    session->protocol().act(ann, Field(offer), events);
    CHECK(events.at(0).at("any") == "get");
    const std::unique_ptr<Session> loaded = SavedGame(std::move(session)).load_file();
    CHECK(match_of(*loaded).state().bargain.open == OpenSide::get);
    CHECK(match_of(*loaded).act(bob, {Verb::accept}).value().code == "open_offer");
}

TEST_CASE("a hand that was halved before a save is not halved again after it") {
    std::unique_ptr<Session> session = new_session(
        "{}", 1, R"({"buildings": {}, "hands": [[18, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 8, 0, 0, 0]]})");
    require(match_of(*session).act(ann, {Verb::roll}));
    require(match_of(*session).resolve(Roll::of(3, 4)));
    require(match_of(*session).act(ann, Action::discard(9 * brick)));
    const std::unique_ptr<Session> loaded = SavedGame(std::move(session)).load_file();
    require(match_of(*loaded).act(cat, Action::discard(4 * lumber)));
    CHECK(match_of(*loaded).state().prompt() == Prompt::robber);
    CHECK(match_of(*loaded).state().hands[ann].cards == 9 * brick);
}

TEST_CASE("a game that was called early loads as over, even in the opening or in a trade") {
    const SavedGame saved(GENERATE(true, false) ? mid_trade() : new_session("{}", 1));
    require(match_of(*saved.original).adjourn());
    saved.save(*saved.original);
    CHECK(saved.load_file()->pending() == saved.original->pending());
}

TEST_CASE("a save plays with its own island, costs and theme") {
    SavedGame saved(new_session("{}", 5));
    saved.json["seed"] = 6;
    saved.json["data"]["supplies"]["costs"]["road"] = {{"ore", 2}};
    saved.json["data"]["theme"]["robber"] = "Καρακάξα";
    const std::unique_ptr<Session> loaded = saved.load_json();
    CHECK(match_of(*loaded).rules().island == match_of(*saved.original).rules().island);
    CHECK(match_of(*loaded).rules().costs.road == 2 * ore);
    CHECK(table_of(*loaded).content().theme.robber == "Καρακάξα");
}

TEST_CASE("a damaged save is refused with its file, field and cause") {
    const auto [pointer, value, message] = GENERATE(table<std::string, Json, std::string>({
        {"/options/points_to_win", 16, "options.points_to_win: expected"},
        {"/seats/0/level", "baseline", "catan has no baseline bot"},
        {"/data/island", Json::object(), "data.island: \"hexes\" is missing"},
        {"/data/island/harbors", nullptr, "data.island.harbors: expected a list"},
        {"/data/island/hexes/0/terrain", "forest", "data.island.hexes: there are too many hexes of one"},
        {"/data/island/hexes/0/number", 2, "data.island.hexes: there are too many tokens of one"},
        {"/data/island/harbors/0/trade", "any", "data.island.harbors: there are too many harbors of one"},
        {"/data/supplies/costs/city", "dear", "data.supplies.costs.city: expected an object"},
        {"/start/state/hands/0/4", 20, "start.state: there are only 19 ore cards"},
        {"/start/state/hands", nullptr, "start.state.hands: expected a list"},
        {"/start/state/deck/knight", 13, "start.state: the game has 14 knight cards"},
        {"/start/state/roads/9,9,W", 0, "start.state.roads.9,9,W: \"9,9,W\" is not an edge"},
        {"/start/state/hand", Json::array(), "start.state: unknown field \"hand\""},
        {"/log/1/chance/dice/0", 7, "log[1].chance.dice[0]: expected a whole number from 1 to 6"},
        {"/log/2/action/give/4", 3, "log[2]: this step is against the rules. You do not hold those cards."},
        {"/log/3/seat", 2, "log[3]: this step is against the rules"},
        {"/snapshot/state/robber", {3, 0}, "snapshot.state.robber: [3,0] is not a hex"},
        {"/snapshot/state/tasks/2/for", "discard", "snapshot.state: \"discard\" cannot be waiting here"},
        {"/snapshot/state/offer", nullptr, "snapshot.state: the offer or an answer to it is impossible"},
        {"/snapshot/state/offer/answers/0/get/2", 4, "snapshot.state: the offer or an answer to it is"},
        {"/snapshot/state/winner", 1, "snapshot.state: a game has a winner exactly when it is over"},
        {"/snapshot/state/hands/2/2", 2, "snapshot: it is not where the log leads"},
    }));
    SavedGame saved(mid_trade());
    saved.json[Json::json_pointer(pointer)] = value;
    CHECK_THROWS_WITH(saved.load_json(), mentions("game.json: " + message));
}

TEST_CASE("a log that older rules made resumes from its snapshot, even in a trade") {
    SavedGame saved(mid_trade());
    saved.json["rules_revision"] = Codec::rules_revision - 1;
    saved.json["log"][0]["seat"] = 2;
    const std::unique_ptr<Session> loaded = saved.load_json();
    CHECK((match_of(*loaded).now() == match_of(*saved.original).now()));
    CHECK_THAT(loaded->notice().english(), mentions("rules have been corrected"));
}

TEST_CASE("the presets hold the values that the manual gives") {
    const OptionBook& book = game_kind().options;
    OptionValues values{{"points_to_win", 10},  {"discard_limit", 7},   {"robber_takes_from_all", 0},
                        {"balanced_dice", 0},   {"beginner_island", 0}, {"map", "auto"},
                        {"friendly_robber", 0}, {"balanced_shuffle", 0}};
    CHECK(book.presets().front().name == "standard");
    CHECK(book.preset("standard").options == values);
    for (const char* change : {"discard_limit=0", "robber_takes_from_all=true"}) book.assign(values, change);
    CHECK(book.preset("simple").options == values);
}

TEST_CASE("every option reaches the rules") {
    const std::unique_ptr<Session> session = new_session(
        R"({"points_to_win": 15, "discard_limit": 9, "robber_takes_from_all": true, "balanced_dice": true,
            "beginner_island": true, "friendly_robber": true})",
        1);
    const Rules& rules = match_of(*session).rules();
    CHECK(rules.options.points_to_win == 15);
    CHECK(rules.options.friendly_robber);
    CHECK(rules.options.discard_limit == 9);
    CHECK(rules.options.robber_takes_from_all);
    CHECK(rules.options.balanced_dice);
    CHECK(rules.island == beginners());
}

TEST_CASE("the standings say where each player's points come from, in the theme's words") {
    const std::vector<Standing> standings = new_session("{}", 1, R"({
        "buildings": {"0,0,N": {"owner": 1, "kind": "city"}, "0,0,S": {"owner": 1, "kind": "settlement"}},
        "development": [{}, {"victory_point": 2}, {}], "knights": [0, 3, 0], "largest_army": 1})")
                                                ->standings();
    CHECK(standings.at(0).seat == bob);
    CHECK(standings.at(0).result.english() == "7 points");
    CHECK(standings.at(0).detail.english() == "1 settlement, 1 city, 2 Heirloom cards and Field Watch");
}

TEST_CASE("a bot author's standard rules are those of a new game") {
    const auto fields = [](const Options& options) {
        const auto& [a, b, c, d, e] = options;
        return std::tuple(a, b, c, d, e);
    };
    const auto session = new_session("{}", 5);
    const Rules& played = match_of(*session).rules();
    const Rules standard = standard_rules(Random(5, Stream::setup, 0));
    CHECK(fields(standard.options) == fields(played.options));
    CHECK(standard.island == played.island);
}
