// Games with large themes or long logs, and files past the limits.
#include <fmt/core.h>

#include <set>

#include "core/json_text.hpp"
#include "match/saves/autosave.hpp"
#include "monopoly/session/kind.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t picture_bytes = 400'000;

Games games() {
    static const std::array all{&monopoly::game_kind()};
    return all;
}

/// A game that lasts, and carries a theme's pictures.
struct LargeGame {
    ScratchFolder library;
    std::unique_ptr<Session> game = [] {
        SavedGame saved(new_game(monopoly::game_kind(), "human,easy,easy", 1, {"starting_cash=50000"}));
        saved.json["data"]["pictures"]["large.png"] = std::string(picture_bytes, 'A');
        return saved.load_json();
    }();
    std::optional<Autosave> autosave{std::in_place, library.path(), nullptr};

    fs::path file(const char* name) const { return autosave->folder() / name; }
    bool is_saved() const { return record_of(*load_game(games(), file(game_file))) == record_of(*game); }

    std::vector<fs::path> bases() const {
        std::vector<fs::path> files = contents_of(autosave->folder());
        std::erase_if(files,
                      [](const fs::path& path) { return !path.filename().string().starts_with("base-"); });
        return files;
    }
};

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (; times > 0; --times) all += text;
    return all;
}

}  // namespace

