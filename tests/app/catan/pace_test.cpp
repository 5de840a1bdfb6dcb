// How long a person waits for the bots, in game time.
#include <fmt/core.h>

#include <numeric>

#include "app/catan/clicking.hpp"
#include "parlor/catan/figures.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

constexpr float tick = 1.0F / 30;
constexpr Seat person = seat_at(0);

/// Plays the person's turn, and returns the seconds from its end until their next, as roller or as partner.
float wait_for_next_turn(Driver& driver) {
    const auto decide = [&] {
        if (driver.find("bank_trade") != nullptr) driver.click("back");
        click_action(driver, sensible_action(driver));
        driver.frame(0);
    };
    const Session& session = driver.session();
    while (driver.state().turn == person && !session.over()) {
        driver.settle();
        if (!session.over()) decide();
    }
    float seconds = 0;
    while (!session.over()) {
        const scene::Table& table = driver.shell.table();
        if (table.asked() == person) {
            if (driver.state().turn == person) break;
            decide();
            continue;
        }
        // How many frames a bot thinks for depends on the machine, so only the one in which it moves is
        // counted.
        const std::size_t steps = session.steps();
        const bool moving = table.animating();
        driver.frame(tick);
        if (moving || session.steps() != steps) seconds += tick;
    }
    return seconds;
}

/// The rounds left to play of a game, once bots have played it until someone has `points`.
std::unique_ptr<Session> played_until(std::string_view seats, std::uint64_t seed, int points) {
    std::unique_ptr<Session> session = app::Deals{"catan"}.seeded(seats, seed);
    const State& state = SessionOf<Game, Edition>::of(*session).match().state();
    const auto is_ripe = [&] {
        return !state.opening && state.turn == person && state.prompt() == Prompt::roll &&
               catan::points(state, ranking(state)[0]) >= points;
    };
    while (!session->over() && !is_ripe()) take_step(*session);
    return session;
}

}  // namespace

TEST_CASE("three bots take under ten seconds between a person's turns, early and late in a game") {
    constexpr int rounds_a_game = 5;
    const int leading_points = GENERATE(2, 7);
    std::vector<float> waits;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        Driver driver(played_until("human,easy,medium,hard", seed, leading_points));
        for (int round = 0; round < rounds_a_game && !driver.session().over(); ++round) {
            const float seconds = wait_for_next_turn(driver);
            if (!driver.session().over()) waits.push_back(seconds);
        }
    }
    REQUIRE(waits.size() >= 10);
    std::ranges::sort(waits);
    const float mean = std::accumulate(waits.begin(), waits.end(), 0.0F) / static_cast<float>(waits.size());
    const float median = waits[waits.size() / 2];
    INFO(fmt::format("from {} points, {} waits: mean {:.1f} s, median {:.1f} s, longest {:.1f} s",
                     leading_points, waits.size(), mean, median, waits.back()));
    CHECK(mean < 10);
    CHECK(median < 10);
    // Three throws take this long.
    CHECK(waits.front() > 3);
}

TEST_CASE("among five bots a person plays twice a round, and waits no longer than among three") {
    Driver driver(played_until("human,easy,medium,easy,medium,easy", 1, 4));
    constexpr int turns = 10;
    float waited = 0;
    for (int turn = 0; turn < turns; ++turn) {
        REQUIRE_FALSE(driver.session().over());
        CHECK(driver.state().partners_part == (turn % 2 == 1));
        waited += wait_for_next_turn(driver);
    }
    CHECK(waited / turns < 10);
    CHECK(waited / turns > 3);
}
