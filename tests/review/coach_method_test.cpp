// The coach's method, on made-up games whose true losses are known.
#include <nlohmann/json.hpp>

#include <atomic>
#include <latch>
#include <list>
#include <thread>

#include "core/files.hpp"
#include "core/json.hpp"
#include "review/coach/coach.hpp"
#include "review/coach/kept_marks.hpp"
#include "review/scripted_judge.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/stopped.hpp"

using namespace parlor;
using namespace parlor::review;

namespace {

constexpr Seat pupil = seat_at(0);
constexpr Seat other_pupil = seat_at(1);

SeatReport report_on(Script script) {
    return coach(ScriptedGame(std::move(script)))[pupil];
}

std::vector<int> steps_of(const std::vector<Judgement>& mistakes) {
    std::vector<int> steps;
    steps.reserve(mistakes.size());
    for (const Judgement& mistake : mistakes) steps.push_back(mistake.step);
    return steps;
}

/// Both seats have a few mistakes and a fine move among many even choices.
Script mixed_script() {
    Script script{.decisions = std::vector<ScriptedDecision>(40), .noise = 0.004F};
    for (int step = 0; step < 40; ++step) {
        script.decisions[step].seat = seat_at(step % 2);
        if (step % 7 == 0) script.decisions[step].loss = 0.03F + 0.002F * static_cast<float>(step);
    }
    script.decisions[2].loss = -0.1F;
    return script;
}

/// Counts the searches beyond those that make the key.
Script counting(Script script, std::atomic<int>& searches) {
    script.on_search = [&searches](const Search& search) { searches += search.effort > 0.1F ? 1 : 0; };
    return script;
}

}  // namespace

TEST_CASE("the coach takes hardly any noise for a loss") {
    // At the quick look, the best of eight equal moves seems about 2% better than the one that was played.
    const SeatReport report = report_on({.decisions = std::vector<ScriptedDecision>(200), .noise = 0.01F});
    CHECK(report.decisions == 200);
    CHECK(report.mean_loss < 0.001F);
    CHECK(report.mistakes.size() <= 2);
}

TEST_CASE("the coach does not inflate a loss by picking the better move") {
    const SeatReport report =
        report_on({.decisions = std::vector<ScriptedDecision>(60, {.loss = 0.1F}), .noise = 0.01F});
    CHECK(report.mistakes.size() == 60);
    // The best of the seven better moves would seem 11.1% better.
    CHECK(std::abs(report.mean_loss - 0.1F) < 0.005F);
}

TEST_CASE("the coach lists mistakes worst first, and joins those of one topic") {
    const Topic bids{1, 0};
    const Topic builds{2, 1};
    const SeatReport report = report_on({{{.loss = 0.01F, .topic = bids},
                                          {.loss = 0.05F, .topic = bids},
                                          {.loss = 0.04F, .topic = builds},
                                          {.loss = 0.03F, .round = 2, .topic = bids},
                                          {.loss = 0.04F, .round = 2, .topic = builds},
                                          {.loss = 0.04F, .round = 3, .topic = builds},
                                          {.loss = 0.02F, .round = 5, .topic = builds},
                                          {.loss = 0.004F, .round = 5},
                                          {.loss = 0.09F, .round = 5}}});
    REQUIRE(steps_of(report.mistakes) == std::vector{2, 8, 1, 3, 6});
    CHECK(report.mistakes[0].repeats == std::vector{4, 5});
    CHECK(std::abs(report.mistakes[0].loss - 0.12F) < 1e-4F);
    CHECK(report.mistakes[0].why.english() == "Worse. The cost includes 2 more moves like it.");
    CHECK(report.mistakes[2].repeats == std::vector{0});
    CHECK(report.mistakes[0].severity() == Severity::blunder);
    CHECK(report.mistakes[4].severity() == Severity::slip);
}

