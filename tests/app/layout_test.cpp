// Every screen and dialog on every kind of display, with four seats and the longest names.
#include <fmt/core.h>

#include <thread>

#include "app/catan/driver.hpp"
#include "app/layout_faults.hpp"
#include "app/monopoly/driver.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using app::Driver;
using app::no_faults;

namespace {

struct Display {
    glm::ivec2 pixels;
    float scale;
};

constexpr auto displays = std::to_array<Display>({{{1280, 720}, 1},
                                                  {{1920, 1080}, 1},
                                                  {{3440, 1440}, 1},
                                                  {{3840, 2160}, 1},
                                                  {{2560, 1440}, 2},
                                                  {{1920, 1080}, 2},
                                                  {{1920, 1080}, 1.75F},
                                                  {{1280, 720}, 1.25F},
                                                  {{1280, 720}, 1.0625F},
                                                  {{1024, 768}, 1},
                                                  {{2560, 1080}, 2}});

constexpr std::string_view four_people = "human,human,human,human";
constexpr app::Deals quay{"monopoly", "", true};
constexpr app::Deals island{"catan", "beginner_island=true", true};

/// A driver that checks the layout after all that it does.
class Tour : public Driver {
public:
    Tour(const Display& display, std::unique_ptr<Session> session, app::ShellOptions options = {.seed = 1})
        : Driver(std::move(session), std::move(options)),
          name_(fmt::format("{}x{} at {}", display.pixels.x, display.pixels.y, display.scale)) {
        shell.set_monitor_scale(display.scale);
        frame(0);
        resize(display.pixels);
        check("the start");
    }

    void check(std::string_view step) {
        INFO(name_ << ", after " << step);
        CHECK(layout_faults() == no_faults);
        // The quay's trade panel, which only a person opens, takes the board's place.
        if (find("menu") != nullptr && find("give.cash") == nullptr)
            CHECK(app::board_faults_of(shell) == no_faults);
        if (find("timeline") != nullptr) CHECK(app::board_faults_of(shell) == no_faults);
    }

    void visit(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            play({id});
            check(id);
        }
    }

    /// Has every widget show its tooltip or its card.
    void point_at_everything() {
        for (const ui::Widget& widget : std::vector(shell.kit().widgets())) {
            point_at(widget.rect.centre() * shell.kit().pixels_per_unit());
            check("pointing at " + widget.id);
        }
    }

    void read_the_help() {
        for (int page = 0; can_click(fmt::format("help.{}", page)); ++page)
            visit({fmt::format("help.{}", page)});
        visit({"help.done"});
    }

    /// The review works on threads, and never rests until it is done.
    void read_the_review() {
        click("review");
        while (find("review.turn.0") == nullptr && !shows("No one turn")) {
            REQUIRE_FALSE(shows("cannot be reviewed"));
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
            frame();
        }
        for (const char* tab : {"review.tab.0", "review.tab.1", "review.tab.2", "review.tab.3"}) {
            click(tab);
            frame(5);
            frame(5);
            check(tab);
        }
        click("review.close");
    }

private:
    std::string name_;
};

/// The quay's deeds as members of a position, each with `details(square)`.
template <class Details>
std::string every_deed(Details details) {
    std::string deeds;
    for (const int square : {1,  3,  5,  6,  8,  9,  11, 12, 13, 14, 15, 16, 18, 19,
                             21, 23, 24, 25, 26, 27, 28, 29, 31, 32, 34, 35, 37, 39})
        deeds += fmt::format(R"({}"{}": {{{}}})", deeds.empty() ? "" : ", ", square, details(square));
    return R"("deeds": {)" + deeds + "}";
}

}  // namespace

