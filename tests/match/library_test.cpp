// Autosaves and named saves, on a real disk.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>

#include "catan/session/kind.hpp"
#include "core/files.hpp"
#include "match/saves/autosave.hpp"
#include "monopoly/session/kind.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
namespace fs = std::filesystem;

namespace {

Games games() {
    static const std::array all{&monopoly::game_kind(), &catan::game_kind()};
    return all;
}

struct TestLibrary {
    ScratchFolder scratch;
    fs::path library = scratch / "Parties sauvées, 2ᵉ";
    std::unique_ptr<Session> game = new_game(*games()[GENERATE(0, 1)], "human,easy,easy", 1);

    void play_and_write(Autosave& autosave, int steps = 5) const {
        take_steps(*game, steps);
        autosave.write(*game);
    }
    KeptGame only() const {
        const std::vector<KeptGame> all = list_games(library);
        REQUIRE(all.size() == 1);
        return all.front();
    }
    std::size_t steps_in(const fs::path& file) const { return load_game(games(), file)->steps(); }
};

/// As a full disk does, it fails a write part of the way through.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Continues the library's game, or starts one, and autosaves every step until it is killed.
[[noreturn]] void play_until_killed(const fs::path& library, const GameKind& kind, int started) {
    try {
        const std::vector<KeptGame> all = list_games(library);
        const KeptGame* kept = game_to_continue(all);
        const auto session =
            kept != nullptr ? open_game(games(), *kept).session : new_game(kind, "easy,easy,easy", 1);
        Autosave autosave(library, kept);
        for (bool told = false;; told = true) {
            take_steps(*session, 1);
            if (!told && write(started, "!", 1) != 1) break;
            autosave.write(*session);
        }
    } catch (const Error& error) {
        std::fputs(error.what(), stderr);
    }
    _exit(1);
}

}  // namespace

TEST_CASE_METHOD(TestLibrary, "an autosave keeps the one before, which stands in if the last is damaged") {
    Autosave autosave(library, nullptr);
    play_and_write(autosave);
    const std::size_t earlier = game->steps();
    play_and_write(autosave);
    const fs::path file = autosave.folder() / "game.json";
    CHECK(open_game(games(), only()).session->steps() == game->steps());
    CHECK(open_game(games(), only()).kept.damage.empty());

    const std::string torn = read_file(file).substr(0, GENERATE(0, 50, 2000));
    write_file(file, torn);
    const OpenedGame opened = open_game(games(), only());
    CHECK(only().summary.has_value());
    CHECK(opened.session->steps() == earlier);
    CHECK_THAT(opened.kept.damage.english(), mentions(file.string() + ": not valid JSON"));
    CHECK(read_file(file) == torn);

    fs::remove(autosave.folder() / "previous.json");
    CHECK_THROWS_WITH(open_game(games(), only()), mentions("game.json: not valid JSON"));
}

TEST_CASE_METHOD(TestLibrary,
                 "a save from a newer version is refused by name, and no older one is slipped in") {
    Autosave autosave(library, nullptr);
    play_and_write(autosave);
    Json newer = parse_json(record_of(*game));
    newer["version"] = 99;
    write_file(autosave.folder() / game_file, newer.dump(), autosave.folder() / previous_file);
    CHECK_THROWS_WITH(open_game(games(), only()),
                      mentions("game.json: it was saved by a newer Parlor, in format 99"));
}

TEST_CASE_METHOD(TestLibrary, "a save is listed and opened however an editor has left it") {
    take_steps(*game, 30);
    const fs::path folder = save_named(library, *game, "Plain");
    std::string text = "\xEF\xBB\xBF// Mine { \"summary\": 1 }\r\n";
    for (const char letter : parse_json(record_of(*game)).dump(3))
        text += letter == '\n' ? " /* } */\r\n" : std::string(1, letter);
    write_file(folder / "game.json", text);
    write_file(folder / "name.txt", "\xEF\xBB\xBFΚυριακή 日曜日\r\n");
    CHECK(only().name == "Κυριακή 日曜日");
    CHECK(only().summary.value_or(Summary{}).seats == game->setup().seats);
    CHECK(record_of(*open_game(games(), only()).session) == record_of(*game));
}

TEST_CASE_METHOD(TestLibrary, "resuming an autosave removes the draft that a crash has left there") {
    {
        Autosave first(library, nullptr);
        play_and_write(first);
    }
    const KeptGame listed = only();
    write_file(listed.folder / "game.json.A1B2C3", "{");
    const Autosave resumed(library, &listed);
    CHECK(contents_of(listed.folder) == std::vector{listed.folder / "game.json"});
}

TEST_CASE_METHOD(TestLibrary, "a save's name is only ever text") {
    const std::string name = GENERATE("../../escaped", "%s%n {} ##", "/", ".");
    const fs::path folder = save_named(library, *game, name);
    CHECK(folder.parent_path() == library / "saves");
    CHECK(only().name == name);
    rename_game(folder, std::string(98, 'b') + "ééé\nA second line");
    CHECK(only().name == std::string(98, 'b') + "é…");
    rename_game(folder, std::string(500, 'b'), other_copy_suffix);
    CHECK(only().name == std::string(86, 'b') + "… (other copy)");
    delete_game(folder);
    CHECK(list_games(library).empty());
}

