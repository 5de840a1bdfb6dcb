// Options saved under a name: their file, and choosing them by name.
#include "match/rule_sets.hpp"

#include <nlohmann/json.hpp>

#include <thread>

#include "catan/session/kind.hpp"
#include "core/files.hpp"
#include "core/spelling.hpp"
#include "monopoly/session/kind.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;

namespace {

struct RulesOnDisk {
    const GameKind& town = monopoly::game_kind();
    const GameKind& island = catan::game_kind();
    std::array<const GameKind*, 2> games{&town, &island};
    ScratchFolder folder;
    std::filesystem::path path = folder / "rules.json";
    RuleSetFile file{games, path};
    Json released = parse_json(read_file(PARLOR_FIXTURES "/rules/v1/rules.json"));

    Setup with_cash(int cash) const {
        Setup setup = default_setup(town.options.preset("quick"), {human, human});
        setup.options["starting_cash"] = cash;
        return setup;
    }
};

}  // namespace

TEST_CASE_METHOD(RulesOnDisk, "the first format of saved rules opens whole, and its preset fills the gaps") {
    if (GENERATE(false, true)) released["sets"][0]["options"]["auctions"] = nullptr;
    write_file(path, released.dump());
    const RuleSets read = file.read(town);
    CHECK(read.faults.empty());
    REQUIRE(read.sets.size() == 1);
    OptionValues expected = town.options.preset("official").options;
    for (const char* change : {"starting_cash=2000", "time_limit=45", "free_parking_pot=on"})
        town.options.assign(expected, change);
    CHECK(read.sets[0].name == "Zoë's night");
    CHECK(read.sets[0].preset == "official");
    CHECK(read.sets[0].options == expected);
    CHECK(number_option(file.read(island).sets.at(0).options, "points_to_win") == 12);
}

TEST_CASE_METHOD(RulesOnDisk, "a set is saved, replaced and deleted by any spelling of its name") {
    const std::string spelling =
        GENERATE("ZOË'S NIGHT", " zoes  night ", "Zoe\u0308’s\u00A0night", "zoe-s_night", "Ｚoé's night");
    file.save(town, " Zoë's night ", with_cash(700));
    file.save(island, "Zoë's night", default_setup(island.options.presets().front(), {human, human}));
    REQUIRE(file.read(town).find(spelling) != nullptr);
    CHECK(file.read(town).find(spelling)->name == "Zoë's night");
    CHECK(file.read(town).find(spelling)->options == with_cash(700).options);

    file.save(town, spelling, with_cash(800));
    REQUIRE(file.read(town).sets.size() == 1);
    CHECK(file.read(town).sets[0].options == with_cash(800).options);
    file.remove(town, "Zoë's night");
    CHECK(file.read(town).sets.empty());
    CHECK(file.read(island).sets.size() == 1);
}

TEST_CASE("accents do not tell two names apart, but the letters of every script do") {
    CHECK(loose_key("Łódź Søndag Straße") == loose_key("lodz sondag strasse"));
    CHECK(loose_key("Κυριακή") == loose_key("ΚΥΡΙΑΚΗ"));
    CHECK(loose_key("काम") != loose_key("कम"));
    CHECK(loose_key("ガス") != loose_key("カス"));
    CHECK(loose_key("日曜日") != loose_key("月曜日"));
}

TEST_CASE_METHOD(RulesOnDisk, "a set's name is only ever text") {
    const std::string name = GENERATE("../../escaped", "/tmp/x", "%s%n {} ##", R"("quoted" \)", "🎲");
    file.save(town, name, with_cash(700));
    CHECK(file.read(town).sets.at(0).name == name);
    CHECK(contents_of(folder.path()) == std::vector{path});
}

TEST_CASE_METHOD(RulesOnDisk, "a name that could not be chosen again is refused") {
    const auto [name, cause] =
        GENERATE(table<std::string, std::string>({{" Quíck", "built-in preset"},
                                                  {"STAN DARD", "built-in preset"},
                                                  {" - ", "a letter or a digit"},
                                                  {"one\ntwo", "one line"},
                                                  {std::string(101, 'a'), "100 bytes"}}));
    CHECK_THROWS_WITH(file.save(town, name, with_cash(700)), mentions(cause));
    CHECK(contents_of(folder.path()).empty());
}

