// The speed die on the table, and the moves that it lets a person choose.
#include <fmt/core.h>

#include <map>
#include <set>

#include "app/monopoly/driver.hpp"
#include "scene/seat_look.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

constexpr app::Deals speedy{"monopoly", "speed_die=true"};

/// The first seat is on square 35, and has rolled this.
std::unique_ptr<Session> after_rolling(std::string_view roll) {
    return speedy.staged(
        "human,human",
        R"({"players": [{"speed_die": true, "square": 35}, {}], "deeds": {"37": {"owner": 1}}})",
        roll.empty() ? "[]" : fmt::format(R"(["roll", {}])", roll));
}

constexpr std::string_view a_bus = R"({"dice": [2, 6], "speed": "bus"})";
constexpr std::string_view triples = R"({"dice": [2, 2], "speed": 2})";

std::set<std::string> targets_of(Driver& driver) {
    std::set<std::string> ids;
    for (const ui::Target& target : ui::drawn(driver.shell.kit()).targets) ids.insert(target.id);
    return ids;
}

/// Where the first seat's token is drawn, and then any likeness of it.
std::vector<glm::vec3> tokens_drawn(Driver& driver, float seconds = 0) {
    const render::MeshId token = scene::token_model(driver.assets, 0).parts.front().mesh;
    std::vector<glm::vec3> places;
    for (const render::Item& item : driver.frame(seconds).scene.items) {
        if (item.mesh == token) places.emplace_back(item.transform[3]);
    }
    return places;
}

bool is_over(glm::vec3 place, Square square) {
    const glm::vec2 beyond =
        glm::abs(glm::vec2{place.x, place.z} - layout::centre(square)) - layout::size(square) / 2.0F;
    return beyond.x < 0 && beyond.y < 0;
}

/// What the model really has on the face that the speed die is drawn with on top.
Speed speed_drawn(Driver& driver, const render::Frame& frame) {
    const render::Model& die = driver.assets.model("speed_die");
    const glm::mat4 pose =
        std::ranges::find(frame.scene.items, die.parts.at(0).mesh, &render::Item::mesh)->transform;
    const glm::vec3 up = glm::round(glm::normalize(glm::vec3(glm::transpose(pose) * glm::vec4{0, 1, 0, 0})));
    std::map<long, std::set<std::array<float, 3>>> by_height;
    for (const render::Model::Part& part : die.parts) {
        for (const render::Mesh::Vertex& vertex : driver.assets[part.mesh].vertices) {
            const glm::vec3 at = vertex.position;
            by_height[std::lround(1000 * glm::dot(at, up))].insert({at.x, at.y, at.z});
        }
    }
    // The star stands proud of its face, and the bus's wheels more so. A pip is a dish with one deepest
    // point.
    if (by_height.contains(518)) return Speed::bus;
    return by_height.contains(506) ? Speed::bonus : static_cast<Speed>(by_height[462].size());
}

void enter_roll(Driver& driver, std::initializer_list<int> faces) {
    driver.play({"menu", "players", "real_dice", "done", "roll"});
    for (const int face : faces) driver.press(ui::digit_key(face));
}

}  // namespace

