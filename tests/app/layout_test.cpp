// Every screen and dialog on every kind of display, with the longest names. Four seats and six are laid out
// differently.
#include <fmt/core.h>

#include "app/tour.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

struct Sitting {
    Display display;
    bool six = false;
};

/// Six seats on every display, and four where there is the least room.
std::vector<Sitting> sittings() {
    std::vector<Sitting> all;
    all.reserve(displays.size() + smallest_displays.size());
    for (const Display& display : displays) all.push_back({display, true});
    for (const Display& display : smallest_displays) all.push_back({display, false});
    return all;
}

}  // namespace

TEST_CASE("the menus fit", "[layout]") {
    const std::string game = GENERATE("monopoly", "catan");
    const ScratchFolder folder;
    const auto [display, six] = GENERATE(from_range(sittings()));
    Tour tour(display, nullptr, {.seed = 1, .library = folder.path()});
    const std::unique_ptr<Session> model = app::Deals{game, "", true}.seeded(
        six ? "human,easy,human,medium,hard,easy" : "human,easy,human,medium", 1);
    tour.shell.suggest(model->kind(), model->setup());
    tour.visit({"settings", "settings.done", "library", "close", "help." + game});
    tour.read_the_help();
    tour.visit({"new." + game});
    if (tour.can_click("page.1")) {
        tour.point_at_everything();
        tour.visit({"page.1"});
    }
    tour.point_at_everything();
    for (tour.click("start"); tour.shell.session() == nullptr; tour.frame(1)) tour.check("the roll-off");
    tour.frame(0);
    tour.click("pause");
    tour.visit({"menu",          "players",   "done",          "menu",       "save_as", "name.yes",
                "menu",          "main_menu", "confirm.yes",   "library",    "shelf.0", "shelf.1",
                "game.0.rename", "name.no",   "game.0.delete", "confirm.no", "close",   "resume",
                "menu",          "end_now",   "confirm.yes",   "main_menu",  "library", "shelf.2"});
}

TEST_CASE("a game's middle, its end, its replay and its review fit", "[layout]") {
    const auto [display, six] = GENERATE(from_range(sittings()));
    std::unique_ptr<Session> game =
        app::Deals{GENERATE("monopoly", "catan"), "", true}.seeded(six ? six_people : four_people, 2);
    take_steps(*game, 200);
    Tour tour(display, std::move(game));
    tour.point_at_everything();
    tour.visit({"speeds", "log.open", "speeds", "log.open", "menu", "end_now", "confirm.yes"});
    tour.read_the_review();
    tour.visit({"results", "replay", "next_turn", "next_move", "branch", "branch.no"});
    tour.point_at_everything();
}

TEST_CASE("the tips and the recap fit, turn after turn against bots", "[layout]") {
    std::unique_ptr<Session> game = app::Deals{GENERATE("monopoly", "catan"), "", true}.seeded(
        "human,medium,medium,medium,medium,medium", 3);
    while (game->round() < 8 || game->pending().is_chance()) take_step(*game);
    Tour tour(GENERATE(from_range(displays)), std::move(game),
              {.pace = scene::Pace{.instant = true}, .seed = 1});
    bool recapped = false;
    int tips = 0;
    for (int step = 0; step < 16; ++step) {
        recapped = recapped || tour.can_click("recap.close");
        tips += tour.can_click("tip.seen") ? 1 : 0;
        constexpr std::array plain_moves{"tip.seen", "roll",   "end_turn", "continue",
                                         "decline",  "reject", "reject.0"};
        const auto* move =
            std::ranges::find_if(plain_moves, [&](const char* id) { return tour.can_click(id); });
        if (move == plain_moves.end()) break;
        tour.visit({*move});
    }
    CHECK(recapped);
    CHECK(tips > 0);
}

TEST_CASE("the interface is at least as large as the monitor asks, as far as the window can hold it") {
    Driver driver;
    const auto [scale, expected] =
        GENERATE(table<float, float>({{1, 1.375F}, {1.25F, 1.375F}, {1.5F, 1.5F}, {2, 2}, {3, 2}}));
    driver.shell.set_monitor_scale(scale);
    driver.resize({1920, 1080});
    CHECK(ui::pixels_per_unit(driver.shell.kit()) == expected);
}

TEST_CASE("the largest monitors get the largest interface") {
    Driver driver;
    driver.resize({7680, 4320});
    CHECK(ui::pixels_per_unit(driver.shell.kit()) == 4);
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("each interface size that the settings offer is what it says") {
    Driver driver;
    const auto [pixels, choices, largest] = GENERATE(
        table<glm::ivec2, int, int>({{{1280, 720}, 3, 125}, {{1920, 1080}, 5, 200}, {{3840, 2160}, 5, 400}}));
    driver.resize(pixels);
    driver.play({"settings"});
    for (int at = 1; at <= choices; ++at) {
        const std::string id = fmt::format("scale.{}", at);
        driver.play({id});
        CHECK(driver.find(id)->text == fmt::format("{}%", 100 * ui::pixels_per_unit(driver.shell.kit())));
    }
    CHECK(driver.shell.settings().scale_percent == largest);
    CHECK(driver.find(fmt::format("scale.{}", choices + 1)) == nullptr);
    driver.resize({2560, 1440});
    CHECK(driver.shows(fmt::format("{}%", largest)));
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("the layout check finds each kind of fault") {
    render::Assets assets;
    const Language english;
    ui::Surface surface(assets, english);
    ui::Kit& kit = surface.kit();
    surface.begin_frame({1280, 720}, 0);
    ui::panel(kit, {0, 0, 100, 100});
    ui::panel(kit, {50, 50, 100, 100});
    ui::touch(kit, "one", {300, 0, 50, 50}, {});
    ui::touch(kit, "two", {340, 0, 50, 50}, {});
    ui::touch(kit, "three", {1270, 0, 50, 50}, {});
    ui::text(kit, {400, 300, 30, 20}, verbatim("Too long"));
    ui::text(kit, {600, 300, 200, 20}, verbatim("Under"));
    ui::text(kit, {610, 304, 200, 20}, verbatim("Over"));
    ui::text(kit, {130, 120, 200, 20}, verbatim("Astride"));
    ui::text(kit, {380, 10, 200, 20}, verbatim("Beside"));
    CHECK(app::layout_faults_of(kit, {}) ==
          std::vector<std::string>{
              "the panel at 50,50 overlaps the panel at 0,0", "two overlaps one", "three is cut off",
              R"("Too long" does not fit)", R"("Over" overlaps "Under")",
              R"("Astride" crosses the edge of the panel at 50,50)", R"("Beside" runs into two)"});
    render::Overlay overlay;
    surface.end_frame(overlay);
}
