// The settings' file, as people edit it and as two windows share it.
#include <fmt/core.h>

#include "app/storage/home.hpp"
#include "app/storage/settings_file.hpp"
#include "catan/session/kind.hpp"
#include "monopoly/session/kind.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

Games games() {
    static const std::array all{&monopoly::game_kind(), &catan::game_kind()};
    return all;
}

/// A released file, with a player's changes.
struct EditedFile {
    ScratchFolder folder;
    std::filesystem::path path = folder / "settings.json";
    Json json = [] {
        Json file = parse_json(read_file(PARLOR_FIXTURES "/settings/v1/everything.json"));
        file.update({{"speed", "fast"}, {"quality", "low"}, {"scale", 125}, {"sounds", 5}, {"tips", false}});
        file["last_setups"]["monopoly"]["options"].update({{"auctions", true}, {"starting_cash", 900}});
        return file;
    }();
    Settings clean = load(json).settings;

    LoadedSettings load(const Json& edited) const {
        write_file(path, edited.dump());
        return load_settings(games(), path);
    }

    /// What Parlor would write of these settings, by JSON pointer.
    Json written(const Settings& settings) const {
        const ScratchFolder fresh;
        save_settings(games(), {}, settings, fresh / "settings.json");
        return parse_json(read_file(fresh / "settings.json")).flatten();
    }
};

std::string shouted(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](char letter) { return static_cast<char>(std::toupper(letter)); });
    return " " + text;
}

/// A player's name and a theme's file keep their case.
Json shouted(const Json& value) {
    if (value.is_string()) return shouted(value.get<std::string>());
    if (!value.is_structured()) return value;
    Json result(value.type());
    for (const auto& [key, member] : value.items()) {
        (value.is_object() ? result[shouted(key)] : result.emplace_back()) =
            key == "name" || key == "theme" ? member : shouted(member);
    }
    return result;
}

}  // namespace

TEST_CASE_METHOD(EditedFile, "letter case never matters in the settings") {
    json["scale"] = GENERATE(Json("auto"), Json(150));
    const LoadedSettings plain = load(json);
    const LoadedSettings loud = load(shouted(json));
    CHECK(loud.warnings.empty());
    CHECK(loud.settings == plain.settings);
    CHECK(loud.settings != Settings{});
}

TEST_CASE_METHOD(EditedFile, "a number or a switch in quotes is read as it is meant") {
    json["last_setups"]["monopoly"]["real_dice"] = "False";
    json.update(
        {{"scale", "125 %"}, {"sounds", "5"}, {"music", "16%"}, {"tips", "Off"}, {"full_screen", "no"}});
    const LoadedSettings quoted = load(json);
    CHECK(quoted.warnings.empty());
    CHECK(quoted.settings == clean);

    json.update({{"music", "101%"}, {"tips", "maybe"}});
    const LoadedSettings refused = load(json);
    REQUIRE(refused.warnings.size() == 2);
    CHECK_THAT(refused.warnings[0].english(), mentions(R"(music: "101%")"));
    CHECK_THAT(refused.warnings[1].english(), mentions(R"(tips: "maybe")"));
}

TEST_CASE_METHOD(EditedFile, "the switches of a setup and of its seats may be in quotes too") {
    Json& setup = json["last_setups"]["monopoly"];
    setup["switches"] = {{"one", "Yes"}};
    setup["seats"][0]["switches"] = {{"other", "off"}};
    const LoadedSettings quoted = load(json);
    CHECK(quoted.warnings.empty());
    const Setup& read = quoted.settings.last_setups.at("monopoly");
    CHECK(read.switches == Switches{{"one", true}});
    CHECK(read.seats.at(0).switches == Switches{{"other", false}});
}

TEST_CASE_METHOD(EditedFile, "any one bad field is named, costs no other, and stays in the file") {
    json.update(
        {{"bot_speed", "fast"}, {"miniatures", true}, {"auto_end_turn", false}, {"familiar_terms", false}});
    json.update({{"use_server", true},
                 {"server_address", "a.example"},
                 {"join_address", "b.example"},
                 {"join_name", "Ada"}});
    const Json fields = json.flatten();
    const Json right = written(load(json).settings);
    REQUIRE(fields.size() > 30);
    for (const auto& field : fields.items()) {
        const std::string& pointer = field.key();
        if (pointer == "/format") continue;
        CAPTURE(pointer);
        Json edited = json;
        edited[Json::json_pointer(pointer)] = -1.5;
        const LoadedSettings loaded = load(edited);
        REQUIRE(loaded.warnings.size() == 1);
        CHECK_THAT(loaded.warnings[0].english(),
                   mentions(pointer.starts_with("/tips_seen") ? "tips_seen"
                                                              : pointer.substr(pointer.rfind('/') + 1)));
        const Json kept = written(loaded.settings);
        for (const auto& other : right.items()) {
            if (other.key() != pointer &&
                !(pointer.starts_with("/tips_seen") && other.key().starts_with("/tips_seen")))
                CHECK(kept.value(other.key(), Json()) == other.value());
        }

        Settings changed = loaded.settings;
        const bool is_music = pointer == "/music";
        (is_music ? changed.volumes.cues : changed.volumes.music) = 0.01F;
        save_settings(games(), loaded.settings, changed, path);
        edited[is_music ? "sounds" : "music"] = 1;
        edited["version"] = 1;
        CHECK(parse_json(read_file(path)) == edited);
    }
}

