// The coach's list of moves and its verdict on a second try, without a screen.
#include "core/pool.hpp"
#include "review/brake.hpp"
#include "review/panel/move_list.hpp"
#include "review/panel/retry.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::review;

namespace {

Judgement lapse_at(int step, float loss, const std::string& played = "played") {
    return {
        .step = step, .played = {.json = played}, .better = {.json = "better"}, .chance = 0.5F, .loss = loss};
}

std::vector<int> steps_in(const std::vector<Judgement>& moves) {
    std::vector<int> steps(moves.size());
    std::ranges::transform(moves, steps.begin(), &Judgement::step);
    return steps;
}

std::string verdict_after(std::vector<Judgement> tried, const std::string& player = {}) {
    const RetryVerdict verdict = verdict_on({lapse_at(4, 0.12F), std::move(tried)}, player);
    return verdict.heading.english() + " / " + verdict.text.english();
}

}  // namespace

TEST_CASE("the list follows the coach until a move is chosen, and then keeps its order") {
    MoveList list;
    list.follow({.mistakes = {lapse_at(1, 0.2F)}});
    list.follow({.mistakes = {lapse_at(2, 0.3F), lapse_at(1, 0.2F), lapse_at(3, 0.1F)}});
    CHECK(list.shown()->step == 2);
    list.choose(1);

    const SeatReport settled{.mistakes = {lapse_at(9, 0.5F), lapse_at(3, 0.4F), lapse_at(1, 0.15F)}};
    list.follow(settled);
    CHECK(steps_in(list.worst()) == std::vector{2, 1, 3});
    CHECK(list.worst()[0].severity() == Severity::none);
    CHECK(*list.shown() == settled.mistakes[2]);
    CHECK(list.outdated());

    list.update(settled);
    CHECK(steps_in(list.worst()) == std::vector{9, 3, 1});
    CHECK(list.shown()->step == 1);
    CHECK_FALSE(list.outdated());
}

TEST_CASE("a second try is set against the first") {
    CHECK(verdict_after({lapse_at(4, 0.01F, "new")}) == "Better / That costs 1 point, where yours cost 12.");
    CHECK(verdict_after({lapse_at(4, 0.121F, "new")}) ==
          "No better / That costs 12 points, where yours cost 12.");
    CHECK(verdict_after({lapse_at(4, 0.1F, "new"), lapse_at(5, 0.1F)}, "Ada") ==
          "Worse / That costs 20 points, where Ada's move cost 12.");
    CHECK(verdict_after({lapse_at(4, 0, "new")}).starts_with("Well played!"));
    // A new search may differ a little from the review's.
    CHECK(verdict_after({lapse_at(4, 0.03F, "better")}).starts_with("That is the coach's move!"));
    CHECK(verdict_after({lapse_at(4, 0.05F, "played")}).starts_with("The same move"));
}

TEST_CASE("held work waits until it is released or stopped") {
    Brake brake;
    brake.hold(true);
    const Job<void> work([&](const std::stop_token& stop) { brake.pass(stop); });
    CHECK_FALSE(work.ready(std::chrono::milliseconds{20}));
    if (GENERATE(false, true)) {
        brake.hold(false);
        work.wait();
    }
}