TEST_CASE("the coach counts a chance that is missed again and again only once") {
    const ScriptedDecision missed{.loss = 0.05F, .topic = {1, 1, false}};
    const SeatReport report = report_on({{missed, missed, missed, missed}});
    REQUIRE(report.mistakes.size() == 1);
    CHECK(std::abs(report.mistakes[0].loss - 0.05F) < 1e-4F);
    CHECK(std::abs(4 * report.mean_loss - 0.05F) < 1e-4F);
    CHECK(report.mistakes[0].why.english() == "Worse. The same thing happened 3 more times.");
}

TEST_CASE("moves in a game that is lost or won do not flatter the coach's accuracy") {
    Script script{{{.loss = 0.05F}, {}, {}}};
    const float accuracy = report_on(script).accuracy.value_or(0);
    CHECK(accuracy > 80);
    CHECK(accuracy < 90);
    script.decisions.insert(script.decisions.end(), 50, {.chance = 0});
    script.decisions.insert(script.decisions.end(), 50, {.chance = 1});
    CHECK(report_on(script).accuracy == accuracy);
    CHECK(!report_on({{{.chance = 0}, {.chance = 1}}}).accuracy);
    CHECK(report_on({{{}, {}}}).accuracy == 100);
}

TEST_CASE("the coach grades the opening by its own losses, and finds the best move") {
    const SeatReport report =
        report_on({{{.loss = 0.1F, .in_opening = true}, {.loss = 0.3F}, {.loss = -0.06F}, {.loss = -0.02F}}});
    REQUIRE(report.opening);
    CHECK(report.opening->grade == Grade::c);
    REQUIRE(report.best_move);
    CHECK(report.best_move->step == 2);
    CHECK(std::abs(report.best_move->lead - 0.06F) < 1e-4F);
    CHECK(!report_on({{{.loss = 0.1F}}}).opening);
    CHECK(!report_on({{{.loss = 0.1F}}}).best_move);
}

TEST_CASE("a seat's report owes nothing to the coach's threads or to the other seats") {
    const ScriptedGame game(mixed_script());
    const CoachFindings alone = coach(game, {.threads = 1});
    CHECK(alone.complete);
    CHECK(coach(game, {.first = {other_pupil}, .threads = 5}) == alone);
    const CoachFindings one_seat = coach(game, {.seats = {other_pupil}});
    CHECK(one_seat[other_pupil] == alone[other_pupil]);
    CHECK(one_seat[pupil].stage == SeatReport::Stage::withheld);
    const Judgement& worst = alone[pupil].mistakes.at(0);
    CHECK(judge_attempt(game, worst.step) == worst);
    CHECK(judge_attempt(game, 2).value().loss == 0);
    CHECK(!judge_attempt(game, 99));
}

TEST_CASE("the coach settles the first seats before it looks at the others") {
    std::latch reached(1);
    std::latch released(1);
    std::atomic<int> looks = 0;
    Script script{{{.loss = 0.1F}, {.loss = 0.1F, .seat = other_pupil}}};
    script.on_search = [&](const Search& search) {
        if (search.pass != 0 || ++looks != 2) return;
        reached.count_down();
        released.wait();
    };
    const Coaching coaching(ScriptedGame(script), {.first = {other_pupil}});
    reached.wait();
    const auto early = coaching.findings();
    const float progress = coaching.progress();
    released.count_down();
    CHECK((*early)[other_pupil].stage == SeatReport::Stage::settled);
    CHECK((*early)[pupil].stage == SeatReport::Stage::waiting);
    CHECK(std::abs(progress - 0.5F) < 0.02F);
    while (!coaching.findings()->complete) std::this_thread::yield();
    CHECK(coaching.progress() == 1);
}

TEST_CASE("more coaches than the pool has threads all finish") {
    const ScriptedGame game(mixed_script());
    const CoachFindings expected = coach(game);
    std::list<Coaching> all;
    for (unsigned count = 0; count < std::thread::hardware_concurrency() + 6; ++count)
        all.emplace_back(game, CoachTerms{.threads = 3});
    for (const Coaching& each : all) {
        while (!each.findings()->complete) std::this_thread::yield();
        CHECK(*each.findings() == expected);
    }
}

