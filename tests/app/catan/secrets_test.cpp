// Hidden cards stay hidden: two games that differ only in them look the same, frame by frame.
#include <fmt/core.h>

#include "app/catan/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

/// Everything on screen, as one number.
std::size_t look(Driver& driver, float seconds = 0.05F) {
    const render::Frame& frame = driver.frame(seconds);
    std::string seen(reinterpret_cast<const char*>(frame.overlay.vertices.data()),
                     frame.overlay.vertices.size() * sizeof(render::Overlay::Vertex));
    for (const render::Overlay::Batch& batch : frame.overlay.batches)
        seen += std::to_string(static_cast<int>(batch.texture));
    for (const ui::Widget& widget : driver.shell.kit().widgets()) seen += widget.id + widget.refusal;
    return std::hash<std::string>{}(seen + std::to_string(frame.scene.items.size()));
}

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
                               "curtain", "end_turn", "curtain"}) {
            all.push_back(look(driver));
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
        while (!driver.shows("steals")) driver.frame();
        CHECK(driver.shows(victim == 0 ? "steals 1 " : "steals a card from"));
        return faces;
    };
    CHECK((looks("[1,0,0,0,0]") == looks("[0,0,0,0,1]")) == (victim != 0));
}

TEST_CASE("a card that is drawn is named only to its owner") {
    Driver driver(deals.staged("human,human,easy",
                               around_the_eight(R"("hands": [[0,0,1,1,1],[0,0,0,0,0],[0,0,0,0,0]])"),
                               R"(["roll", {"dice": [1, 1]}, "buy_development", {"card": "monopoly"}])"));
    driver.settle();
    CHECK_FALSE(driver.shows("Market Day"));
    driver.play({"curtain"});
    CHECK(driver.shows("draws Market Day"));
    driver.play({"end_turn", "curtain"});
    CHECK_FALSE(driver.shows("Market Day"));
    CHECK(driver.shows("Amber buys a Fortune card."));
}

TEST_CASE("a lone person has no curtain, several can do without it, and Space does not lift it") {
    {
        Driver alone(deals.staged("human,easy,easy", position(false, 0)));
        alone.settle();
        CHECK(alone.can_click("roll"));
    }
    Driver driver(deals.staged("human,human,easy", position(false, 1)));
    driver.settle();
    driver.press(ui::Key::space);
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
        return look(driver, 0);
    };
    CHECK(looks(false, false) == looks(true, false));
    CHECK(looks(false, true) != looks(true, true));
}