TEST_CASE_METHOD(LargeGame, "an autosave's size follows neither the theme nor the length of the game") {
    std::set<fs::path> bases_written;
    std::uintmax_t largest = 0;
    while (game->steps() < 2500) {
        REQUIRE_FALSE(game->over());
        take_steps(*game, 25);
        autosave->write(*game);
        largest = std::max(largest, fs::file_size(file(game_file)));
        const std::vector<fs::path> present = bases();
        REQUIRE(present.size() <= 2);
        const std::size_t known = bases_written.size();
        bases_written.insert(present.begin(), present.end());
        if (bases_written.size() > known) {
            CHECK(is_saved());
            if (fs::exists(file(previous_file))) CHECK_NOTHROW(load_game(games(), file(previous_file)));
        }
    }
    CHECK(largest < 100'000);
    CHECK(bases_written.size() == 6);
    CHECK(is_saved());
}

TEST_CASE_METHOD(LargeGame,
                 "a move that is taken back after the base was written is gone from the autosave") {
    while (game->recording().settled_steps() == game->steps()) take_step(*game);
    autosave->write(*game);
    game->undo();
    autosave->write(*game);
    CHECK(is_saved());
}

TEST_CASE_METHOD(LargeGame, "a game that is left is one whole file, which can be moved anywhere") {
    take_steps(*game, 20);
    autosave->write(*game);
    CHECK(fs::file_size(file(game_file)) < picture_bytes);
    autosave->make_whole(*game);
    CHECK(read_file(file(game_file)) == record_of(*game));
    CHECK_FALSE(parse_json(record_of(*game)).contains("base"));
}

TEST_CASE_METHOD(LargeGame, "a large game goes on after a crash, and the save before the last always opens") {
    for (int crashes = 0; crashes < 3; ++crashes) {
        for (int writes = 0; writes <= crashes; ++writes) {
            take_steps(*game, 5);
            autosave->write(*game);
            if (crashes > 0) CHECK_NOTHROW(load_game(games(), file(previous_file)));
        }
        autosave.reset();
        const OpenedGame opened = open_game(games(), list_games(library.path()).at(0));
        CHECK(record_of(*opened.session) == record_of(*game));
        autosave.emplace(library.path(), &opened.kept);
    }
    CHECK(bases().size() == 2);
    CHECK(list_games(library.path()).size() == 1);
}

TEST_CASE_METHOD(LargeGame, "damage to any one file of a large autosave costs a move at most") {
    std::size_t before_last = 0;
    for (int writes = 0; writes < 5; ++writes) {
        before_last = game->steps();
        take_step(*game);
        autosave->write(*game);
    }
    const std::vector<fs::path> files = contents_of(autosave->folder());
    REQUIRE(files.size() == 4);
    write_file(files.at(GENERATE(0, 1, 2, 3)), "torn");
    CHECK(open_game(games(), list_games(library.path()).at(0)).session->steps() >= before_last);
}

TEST_CASE_METHOD(LargeGame, "a base that is removed is named, and then written again") {
    autosave->write(*game);
    const fs::path base = bases().at(0);
    fs::remove(base);
    CHECK_THROWS_WITH(load_game(games(), file(game_file)), mentions(base.filename().string()));
    for (int writes = 0; writes < 2; ++writes) {
        autosave->write(*game);
        CHECK(is_saved());
    }
}

TEST_CASE_METHOD(LargeGame, "a base is a whole game in the same folder") {
    take_steps(*game, 20);
    autosave->write(*game);
    const auto [pointer, value, cause] = GENERATE(table<std::string, Json, std::string>(
        {{"/base/file", "../game.json", "base.file: expected the name of a file in the same folder"},
         {"/base/file", "/etc", "base.file: expected the name of a file in the same folder"},
         {"/base/file", "game.json", "base: it is not a whole game"},
         {"/base/steps", 9999, "base.steps: expected a whole number from 0 to"}}));
    Json record = parse_json(read_file(file(game_file)));
    record[Json::json_pointer(pointer)] = value;
    write_file(file(game_file), record.dump());
    CHECK_THROWS_WITH(load_game(games(), file(game_file)), mentions(cause));
}

TEST_CASE("a save that would take too much memory is refused, with the limit that it passes") {
    SavedGame saved(new_game(monopoly::game_kind(), "easy,easy", 1));
    const auto refusal_of = [&](const std::string& text) {
        write_file(saved.path, text);
        try {
            saved.load_file();
        } catch (const Error& error) {
            return std::string(error.what());
        }
        return std::string("it was loaded");
    };
    const std::string objects = "[" + repeated("{},", most_json_values) + "{}]";
    const std::string record = saved.json.dump();
    const auto with = [&](std::string_view key, const std::string& value) {
        return fmt::format(R"({},"{}":{}}})", record.substr(0, record.size() - 1), key, value);
    };
    CHECK_THAT(refusal_of(objects), mentions("more than 1,000,000 values"));
    CHECK_THAT(refusal_of(with("data", objects)), mentions("more than 1,000,000 values"));
    CHECK_THAT(refusal_of(with("log", objects)), mentions("log[0]: \"seat\" is missing"));
    CHECK_THAT(refusal_of(with("log", "[{\"x\":" + objects + "}]")), mentions("more than 1,000,000 values"));
    CHECK_THAT(refusal_of(with("log", "[{},[]]")), mentions("log[1]: expected an object"));
    CHECK_THAT(refusal_of(with("log", "[{\"x\":" + std::string(100, '['))), mentions("nested more than 64"));
    CHECK_THAT(refusal_of(with("theme", '"' + std::string(18 << 20, 'a') + '"')),
               mentions("longer than 16 MiB"));
}

TEST_CASE("an autosave of two files opens whole") {
    const std::unique_ptr<Session> game = load_game(games(), PARLOR_FIXTURES "/autosaves/v2/game.json");
    const std::unique_ptr<Session> whole = load_game(games(), PARLOR_FIXTURES "/saves/v1/monopoly-bid.json");
    CHECK(game->state({}) == whole->state({}));
    CHECK(parse_json(record_of(*game))["log"] == parse_json(record_of(*whole))["log"]);
    CHECK(game->standing_orders()[seat_at(0)].limit == 200);
}

TEST_CASE("a log may have more values than any other JSON") {
    const Json position =
        parse_json(R"({"players": [{"cash": 10000000}, {}], "deeds": {"1": {"owner": 0}}})");
    const Field field(position);
    const auto game = start_session(*games()[0], choose_game(games(), {}, "human,human", 1).setup, &field);
    const std::array actions{parse_json(R"({"type": "mortgage", "square": 1})"),
                             parse_json(R"({"type": "unmortgage", "square": 1})")};
    // Each step is five values.
    while (game->steps() <= most_json_values / 5) {
        Json events = Json::array();
        game->protocol().act(seat_at(0), Field(actions.at(game->steps() % 2)), events);
    }
    const ScratchFolder folder;
    save_game(*game, folder / "long.json");
    CHECK_THROWS_WITH(parse_json(read_file(folder / "long.json")), mentions("values"));
    const auto loaded = load_game(games(), folder / "long.json");
    CHECK(loaded->steps() == game->steps());
    CHECK(loaded->state({}) == game->state({}));
}
