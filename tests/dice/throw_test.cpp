#include "dice/throw.hpp"

#include <limits>

#include "dice/fairness.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::dice;

TEST_CASE("20,000 physical throws pass a chi-square test on the 36 pairs at the 0.1% level") {
    const Tally tally = tally_throws(1, 20'000);
    CHECK(tally.chi_square() < chi_square_limit);
    CHECK(tally.rethrows < 200);
}

TEST_CASE("the chi-square statistic catches loaded dice") {
    Tally tally{.throws = 3600};
    for (auto& row : tally.pairs) row.fill(100);
    CHECK(tally.chi_square() == 0);
    tally.pairs[5][5] = 160;
    tally.pairs[0][0] = 40;
    CHECK(tally.chi_square() == Approx(72));
}

TEST_CASE("a throw stays in the tray, is heard, and ends flat on its roll") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Throw result = throw_dice(Random(seed));
        const Poses last = result.poses_at(result.seconds());
        CHECK(Roll::of(face_up(last[0].rotation), face_up(last[1].rotation)) == result.roll);
        CHECK_FALSE(result.impacts.empty());
        for (const Pose& pose : last) {
            CHECK(std::abs(pose.position.x) < tray_width / 2 - 0.45F);
            CHECK(std::abs(pose.position.z) < tray_depth / 2 - 0.45F);
            CHECK(pose.position.y == Approx(0.5).margin(0.06));
        }
    }
}

TEST_CASE("a seed repeats its throw exactly") {
    const Throw first = throw_dice(Random(7));
    throw_dice(Random(8));
    const Throw again = throw_dice(Random(7));
    REQUIRE(first.steps.size() == again.steps.size());
    CHECK(first.steps.back()[0].position == again.steps.back()[0].position);
}

TEST_CASE("dice can be laid down showing any roll") {
    for (int first = 1; first <= 6; ++first) {
        const Poses poses = resting_poses(Roll::of(first, 7 - first));
        CHECK(face_up(poses[0].rotation) == first);
        CHECK(face_up(poses[1].rotation) == 7 - first);
    }
}

TEST_CASE("a throw can be turned to show any roll, along the same path") {
    const Throw thrown = throw_dice(Random(3));
    for (int id = 0; id < 36; ++id) {
        const Roll wanted = Roll::of(id / 6 + 1, id % 6 + 1);
        const Throw turned = turned_to_show(thrown, wanted);
        const Poses& last = turned.steps.back();
        CHECK(Roll::of(face_up(last[0].rotation), face_up(last[1].rotation)) == wanted);
        CHECK(last[0].position == thrown.steps.back()[0].position);
    }
}

TEST_CASE("the weakest fling, and one fling repeated exactly, are fair") {
    const Fling fling = GENERATE(Fling{}, Fling{{-3, 1}, {14, -5}});
    const Tally tally = tally_throws(1, 1800, fling);
    CHECK(tally.chi_square() < chi_square_limit);
    CHECK(tally.rethrows < 90);
}

TEST_CASE("a fling sets where the dice start, their speed and their direction") {
    const Fling fling = GENERATE(Fling{{1, -1}, {}}, Fling{{-2, 1}, {12, -3}}, Fling{{2, 0}, {-6, 9}});
    const Throw thrown = throw_dice(Random(5), fling);
    const auto middle = [&](std::size_t step) {
        const glm::vec3 sum = thrown.steps[step][0].position + thrown.steps[step][1].position;
        return glm::vec2{sum.x, sum.z} / 2.0F;
    };
    CHECK(glm::distance(middle(0), fling.from) < 1e-4F);
    CHECK(glm::distance((middle(6) - middle(0)) / (6 * step_seconds), fling.velocity) < 0.1F);
}

TEST_CASE("a fling from beyond the tray, at any speed, is brought within bounds and lands in it") {
    constexpr float huge = std::numeric_limits<float>::max();
    const Fling wild{{huge, -huge}, {huge, huge}};
    CHECK(glm::length(clamped(wild).velocity) == Approx(fastest_fling));
    CHECK(clamped(wild).velocity.x == clamped(wild).velocity.y);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Throw thrown = throw_dice(Random(seed), wild);
        for (const Pose& pose : thrown.steps.back()) {
            CHECK(std::abs(pose.position.x) < tray_width / 2);
            CHECK(std::abs(pose.position.z) < tray_depth / 2);
        }
    }
    CHECK_FALSE(is_finite({.velocity = {0, std::numeric_limits<float>::quiet_NaN()}}));
    CHECK_FALSE(is_finite({.from = {std::numeric_limits<float>::infinity(), 0}}));
}
