// Hidden cards stay hidden: two games that differ only in them look the same, frame by frame.
#include <fmt/core.h>

#include "app/catan/driver.hpp"
#include "catan/classic.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

/// Everything on screen, as one number.
std::size_t look(Driver& driver, float seconds = 0.05F) {
    const render::Frame& frame = driver.frame(seconds);
    std::string seen;
    // A glyph's place in the atlas depends on what was drawn before, so the texts stand in for the
    // coordinates.
    for (const render::Overlay::Vertex& vertex : frame.overlay.vertices) {
        seen.append(reinterpret_cast<const char*>(&vertex.position), sizeof(vertex.position));
        seen.append(reinterpret_cast<const char*>(&vertex.rgba), sizeof(vertex.rgba));
    }
    for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels) seen += label.text;
    for (const render::Overlay::Batch& batch : frame.overlay.batches)
        seen += std::to_string(static_cast<int>(batch.texture));
    for (const ui::Widget& widget : ui::drawn(driver.shell.kit()).widgets) seen += widget.id + widget.refusal;
    for (const render::Item& item : frame.scene.items)
        seen.append(reinterpret_cast<const char*>(&item.transform), sizeof(item.transform));
    return std::hash<std::string>{}(seen);
}

/// Every frame of the next two seconds, and all that is heard in them.
void watch(Driver& driver, std::vector<std::size_t>& all) {
    for (int frame = 0; frame < 40; ++frame) {
        all.push_back(look(driver));
        const auto sound = driver.mixer.mix(0.05);
        all.push_back(std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(sound.data()), sound.size() * sizeof(sound.front())}));
    }
}

/// Seat 0 has brick and no ore. Seat 1 has two of one kind, and seat 2 has the other two.
std::string ore_with(int seat) {
    return around_the_eight(seat == 1 ? R"("hands": [[2,0,0,0,0],[0,0,0,0,2],[0,2,0,0,0]])"
                                      : R"("hands": [[2,0,0,0,0],[0,2,0,0,0],[0,0,0,0,2]])");
}

constexpr std::string_view asks_for_ore =
    R"(["roll", {"dice": [1, 1]}, {"type": "offer", "give": [1,0,0,0,0], "get": [0,0,0,0,1], "to": [1]}])";

/// Seats 1 and 2 hold the same cards between them either way.
std::string position(bool swapped, int turn) {
    const std::array<const char*, 2> hands{"[0,2,0,0,0]", "[0,0,0,0,2]"};
    const std::array<const char*, 2> cards{R"({"knight": 1})", R"({"victory_point": 1})"};
    return around_the_eight(
        fmt::format(R"("turn": {}, "hands": [[1,0,0,0,0],{},{}], "development": [{{}},{},{}])", turn,
                    hands.at(swapped ? 1 : 0), hands.at(swapped ? 0 : 1), cards.at(swapped ? 1 : 0),
                    cards.at(swapped ? 0 : 1)));
}

}  // namespace

TEST_CASE("rivals' cards make no difference to the screen, until it is their own screen") {
    const auto looks = [](bool swapped) {
        Driver driver(deals.staged("human,human,human", position(swapped, 0), idle_roll));
        std::vector<std::size_t> all;
        driver.settle();
        for (const char* id : {"curtain", "trade", "give.brick", "get.ore", "offer", "reject.1", "reject.2",
                               "back", "curtain", "end_turn", "curtain"}) {
            for (const glm::vec2 chip : {glm::vec2{120, 80}, glm::vec2{120, 130}}) {
                driver.point_at(chip);
                all.push_back(look(driver));
            }
            driver.play({id});
        }
        all.push_back(look(driver));
        return all;
    };
    std::vector<std::size_t> one = looks(false);
    std::vector<std::size_t> other = looks(true);
    CHECK(one.back() != other.back());
    one.pop_back();
    other.pop_back();
    CHECK(one == other);
}

TEST_CASE("the replay of an unfinished game shows no hand, and that of a finished one shows them all") {
    const bool finished = GENERATE(false, true);
    const auto looks = [&](bool swapped) {
        Driver driver(
            deals.staged("human,human,human", position(swapped, 0),
                         R"(["roll", {"dice": [1, 1]}, "end_turn", "roll", {"dice": [1, 1]}, "end_turn"])"));
        driver.settle();
        if (finished) {
            driver.play({"menu", "end_now", "confirm.yes", "replay"});
        } else {
            driver.play({"menu", "replay"});
        }
        driver.press(ui::Key::home);
        std::vector<std::size_t> all;
        do {
            driver.play({"next_move"});
            all.push_back(look(driver));
        } while (driver.can_click("next_move"));
        return all;
    };
    CHECK((looks(false) == looks(true)) == !finished);
}

