#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/json.hpp"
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
    write_file(folder / "private", "old");
    fs::permissions(folder / "private", fs::perms::owner_read | fs::perms::owner_write);
    write_file(folder / "private", "new");
    CHECK(fs::status(folder / "private").permissions() == (fs::perms::owner_read | fs::perms::owner_write));

    fs::create_symlink(folder / "gone", folder / "link");
    CHECK_THROWS_WITH(write_file(folder / "link", "x"), mentions("a link to nothing"));
    CHECK(fs::is_symlink(folder / "link"));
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
    CHECK_THROWS_WITH(parse_json(std::string(100'000, '[')), mentions("nested"));
    const Json document = parse_json(R"({"seats": [{"cash": 4294967297, "half": 1.5, "color": "#12345G"}]})");
    const Field seat = Field(document)["seats"].items().front();
    CHECK_THROWS_WITH(seat["cash"].integer(0, 9), mentions("seats[0].cash: expected a whole number"));
    CHECK_THROWS_WITH(seat["half"].integer(0, 9), mentions("not 1.5"));
    CHECK_THROWS_WITH(seat["color"].color(), mentions("expected a colour"));
    CHECK_THROWS_WITH(seat["name"], mentions("\"name\" is missing"));
    CHECK_THROWS_WITH(seat.allow_only({"cash", "color"}), mentions("unknown field \"half\""));
}
