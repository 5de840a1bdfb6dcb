// The coach's screens where they have the least room, with the longest names.
#include "app/coach/lessons.hpp"
#include "app/tour.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

void study_and_check(Tour& tour, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        study(tour, {id});
        tour.check(id);
    }
}

}  // namespace

TEST_CASE("the coach, the replay's verdicts and Try again fit", "[layout]") {
    const Deals deals{GENERATE("monopoly", "catan"), "", true};
    Tour tour(GENERATE(from_range(smallest_displays.begin() + 2, smallest_displays.end())),
              played_badly(deals.seeded(six_people, 2), 110), with_coach());
    tour.play({"menu", "end_now", "confirm.yes"});
    study_and_check(tour, {"review"});
    tour.point_at_everything();
    for (int row = 0; tour.can_click(fmt::format("coach.worst.{}", row)); ++row)
        study_and_check(tour, {fmt::format("coach.worst.{}", row)});
    if (tour.can_click("coach.best")) study_and_check(tour, {"coach.best"});
    study_and_check(tour, {"coach.worst.0", "verdict.try", "retry.answer", "retry.back", "verdict.replay"});
    for (int shown = 0; shown < 6 && tour.can_click("next_mistake"); ++shown)
        study_and_check(tour, {"next_mistake"});
}

TEST_CASE("a trade and a verdict fit under Try again's banner", "[layout]") {
    const bool island = GENERATE(false, true);
    Tour tour(GENERATE(from_range(smallest_displays)),
              island ? missed_win()
                     : Deals{"monopoly"}.staged("human,human,easy", "{}",
                                                R"(["roll", {"dice": [2, 4]}, "buy", "resign"])"),
              with_coach());
    tour.click("pause");
    study_and_check(tour, {"menu", "review", "verdict.try", "retry.answer", "trade"});
    tour.press(ui::Key::escape);
    study_and_check(tour, {"end_turn"});
}