TEST_CASE("a theft between bots flies face down past a person, and face up when they are the victim") {
    const int victim = GENERATE(0, 2);
    const auto looks = [&](const char* hand) {
        const std::string hands = victim == 0 ? fmt::format(R"("hands": [{},[0,0,0,0,0],[0,0,0,0,0]])", hand)
                                              : fmt::format(R"("hands": [[0,0,0,0,0],[0,0,0,0,0],{}])", hand);
        Driver driver(deals.staged(
            "human,easy,easy", around_the_eight(R"("turn": 1, )" + hands),
            fmt::format(
                R"(["roll", {{"dice": [3, 4]}}, {{"type": "move_robber", "hex": [1, 0], "victim": {}}}])",
                victim)));
        std::vector<render::TextureId> faces;
        for (int frame = 0; frame < 8; ++frame) {
            for (const render::Overlay::Batch& batch : driver.frame().overlay.batches)
                faces.push_back(batch.texture);
        }
        driver.click("pause");
        CHECK(driver.log_tells(victim == 0 ? "steals 1 " : "steals a card from"));
        return faces;
    };
    CHECK((looks("[1,0,0,0,0]") == looks("[0,0,0,0,1]")) == (victim != 0));
}

TEST_CASE("a card that is drawn is named only to its owner") {
    Driver driver(deals.staged("human,human,easy",
                               around_the_eight(R"("hands": [[0,0,1,1,1],[0,0,0,0,0],[0,0,0,0,0]])"),
                               R"(["roll", {"dice": [1, 1]}, "buy_development", {"card": "monopoly"}])"));
    driver.settle();
    CHECK_FALSE(driver.log_tells("Market Day"));
    driver.play({"curtain"});
    CHECK(driver.log_tells("draws Market Day"));
    driver.play({"end_turn", "curtain"});
    CHECK_FALSE(driver.log_tells("Market Day"));
    CHECK(driver.log_tells("Amber buys a Fortune card."));
}

TEST_CASE("a lone person has no handover, several can do without it, and Space does not show a hand") {
    {
        Driver alone(deals.staged("human,easy,easy", position(false, 0)));
        alone.settle();
        CHECK(alone.can_click("roll"));
        CHECK(alone.find("curtain") == nullptr);
    }
    Driver driver(deals.staged("human,human,easy", position(false, 1)));
    driver.settle();
    driver.press(ui::Key::space);
    driver.settle();
    CHECK(driver.can_click("curtain"));
    CHECK(driver.find("hand.knight") == nullptr);
    driver.play({"menu", "players", "curtains", "done"});
    CHECK(driver.can_click("hand.knight"));
}

TEST_CASE("someone who watches only bots can open every hand") {
    const auto looks = [](bool swapped, bool open) {
        Driver driver(deals.staged("easy,easy,easy", position(swapped, 0)));
        driver.click("pause");
        if (open) driver.click("open_hands");
        driver.point_at({120, 80});
        return look(driver, 0);
    };
    CHECK(looks(false, false) == looks(true, false));
    CHECK(looks(false, true) != looks(true, true));
}

TEST_CASE("a yes that cannot be paid looks and sounds like a plain no") {
    const auto looks = [](int has_ore, ui::Key answer, bool auto_decline) {
        std::unique_ptr<Session> game = deals.staged("human,human,human", ore_with(has_ore), asks_for_ore);
        game->set_switch(seat_at(1), "auto_decline", auto_decline);
        Driver driver(std::move(game), {.seed = 1}, audio::Output::loopback);
        std::vector<std::size_t> all;
        watch(driver, all);
        driver.press(answer);
        watch(driver, all);
        CHECK(driver.log_tells("Skye passes.") != (has_ore == 1 && answer == ui::Key::y));
        return all;
    };
    const bool auto_decline = GENERATE(false, true);
    const std::vector<std::size_t> plain_no = looks(1, ui::Key::n, auto_decline);
    CHECK(looks(2, ui::Key::y, auto_decline) == plain_no);
    CHECK(looks(2, ui::Key::n, auto_decline) == plain_no);
    CHECK(looks(1, ui::Key::y, auto_decline) != plain_no);
}

TEST_CASE("a counter is drafted alike with any hand, and one that cannot be paid ends like a plain no") {
    struct Looks {
        std::vector<std::size_t> drafting;
        std::vector<std::size_t> after;
    };
    const auto looks = [](int has_ore, bool sends) {
        Driver driver(deals.staged("human,human,human", ore_with(has_ore), asks_for_ore));
        driver.settle();
        Looks all;
        for (const char* id : {"counter.1", "give.ore", "give.ore.less", "give.ore", "get.brick"}) {
            driver.play({id});
            all.drafting.push_back(look(driver));
        }
        driver.point_at({});
        driver.settle();
        driver.press(sends ? ui::Key::enter : ui::Key::escape);
        if (!sends) driver.press(ui::Key::n);
        for (int frame = 0; frame < 40; ++frame) all.after.push_back(look(driver));
        return all;
    };
    const Looks unpaid = looks(2, true);
    const Looks paid = looks(1, true);
    CHECK(unpaid.drafting == paid.drafting);
    CHECK(unpaid.after != paid.after);
    CHECK(unpaid.after == looks(1, false).after);
}

