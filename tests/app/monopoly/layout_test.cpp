// Lantern Quay's fullest panels, with six seats, a clock, a goal and the longest names.
#include "monopoly/art/layout.hpp"
#include "app/tour.hpp"
#include "scene/motion.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr app::Deals quay{"monopoly", "time_limit=600 net_worth_goal=1000000", true};

/// The quay's deeds as members of a position, each with `details(square)`.
template <class Details>
std::string every_deed(Details details) {
    std::string deeds;
    for (const int square : {1,  3,  5,  6,  8,  9,  11, 12, 13, 14, 15, 16, 18, 19,
                             21, 23, 24, 25, 26, 27, 28, 29, 31, 32, 34, 35, 37, 39})
        deeds += fmt::format(R"({}"{}": {{{}}})", deeds.empty() ? "" : ", ", square, details(square));
    return R"("deeds": {)" + deeds + "}";
}

/// Opens each chip, from the first seat's down to the Bank's.
void open_every_chip(Tour& tour) {
    for (const ui::Panel& panel : std::vector(ui::drawn(tour.shell.kit()).panels)) {
        if (panel.rect.x > ui::padding) continue;
        tour.point_at(panel.rect.centre() * ui::pixels_per_unit(tour.shell.kit()));
        tour.check("opening a chip");
    }
}

/// A popover lies over the board, so only the panels are checked.
void check_popover(Tour& tour, monopoly::Square square, std::string_view button) {
    tour.click_pixel(tour.shell.camera().pixel_of(scene::above(monopoly::layout::centre(square))));
    CHECK(tour.find(button) != nullptr);
    CHECK(tour.layout_faults() == no_faults);
    tour.press(ui::Key::escape);
}

}  // namespace

TEST_CASE("the quay's largest trade fits, and the mortgages that come with it", "[layout]") {
    const std::string deeds = every_deed(
        [](int square) { return fmt::format(R"("owner": {}, "mortgaged": true)", square < 20 ? 0 : 1); });
    Tour tour(
        GENERATE(from_range(displays)),
        quay.staged(
            six_people,
            R"({"players": [{"cash": 899999, "jail_cards": 1}, {"cash": 899999, "jail_cards": 1}, {}, {}, {}, {}], )" +
                deeds + "}"));
    open_every_chip(tour);
    tour.visit({"resign", "confirm.no", "manage", "manager.close", "trade"});
    for (const ui::Widget& widget : std::vector(ui::drawn(tour.shell.kit()).widgets)) {
        if (widget.id.starts_with("trade.deed.")) tour.click(widget.id);
    }
    tour.type("give.cash", U"888888");
    tour.visit({"give.jail_card.0", "get.jail_card.0"});
    tour.ask_for_hint_if_cramped();
    tour.visit({"pause", "unpause", "offer"});
    tour.point_at_everything();
    CHECK(tour.find("give.cash") == nullptr);
    tour.visit({"trade", "trade.cancel", "accept", "done"});
}

TEST_CASE("the quay's purchase, auction, buildings and debt fit", "[layout]") {
    Tour tour(
        GENERATE(from_range(displays)),
        quay.staged(
            six_people,
            R"({"players": [{"cash": 99999}, {"cash": 20, "square": 34}, {"square": 10, "in_jail": true, "jail_cards": 2}, {}, {}, {}],
                  "deeds": {"1": {"owner": 1}, "37": {"owner": 0, "houses": 4}, "39": {"owner": 0, "houses": 4}}})",
            R"(["roll", {"dice": [2, 4]}])", "official"));
    open_every_chip(tour);
    tour.visit({"decline"});
    tour.type("amount", U"100");
    tour.visit({"bid"});
    tour.point_at_everything();
    tour.visit({"pass", "pass", "pass", "pass"});
    check_popover(tour, 37, "build.37");
    check_popover(tour, 1, "trade.for");
    tour.visit({"manage", "build.39"});
    tour.point_at_everything();
    tour.visit({"manager.close", "menu", "players", "real_dice", "done", "end_turn", "roll", "die.0.2",
                "die.1.3", "dice.enter", "declare_bankruptcy", "confirm.yes"});
    CHECK(tour.can_click("pay_fine"));
}

TEST_CASE("the quay's pot, a bot's terms and a manager full of part-owned groups fit", "[layout]") {
    const std::string deeds =
        every_deed([](int square) { return fmt::format(R"("owner": {})", square % 2); });
    Tour tour(GENERATE(from_range(displays)),
              app::Deals{"monopoly", "free_parking_pot=true net_worth_goal=1000000", true}.staged(
                  "human,medium,human,human,human,human",
                  R"({"players": [{"cash": 99999}, {"jail_cards": 2}, {}, {}, {}, {}], )" + deeds + "}", "[]",
                  "quick"));
    open_every_chip(tour);
    for (const monopoly::Square deed : {5, 12, 13, 24, 31, 39}) {
        tour.point_at(tour.shell.camera().pixel_of(scene::above(monopoly::layout::centre(deed))));
        tour.check("pointing at a deed");
    }
    tour.visit({"manage", "manager.close", "trade", "trade.deed.5", "trade.terms", "trade.clear",
                "trade.deed.1", "trade.deed.3", "give.cash+10", "offer"});
    tour.point_at_everything();
}

TEST_CASE("the quay's bus and last round fit", "[layout]") {
    Tour tour(
        GENERATE(from_range(displays)),
        app::Deals{"monopoly",
                   "speed_die=true first_lap_buying=false time_limit=600 net_worth_goal=1000000 salary=1000",
                   true}
            .staged(six_people,
                    R"({"players": [{"square": 34, "speed_die": true}, {}, {}, {}, {}, {}],
                      "deeds": {"37": {"owner": 1, "hotel": true}, "39": {"owner": 1, "hotel": true}}})",
                    R"(["roll", {"dice": [5, 6], "speed": "bus"}])"));
    tour.ask_for_hint_if_cramped();
    tour.point_at_everything();
    tour.shell.run_clock(600 * 60);
    tour.frame(0.5F);
    tour.check("the call of time");
    tour.visit({"move.6"});
    CHECK(tour.can_click("end_turn"));
}

TEST_CASE("the quay's three real dice and triples fit", "[layout]") {
    Tour tour(GENERATE(from_range(displays)),
              app::Deals{"monopoly", "speed_die=true time_limit=45", true}.staged(
                  six_people, R"({"players": [{"square": 34, "speed_die": true}, {}, {}, {}, {}, {}]})"));
    tour.visit({"menu", "players", "real_dice", "done", "roll", "die.0.3", "die.1.3", "die.2.3"});
    tour.point_at_everything();
    tour.visit({"dice.enter"});
    tour.ask_for_hint_if_cramped();
    for (const monopoly::Square square : {0, 4, 7, 20, 30, 39}) {
        tour.point_at(tour.target(fmt::format("square.{}", square)));
        tour.check("pointing at a square");
    }
}
