#include "dice/throw.hpp"

#include <limits>

#include "dice/fairness.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::dice;

TEST_CASE("20,000 physical throws pass a chi-square test on the 36 pairs at the 0.1% level") {
    const Tally tally = tally_throws(1, 20'000, 2);
    CHECK(tally.chi_square() < tally.chi_square_limit());
    CHECK(tally.rethrows < 200);
}

TEST_CASE("three dice are fair on their 216 outcomes, from the button and merely dropped") {
    const Tally tally =
        tally_throws(1, 1296, 3, GENERATE(std::optional<Fling>{}, std::optional<Fling>{Fling{}}));
    CHECK(tally.chi_square() < tally.chi_square_limit());
    CHECK(tally.rethrows < 65);
}

TEST_CASE("the chi-square statistic catches a third die that follows the first") {
    Tally tally{.dice = 3, .throws = 216};
    for (std::size_t face = 0; face < 6; ++face) tally.triples.at(face).at(face).fill(6);
    CHECK(tally.chi_square() == Approx(1080));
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
        const int count = seed % 2 == 0 ? 2 : 3;
        const Throw result = throw_dice(Random(seed), count);
        CHECK(result.roll.count() == count);
        const Poses last = result.poses_at(result.seconds());
        CHECK(roll_shown(last) == result.roll);
        CHECK_FALSE(result.impacts.empty());
        for (const Pose& pose : last) {
            CHECK(std::abs(pose.position.x) < tray_width / 2 - 0.45F);
            CHECK(std::abs(pose.position.z) < tray_depth / 2 - 0.45F);
            CHECK(pose.position.y == Approx(0.5).margin(0.06));
        }
    }
}

TEST_CASE("a seed repeats its throw exactly") {
    const Throw first = throw_dice(Random(7), 2);
    throw_dice(Random(8), 2);
    const Throw again = throw_dice(Random(7), 2);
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
    const int count = GENERATE(2, 3);
    const Throw thrown = throw_dice(Random(3), count);
    for (int id = 0; id < (count == 2 ? 36 : 216); ++id) {
        const Roll wanted = Roll::of(id / 6 % 6 + 1, id % 6 + 1, count == 2 ? 0 : id / 36 + 1);
        CHECK(roll_shown(resting_poses(wanted)) == wanted);
        const Throw turned = turned_to_show(thrown, wanted);
        const Poses& last = turned.steps.back();
        CHECK(roll_shown(last) == wanted);
        CHECK(last[0].position == thrown.steps.back()[0].position);
    }
}

TEST_CASE("the weakest fling, and one fling repeated exactly, are fair") {
    const Fling fling = GENERATE(Fling{}, Fling{{-3, 1}, {14, -5}});
    const Tally tally = tally_throws(1, 1800, 2, fling);
    CHECK(tally.chi_square() < tally.chi_square_limit());
    CHECK(tally.rethrows < 90);
}

TEST_CASE("a fling sets where the dice start, their speed and their direction") {
    const Fling fling = GENERATE(Fling{{1, -1}, {}}, Fling{{-2, 1}, {12, -3}}, Fling{{2, 0}, {-6, 9}});
    const Throw thrown = throw_dice(Random(5), 2, fling);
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
        const Throw thrown = throw_dice(Random(seed), seed % 2 == 0 ? 2 : 3, wild);
        for (const Pose& pose : thrown.steps.back()) {
            CHECK(std::abs(pose.position.x) < tray_width / 2);
            CHECK(std::abs(pose.position.z) < tray_depth / 2);
        }
    }
    CHECK_FALSE(is_finite({.velocity = {0, std::numeric_limits<float>::quiet_NaN()}}));
    CHECK_FALSE(is_finite({.from = {std::numeric_limits<float>::infinity(), 0}}));
}