TEST_CASE("the menus fit", "[layout]") {
    const std::string game = GENERATE("monopoly", "catan");
    const ScratchFolder folder;
    Tour tour(GENERATE(from_range(displays)), nullptr, {.seed = 1, .library = folder.path()});
    const std::unique_ptr<Session> model = app::Deals{game, "", true}.seeded("human,easy,human,medium", 1);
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
    std::unique_ptr<Session> game =
        app::Deals{GENERATE("monopoly", "catan"), "", true}.seeded(four_people, 2);
    take_steps(*game, 200);
    Tour tour(GENERATE(from_range(displays)), std::move(game));
    tour.point_at_everything();
    tour.visit({"menu", "end_now", "confirm.yes"});
    tour.read_the_review();
    tour.visit({"results", "replay", "next_turn", "next_move", "branch", "branch.no"});
    tour.point_at_everything();
}

TEST_CASE("the tips and the recap fit, turn after turn against bots", "[layout]") {
    std::unique_ptr<Session> game =
        app::Deals{GENERATE("monopoly", "catan"), "", true}.seeded("human,medium,medium,medium", 3);
    while (game->round() < 8 || game->pending().is_chance()) take_step(*game);
    Tour tour(GENERATE(from_range(displays)), std::move(game),
              {.pace = scene::Pace{.instant = true}, .seed = 1});
    bool recapped = false;
    int tips = 0;
    for (int step = 0; step < 16; ++step) {
        recapped = recapped || tour.shows("Since your last turn");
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

TEST_CASE("the quay's largest trade fits, and the mortgages that come with it", "[layout]") {
    const std::string deeds = every_deed(
        [](int square) { return fmt::format(R"("owner": {}, "mortgaged": true)", square < 20 ? 0 : 1); });
    Tour tour(
        GENERATE(from_range(displays)),
        quay.staged(
            four_people,
            R"({"players": [{"cash": 999999, "jail_cards": 1}, {"cash": 999999, "jail_cards": 1}, {}, {}], )" +
                deeds + "}"));
    tour.visit({"resign", "confirm.no", "manage", "manager.close", "trade"});
    for (const ui::Widget& widget : std::vector(tour.shell.kit().widgets())) {
        if (widget.id.starts_with("trade.deed.")) tour.click(widget.id);
    }
    tour.type("give.cash", U"888888");
    tour.visit({"give.jail_cards.more", "peek", "peek", "hint", "pause", "unpause", "offer"});
    tour.point_at_everything();
    CHECK(tour.find("give.cash") == nullptr);
    tour.visit({"trade", "peek", "peek", "trade.cancel", "accept", "done"});
}

TEST_CASE("the quay's purchase, auction, buildings and debt fit", "[layout]") {
    Tour tour(
        GENERATE(from_range(displays)),
        quay.staged(
            four_people,
            R"({"players": [{"cash": 99999}, {"cash": 20, "square": 34}, {"square": 10, "in_jail": true, "jail_cards": 2}, {}],
                  "deeds": {"1": {"owner": 1}, "37": {"owner": 0, "houses": 4}, "39": {"owner": 0, "houses": 4}}})",
            R"(["roll", {"dice": [2, 4]}])", "official"));
    tour.visit({"decline", "bid+100", "pass", "pass", "manage", "build.39"});
    tour.point_at_everything();
    tour.visit({"manager.close", "menu", "players", "real_dice", "done", "end_turn", "roll", "die.0.2",
                "die.1.3", "dice.enter", "declare_bankruptcy", "confirm.yes"});
    CHECK(tour.can_click("pay_fine"));
}

