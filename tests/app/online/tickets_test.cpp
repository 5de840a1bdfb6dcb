#include "app/online/visit/tickets.hpp"

#include <nlohmann/json.hpp>

#include <thread>

#include "core/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::app;
namespace fs = std::filesystem;

namespace {

KeptTable::Time at_millisecond(std::int64_t count) {
    return KeptTable::Time(std::chrono::milliseconds(count));
}

struct ReleasedTickets {
    ScratchFolder library;
    fs::path path = library / "online/tickets.json";
    TicketFile file{library.path()};
    Json json = parse_json(read_file(PARLOR_FIXTURES "/tickets/v1/tickets.json"));
    std::vector<KeptTable> tables{{.address = {.host = "192.0.2.5"},
                                   .ticket = {"BKTRMXSD", "ffeeddccbbaa99887766554433221100", "Amber"},
                                   .hosted = true,
                                   .interface = "wlan0",
                                   .title = "Lantern Quay",
                                   .players = {{.name = "Amber"}, {.name = "Zoë", .color = 2}},
                                   .phase = online::Phase::playing,
                                   .changed = at_millisecond(1'790'000'500'000)},
                                  {.address = {true, "play.example.org", 443, "/parlor/"},
                                   .ticket = {"ZZXWVTSR", "00112233445566778899aabbccddeeff", "Zoë", true},
                                   .title = "Magpie Isle",
                                   .players = {{.name = "Ada", .color = 5}, {.name = "Fern", .color = 1}},
                                   .phase = online::Phase::over,
                                   .turned_away = true,
                                   .games_recorded = 2,
                                   .changed = at_millisecond(1'790'000'000'000)}};

    KeptTables read(const std::string& text) const {
        make_folder(path.parent_path());
        write_file(path, text);
        return file.read();
    }
};

}  // namespace

TEST_CASE_METHOD(ReleasedTickets, "released tickets open whole, also as an editor or a person spells them") {
    CHECK(read(json.dump()).tables == tables);
    json["tables"][1].update(
        {{"code", " bktr-mxsd"}, {"hosted", "Yes"}, {"phase", "Playing "}, {"address", "192.0.2.5"}});
    json["tables"][0]["Games_Recorded"] = "2";
    json["tables"][0].update({{"changed", "1790000000000"}, {"title", " Magpie Isle "}});
    json["tables"][0].erase("games_recorded");
    const KeptTables kept = read("\xEF\xBB\xBF// My tables\r\n" + json.dump());
    CHECK(kept.tables == tables);
    CHECK(kept.warnings.empty());
}

TEST_CASE_METHOD(ReleasedTickets, "tickets are written as they were released, for their owner alone") {
    file.keep(tables[1]);
    file.keep(tables[0]);
    CHECK(parse_json(read_file(path)) == json);
    CHECK(fs::status(path).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(fs::status(path.parent_path()).permissions() == fs::perms::owner_all);
}

TEST_CASE_METHOD(ReleasedTickets, "a fault in a ticket is named, costs nothing else, and stays in the file") {
    json["tables"][0]["code"] = 7;
    json["tables"][1].update({{"players", "many"}, {"later", 1}});
    const KeptTables kept = read(json.dump());
    tables[0].players.clear();
    CHECK(kept.tables == std::vector{tables[0]});
    CHECK_THAT(kept.warnings.at(0).english(), mentions("tables[0].code"));

    file.keep(tables[0]);
    const Json written = parse_json(read_file(path));
    CHECK(written["tables"][0] == json["tables"][0]);
    CHECK(written["tables"][1]["later"] == 1);
}

TEST_CASE_METHOD(ReleasedTickets, "a damaged file of tickets is set aside, and a newer one is left alone") {
    const std::string damaged =
        GENERATE(R"({"tables": [{"address")", "[]", R"({"tables": 3})", R"({"format": "parlor-game"})");
    CHECK(read(damaged).warnings.size() == 1);
    file.keep(tables[0]);
    CHECK(read_file(path.string() + ".bad") == damaged);
    CHECK(file.read().tables == std::vector{tables[0]});

    json["version"] = 2;
    CHECK(read(json.dump()).tables == tables);
    CHECK_THROWS_WITH(file.forget(tables[0].ticket.token), mentions("newer Parlor"));
    CHECK(read_file(path) == json.dump());
}

TEST_CASE_METHOD(ReleasedTickets, "two windows keep each other's tickets") {
    constexpr int each = 10;
    const auto write = [&](KeptTable table) {
        for (int count = 0; count < each; ++count) {
            table.ticket.token += "0";
            TicketFile(library.path()).keep(table);
        }
    };
    std::thread other(write, tables[0]);
    write(tables[1]);
    other.join();
    CHECK(std::ssize(file.read().tables) == std::ptrdiff_t{2} * each);
}
