// How long a person waits for bots, in game time on the driver's clock. The bots' thinking is left out.
#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "app/monopoly/driver.hpp"
#include "parlor/monopoly/figures.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

constexpr std::string_view default_seats_of_four = "human,easy,medium,hard";

struct Waits {
    std::vector<float> rounds;  ///< From the person's End turn to their next turn.
    std::vector<float> turns;   ///< Of each bot.
    float most_covered = 0;     ///< The largest share of the window under panels during a bot's turn.
};

float mean(const std::vector<float>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
}

float median(std::vector<float> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

float share_under_panels(const ui::Kit& kit) {
    float area = 0;
    for (const ui::Panel& panel : ui::drawn(kit).panels) area += panel.rect.width * panel.rect.height;
    return area / (ui::screen(kit).width * ui::screen(kit).height);
}

/// Answers at once whatever the person is asked. Returns whether they were asked anything.
bool answer(Driver& driver) {
    for (const char* id :
         {"continue", "roll", "buy", "decline", "end_turn", "reject", "pay_debt", "raise", "done"}) {
        if (!driver.can_click(id)) continue;
        driver.frame(1);
        driver.click(id);
        return true;
    }
    return false;
}

/// Times some rounds from `first_round` on, as long as all four are in the game.
void time_rounds(Waits& waits, std::uint64_t seed, int first_round, int rounds, float speed) {
    // A step that ends within a tick is charged all of it, so a long tick overstates a wait.
    const float tick = 0.04F / speed;
    std::unique_ptr<Session> session = deals.seeded(default_seats_of_four, seed);
    while (!session->over() && session->round() < first_round) take_step(*session);
    Driver driver(std::move(session), {.pace = scene::Pace{speed}});
    const scene::Table& table = driver.shell.table();
    PerSeat<float> seconds;
    for (int round = first_round; round < first_round + rounds;) {
        if (players_left(driver.state()) < 4 || driver.can_click("declare_bankruptcy")) return;
        if (driver.state().round > round) {
            waits.turns.insert(waits.turns.end(), seconds.values.begin() + 1, seconds.values.begin() + 4);
            waits.rounds.push_back(
                std::accumulate(seconds.values.begin() + 1, seconds.values.begin() + 4, 0.0F));
            seconds = {};
            ++round;
        } else if (!table.animating() || !table.bots_turn()) {
            if (!answer(driver)) driver.frame(table.bots_turn() ? 0 : 1);
        } else {
            seconds[driver.state().turn] += tick;
            driver.frame(tick);
            // An offer to the person is theirs to look at.
            if (table.bots_turn() && table.asked() == Seat::none && table.dock_height() == 0)
                waits.most_covered = std::max(waits.most_covered, share_under_panels(driver.shell.kit()));
        }
    }
}

Waits time_games(int games, int first_round, int rounds, float speed = 1) {
    Waits waits;
    for (int seed = 1; seed <= games; ++seed) time_rounds(waits, seed, first_round, rounds, speed);
    return waits;
}

std::string summary(const Waits& waits) {
    return fmt::format(
        "{} rounds: mean {:.1f} s, median {:.1f} s, longest {:.1f} s; median turn {:.2f} s; {:.0f}% covered",
        waits.rounds.size(), mean(waits.rounds), median(waits.rounds), std::ranges::max(waits.rounds),
        median(waits.turns), 100 * waits.most_covered);
}

}  // namespace

TEST_CASE("three bots take under 10 seconds, early and late, and leave the table in sight", "[pace]") {
    const int first_round = GENERATE(1, 20);
    const Waits waits = time_games(4, first_round, 8);
    REQUIRE(waits.rounds.size() >= 20);
    INFO("from round " << first_round << ", " << summary(waits));
    CHECK(mean(waits.rounds) < 10);
    CHECK(median(waits.rounds) < 10);
    CHECK(median(waits.turns) < 3);
    CHECK(median(waits.turns) > 1.5F);
    CHECK(waits.most_covered < 0.2F);
}

TEST_CASE("a routine bot turn takes under a second on fast", "[pace]") {
    const Waits waits = time_games(1, 1, 6, 4);
    INFO(summary(waits));
    CHECK(median(waits.turns) < 1);
}
