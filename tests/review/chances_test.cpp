// Playouts, turning points and the thread that works them out.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "offline/calibration/calibration.hpp"
#include "parlor/core/error.hpp"
#include "review/analysis.hpp"
#include "review/subjects.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::review;

namespace {

constexpr Seat amber = seat_at(0);
constexpr Seat skye = seat_at(1);

const Subject& either_game() {
    return GENERATE(true, false) ? monopoly_subject() : catan_subject();
}

template <class Reached>
Findings wait_until(const Analysis& analysis, Reached reached) {
    while (!reached(*analysis.findings())) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return *analysis.findings();
}

Findings completed(std::unique_ptr<Reviewer> reviewer) {
    return wait_until(Analysis(std::move(reviewer)), [](const Findings& found) { return found.complete; });
}

/// A story of two points, with made-up playouts.
class Scripted final : public Reviewer {
public:
    explicit Scripted(Playouts play_out) : play_out_(std::move(play_out)) {}
    std::vector<Moment> moments() const override { return {}; }
    std::shared_ptr<const Judge> judge() const override { return nullptr; }
    Story story(const std::stop_token& /*stop*/) const override {
        return {.playouts = 64, .points = {{.play_out = play_out_}, {.step = 1, .play_out = play_out_}}};
    }

private:
    Playouts play_out_;
};

/// Amber is a point card or two from winning, or else far from it, and robs Skye and buys a card.
std::unique_ptr<Session> with_secrets(const std::string& hands, const std::string& cards,
                                      const std::string& stolen, const std::string& drawn) {
    auto session =
        catan_subject().start({"human,human,human", "standard", "beginner_island=true"}, hands.size(),
                              R"({"buildings": {"1,0,N": {"owner": 0, "kind": "city"},
            "-1,0,N": {"owner": 0, "kind": "city"}, "1,1,N": {"owner": 1, "kind": "city"},
            "-1,2,N": {"owner": 2, "kind": "city"}, "0,-1,N": {"owner": 1, "kind": "city"},
            "1,-1,N": {"owner": 1, "kind": "city"}, "-2,2,N": {"owner": 2, "kind": "city"},
            "0,2,N": {"owner": 2, "kind": "city"}}, "hands": )" +
                                  hands + R"(, "development": [)" + cards + ", {}, {}]}");
    play_steps(*session, R"(["roll", {"dice": [3, 4]}, {"type": "move_robber", "hex": [1, 1], "victim": 1},
        {"stolen": ")" + stolen +
                             R"("}, "buy_development", {"card": ")" + drawn +
                             R"("}, "end_turn", "roll", {"dice": [2, 3]},
        {"type": "offer", "give": [0, 1, 0, 0, 0], "get": [0, 0, 1, 0, 0]}])");
    return session;
}

}  // namespace

TEST_CASE("two unfinished games that differ only in hidden cards get the same review") {
    const auto one = with_secrets("[[0,0,1,1,1], [2,0,1,0,0], [0,0,0,0,3]]", R"({"victory_point": 4})",
                                  "brick", "victory_point");
    const auto other =
        with_secrets("[[0,0,1,1,1], [0,0,0,0,3],  [2,0,1,0,0]]", R"({"knight": 4})", "ore", "monopoly");
    const Subject& subject = catan_subject();
    CHECK(subject.reviewer(*one)->moments() == subject.reviewer(*other)->moments());
    const Findings first = completed(subject.reviewer(*one));
    const Findings second = completed(subject.reviewer(*other));
    REQUIRE(first.failure.empty());
    REQUIRE(first.chances.size() == 3);
    CHECK(first.chances == second.chances);
    CHECK(first.turning_points == second.turning_points);
    CHECK(first.story->notes == second.story->notes);
    CHECK(first.story->luck == second.story->luck);
    CHECK(first.story->heat == second.story->heat);
    CHECK(first.story->points.back().worth == second.story->points.back().worth);

    // Once they are over, the cards are on the table.
    for (Session* session : {one.get(), other.get()}) subject.adjourn(*session);
    CHECK(std::ranges::count(subject.story(*one).notes, "Amber buys a Fortune card: Heirloom.",
                             [](const Note& note) { return note.text.english(); }) == 1);
    const Point with_points = subject.story(*one).points[1];
    const Point with_knights = subject.story(*other).points[1];
    CHECK(with_points.worth[amber] == with_knights.worth[amber] + 5);
    CHECK(chances_at(with_points, 16)[amber] > chances_at(with_knights, 16)[amber] + 0.05F);
}

TEST_CASE("a review outlives its session, and is the same for the same game") {
    const Subject& subject = either_game();
    const auto review = [&] {
        std::unique_ptr<Reviewer> reviewer = subject.reviewer(*subject.played({"easy,easy"}, 4, 1));
        return completed(std::move(reviewer));
    };
    const Findings found = review();
    REQUIRE(found.failure.empty());
    REQUIRE(found.chances.size() == found.story->points.size());
    CHECK(found.playouts == found.story->playouts);
    CHECK(found.chances == review().chances);
    for (const Chances& chances : found.chances) CHECK(chances[amber] + chances[skye] == Approx(1));
}

