// The setup screen's presets, saved rules and length.
#include "app/storage/home.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

/// A switch that is off in the game's first preset.
std::string a_house_rule(const std::string& game) {
    return game == "monopoly" ? "free_parking_pot" : "balanced_dice";
}

void save_rules_as(Driver& driver, std::u32string_view name) {
    driver.play({"rules.open"});
    driver.type("rules.name", name);
    driver.settle();
}

}  // namespace

TEST_CASE("the preset that is not the boxed rules says so, and changes to a preset are named") {
    Driver driver;
    driver.play({"new.monopoly"});
    CHECK(driver.shows("Not the boxed rules"));
    CHECK(driver.find("preset.1")->text == "Boxed rules");
    driver.play({"preset.1", "option.auctions", "option.time_limit.more"});
    CHECK(driver.shows("Boxed rules, with 2 changes: Time limit (15 min) and Auctions (Off)."));
    driver.point_at(driver.find("option.time_limit")->rect.centre() - glm::vec2{150, 0});
    CHECK(driver.shows("In the preset it is None."));
    driver.play({"preset.1"});
    CHECK_FALSE(driver.shows("change"));
}

TEST_CASE("every option is listed under a heading of its game's") {
    Driver driver;
    const std::string game = GENERATE("monopoly", "catan");
    driver.play({"new." + game});
    const std::unique_ptr<Session> model = Deals{game}.seeded("human,human", 1);
    for (const OptionSpec& spec : model->kind().options.specs()) {
        CAPTURE(spec.name);
        CHECK_FALSE(spec.group.empty());
        const std::string id = "option." + std::string(spec.name);
        CHECK((spec.is_id() || driver.find(id) != nullptr || driver.find(id + ".more") != nullptr));
    }
}

TEST_CASE_METHOD(Home, "rules are saved under a name, chosen again, replaced and deleted") {
    const std::string rule = a_house_rule(game);
    const bool by_keys = game == "catan";
    const auto open_setup = [&]() -> Driver& {
        launch();
        if (by_keys) running->put_mouse_away();
        running->play({"new." + game});
        return *running;
    };
    open_setup().play({"preset.1", "option." + rule});
    save_rules_as(*running, U"Zoë's {night} %s");
    CHECK(running->shows("Zoë's {night} %s"));

    open_setup();
    CHECK_FALSE(running->shows("Zoë"));
    running->play({"rules.open", "rules.0.use", "starter.1", "start"});
    const Setup played = running->session().setup();
    CHECK(played.preset == running->session().kind().options.presets()[1].name);
    CHECK(toggle_option(played.options, rule));

    open_setup().play({"preset.0"});
    save_rules_as(*running, U"ZOES {NIGHT} %S");
    CHECK(running->shows("Replace these rules?"));
    running->play({"confirm.no", "rules.0.use"});
    CHECK(running->shows("with 1 change"));
    running->play({"preset.0", "rules.open", "rules.0.replace", "confirm.yes", "preset.1", "rules.open",
                   "rules.0.use"});
    CHECK(running->shows("Zoë"));
    CHECK_FALSE(running->shows("with 1 change"));

    running->play({"rules.open", "rules.0.delete", "confirm.yes"});
    CHECK(running->find("rules.0.use") == nullptr);
    launch().play({"resume"});
    CHECK(running->session().setup() == played);
}

TEST_CASE_METHOD(Home, "a preset's id cannot name saved rules, and a damaged file is told of and kept") {
    make_folder(library);
    write_file(library / "rules.json", R"({"sets": [,)");
    Driver& driver = launch();
    driver.play({"new." + game});
    save_rules_as(driver, U"Stándard");
    CHECK(driver.shows("a built-in preset has this name"));
    CHECK_FALSE(driver.can_click("rules.save"));
    driver.play({"rules.close", "rules.open"});
    CHECK(driver.shows("rules.json: not valid JSON"));
    driver.type("rules.name", U"Ours");
    CHECK(driver.shows("rules.json.bad"));
    CHECK(driver.layout_faults() == no_faults);
    CHECK(read_file(library / "rules.json.bad") == R"({"sets": [,)");
}

TEST_CASE_METHOD(
    Home, "a second window sees the rules that the first has saved, and asks before it replaces them") {
    Driver other(nullptr, options());
    other.play({"new." + game, "rules.open"});
    launch().play({"new." + game, "option." + a_house_rule(game)});
    save_rules_as(*running, U"Ours");
    other.type("rules.name", U"ours");
    other.play({"confirm.no", "rules.0.use"});
    CHECK(other.shows("with 1 change"));
}

TEST_CASE("the setup screen says how long a game takes, and one click limits a game that would not end") {
    Driver driver(nullptr, {.seed = 1, .length_games = 2});
    const std::unique_ptr<Session> model =
        Deals{"monopoly", "round_limit=15"}.seeded("human,human,human,human", 1);
    driver.shell.suggest(model->kind(), model->setup());
    driver.click("new.monopoly");
    driver.await_threads();
    // Four people take 60 turns of 40 seconds.
    CHECK(driver.shows("About 40 min"));
    CHECK(driver.shows("At 40 s a turn."));
    CHECK(driver.find("length.limit") == nullptr);

    driver.type("option.round_limit", U"0");
    driver.type("option.starting_cash", U"50000");
    for (int raise = 0; raise < 16; ++raise) driver.click("option.salary.more");
    driver.await_threads();
    CHECK(driver.shows("It may never end"));
    CHECK(driver.shows("None of the bots' games ended."));
    driver.click("length.limit");
    driver.await_threads();
    CHECK(driver.find("option.time_limit")->text == "90");
    CHECK(driver.shows("About 1 h 30 min"));
    CHECK(driver.find("length.limit") == nullptr);
}
