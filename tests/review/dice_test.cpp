#include "review/dice.hpp"

#include "parlor/core/random.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::review;
using Kind = DiceVerdict::Kind;

namespace {

Roll fair(Random& random) {
    const int first = random.between(1, 6);
    return Roll::of(first, random.between(1, 6));
}

DiceCount thrown(int throws, Random& random, Roll (*dice)(Random&) = fair) {
    DiceCount count;
    while (count.throws < throws) count.add(dice(random));
    return count;
}

}  // namespace

TEST_CASE("fair dice raise the alarm as seldom as the verdict claims") {
    constexpr int games = 4000;
    const int throws = GENERATE(3, 20, 70, 300, 1500);
    CAPTURE(throws);
    Random random(throws);
    const DiceJudge judge(throws);
    int uneven = 0;
    int unusual = 0;
    for (int game = 0; game < games; ++game) {
        const Kind kind = judge.verdict(thrown(throws, random)).kind;
        uneven += kind == Kind::uneven || kind == Kind::unusual ? 1 : 0;
        unusual += kind == Kind::unusual ? 1 : 0;
    }
    CHECK(uneven < 0.065 * games);
    CHECK(unusual < 0.016 * games);
    if (throws < 20) return;
    CHECK(uneven > 0.035 * games);
    CHECK(unusual > 0.004 * games);
}

TEST_CASE("loaded dice are caught in a game's worth of throws") {
    const auto sixes_twice_as_likely = [](Random& random) {
        const int first = std::min(random.between(1, 7), 6);
        return Roll::of(first, std::min(random.between(1, 7), 6));
    };
    const auto stuck_together = [](Random& random) {
        const Roll roll = fair(random);
        return random.below(4) == 0 ? Roll{roll.first, roll.first} : roll;
    };
    const auto never_seven = [](Random& random) {
        Roll roll = fair(random);
        while (roll.sum() == 7) roll = fair(random);
        return roll;
    };
    const DiceJudge judge(200);
    Random random(1);
    for (Roll (*dice)(Random&) : {+sixes_twice_as_likely, +stuck_together, +never_seven}) {
        int caught = 0;
        for (int game = 0; game < 100; ++game)
            caught += judge.verdict(thrown(200, random, dice)).kind == Kind::unusual ? 1 : 0;
        CHECK(caught >= 85);
    }
}

TEST_CASE("a few throws prove nothing, unless they are outlandish") {
    DiceCount count;
    CHECK(DiceJudge(0).verdict(count).kind == Kind::too_few);
    count.add(Roll::of(6, 6));
    const DiceVerdict first = DiceJudge(1).verdict(count);
    CHECK(first.kind == Kind::too_few);
    // Only two ones stray as far as two sixes.
    CHECK(first.p_value == Approx(2.0 / 36).margin(0.01));
    for (int more = 0; more < 4; ++more) count.add(Roll::of(6, 6));
    const DiceVerdict fifth = DiceJudge(5).verdict(count);
    CHECK(fifth.kind == Kind::unusual);
    CHECK_THAT(fifth.explanation.english(), mentions("fewer than 1 in 1,000 games of 5 throws"));
}