TEST_CASE("the coach reports a failure, and keeps nothing of stopped work") {
    Script script = mixed_script();
    script.on_search = [](const Search& /*search*/) { throw Error("broken", verbatim("It broke.")); };
    CHECK(coach(ScriptedGame(script), {.threads = 3}).failure.english() == "It broke.");

    const ScratchFolder folder;
    CHECK(!coach(ScriptedGame(mixed_script()), {.folder = folder.path()}, stopped()).complete);
    CHECK(contents_of(folder.path()).empty());
    CHECK(!judge_attempt(ScriptedGame(mixed_script()), 0, stopped()));
}

TEST_CASE("the coach judges an even sample of a game with too many decisions, and says so") {
    const CoachFindings found = coach(ScriptedGame({std::vector<ScriptedDecision>(5000)}), {.effort = 0.01F});
    CHECK(found[pupil].decisions < 5000);
    CHECK(!found.notice.empty());
}

TEST_CASE("the coach reads the first version of its file") {
    const KeptMarks kept = read_marks(PARLOR_FIXTURES "/coach/v1", "eb4fcb719c0a9344");
    CHECK(kept[pupil].value().best.value().step == 114);
    const SeatMarks marks = kept[seat_at(2)].value();
    CHECK(marks.decisions == 30);
    CHECK(marks.stakes == from_parts(406'656));
    REQUIRE(marks.losses.size() == 5);
    CHECK(marks.losses[2] == Mark{.step = 45,
                                  .round = 3,
                                  .in_opening = true,
                                  .other = R"({"square":21,"type":"mortgage"})",
                                  .chance = from_parts(13'445),
                                  .gap = from_parts(10'488),
                                  .error = from_parts(1667),
                                  .topic = {413, 4, true},
                                  .reason = R"({"reason_figures":[110],"reason_id":"raises_to_build"})"});
    CHECK(!read_marks(PARLOR_FIXTURES "/coach/v1", "another")[pupil]);
}

TEST_CASE("the coach's marks are kept, seat by seat") {
    const ScratchFolder folder;
    std::atomic<int> searches = 0;
    const ScriptedGame game(counting(mixed_script(), searches));
    const CoachFindings fresh = coach(game);
    coach(game, {.seats = {pupil}, .folder = folder.path()});
    const CoachFindings half = kept_coaching(game, {.folder = folder.path()});
    CHECK(half[pupil] == fresh[pupil]);
    CHECK(half[other_pupil].stage == SeatReport::Stage::waiting);
    CHECK(!half.complete);
    coach(game, {.folder = folder.path()});
    searches = 0;
    CHECK(coach(game, {.folder = folder.path()}) == fresh);
    CHECK(searches == 0);

    SECTION("a folder that has gone is not made again") {
        CHECK(coach(game, {.folder = folder / "gone"}) == fresh);
        CHECK(!std::filesystem::exists(folder / "gone"));
    }
    SECTION("another log or another Expert has none") {
        Script changed = mixed_script();
        if (GENERATE(true, false)) {
            changed.identity = 2;
        } else {
            changed.noise = 0.003F;
        }
        CHECK(!kept_coaching(ScriptedGame(changed), {.folder = folder.path()})[pupil].judged());
    }
    SECTION("a damaged file is worked out again") {
        const std::string whole = read_file(folder / marks_file);
        Json altered = parse_json(whole);
        altered["seats"][0]["losses"][0]["gap"] = 12345;
        Json newer = parse_json(whole);
        newer["version"] = 2;
        for (const std::string& text :
             {whole.substr(0, 300), altered.dump(), newer.dump(), std::string("[]")}) {
            write_file(folder / marks_file, text);
            CHECK(coach(game, {.folder = folder.path()}) == fresh);
            CHECK(read_file(folder / marks_file) == whole);
        }
    }
    SECTION("marks that do not fit the game are worked out again") {
        const std::string key = parse_json(read_file(folder / marks_file))["key"];
        for (const Mark& wrong :
             {Mark{.step = 99, .other = "1"}, Mark{.step = 1, .other = "1"}, Mark{.other = "77"}}) {
            keep_marks(folder.path(), key, pupil, {.best = wrong});
            CHECK(coach(game, {.folder = folder.path()}) == fresh);
        }
    }
}