TEST_CASE("a finished game runs from its first step to a certain win at its last") {
    const Subject& subject = either_game();
    const auto session = subject.played({"medium,easy,medium"}, 5);
    const Story story = subject.story(*session);
    const Moment win = subject.reviewer(*session)->moments().back();
    CHECK(story.finished);
    CHECK(story.points.front().step == 0);
    CHECK(std::ranges::adjacent_find(story.points, std::greater_equal{}, &Point::step) == story.points.end());
    CHECK(story.points.back().step == win.step);
    CHECK(win.seat == session->pending().seat);
    CHECK(chances_at(story.points.back(), 1) == certain_win(win.seat));
}

TEST_CASE("a group that is given away is the turning point") {
    const auto session = monopoly_subject().start({"human,human"}, 1, R"({"deeds": {"16": {"owner": 0},
        "18": {"owner": 0}, "19": {"owner": 1}, "21": {"owner": 1}, "23": {"owner": 1}, "24": {"owner": 0}}})");
    play_steps(*session, R"(["roll", {"dice": [4, 6]}, "end_turn", "roll", {"dice": [4, 6]},
        {"type": "offer", "to": 0, "give": {"deeds": [19]}, "get": {"cash": 1}}, "accept", "end_turn"])");
    const Findings found = completed(monopoly_subject().reviewer(*session));
    REQUIRE(!found.turning_points.empty());
    const TurningPoint& turn = found.turning_points.back();
    CHECK(turn.moment.step == 7);
    CHECK(turn.moment.seat == amber);
    CHECK(turn.moment.text.english() == "Amber completes the Lagoon group.");
    CHECK(turn.after > turn.before + 0.15F);
}

TEST_CASE("a turning point names the round of its event, however many rounds lie between two points") {
    Story story;
    story.points = {{.step = 0, .round = 400}, {.step = 300, .round = 408}};
    story.notes = {
        {.weight = 1, .gainer = amber, .text = verbatim("Amber builds."), .step = 250, .round = 406}};
    const std::array chances{certain_win(skye), certain_win(amber)};
    const std::vector<TurningPoint> found = turning_points(story, chances);
    REQUIRE(found.size() == 1);
    CHECK(found.front().round == 406);
}

TEST_CASE("a coarse curve comes first, and closing ends a playout that would never end") {
    const Analysis analysis(std::make_unique<Scripted>([](int number, const std::stop_token& stop) {
        while (number >= first_playouts && !stop.stop_requested()) std::this_thread::yield();
        return certain_win(number % 4 == 0 ? amber : skye);
    }));
    const Findings found = wait_until(analysis, [](const Findings& now) { return now.playouts > 0; });
    CHECK_FALSE(found.complete);
    CHECK(found.chances.at(1)[amber] == 0.25F);
    CHECK(analysis.progress() == Approx(first_playouts / 64.0));
}

TEST_CASE("a playout that fails leaves the facts, and says why") {
    const Findings found = completed(std::make_unique<Scripted>(
        [](int, const std::stop_token&) -> Chances { throw Error("internal", verbatim("a bot cheated")); }));
    CHECK(found.story != nullptr);
    CHECK(found.failure == verbatim("a bot cheated"));
}

TEST_CASE("fitting finds the weights that made the winners") {
    constexpr Signs truth{1, -0.5F, 0, 2};
    Random random(1);
    std::vector<Example> examples(4000, {{SeatSet::first(2)}});
    for (Example& example : examples) {
        for (float& sign : example.appraisal.signs[amber]) sign = random.real(-1, 1);
        example.winner = random.real() < example.appraisal.chances(truth)[amber] ? amber : skye;
    }
    const Signs weights = fit_weights(examples);
    for (std::size_t at = 0; at < truth.size(); ++at) CHECK(weights[at] == Approx(truth[at]).margin(0.2));
}

TEST_CASE("on fresh games, favourites and outsiders win about as often as they are said to") {
    const Subject& subject = either_game();
    CAPTURE(subject.kind.id);
    const std::array<Table, 2> tables{{{"medium,medium,medium"}, {"easy,easy"}}};
    // The margin below takes forecasts to be independent, so most games give only one position. The
    // playouts are as many as the first curve has: a mean of fewer is overconfident, and is never shown.
    const Calibration found =
        calibrate(subject, tables,
                  {.seed = 77, .games = 800, .turns_a_position = 100, .playouts = first_playouts})
            .during;
    CHECK(found.skill() > 0.15);
    for (const auto& [from, to] : {std::pair{0, 2}, {3, 5}, {6, 8}, {9, 10}}) {
        Calibration::Band band;
        for (int tenth = from; tenth <= to; ++tenth) {
            band.forecasts += found.bands[tenth].forecasts;
            band.given += found.bands[tenth].given;
            band.wins += found.bands[tenth].wins;
        }
        CAPTURE(from, band.forecasts);
        REQUIRE(band.forecasts >= 40);
        const double given = band.given / band.forecasts;
        CHECK(static_cast<double>(band.wins) / band.forecasts ==
              Approx(given).margin(3 * std::sqrt(given * (1 - given) / band.forecasts)));
    }
}