TEST_CASE("the island's discards, victims, cards and largest bargain fit", "[layout]") {
    Tour tour(GENERATE(from_range(displays)),
              island.staged(four_people, R"({"buildings": {"1,0,N": {"owner": 1, "kind": "settlement"},
                  "1,1,N": {"owner": 2, "kind": "city"}, "0,1,N": {"owner": 3, "kind": "settlement"}},
                  "roads": {"1,0,NW": 1, "1,1,NE": 2, "0,1,NW": 3},
                  "hands": [[12,12,12,0,0],[0,0,0,3,3],[0,0,0,3,3],[0,0,0,3,3]],
                  "development": [{"knight": 9, "victory_point": 4, "road_building": 2, "year_of_plenty": 2, "monopoly": 2}, {}, {}, {}]})",
                            R"(["roll", {"dice": [3, 4]}])"));
    tour.visit({"curtain"});
    for (int round = 0; round < 6; ++round) {
        for (const char* tile : {"discard.brick", "discard.lumber", "discard.wool"}) tour.click(tile);
    }
    tour.check("picking discards");
    tour.visit({"discard"});
    tour.click_target("hex.1,0");
    tour.check("choosing a hex");
    tour.visit({"victim.3", "hand.victory_point", "hand.knight", "hand.road_building", "hand.year_of_plenty",
                "hand.monopoly", "back"});
    tour.point_at_everything();
    tour.visit({"trade", "give.brick", "give.lumber", "give.wool", "get.grain", "get.ore", "offer"});
    for (const char* rival : {"counter.1", "counter.2", "counter.3"})
        tour.visit({rival, "get.brick", "send"});
    tour.visit({"curtain"});
    CHECK(tour.can_click("confirm.3"));
}

TEST_CASE("the interface is at least as large as the monitor asks, as far as the window can hold it") {
    Driver driver;
    const auto [scale, expected] =
        GENERATE(table<float, float>({{1, 1.375F}, {1.25F, 1.375F}, {1.5F, 1.5F}, {2, 2}, {3, 2}}));
    driver.shell.set_monitor_scale(scale);
    driver.resize({1920, 1080});
    CHECK(driver.shell.kit().pixels_per_unit() == expected);
}

TEST_CASE("the largest monitors get the largest interface") {
    Driver driver;
    driver.resize({7680, 4320});
    CHECK(driver.shell.kit().pixels_per_unit() == 4);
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
        CHECK(driver.find(id)->text == fmt::format("{}%", 100 * driver.shell.kit().pixels_per_unit()));
    }
    CHECK(driver.shell.settings().scale_percent == largest);
    CHECK(driver.find(fmt::format("scale.{}", choices + 1)) == nullptr);
    driver.resize({2560, 1440});
    CHECK(driver.shows(fmt::format("{}%", largest)));
    CHECK(driver.layout_faults() == no_faults);
}

TEST_CASE("every font that shows a name has Latin, Greek and Cyrillic letters") {
    Driver driver;
    const ui::Kit& kit = driver.shell.kit();
    for (const std::string_view letter : {"ñ", "ß", "ł", "ő", "ș", "ə", "ɓ", "ễ", "ẃ", "ά",
                                          "Ω", "ς", "Ἀ", "ῆ", "ё", "ї", "ђ", "қ", "ө", "ӣ"}) {
        INFO(letter);
        CHECK(kit.can_draw(letter));
    }
    CHECK_FALSE(kit.can_draw("小"));
}

TEST_CASE("the layout check finds each kind of fault") {
    render::Assets assets;
    ui::Kit kit(assets);
    kit.begin_frame({1280, 720}, 0);
    kit.panel({0, 0, 100, 100});
    kit.panel({50, 50, 100, 100});
    kit.touch("one", {300, 0, 50, 50}, "");
    kit.touch("two", {340, 0, 50, 50}, "");
    kit.touch("three", {1270, 0, 50, 50}, "");
    kit.text({400, 300, 30, 20}, "Too long");
    kit.text({600, 300, 200, 20}, "Under");
    kit.text({610, 304, 200, 20}, "Over");
    kit.text({130, 120, 200, 20}, "Astride");
    kit.text({380, 10, 200, 20}, "Beside");
    CHECK(app::layout_faults_of(kit, {}) ==
          std::vector<std::string>{
              "the panel at 50,50 overlaps the panel at 0,0", "two overlaps one", "three is cut off",
              R"("Too long" does not fit)", R"("Over" overlaps "Under")",
              R"("Astride" crosses the edge of the panel at 50,50)", R"("Beside" runs into two)"});
    render::Overlay overlay;
    kit.end_frame(overlay);
}
