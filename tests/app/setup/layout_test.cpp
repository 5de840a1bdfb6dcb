// The setup screen at its fullest, on the displays that leave it the least room.
#include "app/tour.hpp"
#include "core/files.hpp"
#include "match/rule_sets.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::app;

TEST_CASE("the setup screen fits each size of table", "[layout]") {
    Tour tour(GENERATE(from_range(smallest_displays)), nullptr);
    const std::unique_ptr<Session> model = Deals{"monopoly", "", true}.seeded(six_people, 1);
    tour.shell.suggest(model->kind(), model->setup());
    tour.visit({"new.monopoly", "starter.6", "seat.5.looks", "looks.done", "seat.0.remove", "seat.0.remove",
                "seat.0.remove", "seat.0.remove"});
    CHECK_FALSE(tour.can_click("seat.0.remove"));
}

TEST_CASE("changed options, saved rules and a game's length fit", "[layout]") {
    const ScratchFolder folder;
    const auto [game, changes] = GENERATE(table<std::string, std::string>(
        {{"monopoly", "starting_cash=50000 salary=1000 round_limit=100 net_worth_goal=1000000 auctions=on"},
         {"catan", "points_to_win=5 friendly_robber=on discard_limit=2"}}));
    const std::unique_ptr<Session> model =
        Deals{game, changes, true}.seeded("human,human,human,human,human,easy", 1);
    const std::array kinds{&model->kind()};
    for (const SeatSetup& seat : model->setup().seats)
        RuleSetFile(kinds, folder / "rules.json").save(model->kind(), seat.name, model->setup());

    Tour tour(GENERATE(from_range(smallest_displays)), nullptr,
              {.seed = 1, .library = folder.path(), .length_games = 1});
    tour.shell.suggest(model->kind(), model->setup());
    tour.click("new." + game);
    if (tour.can_click("page.1")) tour.click("page.1");
    tour.await_threads();
    tour.check("the length is known");
    tour.visit(
        {"rules.open", "rules.1.replace", "confirm.no", "rules.0.delete", "confirm.no", "rules.close"});
    // A game on the island is over in good time, and so has no limit to offer.
    if (game == "catan") return;
    tour.click("length.limit");
    tour.await_threads();
    tour.check("a limit is set");
}
