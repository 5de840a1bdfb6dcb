// Saved states and fresh deals, at every size of table and on any map.
#include "catan/any_table.hpp"
#include "catan/rules/scenario.hpp"
#include "catan/session/subject.hpp"
#include "match/random_game.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

Setup setup_for(int seats, std::uint64_t seed) {
    return default_setup(game_kind().options.preset("standard"),
                         std::vector<Controller>(seats, Level::random), seed);
}

/// As a saved game on that map would have it.
Codec codec_for(const Map& map, const Setup& setup) {
    Json data = edition_json(map);
    data["island"] = island_json(edition_with(map).blueprint.shuffled(Random(setup.seed)));
    return Codec::for_saved_game(setup, Field(data));
}

Match<Game>& match_of(Session& session) {
    return SessionOf<Game, Edition>::of(session).match();
}

/// Ann has rolled and ended her turn, and whoever comes next has the cards for a purchase.
std::unique_ptr<Session> after_anns_turn(int seats) {
    const Json position{{"buildings", Json::object()},
                        {"hands", std::vector(seats, std::array{0, 0, 1, 1, 1})}};
    const Field field(position);
    std::unique_ptr<Session> session = start_session(game_kind(), setup_for(seats, 1), &field);
    Match<Game>& match = match_of(*session);
    require(match.act(ann, {Verb::roll}));
    require(match.resolve(Roll::of(1, 1)));
    require(match.act(ann, {Verb::end_turn}));
    return session;
}

}  // namespace

TEST_CASE("on any map, a state and a move are read as they were written, and the cards can be dealt afresh") {
    std::uint64_t seed = 0;
    int partners_parts = 0;
    for (const auto& [map, seats] : every_table(10)) {
        CAPTURE(map.title, seats, ++seed);
        Setup setup = setup_for(seats, seed);
        setup.options["map"] = "own/any";
        setup.options["friendly_robber"] = static_cast<int>(seed % 2);
        setup.options["robber_takes_from_all"] = static_cast<int>(seed % 3 == 0);
        const Codec codec = codec_for(map, setup);
        Match<Game> match(codec.rules(), {codec.first_state(setup, nullptr), {}}, seed);
        Random random(seed);
        for (int steps = 0; steps < 500 && match.state().winner == nobody; ++steps) {
            const auto step = any_step<Subject>(match, random);
            if (const auto* move = std::get_if<Match<Game>::Move>(&step); move != nullptr && steps % 5 == 0) {
                REQUIRE(codec.read_action(Field(codec.write(move->action))) == move->action);
                REQUIRE(codec.read_state(Field(codec.write(match.state())), seats) == match.state());
                partners_parts += match.state().partners_part;
            }
            require(match.redo(step));
        }
        if (match.state().winner != nobody) continue;
        const State truth = match.state();
        Codec::deal_afresh(match, {bob});
        CHECK(view_of(match.state(), bob) == view_of(truth, bob));
        CHECK_FALSE(find_fault(codec.rules(), match.state()));
    }
    CHECK(partners_parts > 100);
}

TEST_CASE(
    "a game that is saved in a partner's part goes on there, with the card that they have just bought") {
    std::unique_ptr<Session> session = after_anns_turn(GENERATE(5, 6));
    require(match_of(*session).act(dan, {Verb::buy_development}));
    require(match_of(*session).resolve(Development::knight));
    const SavedGame saved(std::move(session));
    CHECK(saved.json.at("snapshot").at("state").at("turn") == 0);
    const std::unique_ptr<Session> loaded = saved.load_file();
    Match<Game>& match = match_of(*loaded);
    CHECK(match.act(dan, {Verb::play_knight}).value().code == "card_too_new");
    require(match.act(dan, {Verb::end_turn}));
    CHECK(match.pending().seat == bob);
}

TEST_CASE("a saved partner's part that could not be is refused") {
    const auto [seats, pointer, value, message] = GENERATE(table<int, std::string, Json, std::string>({
        {4, "/partners_part", true, "only five or six players have partners"},
        {6, "/partners_part", false, "\"main\" cannot be waiting here"},
        {6, "/partners_part", 3, "snapshot.state.partners_part: expected"},
        {6, "/turn", 1, "\"main\" cannot be waiting here"},
        {6, "/tasks/0/for", "roll", "\"roll\" cannot be waiting here"},
        {6, "/tasks/1", {{"for", "confirm"}, {"seat", 3}}, "\"confirm\" cannot be waiting here"},
    }));
    SavedGame saved(after_anns_turn(seats));
    saved.json[Json::json_pointer("/snapshot/state" + pointer)] = value;
    CHECK_THROWS_WITH(saved.load_json(), mentions(message));
}
