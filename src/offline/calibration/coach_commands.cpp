#include "offline/calibration/coach_commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <thread>

#include "core/system.hpp"
#include "offline/calibration/coach_trials.hpp"
#include "review/coach/coach.hpp"

namespace parlor::review {
namespace {

CoachFindings checked(CoachFindings found) {
    if (!found.failure.empty()) throw Error("coach", found.failure);
    return found;
}

std::optional<Planted> first_game_with(const Subject& subject, const Blunder& blunder, std::string_view seats,
                                       std::uint64_t seed) {
    constexpr std::uint64_t most_tries = 200;
    for (std::uint64_t attempt = 0; attempt < most_tries; ++attempt) {
        if (auto planted =
                play_with_blunder(subject, blunder, seats, seed_from({seed, Stream::games, attempt})))
            return planted;
    }
    return std::nullopt;
}

void print_miss(const Subject& subject, const Planted& planted, const SeatReport& report) {
    const Judgement alone = judge_attempt(*subject.reviewer(*planted.session), planted.step).value();
    fmt::print("  missed: seed {}, step {}, round {} of {}: it cost {:.1f}% of {:.1f}%; the worst:",
               planted.session->setup().seed, planted.step, alone.round, planted.session->round(),
               100 * alone.loss, 100 * alone.chance);
    for (std::size_t at = 0; at < std::min<std::size_t>(3, report.mistakes.size()); ++at)
        fmt::print(" {:.1f}% {}", 100 * report.mistakes[at].loss, report.mistakes[at].played.words.english());
    fmt::print("\n");
}

struct LevelFigures {
    Mean accuracy;
    Mean loss;
    Mean opening_loss;
    Mean mistakes;
};

struct Timing {
    double first = 0;
    double whole = 0;
};

CoachFindings coach_timed(const Reviewer& reviewer, Timing& longest, Mean& seconds) {
    const double start = process_cpu_seconds();
    const Coaching coaching(reviewer, {.first = {seat_at(0)}, .shows_secrets = true});
    const auto seconds_until = [&](auto reached) {
        while (!reached(*coaching.findings()) && !coaching.findings()->complete)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        return process_cpu_seconds() - start;
    };
    const double first =
        seconds_until([](const CoachFindings& found) { return found.seats.front().judged(); });
    const double whole = seconds_until([](const CoachFindings& found) { return found.complete; });
    longest = {std::max(longest.first, first), std::max(longest.whole, whole)};
    seconds.add(whole);
    return checked(*coaching.findings());
}

/// Moves the first seat to the end.
std::string rotated(const std::string& seats) {
    const std::size_t comma = seats.find(',');
    return seats.substr(comma + 1) + ',' + seats.substr(0, comma);
}

void print_levels(const std::map<Level, LevelFigures>& levels) {
    fmt::print("level    seats  accuracy     loss a decision  opening's loss  mistakes\n");
    for (const auto& [level, each] : levels) {
        fmt::print("{:<8}{:>6}  {:4.1f} ± {:<4.1f}  {:.3f}% ± {:.3f}   {:4.1f}% ± {:.1f}     {:4.1f}\n",
                   name_of(level), each.loss.count(), each.accuracy.value(), each.accuracy.margin(),
                   100 * each.loss.value(), 100 * each.loss.margin(), 100 * each.opening_loss.value(),
                   100 * each.opening_loss.margin(), each.mistakes.value());
    }
}

}  // namespace

void try_blunders(const Subject& subject, std::string_view seats, std::uint64_t seed, int games) {
    for (const Blunder& blunder : subject.blunders) {
        int tried = 0;
        int found = 0;
        int first = 0;
        Mean loss;
        for (int game = 0; game < games; ++game) {
            const std::optional<Planted> planted = first_game_with(subject, blunder, seats, seed + game);
            if (!planted) continue;
            const SeatReport report =
                checked(coach(*subject.reviewer(*planted->session),
                              {.seats = {planted->seat}, .shows_secrets = true}))[planted->seat];
            const std::optional<int> place = place_among_mistakes(report, planted->step);
            ++tried;
            first += place == 0 ? 1 : 0;
            loss.add(place ? report.mistakes[*place].loss : 0);
            if (place && *place < 3) {
                ++found;
            } else {
                print_miss(subject, *planted, report);
            }
        }
        fmt::print("{}: among the worst three in {} of {}, first in {}, mean loss {:.1f}%\n", blunder.name,
                   found, tried, first, 100 * loss.value());
        std::fflush(stdout);
    }
}

void try_levels(const Subject& subject, std::string_view seats, std::uint64_t seed, int games) {
    std::map<Level, LevelFigures> levels;
    Mean claimed;
    Mean gained;
    Mean seconds;
    Timing longest;
    std::string order(seats);
    for (int game = 0; game < games; ++game, order = rotated(order)) {
        const auto session = play_for_coach(subject, {order}, seed + game);
        for (const SeatReport& report : coach_timed(*subject.reviewer(*session), longest, seconds).seats) {
            LevelFigures& figures = levels[session->setup()[report.seat].controller.level()];
            if (report.accuracy) figures.accuracy.add(*report.accuracy);
            if (report.opening) figures.opening_loss.add(report.opening->loss);
            figures.loss.add(report.mean_loss);
            figures.mistakes.add(static_cast<double>(report.mistakes.size()));
            for (std::size_t at = 0; at < std::min(worst_mistakes_shown, report.mistakes.size()); ++at) {
                claimed.add(report.mistakes[at].loss);
                gained.add(gain_from_advice(*session, report.mistakes[at], subject.advice_pairs,
                                            session->setup().seed));
            }
        }
    }
    print_levels(levels);
    fmt::print(
        "{} of the worst mistakes, said to cost {:.1f}%: the better move wins {:.1f}% ± {:.1f} more often\n",
        gained.count(), 100 * claimed.value(), 100 * gained.value(), 100 * gained.margin());
    fmt::print("CPU-seconds: {:.1f} a game, at most {:.1f}; to the first results at most {:.1f}\n",
               seconds.value(), longest.whole, longest.first);
}

}  // namespace parlor::review