TEST_CASE_METHOD(TestLibrary, "two copies of the program never write one autosave") {
    std::optional<Autosave> first(std::in_place, library, nullptr);
    play_and_write(*first);
    const KeptGame listed = only();
    CHECK(Autosave(library, &listed).folder() != listed.folder);
    CHECK_THROWS_WITH(delete_game(listed.folder), mentions("another window"));

    first.reset();
    CHECK(Autosave(library, &listed).folder() == listed.folder);
    // The other copy has played on, and quit, since this one read the game.
    fs::last_write_time(listed.folder / "game.json", listed.changed + std::chrono::seconds(1));
    CHECK(Autosave(library, &listed).folder() != listed.folder);
}

TEST_CASE_METHOD(TestLibrary, "a full disk leaves the last good save whole, and nothing else") {
    Autosave autosave(library, nullptr);
    play_and_write(autosave);
    const std::size_t saved = game->steps();
    {
        const FileSizeLimit limit(1000);
        CHECK_THROWS_WITH(play_and_write(autosave), mentions("cannot write"));
        CHECK_THROWS_WITH(save_named(library, *game, "Full"), mentions("cannot write"));
    }
    CHECK(open_game(games(), only()).session->steps() == saved);
    CHECK(std::distance(fs::directory_iterator(autosave.folder()), {}) == 1);
    play_and_write(autosave);
    CHECK(steps_in(autosave.folder() / "game.json") == game->steps());
    CHECK(steps_in(autosave.folder() / "previous.json") == saved);
}

TEST_CASE_METHOD(TestLibrary, "Continue prefers an unfinished game with a person in it") {
    Autosave mine(library, nullptr);
    play_and_write(mine);
    save_named(library, *game, "Named");
    game->hand_over(seat_at(0), Level::easy);
    Autosave watched(library, nullptr);
    play_and_write(watched);
    CHECK(game_to_continue(list_games(library))->folder == mine.folder());

    while (!game->over()) take_step(*game);
    play_and_write(mine);
    CHECK(game_to_continue(list_games(library))->folder == watched.folder());
}

TEST_CASE_METHOD(TestLibrary,
                 "a hundred kills of each game, at random moments, never leave an unloadable autosave") {
    {
        Autosave first(library, nullptr);
        play_and_write(first);
    }
    Random random(1);
    std::size_t reached = game->steps();
    for (int kills = 0; kills < 100; ++kills) {
        std::array<int, 2> started{};
        REQUIRE(pipe(started.data()) == 0);
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) play_until_killed(library, game->kind(), started[1]);
        close(started[1]);
        char sign = 0;
        REQUIRE(read(started[0], &sign, 1) == 1);
        close(started[0]);
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(1 << random.between(8, 14))));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        REQUIRE(WIFSIGNALED(status));

        const KeptGame latest = list_games(library).at(0);
        const OpenedGame opened = open_game(games(), latest);
        REQUIRE(opened.kept.damage.empty());
        if (fs::exists(latest.folder / "previous.json"))
            REQUIRE_NOTHROW(steps_in(latest.folder / "previous.json"));
        if (list_games(library).size() == 1) REQUIRE(opened.session->steps() >= reached);
        reached = opened.session->steps();
    }
}

TEST_CASE("a game that is saved and loaded at every step equals one that was not") {
    const auto [kind, options, prompts] =
        GENERATE(table<int, std::vector<std::string>, std::set<std::string>>(
            {{0,
              {"auctions=true", "dealt_deeds=5", "starting_cash=150", "round_limit=12"},
              {"bid", "debt", "trade"}},
             {1,
              {"points_to_win=5", "discard_limit=4"},
              {"settle", "discard", "robber", "trade", "confirm"}}}));
    const ScratchFolder folder;
    const std::unique_ptr<Session> unbroken =
        new_game(*games()[kind], "medium,medium,medium,medium", 1, options);
    std::unique_ptr<Session> reloaded = unbroken->clone();
    std::set<std::string> met;
    while (!unbroken->over()) {
        take_step(*unbroken);
        take_step(*reloaded);
        save_game(*reloaded, folder / "game.json");
        reloaded = load_game(games(), folder / "game.json");
        REQUIRE(reloaded->state({}) == unbroken->state({}));
        met.insert(unbroken->state({})["pending"].value("prompt", ""));
    }
    CHECK(record_of(*reloaded) == record_of(*unbroken));
    CAPTURE(met);
    CHECK(std::ranges::includes(met, prompts));
}

TEST_CASE("the saves of every released format open whole, and play on to the end") {
    int opened = 0;
    for (const auto& file : fs::recursive_directory_iterator(PARLOR_FIXTURES "/saves")) {
        if (!file.is_regular_file()) continue;
        CAPTURE(file.path());
        const std::unique_ptr<Session> session = load_game(games(), file.path());
        // GAME-PROMPT.json
        const Json pending = session->state({})["pending"];
        CHECK(file.path().stem() == std::string(session->kind().id) + "-" + pending.value("prompt", "over"));
        const Json saved = parse_json(read_file(file.path()));
        const Json again = parse_json(record_of(*session));
        for (const char* key : {"seats", "seed", "log"}) CHECK(again[key] == saved[key]);
        for (const auto& option : saved["options"].items())
            CHECK(again["options"][option.key()] == option.value());
        CHECK(read_summary(file.path()).round == session->round());
        for (const Seat seat : session->setup().humans()) session->hand_over(seat, Level::medium);
        CHECK(session->play_out({}).winner != Seat::none);
        ++opened;
    }
    CHECK(opened >= 15);
}
