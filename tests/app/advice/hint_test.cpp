// Hints as a player sees them. No test pins Expert's moves: each asks it what it would show.
#include <fmt/core.h>

#include "app/catan/driver.hpp"
#include "app/monopoly/driver.hpp"
#include "scene/slow_thinker.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr Deals auctions{"monopoly", "auctions=true"};

/// The tags with which the board or a control marks the move of this rank, from 1.
std::vector<ui::Rect> tags_of(Driver& driver, int rank) {
    std::vector<ui::Rect> tags;
    for (const ui::Label& label : ui::drawn(driver.shell.kit()).labels) {
        if (label.floating &&
            (label.text == std::to_string(rank) || label.text.starts_with(fmt::format("{} · ", rank))))
            tags.push_back(label.rect);
    }
    return tags;
}

/// The rank, from 0, of the row that begins with these words.
std::optional<int> row_with(Driver& driver, std::string_view words) {
    for (int rank = 0; const ui::Widget* row = driver.find(fmt::format("hint.{}", rank)); ++rank) {
        if (row->text.starts_with(words)) return rank;
    }
    return std::nullopt;
}

std::vector<glm::mat4> pieces_drawn(Driver& driver) {
    std::vector<glm::mat4> poses;
    for (const render::Item& item : driver.frame(0).scene.items) {
        if (item.layer == render::Layer::piece && item.material.glow > 0) poses.push_back(item.transform);
    }
    return poses;
}

}  // namespace

TEST_CASE("a hint marks three corners with their chances, hides no number, and follows the keys") {
    catan::Driver driver(catan::deals.seeded("human,easy,easy", 1));
    driver.settle();
    driver.put_mouse_away();
    driver.press(ui::Key::h);
    driver.settle();
    CHECK(driver.session().progress() == Progress{});
    for (const int rank : {1, 2, 3}) {
        const std::vector<ui::Rect> tags = tags_of(driver, rank);
        REQUIRE(tags.size() == 1);
        CHECK(driver.shows(fmt::format("{} · ", rank)));
        CHECK(driver.find(fmt::format("hint.{}", rank - 1))->text.starts_with("Settle at"));
        for (const catan::Hex hex : driver.grid().hexes())
            CHECK_FALSE(tags[0].contains(driver.pixel_of(hex)));
    }

    const std::vector<glm::mat4> best = pieces_drawn(driver);
    driver.focus_on("hint.1");
    driver.settle();
    CHECK((pieces_drawn(driver) != best));

    driver.press(ui::Key::h);
    driver.settle();
    CHECK(tags_of(driver, 1).empty());
    CHECK(driver.find("hint.0") == nullptr);
    // It comes back with no second search.
    driver.press(ui::Key::h);
    CHECK(driver.find("hint.2") != nullptr);
}

TEST_CASE("a hint marks the buttons of moves that have no place, until one is made") {
    monopoly::Driver driver(auctions.staged("human,human", "{}", R"(["roll", {"dice": [2, 4]}])"));
    driver.settle();
    driver.play({"hint"});
    for (const auto& [words, id] : {std::pair{"Buy ", "buy"}, {"Put it up", "decline"}}) {
        const std::vector<ui::Rect> tags = tags_of(driver, row_with(driver, words).value() + 1);
        REQUIRE(tags.size() == 1);
        CHECK(driver.find(id)->rect.inset(-ui::gap).contains(tags[0].centre()));
    }
    driver.play({"buy"});
    CHECK(driver.find("hint.0") == nullptr);
    CHECK(tags_of(driver, 1).empty());
}

TEST_CASE("a click on a hinted bid fills its sum in, and bids nothing") {
    monopoly::Driver driver(auctions.staged("human,human", "{}", monopoly::declines_square_6));
    driver.settle();
    driver.play({"hint"});
    const Progress before = driver.session().progress();
    const std::string row = fmt::format("hint.{}", row_with(driver, "Bid ").value());
    driver.play({"amount+10", row});
    CHECK(driver.find("bid")->text + "." == driver.find(row)->text);
    CHECK(driver.session().progress() == before);
}

TEST_CASE("a hint's marks and card go as the hand is turned down") {
    catan::Driver driver(catan::deals.staged(
        "human,human,human", catan::around_the_eight(R"("hands": [[1,1,0,0,0],[0,0,0,0,0],[0,0,0,0,0]])"),
        catan::idle_roll));
    driver.settle();
    CHECK_FALSE(driver.can_click("hint"));
    driver.play({"curtain", "hint"});
    CHECK_FALSE(tags_of(driver, 1).empty());
    driver.play({"hide_hand"});
    CHECK(tags_of(driver, 1).empty());
    CHECK(driver.find("hint.0") == nullptr);
}

TEST_CASE("a slow bot is remarked on only after a while, and then without flicker") {
    const Seat bot = seat_at(1);
    scene::SlowThinker thinker;
    const auto remarks = [&](Seat due, int tenths) {
        int count = 0;
        for (int tenth = 0; tenth < tenths; ++tenth) {
            thinker.update(0.1F, due);
            count += thinker.seat() == bot ? 1 : 0;
        }
        return count;
    };
    for (int move = 0; move < 5; ++move) CHECK(remarks(bot, 4) + remarks(Seat::none, 1) == 0);
    CHECK(remarks(bot, 10) > 0);
    CHECK(remarks(Seat::none, 3) + remarks(bot, 2) + remarks(Seat::none, 3) == 8);
    remarks(Seat::none, 10);
    CHECK(thinker.seat() == Seat::none);
}
