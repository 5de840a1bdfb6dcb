// The table with paired players, and with the friendly robber.
#include "app/catan/driver.hpp"
#include "app/screens/toolbar.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;

namespace {

constexpr app::Deals friendly{"catan", "beginner_island=true friendly_robber=true"};
constexpr std::string_view a_seven = R"(["roll", {"dice": [3, 4]}])";
constexpr std::string_view link_mark = "\uf0c1";
constexpr std::string_view shield_mark = "\uf132";

/// The seats whose chips have this icon on them.
std::vector<int> seats_marked(Driver& driver, std::string_view icon) {
    scene::HudAreas areas = app::play_areas(ui::screen(driver.shell.kit()));
    areas.seats = driver.state().seats;
    std::vector<int> seats;
    for (int seat = 0; seat < driver.state().seats; ++seat) {
        const ui::Rect chip = areas.chip(seat_at(seat));
        for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels) {
            if (label.text == icon && chip.contains(label.rect.centre())) seats.push_back(seat);
        }
    }
    return seats;
}

std::unique_ptr<Session> six_people() {
    return deals.staged(
        "human,human,human,human,human,human",
        around_the_eight(
            R"("hands": [[1,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,4,0,0],[0,0,0,0,0],[0,0,0,0,0]],
                            "development": [{"knight": 1}, {}, {}, {"knight": 1}, {}, {}])"),
        idle_roll);
}

}  // namespace

TEST_CASE("the partner is marked before their part, has no roll, and trades only with the bank") {
    Driver driver(six_people());
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.settle();
    CHECK(seats_marked(driver, link_mark) == std::vector{3});
    CHECK(driver.shows("Then partner"));

    driver.play({"end_turn"});
    CHECK(driver.shows("Your turn, as partner"));
    CHECK(driver.find("roll") == nullptr);
    CHECK(seats_marked(driver, link_mark) == std::vector{3});
    driver.play({"trade", "rate.wool", "get.ore"});
    CHECK(driver.refusal("offer") == "As the roller's partner, you may trade only with the bank.");
    CHECK(driver.find("ask.0") == nullptr);
    CHECK(driver.find("accept.0") == nullptr);
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"bank_trade"});
    CHECK(driver.cards(3) == Cards::of(Resource::ore));

    driver.play({"end_turn"});
    CHECK(driver.can_click("roll"));
    CHECK(seats_marked(driver, link_mark) == std::vector{4});
}

TEST_CASE(
    "the roller's hand goes down as the partner's part begins, and only the partner's own key shows theirs") {
    Driver driver(six_people());
    driver.settle();
    driver.show_hand();
    REQUIRE(driver.find("hand.brick") != nullptr);
    driver.play({"end_turn"});
    CHECK_FALSE(driver.hand_is_up());
    driver.press_with(ui::Key::control, ui::digit_key(1));
    driver.settle();
    CHECK_FALSE(driver.hand_is_up());
    driver.press_with(ui::Key::control, ui::digit_key(4));
    driver.settle();
    CHECK(driver.find("hand.wool") != nullptr);
    CHECK(driver.find("hand.brick") == nullptr);
}

TEST_CASE("four seats have no partner, and without the friendly robber nobody is marked as safe") {
    Driver driver(deals.staged("human,easy,easy,easy", around_the_eight(R"("turn": 0)"), idle_roll));
    driver.settle();
    CHECK(seats_marked(driver, link_mark).empty());
    CHECK(seats_marked(driver, shield_mark).empty());
    CHECK_FALSE(driver.shows("Then partner"));
}

TEST_CASE("the friendly robber is offered only the hexes that it may go to, and a barred one says why") {
    Driver driver(friendly.staged("human,easy,easy",
                                  R"({"buildings": {"1,0,N": {"owner": 1, "kind": "settlement"},
        "-1,1,N": {"owner": 2, "kind": "city"}, "-1,1,S": {"owner": 2, "kind": "settlement"}},
        "roads": {"1,0,NW": 1, "-1,1,NW": 2, "-1,2,NW": 2}})",
                                  a_seven));
    driver.settle();
    CHECK(seats_marked(driver, shield_mark) == std::vector{0, 1});
    // The desert that it stands on, and the three hexes round the protected settlement.
    CHECK(ui::drawn(driver.shell.kit()).targets.size() == 19 - 4);
    CHECK(driver.find("stay") == nullptr);

    const Hex barred = classic_grid().find(Axial{1, 0}).value();
    driver.point_at(driver.pixel_of(barred));
    CHECK(driver.shows("is safe from the Magpie"));
    driver.click_pixel(driver.pixel_of(barred));
    driver.settle();
    CHECK(driver.state().prompt() == Prompt::robber);
    driver.point_at(driver.pixel_of(driver.state().robber));
    CHECK(driver.shows("must move to another hex"));
}

TEST_CASE("a friendly robber with nowhere to go is left where it is with a button") {
    // Between them, these touch every hex but the desert in the middle.
    Driver driver(friendly.staged("human,easy,easy,easy", R"({"buildings": {
        "0,-1,N": {"owner": 0, "kind": "settlement"}, "2,-2,S": {"owner": 0, "kind": "settlement"},
        "1,1,N": {"owner": 1, "kind": "settlement"}, "0,1,S": {"owner": 1, "kind": "settlement"},
        "-2,2,N": {"owner": 2, "kind": "settlement"}, "-1,-1,S": {"owner": 2, "kind": "settlement"}},
        "roads": {"0,-1,NW": 0, "2,-1,NW": 0, "1,1,NW": 1, "0,2,NW": 1, "-2,2,NW": 2, "-1,0,NW": 2}})",
                                  a_seven));
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.settle();
    const Hex desert = driver.state().robber;
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"stay"});
    CHECK(driver.state().robber == desert);
    CHECK(driver.can_click("end_turn"));
}