TEST_CASE(
    "the speed die comes to rest showing what the engine got, also when a choice follows a bot's throw") {
    std::set<Speed> seen;
    for (int seed = 0; seed < 3; ++seed) {
        Driver driver(speedy.seeded("medium,medium", seed), {.pace = scene::Pace{2}});
        for (int frame = 0; driver.session().round() < 16 && !driver.session().over(); ++frame) {
            REQUIRE(frame < 20'000);
            const Roll roll = driver.state().dice;
            const std::size_t steps = driver.session().steps();
            const Pending::Kind next = driver.session().pending().kind;
            const render::Frame& drawn = driver.frame(0.2F);
            // The host takes a step only once the last has been shown.
            if (driver.session().steps() == steps || next != Pending::Kind::dice || roll.count() < 3)
                continue;
            const dice::Poses lying = driver.shell.table().tray().poses();
            for (const dice::Pose& pose : lying) CHECK(pose.position.y == Approx(0.5).margin(0.06));
            CHECK(with_speed(dice::roll_shown(lying), speed_drawn(driver, drawn)) == roll);
            seen.insert(speed_of(roll));
        }
    }
    CHECK(seen.size() == 5);
}

TEST_CASE("a hand picks up the speed die from the rim, and flings all three") {
    Driver driver(after_rolling(""));
    driver.settle();
    const scene::DiceTray& tray = driver.shell.table().tray();
    CHECK(tray.poses().size() == 2);
    driver.send({ui::PointerMoved{driver.shell.camera().pixel_of(tray.on_table({}))},
                 ui::ButtonChanged{ui::Button::left, true}});
    driver.frame(1);
    REQUIRE(tray.poses().size() == 3);
    CHECK(tray.poses()[2].position.y > dice::hand_height);
    driver.send({ui::ButtonChanged{ui::Button::left, false}});
    driver.settle();
    CHECK(driver.state().dice.count() == 3);
    CHECK(speed_drawn(driver, driver.frame()) == speed_of(driver.state().dice));
}

TEST_CASE("real dice ask for the third face, by mouse or keys") {
    Driver driver(after_rolling(""));
    enter_roll(driver, {2, 6});
    CHECK(driver.refusal("dice.enter") == "Choose a face in each row.");
    GENERATE(true, false) ? driver.click("die.2.4") : driver.press(ui::digit_key(4));
    driver.play({"dice.enter"});
    CHECK(driver.state().dice == with_speed(Roll::of(2, 6), Speed::bus));
    CHECK(speed_drawn(driver, driver.frame()) == Speed::bus);
    CHECK(driver.can_click("move.8"));
}

TEST_CASE(
    "a bus names its three squares and what each brings, and takes a click on a button or on the board") {
    Driver driver(after_rolling(a_bus));
    driver.settle();
    CHECK(targets_of(driver) == std::set<std::string>{"square.37", "square.1", "square.3"});
    for (const char* words : {"Rent of $35", "For sale at $60", "+$200"}) CHECK(driver.shows(words));
    CHECK(driver.find("move.6")->text == standard_edition().theme.name(1));

    driver.click_square(39);
    CHECK(prompt(driver.state()) == Prompt::move);
    driver.press(ui::Key::p);
    driver.click_square(3);
    CHECK(driver.refusal("move.8") == "The game is paused.");
    driver.press(ui::Key::p);
    CHECK(prompt(driver.state()) == Prompt::move);

    if (GENERATE(false, true)) driver.put_mouse_away();
    GENERATE(false, true) ? driver.click("move.8") : driver.click_target("square.3");
    driver.settle();
    CHECK(driver.player(0).square == 3);
    CHECK(driver.can_click("buy"));
    CHECK(targets_of(driver).empty());
    driver.press(ui::Key::z);
    driver.settle();
    CHECK(driver.can_click("move.2"));
}

TEST_CASE("triples offer every other square, and preview the one that is pointed at") {
    Driver driver(after_rolling(triples));
    driver.settle();
    CHECK(targets_of(driver).size() == 39);
    CHECK_FALSE(targets_of(driver).contains("square.35"));
    CHECK(tokens_drawn(driver).size() == 1);
    driver.point_at(driver.pixel_of(24));
    CHECK(driver.shows("With a hotel"));
    CHECK(driver.shows("For sale at $240"));
    CHECK(is_over(tokens_drawn(driver).at(1), 24));

    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.click_target("square.34");
    driver.settle();
    CHECK(driver.player(0).square == 34);
    CHECK(driver.player(0).cash == 2700);
    REQUIRE(tokens_drawn(driver).size() == 1);
    CHECK(is_over(tokens_drawn(driver).at(0), 34));
}

TEST_CASE("a hint for a move stands on its square, and has a button") {
    Driver driver(after_rolling(GENERATE(a_bus, triples)));
    driver.play({"hint"});
    const Match<Game>& match = driver.match();
    const int steps =
        weigh(match.rules(), match.view(), match.memory(), match.brief(Level::expert)).front().action.steps;
    const Square square = (35 + steps) % square_count;
    CHECK(driver.shows("Move to " + standard_edition().theme.name(square)));
    CHECK(is_over(tokens_drawn(driver).at(1), square));
    driver.click(fmt::format("move.{}", steps));
    CHECK(match.log().size() > 2);
    CHECK(std::get<Match<Game>::Move>(match.log().at(2)).action.steps == steps);
}

TEST_CASE("before a bonus move the token rests on the square that the dice gave") {
    Driver driver(speedy.staged("human,human", R"({"players": [{"speed_die": true, "square": 7}, {}]})"));
    enter_roll(driver, {1, 2, 6});
    driver.click("dice.enter");
    float rested = 0;
    bool announced = false;
    for (int frame = 0; frame < 300 && !driver.can_click("buy"); ++frame) {
        const glm::vec3 token = tokens_drawn(driver, 0.02F).at(0);
        if (token.y == 0 && is_over(token, jail_square)) rested += 0.02F;
        announced = announced || driver.shows("Bonus move");
    }
    CHECK(rested > 0.25F);
    CHECK(announced);
    CHECK(is_over(tokens_drawn(driver).at(0), 11));
}
