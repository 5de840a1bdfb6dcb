// The coach on both games. No test here depends on Expert's exact moves or figures.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "offline/calibration/coach_trials.hpp"
#include "review/coach/coach.hpp"
#include "review/coach/judge.hpp"
#include "review/subjects.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::review;

namespace {

constexpr Seat first_seat = seat_at(0);
constexpr Seat second_seat = seat_at(1);
constexpr float light_effort = 0.05F;

CoachFindings coached(const Subject& subject, const Session& session, CoachTerms terms = {}) {
    terms.effort = light_effort;
    CoachFindings found = coach(*subject.reviewer(session), terms);
    REQUIRE(found.failure.english().empty());
    return found;
}

std::vector<int> decisions_of(const Subject& subject, const Session& session, Seat seat) {
    return subject.reviewer(session)->judge()->decisions({})[seat];
}

std::string text_of_total(const SeatReport& report, std::string_view id) {
    const auto total = std::ranges::find(report.totals, id, &Total::id);
    REQUIRE(total != report.totals.end());
    return total->text.english();
}

/// Amber has 7 points and Skye 8.
std::unique_ptr<Session> close_race(std::string_view seats, const std::string& hands,
                                    std::uint64_t seed = 1) {
    return catan_subject().start({seats, "standard", "beginner_island=true"}, seed, R"({"buildings": {
        "1,0,N": {"owner": 0, "kind": "city"}, "-1,0,N": {"owner": 0, "kind": "city"},
        "-2,2,N": {"owner": 0, "kind": "city"}, "-1,2,N": {"owner": 0, "kind": "settlement"},
        "1,1,N": {"owner": 1, "kind": "city"}, "0,-1,N": {"owner": 1, "kind": "city"},
        "1,-1,N": {"owner": 1, "kind": "city"}, "0,2,N": {"owner": 1, "kind": "city"},
        "2,-2,N": {"owner": 2, "kind": "city"}}, "hands": )" + hands + "}");
}

/// Amber makes her gift at step 4.
constexpr std::string_view gift = R"(["roll", {"dice": [6, 6]},
    {"type": "offer", "give": [0, 0, 0, 2, 3], "get": [0, 0, 1, 0, 0], "to": [1]}, "accept",
    {"type": "confirm", "with": 1}])";

}  // namespace

TEST_CASE("a player who gave the leader five cards for one finds that first in their list") {
    const auto session = close_race("medium,medium,medium", "[[0,0,0,2,3], [1,1,2,1,0], [0,0,0,0,0]]");
    play_steps(*session, gift);
    while (!session->over() && session->progress().turns < 9) catan_subject().play_turn(*session, nullptr);
    const SeatReport report =
        coached(catan_subject(), *session, {.seats = {first_seat}, .shows_secrets = true})[first_seat];
    REQUIRE(!report.mistakes.empty());
    const Judgement& worst = report.mistakes.front();
    CHECK(worst.step == 4);
    CHECK(worst.played.words.english() == "Give Skye 2 grain and 3 ore for 1 wool.");
    CHECK(parse_json(worst.better.json) == Json{{"type", "cancel"}});
    CHECK(worst.why.english().starts_with(
        "That gave Skye, who led with 8 points, 5 cards for 1. That broke up a "
        "hand that could pay for a city."));
    CHECK(gain_from_advice(*session, worst, 24, 1) > 0);

    const auto again = session->history().branch(4, session->setup());
    play_steps(*again, R"(["cancel"])");
    CHECK(judge_attempt(*catan_subject().reviewer(*again), 4, {}, light_effort).value().loss == 0);
    CHECK(!judge_attempt(*catan_subject().reviewer(*again), 1, {}, light_effort));
}

TEST_CASE("the coach's report on an unfinished game depends on no hidden card, seed or later roll") {
    const auto one = close_race("human,easy,easy", "[[0,0,0,2,3], [2,0,1,0,0], [0,3,0,0,0]]", 1);
    const auto other = close_race("human,easy,easy", "[[0,0,0,2,3], [0,2,1,0,0], [2,1,0,0,0]]", 2);
    play_steps(*one, gift);
    play_steps(*other, gift);
    const CoachFindings found = coached(catan_subject(), *one);
    CHECK(found == coached(catan_subject(), *other));
    CHECK(!found[first_seat].mistakes.empty());
    CHECK(!found[first_seat].split);
    CHECK(text_of_total(found[first_seat], "trades") == "1 trade: gave 5 cards and got 1");
    CHECK(found[second_seat] == SeatReport{second_seat});
    CHECK(!found.notice.empty());

    const auto judged = [](const Session& session) {
        return judge_attempt(*catan_subject().reviewer(session), 4, {}, light_effort);
    };
    play_steps(*other, R"(["end_turn", "roll", {"dice": [4, 4]}])");
    CHECK(judged(*one) == judged(*other));
}

TEST_CASE("the coach shows no hand to people who share an unfinished game") {
    const auto session = close_race("human,human,easy", "[[0,0,0,2,3], [2,0,1,0,0], [0,3,0,0,0]]");
    play_steps(*session, gift);
    const CoachFindings during = coached(catan_subject(), *session);
    for (const SeatReport& report : during.seats) CHECK(report == SeatReport{report.seat});
    CHECK(during.complete);
    CHECK(!during.notice.empty());
    catan_subject().adjourn(*session);
    const CoachFindings after = coached(catan_subject(), *session);
    for (const SeatReport& report : after.seats) CHECK(report.judged());
    CHECK(after.notice.empty());
}

