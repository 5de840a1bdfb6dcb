// Lantern Quay's fullest panels, with four seats and the longest names.
#include "app/tour.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr app::Deals quay{"monopoly", "", true};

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
    for (const ui::Widget& widget : std::vector(ui::drawn(tour.shell.kit()).widgets)) {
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

TEST_CASE("the quay's pot, a bot's terms and a manager full of part-owned groups fit", "[layout]") {
    const std::string deeds =
        every_deed([](int square) { return fmt::format(R"("owner": {})", square % 2); });
    Tour tour(
        GENERATE(from_range(displays)),
        app::Deals{"monopoly", "free_parking_pot=true", true}.staged(
            "human,medium,human,human",
            R"({"players": [{"cash": 99999}, {"jail_cards": 2}, {}, {}], )" + deeds + "}", "[]", "quick"));
    tour.visit({"manage", "manager.close", "trade", "trade.deed.5", "trade.terms"});
}
