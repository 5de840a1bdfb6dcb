// review-calibration: fits the weights behind the review's chances, checks the chances, times a review, and
// measures the coach.
#include <fmt/core.h>

#include <cmath>
#include <ctime>
#include <thread>

#include "core/typed_number.hpp"
#include "match/choice.hpp"
#include "offline/calibration/calibration.hpp"
#include "offline/calibration/coach_commands.hpp"
#include "parlor/core/error.hpp"
#include "review/analysis.hpp"

namespace parlor::review {
namespace {

constexpr const char* usage =
    "usage: review-calibration fit|check|time|blunders|levels GAME GAMES SEED [SEATS]";

void print(std::string_view title, const Calibration& calibration) {
    if (calibration.positions == 0) return;
    fmt::print("{}: {} positions, skill {:.3f}\n  given  forecasts    won\n", title, calibration.positions,
               calibration.skill());
    for (const Calibration::Band& band : calibration.bands) {
        if (band.forecasts == 0) continue;
        const double won = static_cast<double>(band.wins) / band.forecasts;
        fmt::print("{:6.1f}% {:10} {:5.1f}% ± {:.1f}\n", 100 * band.given / band.forecasts, band.forecasts,
                   100 * won, 196 * std::sqrt(won * (1 - won) / band.forecasts));
    }
}

void fit(const Subject& subject, std::uint64_t seed, int games) {
    const std::vector<Example> examples = gather_examples(subject, seed, games);
    const Signs weights = fit_weights(examples);
    Calibration calibration;
    for (const Example& example : examples)
        calibration.add(example.appraisal.chances(weights), example.winner);
    print("On the same games, with no playouts", calibration);
    for (const float weight : weights) fmt::print("{:.3f}F, ", weight);
    fmt::print("\n");
}

void time_review(const Subject& subject, const Session& session) {
    const std::clock_t start = std::clock();
    const Analysis analysis(subject.reviewer(session));
    const auto seconds_until = [&](auto reached) {
        while (!reached(*analysis.findings()) && !analysis.findings()->complete)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    const double first = seconds_until([](const Findings& found) { return found.playouts > 0; });
    const double whole = seconds_until([](const Findings& found) { return found.complete; });
    fmt::print("{} rounds: a first curve in {:.1f} CPU-seconds, and all in {:.1f}\n", session.round(), first,
               whole);
}

void run(const std::vector<std::string_view>& words) {
    if (words.size() != 4 && words.size() != 5) throw Error("usage", verbatim(usage));
    Subject subject = subject_named(words[1]);
    const auto games = static_cast<int>(read_typed_number(words[2], 1, 1'000'000));
    const std::uint64_t seed = parse_seed(words[3]);
    if (words.size() == 5) subject.tables = {{words[4]}};

    if (words[0] == "fit") {
        fit(subject, seed, games);
    } else if (words[0] == "check") {
        const int playouts = subject.story(*subject.start(subject.tables.front(), 0)).playouts / 8;
        const Calibrations found =
            calibrate(subject, subject.tables,
                      {.seed = seed, .games = games, .turns_a_position = 50, .playouts = playouts});
        print("During the game", found.during);
        print("After it, with the hands known", found.after);
    } else if (words[0] == "time") {
        for (int game = 0; game < games; ++game)
            time_review(subject, *subject.played(subject.tables.front(), seed + game));
    } else if (words[0] == "blunders") {
        try_blunders(subject, words.size() == 5 ? words[4] : "hard,hard,hard,hard", seed, games);
    } else if (words[0] == "levels") {
        try_levels(subject, words.size() == 5 ? words[4] : "easy,medium,hard,expert", seed, games);
    } else {
        throw Error("usage", verbatim(usage));
    }
}

}  // namespace
}  // namespace parlor::review

int main(int count, char** arguments) {
    try {
        parlor::review::run({arguments + 1, arguments + count});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