TEST_CASE("nothing tells whether the offerer can pay a counter, until they try to") {
    const auto looks = [](const char* hands) {
        Driver driver(deals.staged("human,human,human", around_the_eight(hands),
                                   R"(["roll", {"dice": [1, 1]},
                                       {"type": "offer", "give": [1,0,0,0,0], "get": [0,0,0,0,1], "to": [1]},
                                       {"type": "counter", "give": [0,0,0,0,1], "get": [0,0,1,0,0]}])"));
        driver.settle();
        const std::size_t covered = look(driver);
        driver.play({"confirm.1"});
        CHECK(driver.shows("You do not hold those cards.") == (driver.state().prompt() == Prompt::confirm));
        return std::pair(covered, driver.cards(0)[Resource::ore]);
    };
    const auto with_wool = looks(R"("hands": [[1,0,1,0,0],[0,0,0,0,1],[0,1,0,0,0]])");
    const auto without = looks(R"("hands": [[1,1,0,0,0],[0,0,0,0,1],[0,0,1,0,0]])");
    CHECK(with_wool.first == without.first);
    CHECK(with_wool.second == 1);
    CHECK(without.second == 0);
}

TEST_CASE("what glows and what is enabled tell nothing of the hand whose turn it is") {
    const auto looks = [](const char* hands, const char* development) {
        Driver driver(deals.staged(
            "human,human,human",
            around_the_eight(fmt::format(R"("hands": {}, "development": {})", hands, development)),
            idle_roll));
        driver.settle();
        driver.play({"menu", "settings", "auto_end_turn", "settings.done"});
        if (driver.can_click("resume")) driver.play({"resume"});
        driver.click_pixel(driver.pixel_of(road_sites(classic_grid(), driver.state(), seat_at(0)).front()));
        driver.settle();
        std::vector<std::size_t> all{look(driver)};
        const Player& player = driver.state().players[seat_at(0)];
        for (const glm::vec2 place :
             {driver.pixel_of(player.settlements.front()), glm::vec2{120, 30},
              driver.pixel_of(road_sites(classic_grid(), driver.state(), seat_at(0)).front())}) {
            driver.point_at(place);
            all.push_back(look(driver));
        }
        for (const char* id : {"build.city", "back", "trade", "rate.ore", "get.brick", "give.wool", "back"}) {
            driver.play({id});
            all.push_back(look(driver));
        }
        CHECK(driver.state().turn == seat_at(0));
        return all;
    };
    // After a road, one hand buys a city or plays a card, and the other can do nothing at all.
    CHECK(looks("[[1,1,0,2,3],[3,0,2,0,0],[0,0,0,0,0]]", R"([{"knight": 1}, {"victory_point": 1}, {}])") ==
          looks("[[4,1,2,0,0],[0,0,0,2,3],[0,0,0,0,0]]", R"([{"victory_point": 1}, {"knight": 1}, {}])"));
}

TEST_CASE("a bot that will not pay gives the same reason as one that cannot") {
    const std::string level = GENERATE("easy", "medium", "hard");
    const auto looks = [&](int has_ore) {
        std::unique_ptr<Session> game =
            deals.staged(fmt::format("human,{},easy", level), ore_with(has_ore), idle_roll);
        game->set_switch(seat_at(0), "mute_bots", true);
        Driver driver(std::move(game));
        driver.settle();
        driver.play({"hand.brick", "get.ore", "get.ore", "ask.2"});
        driver.play({"offer"});
        REQUIRE(driver.shows("That gives 2 cards for only 1."));
        return look(driver, 10);
    };
    CHECK(looks(1) == looks(2));
}

TEST_CASE("a covered hand leaves nothing of itself in a hint, a choice, a tooltip or the review") {
    const bool discarding = GENERATE(false, true);
    const auto looks = [&](const char* hands, const char* development) {
        Driver driver(deals.staged(
            "human,human,human",
            around_the_eight(fmt::format(R"("hands": {}, "development": {})", hands, development)),
            discarding ? R"(["roll", {"dice": [3, 4]}])" : idle_roll));
        driver.settle();
        driver.play({"curtain", "hint"});
        std::vector<std::size_t> all{look(driver)};
        driver.play({"menu", "review"});
        all.push_back(look(driver, 10));
        driver.click("review.tab.1");
        while (!driver.shows("with hidden cards guessed")) driver.frame(0);
        for (const char* id : {"review.tab.2", "review.tab.4", "review.tab.1", "review.close"}) {
            driver.play({id});
            all.push_back(look(driver, 10));
        }
        for (int y = 20; y < 720; y += 30) {
            for (const int x : {30, 90, 150, 210, 400, 640, 1000, 1200}) {
                driver.point_at({x, y});
                all.push_back(look(driver));
            }
        }
        return all;
    };
    std::vector<std::size_t> one =
        looks("[[4,4,0,0,0],[0,0,0,4,0],[0,0,0,0,4]]", R"([{"knight": 1}, {"victory_point": 1}, {}])");
    std::vector<std::size_t> other =
        looks("[[0,0,0,4,4],[4,0,0,0,0],[0,4,0,0,0]]", R"([{"victory_point": 1}, {"knight": 1}, {}])");
    CHECK(one.front() != other.front());
    one.front() = other.front();
    CHECK(one == other);
}