TEST_CASE_METHOD(EditedFile, "an unknown field, game or option is named, and costs nothing") {
    const std::string name = GENERATE("/sped", "/last_setups/chess", "/last_setups/monopoly/options/pension");
    json[Json::json_pointer(name)] = 1;
    const LoadedSettings loaded = load(json);
    REQUIRE(loaded.warnings.size() == 1);
    CHECK_THAT(loaded.warnings[0].english(), mentions(name.substr(name.rfind('/') + 1)));
    CHECK(loaded.settings == clean);
}

TEST_CASE_METHOD(EditedFile, "two seats never get one colour") {
    Json& seats = json["last_setups"]["monopoly"]["seats"];
    seats[1]["color"] = seats[0]["color"];
    const LoadedSettings loaded = load(json);
    CHECK_THAT(loaded.warnings.at(0).english(), mentions("seats[1].color: another seat has it"));
    const std::vector<SeatSetup>& read = loaded.settings.last_setups.at("monopoly").seats;
    for (const SeatSetup& seat : read) CHECK(std::ranges::count(read, seat.color, &SeatSetup::color) == 1);
}

TEST_CASE_METHOD(Home, "the last theme is found in any letter case") {
    make_folder(settings.parent_path());
    write_file(settings, R"({"Last_Setups": {"Monopoly": {"Theme": "Snowbell-Hollow"}}})");
    launch().play({"new.monopoly", "starter.1", "start"});
    CHECK(running->session().title() == "Snowbell Hollow");
}

TEST_CASE_METHOD(Home, "a newer version's settings are used as far as they are known, and left as they are") {
    const std::string newer = R"({"format": "parlor-settings", "version": 2, "speed": "max", "haze": 3})";
    const bool before_launch = GENERATE(true, false);
    make_folder(settings.parent_path());
    if (before_launch) write_file(settings, newer);
    Driver driver(nullptr, options());
    CHECK(driver.shows("A newer Parlor wrote settings.json") == before_launch);
    CHECK(driver.shell.instant() == before_launch);
    write_file(settings, newer);
    driver.play({"settings", "reduced_motion"});
    CHECK(driver.shell.close().empty());
    CHECK(read_file(settings) == newer);
    CHECK(contents_of(settings.parent_path()).size() == 1);
}

TEST_CASE_METHOD(Home, "a file that is not settings gives way to the defaults, and is kept aside") {
    make_folder(settings.parent_path());
    for (const auto& [aside, bad] : {std::pair{"settings.json.bad", R"({"speed": "max", "music": )"},
                                     {"settings.json.bad2", R"({"speed": "max", "format": "other"})"}}) {
        write_file(settings, bad);
        Driver driver(nullptr, options());
        CHECK(driver.shows(fmt::format("the file is kept as {}.", aside)));
        CHECK_FALSE(driver.shell.instant());
        CHECK(read_file(settings.parent_path() / aside) == bad);
    }
}

TEST_CASE_METHOD(Home, "a file that is spoilt while the program runs is kept aside, and the player is told") {
    Driver& driver = launch();
    make_folder(settings.parent_path());
    write_file(settings, R"({"music": 5,, })");
    driver.play({"settings"});
    driver.click("reduced_motion");
    driver.shell.await_disk();
    driver.frame(0);
    CHECK(driver.shows("kept as settings.json.bad"));
    CHECK(driver.shell.close().empty());
    CHECK(read_file(settings.string() + ".bad") == R"({"music": 5,, })");
    CHECK(launch().shell.settings().reduced_motion);
}

TEST_CASE_METHOD(Home, "two windows keep each other's changes") {
    Driver other(nullptr, options());
    launch().play({"settings", "reduced_motion"});
    other.play({"settings", "camera_follows", "settings.done", "new.catan", "starter.1", "start"});
    running->play({"quality.1", "settings.done", "new.monopoly", "starter.1", "start"});
    const Settings both = launch().shell.settings();
    CHECK(both.reduced_motion);
    CHECK_FALSE(both.camera_follows);
    CHECK(both.quality == render::Quality::low);
    CHECK(both.last_setups.size() == 2);
}

TEST_CASE_METHOD(EditedFile, "tips that two windows dismiss are all kept, until tips are turned on again") {
    const auto after_saving = [&](const Settings& before, const Settings& after) {
        save_settings(games(), before, after, path);
        return load_settings(games(), path).settings.tips_seen;
    };
    Settings one = clean;
    Settings other = clean;
    one.tips_seen.insert("one");
    other.tips_seen.insert("other");
    after_saving(clean, one);
    CHECK(after_saving(clean, other).size() == clean.tips_seen.size() + 2);
    CHECK(after_saving(one, Settings{}).empty());
}

TEST_CASE_METHOD(Home, "watching bots at Max leaves the speed of one's own game alone") {
    Driver& driver = launch(at_prompt("roll"));
    driver.play({"speeds", "speed.1", "menu", "main_menu", "confirm.yes"});
    driver.click("watch." + game);
    driver.click("speeds");
    driver.click("bot_speed.3");
    CHECK(driver.shell.instant());
    driver.settle();
    CHECK(driver.session().over());
    driver.play({"main_menu", "resume"});
    CHECK_FALSE(driver.shell.instant());
    CHECK(driver.shell.settings().pace == paces[1]);
    CHECK(driver.shell.settings().bot_pace == paces[0]);
    CHECK(launch().shell.settings().pace == paces[1]);
}

TEST_CASE_METHOD(EditedFile, "bots play at the people's speed until the file gives them one") {
    CHECK(clean.bot_pace == paces[1]);
    json["bot_speed"] = "Faster";
    CHECK(load(json).settings.bot_pace == paces[2]);
    CHECK(load(json).settings.pace == paces[1]);
}