TEST_CASE("the coach passes over Magpie Isle's forced moves, and totals thefts and blocks") {
    const auto session = close_race("human,human,human", "[[0,0,0,0,0], [8,0,0,0,0], [0,0,0,0,0]]");
    play_steps(*session, R"(["roll", {"dice": [3, 4]}, {"type": "discard", "cards": [4, 0, 0, 0, 0]},
        {"type": "move_robber", "hex": [1, 1], "victim": 1}, {"stolen": "brick"},
        {"type": "offer", "give": [1, 0, 0, 0, 0], "get": [0, 0, 0, 0, 1]}, "reject", "reject", "end_turn", "roll"])");
    CHECK(decisions_of(catan_subject(), *session, first_seat) == std::vector{3});
    CHECK(decisions_of(catan_subject(), *session, second_seat).empty());

    const Json hexes = session->state(std::nullopt)["hexes"];
    const int number =
        (*std::ranges::find_if(hexes, [](const Json& hex) { return hex["at"] == Json{1, 1}; }))["number"];
    play_steps(*session, Json::array({Json{{"dice", {number / 2, number - number / 2}}}}).dump());
    const CoachFindings found = coached(catan_subject(), *session, {.shows_secrets = true});
    CHECK(text_of_total(found[first_seat], "thefts") == "Stole 1 card and lost 0");
    CHECK(text_of_total(found[second_seat], "thefts") == "Stole 0 cards and lost 1");
    CHECK(text_of_total(found[second_seat], "blocks") == "The Magpie kept back 4 cards on 1 roll");
    CHECK(text_of_total(found[first_seat], "blocks") == "None");
}

TEST_CASE("the coach judges an auction by the highest bid, and no forced roll or payment") {
    const auto session = monopoly_subject().start({"human,human", "official"}, 1);
    play_steps(*session, R"(["roll", {"dice": [2, 4]}, "decline",
        {"type": "bid", "amount": 10}, {"type": "bid", "amount": 20},
        {"type": "bid", "amount": 30}, {"type": "bid", "amount": 40}, {"type": "bid", "amount": 1400}, "pass",
        "end_turn", "roll", {"dice": [1, 3]}])");
    CHECK(decisions_of(monopoly_subject(), *session, first_seat) == std::vector{2, 7});
    CHECK(decisions_of(monopoly_subject(), *session, second_seat) == std::vector{6, 8});

    const SeatReport report = coached(monopoly_subject(), *session)[first_seat];
    REQUIRE(!report.mistakes.empty());
    CHECK(report.mistakes.front().step == 7);
    CHECK(
        report.mistakes.front().why.english().starts_with("That bid $1,400 for a deed that lists at $100."));
    CHECK(text_of_total(report, "auctions") == "Paid $1,400 for 1 deed that lists at $100");
}

TEST_CASE("the coach's luck averages nothing over the rolls that could have come") {
    const bool on_island = GENERATE(true, false);
    const Subject& subject = on_island ? catan_subject() : monopoly_subject();
    const auto start = on_island
                           ? close_race("easy,easy,easy", "[[1,0,0,2,2], [2,0,1,0,0], [0,3,0,0,0]]")
                           : subject.start({"easy,easy"}, 1, R"({"deeds": {"6": {"owner": 1, "houses": 3},
                                       "8": {"owner": 1, "houses": 3}, "9": {"owner": 1, "houses": 3}}})");
    double total = 0;
    double spread = 0;
    for (int roll = 0; roll < 36; ++roll) {
        const auto session = start->clone();
        play_steps(*session, Json{"roll", Json{{"dice", {roll / 6 + 1, roll % 6 + 1}}}}.dump());
        const float luck =
            subject.reviewer(*session)->judge()->accounts(true, {}).splits.value()[first_seat].luck;
        total += luck;
        spread += std::abs(luck);
    }
    CHECK(spread > 0.05);
    CHECK(std::abs(total) < 0.02 * spread);
}

TEST_CASE("the coach has words for any move, and its reports on wild games add up") {
    const Subject& subject = GENERATE(true, false) ? monopoly_subject() : catan_subject();
    const bool on_island = &subject == &catan_subject();
    const auto session = subject.played({"random,easy,medium", on_island ? "standard" : "official"}, 5, 36);
    if (!session->over()) subject.adjourn(*session);
    const auto reviewer = subject.reviewer(*session);
    const CoachFindings found = coach(*reviewer, {.effort = 0});
    REQUIRE(found.failure.english().empty());
    CHECK(!found[first_seat].mistakes.empty());
    for (const SeatReport& report : found.seats) {
        const Split split = report.split.value();
        CHECK(split.end == (session->pending().seat == report.seat ? 1 : 0));
        CHECK(std::abs(split.start + split.luck + split.play + split.rivals - split.end) < 1e-4F);
        CHECK(std::ranges::is_sorted(report.mistakes, std::greater{}, &Judgement::loss));
        for (const Judgement& mistake : report.mistakes) {
            CHECK(mistake.played.json != mistake.better.json);
            CHECK(mistake.loss <= mistake.chance);
            CHECK(!mistake.why.empty());
        }
    }
    const auto steps = reviewer->judge()->decisions({});
    for (const int step : steps[first_seat]) {
        const auto position = reviewer->judge()->position(step);
        for (const Json& move :
             session->history().branch(step, session->setup())->protocol().legal_actions()) {
            const std::string told =
                sentences({position->words(to_line(move)), position->contrast(to_line(move), "{}")})
                    .english();
            if (!told.ends_with('.') || told.find('{') != std::string::npos) FAIL(told);
        }
    }
}