TEST_CASE_METHOD(RulesOnDisk, "a bad set is named, costs no other, and stays in the file") {
    const auto [pointer, value, cause] = GENERATE(
        table<std::string, Json, std::string>({{"/options/starting_cash", 5, "sets[2].options.starting_cash"},
                                               {"/options/wagse", 5, R"(unknown option "wagse")"},
                                               {"/options", 5, "sets[2].options"},
                                               {"/preset", "slow", "no such preset"},
                                               {"/name", "Official", "a built-in preset has this name"},
                                               {"/name", "zoes night", "an earlier set has this name"},
                                               {"/name", 5, "sets[2].name"},
                                               {"/game", "monopoli", "no such game"},
                                               {"/option", Json::object(), "option"},
                                               {"", 5, "sets[2]"}}));
    Json bad{{"game", "monopoly"}, {"name", "Bad"}};
    bad[Json::json_pointer(pointer)] = value;
    released["sets"].push_back(bad);
    write_file(path, released.dump());
    const RuleSets read = file.read(town);
    CHECK(read.sets.at(0).problem.empty());
    REQUIRE(read.sets.size() + read.faults.size() == 2);
    const Message fault = read.faults.empty() ? read.sets[1].problem : read.faults[0];
    CHECK_THAT(fault.english(), mentions(path.string()) && mentions(cause));

    file.save(town, "Another", with_cash(700));
    file.remove(town, "Another");
    CHECK(parse_json(read_file(path)) == released);
}

TEST_CASE_METHOD(RulesOnDisk, "a file of rules that cannot be read is left alone, or kept aside by a save") {
    const std::string damaged = GENERATE_REF(released.dump().substr(0, 90), "", "[]", R"({"sets": {}})",
                                             R"({"format": "other"})", std::string(2 << 20, ' ') + "{}");
    write_file(path, damaged);
    CHECK_THAT(file.read(town).faults.at(0).english(), mentions(path.string()));
    CHECK_THROWS_AS(file.remove(town, "Any"), Error);
    CHECK((read_file(path) == damaged));

    CHECK(file.save(town, "New", with_cash(700)) == folder / "rules.json.bad");
    CHECK((read_file(folder / "rules.json.bad") == damaged));
    CHECK(file.read(town).sets.size() == 1);
}

TEST_CASE_METHOD(RulesOnDisk, "a newer Parlor's file of rules is never written") {
    released["version"] = 2;
    write_file(path, released.dump());
    CHECK_THAT(file.read(town).faults.at(0).english(), mentions("a newer Parlor"));
    CHECK_THROWS_WITH(file.save(town, "New", with_cash(700)), mentions("a newer Parlor"));
    CHECK_THROWS_WITH(file.remove(town, "Zoë's night"), mentions("a newer Parlor"));
    CHECK(read_file(path) == released.dump());
}

TEST_CASE_METHOD(RulesOnDisk, "two windows that save rules at the same time keep each other's") {
    constexpr int each = 12;
    const auto save_all = [&](const std::string& prefix) {
        for (int count = 0; count < each; ++count)
            RuleSetFile(games, path).save(town, prefix + std::to_string(count), with_cash(700));
    };
    {
        const std::jthread other(save_all, "Theirs ");
        save_all("Mine ");
    }
    CHECK(file.read(town).sets.size() == std::size_t{2} * each);
}

TEST_CASE_METHOD(RulesOnDisk, "a time may be typed with its unit") {
    OptionValues values = with_cash(700).options;
    town.options.assign(values, std::string("time_limit=") + GENERATE("45", "45m", "45 min", " 45 Minutes "));
    CHECK(number_option(values, "time_limit") == 45);
    CHECK_THROWS_WITH(town.options.assign(values, "time_limit=2 h"), mentions("time_limit"));
    CHECK_THROWS_WITH(town.options.assign(values, "round_limit=45 min"), mentions("round_limit"));
}
