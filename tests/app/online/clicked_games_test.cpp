// Whole games, clicked through the real panels of several screens, on a slow link that is often cut.
#include "app/catan/clicking.hpp"
#include "app/monopoly/clicking.hpp"
#include "app/online/party.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

/// Clicks what a Medium bot would choose for each person, and checks that the host plays exactly that, once.
/// Every seventh move, the mover's link is cut while the move or its answer is on the way.
template <class Game, class Screen>
int play_to_the_end(Party& party, const std::vector<Screen*>& screens, const auto& choose,
                    const auto& click) {
    constexpr float step_seconds = 0.5F;
    const Match<Game>& match = screens.front()->match();
    const auto asked_screen = [&] {
        return std::ranges::find_if(screens, [&](const Screen* screen) {
            const scene::Table& table = screen->shell.table();
            return table.status().steps == match.log().size() && !table.status().held_up &&
                   !table.animating() && table.asked() == match.pending().seat;
        });
    };
    int moves = 0;
    while (true) {
        party.until([&] { return party.session().over() || asked_screen() != screens.end(); }, step_seconds);
        if (party.session().over()) return moves;
        Screen& screen = **asked_screen();
        REQUIRE(screen.layout_faults() == no_faults);
        if (screen.find("bank_trade") != nullptr) screen.click("back");
        const auto action = choose(screen);
        const std::size_t step = match.log().size();
        click(screen, action);
        if (++moves % 7 == 0) {
            party.pass(Party::round_seconds * (moves % 5));
            party.cable_of(screen).wire->cut();
        }
        party.until([&] { return match.log().size() > step; }, step_seconds);
        const auto played = std::get<typename Match<Game>::Move>(match.log()[step]).action;
        REQUIRE(played.verb == action.verb);
        if constexpr (std::is_same_v<Game, catan::Game>) REQUIRE(played == action);
    }
}

void check_results(Party& party, std::initializer_list<Driver*> screens) {
    const std::string winner = party.session().setup()[party.session().pending().seat].name;
    for (Driver* screen : screens) {
        party.until([&] { return screen->can_click("replay"); }, 0.5F);
        CHECK(screen->shows(winner + " wins!"));
        CHECK(screen->layout_faults() == no_faults);
    }
}

}  // namespace

TEST_CASE("two screens click through a game of Lantern Quay, which a third shows") {
    using namespace monopoly;
    Party party(Deals{"monopoly", "round_limit=12"}.seeded("human,medium,human", 1), {{"speed", 400}});
    const std::vector screens{&party.join<monopoly::Driver>("Ada"), &party.join<monopoly::Driver>("Bo")};
    app::Driver& big = party.join("");
    CHECK(play_to_the_end<Game>(party, screens, sensible_action, click_action) > 50);
    check_results(party, {screens[0], screens[1], &big});
}

TEST_CASE("two screens click through a game of Magpie Isle, which a third shows") {
    using namespace catan;
    Party party(Deals{"catan", "points_to_win=6"}.seeded("human,medium,human", 1), {{"speed", 400}});
    const std::vector screens{&party.join<catan::Driver>("Ada"), &party.join<catan::Driver>("Bo")};
    app::Driver& big = party.join("");
    CHECK(play_to_the_end<Game>(party, screens, sensible_action, click_action) > 50);
    check_results(party, {screens[0], screens[1], &big});
}
