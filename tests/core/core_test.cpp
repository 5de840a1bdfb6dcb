#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <nlohmann/json.hpp>

#include <csignal>

#include "core/files.hpp"
#include "core/json.hpp"
#include "parlor/core/error.hpp"
#include "parlor/core/random.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;

TEST_CASE("the generator is SplitMix64, so saved games go on the same everywhere") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("streams differ by seed, use and counter") {
    const std::uint64_t first = Random(1, Stream::dice, 0).next();
    CHECK(first == Random(1, Stream::dice, 0).next());
    CHECK(first != Random(2, Stream::dice, 0).next());
    CHECK(first != Random(1, Stream::cards, 0).next());
    CHECK(first != Random(1, Stream::dice, 1).next());
}

TEST_CASE("integer draws cover their range evenly") {
    std::array<int, 6> counts{};
    for (int draw = 0; draw < 60'000; ++draw) ++counts.at(Random(3, Stream::dice, draw).between(1, 6) - 1);
    for (const int count : counts) CHECK(count == Approx(10'000).margin(350));
}

TEST_CASE("a file is replaced whole, through a link too, and leaves no draft") {
    const ScratchFolder folder;
    write_file(folder / "partie été.json", "old");
    std::filesystem::create_symlink(folder / "partie été.json", folder / "link");
    write_file(folder / "link", "new");
    CHECK(read_file(folder / "partie été.json") == "new");
    CHECK(std::filesystem::is_symlink(folder / "link"));
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a file that is replaced keeps its permissions, and a link to nothing is left alone") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    write_file(folder / "file", "old");
    // A umask would take bits from the second.
    const auto permissions = static_cast<fs::perms>(GENERATE(0600, 0666));
    fs::permissions(folder / "file", permissions);
    write_file(folder / "file", "new");
    CHECK(fs::status(folder / "file").permissions() == permissions);

    fs::create_symlink(folder / "gone", folder / "link");
    CHECK_THROWS_WITH(write_file(folder / "link", "x"), mentions("a link to nothing"));
    CHECK(fs::is_symlink(folder / "link"));
}

TEST_CASE("the old contents become the previous file, but only if the write succeeds") {
    const ScratchFolder folder;
    for (const char* contents : {"first", "second", "third"})
        write_file(folder / "game", contents, folder / "previous");

    // With the signal ignored, a write past this limit fails as it would on a full disk.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{.rlim_cur = 100'000, .rlim_max = usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    std::string failure;
    setrlimit(RLIMIT_FSIZE, &small);
    try {
        write_file(folder / "game", std::string(200'000, 'x'), folder / "previous");
    } catch (const Error& error) {
        failure = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK_THAT(failure, mentions("game: File too large"));
    CHECK(read_file(folder / "game") == "third");
    CHECK(read_file(folder / "previous") == "second");
    CHECK(contents_of(folder.path()).size() == 2);
}

TEST_CASE("what a crash leaves of a write is known as a draft") {
    const ScratchFolder folder;
    write_file(folder / "game.json", "old");
    const pid_t child = fork();
    if (child == 0) {
        // The system ends this process in the middle of its write.
        const rlimit none{};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &none);
        std::signal(SIGXFSZ, SIG_DFL);
        write_file(folder / "game.json", "new", folder / "previous.json");
        _exit(0);
    }
    waitpid(child, nullptr, 0);
    CHECK(read_file(folder / "game.json") == "old");
    const std::vector<std::filesystem::path> files = contents_of(folder.path());
    CHECK(files.size() == 3);
    for (const std::filesystem::path& file : files) CHECK(is_draft(file) == (file.filename() != "game.json"));
    CHECK_FALSE(is_draft("game.json.damaged"));
}

TEST_CASE("new folders are private, and those that were there are left as they are") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::permissions(folder.path(), fs::perms::others_exec, fs::perm_options::add);
    make_folder(folder / "share/parlor/");
    CHECK(fs::status(folder / "share").permissions() == fs::perms::owner_all);
    CHECK(fs::status(folder / "share/parlor").permissions() == fs::perms::owner_all);
    CHECK(fs::status(folder.path()).permissions() != fs::perms::owner_all);
    write_file(folder / "file", "");
    CHECK_THROWS_WITH(make_folder(folder / "file/parlor"), mentions("file: File exists"));
}

TEST_CASE("file errors name the path and the cause") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(read_file(folder / "absent"), mentions("absent: No such file"));
    CHECK_THROWS_WITH(write_file(folder / "no/such", "x"), mentions("no/such: No such file"));
    CHECK_THROWS_WITH(write_file(folder.path(), "x"), mentions("not a regular file"));
}

TEST_CASE("JSON opens as people save it") {
    CHECK(parse_json("\xEF\xBB\xBF{\r\n // cash\r\n \"a\": 1 }\r\n") == Json{{"a", 1}});
    CHECK(Field(parse_json("2.0")).integer(0, 5) == 2);
    CHECK(Field(parse_json("7.0")).natural() == 7);
    CHECK_THROWS_WITH(Field(parse_json("1e19")).natural(), mentions("whole number"));
}

TEST_CASE("bad JSON is refused with its field and cause") {
    CHECK_THROWS_WITH(parse_json("{\"a\":"), mentions("not valid JSON"));
    CHECK_THROWS_WITH(parse_json(std::string_view("\xFF\xFE{\0}\0", 6)),
                      mentions("not valid JSON") && !mentions("\xFF"));
    CHECK_THROWS_WITH(parse_json(std::string(100'000, '[')), mentions("nested"));
    const Json document = parse_json(R"({"seats": [{"cash": 4294967297, "half": 1.5, "color": "#12345G"}]})");
    const Field seat = Field(document)["seats"].items().front();
    CHECK_THROWS_WITH(seat["cash"].integer(0, 9), mentions("seats[0].cash: expected a whole number"));
    CHECK_THROWS_WITH(seat["half"].integer(0, 9), mentions("not 1.5"));
    CHECK_THROWS_WITH(seat["color"].color(), mentions("expected a colour"));
    CHECK_THROWS_WITH(seat["name"], mentions("\"name\" is missing"));
    CHECK_THROWS_WITH(seat.allow_only({"cash", "color"}), mentions("unknown field \"half\""));
}
