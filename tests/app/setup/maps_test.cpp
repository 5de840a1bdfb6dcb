// The setup screen's choice of map.
#include "app/tour.hpp"
#include "catan/session/kind.hpp"
#include "core/files.hpp"
#include "core/system.hpp"
#include "scene/motion.hpp"
#include "support/data_folder.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

std::vector<MapChoice> listed_maps() {
    return catan::game_kind().shuffled_board->maps();
}

std::string classic_text() {
    return read_file(resource_path("data/catan/maps/classic.json"));
}

const std::string& map_in_play(const Driver& driver) {
    return id_option(driver.session().setup().options, "map");
}

bool board_is_in_the_window(Driver& driver) {
    const scene::Extent extent = driver.shell.table().extent();
    const ui::Kit& kit = driver.shell.kit();
    return std::ranges::all_of(
        std::array<glm::vec2, 4>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}, [&](glm::vec2 side) {
            const glm::vec2 at =
                driver.shell.camera().pixel_of(scene::above(extent.centre + 0.9F * side * extent.reach)) /
                ui::pixels_per_unit(kit);
            return ui::screen(kit).contains(at) &&
                   std::ranges::none_of(ui::drawn(kit).panels,
                                        [&](const ui::Panel& panel) { return panel.rect.contains(at); });
        });
}

}  // namespace

TEST_CASE_METHOD(DataFolder, "every map is told of and framed, and refused where it does not suit the seats",
                 "[layout]") {
    const Display display = GENERATE(from_range(smallest_displays));
    Tour tour(display, nullptr);
    tour.visit({"new.catan"});
    for (const MapChoice& map : listed_maps()) {
        CAPTURE(map.id);
        const bool suits = map.fewest_seats <= usual_seats && usual_seats <= map.most_seats;
        CHECK(tour.can_click("start") == suits);
        CHECK(tour.shows(ui::say(tour.shell.kit(), map.title)));
        CHECK(tour.shows(suits ? ui::say(tour.shell.kit(), map.blurb) : tour.refusal("start")));
        CHECK(board_is_in_the_window(tour));
        tour.visit({"map.more"});
    }
}

TEST_CASE_METHOD(DataFolder, "a map outlasts a change of preset, and waits for the seats that it needs") {
    Driver driver;
    driver.play({"new.catan", "add_seat", "map.more", "preset.1"});
    CHECK(driver.refusal("start") ==
          "This map is for 2 to 4 players, and you have 5. Choose another map, or change the players.");
    driver.play({"seat.4.remove", "starter.1", "start"});
    CHECK(map_in_play(driver) == "classic");
    CHECK(driver.session().setup().preset == "simple");
}

TEST_CASE_METHOD(DataFolder, "a player's map that is broken or gone is named, and costs no other choice") {
    const ShellOptions options{.seed = 1, .settings = user_data_folder() / "settings.json"};
    const std::filesystem::path file = put(user_data_folder() / "maps/ours.json", classic_text());
    {
        Driver driver(nullptr, options);
        driver.play({"new.catan", "map.less", "option.points_to_win.less"});
        CHECK(driver.shows("Classic island (your own)"));
        driver.play({"starter.1", "start"});
        REQUIRE(map_in_play(driver) == "own/ours");
    }
    const bool gone = GENERATE(false, true);
    write_file(file, classic_text().substr(0, 200));
    if (gone) std::filesystem::remove(file);

    Driver driver(nullptr, options);
    driver.play({"new.catan"});
    CHECK_THAT(driver.refusal("start"), mentions(gone ? R"(there is no map "own/ours")" : "not valid JSON"));
    CHECK(driver.shows(driver.refusal("start")));
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"help", "help.done", "map.more", "starter.1", "start"});
    CHECK(map_in_play(driver) == "auto");
    CHECK(number_option(driver.session().setup().options, "points_to_win") == 9);
}

TEST_CASE_METHOD(DataFolder, "a player's own map can be hosted here, and is refused for a server") {
    put(user_data_folder() / "maps/mine.json", classic_text());
    Driver driver;
    driver.play({"new.catan", "seat.1.remote", "where.1"});
    driver.type("server", U"play.example.org");
    CHECK(driver.can_click("start"));
    driver.play({"map.less"});
    CHECK_THAT(driver.refusal("start"), mentions("Your own maps cannot go to a server"));
    driver.play({"where.0"});
    CHECK(driver.can_click("start"));
}
