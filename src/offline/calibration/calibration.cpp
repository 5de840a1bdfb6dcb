#include "offline/calibration/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "match/simulation/last_round.hpp"

namespace parlor::review {
namespace {

constexpr std::size_t sign_count = std::tuple_size_v<Signs>;
/// Linear equations, each with its right side last.
using Equations = std::array<std::array<double, sign_count + 1>, sign_count>;

std::unique_ptr<Session> nth_game(const Subject& subject, std::span<const Table> tables, std::uint64_t seed,
                                  int game) {
    return subject.start(tables[game % tables.size()], Random(seed, Stream::games, game).next());
}

bool is_running(const Session& session) {
    return !session.over() && session.round() <= last_round_for_bots(session.setup());
}

/// Adds an example's share of the log-likelihood's Hessian and gradient.
void add_example(Equations& equations, const Example& example, const Signs& weights) {
    const Appraisal& appraisal = example.appraisal;
    const Chances chances = appraisal.chances(weights);
    std::array<double, sign_count> mean{};
    for (const Seat seat : appraisal.playing) {
        for (std::size_t at = 0; at < sign_count; ++at) mean[at] += chances[seat] * appraisal.signs[seat][at];
    }
    for (std::size_t row = 0; row < sign_count; ++row) {
        equations[row].back() += appraisal.signs[example.winner][row] - mean[row];
        for (const Seat seat : appraisal.playing) {
            const Signs& signs = appraisal.signs[seat];
            for (std::size_t at = 0; at < sign_count; ++at)
                equations[row][at] += chances[seat] * (signs[row] - mean[row]) * (signs[at] - mean[at]);
        }
    }
}

/// Leaves only the diagonal. The equations are positive definite, so they need no pivoting.
void eliminate(Equations& equations) {
    for (std::size_t pivot = 0; pivot < sign_count; ++pivot) {
        for (std::size_t row = 0; row < sign_count; ++row) {
            if (row == pivot) continue;
            const double ratio = equations[row][pivot] / equations[pivot][pivot];
            for (std::size_t at = 0; at <= sign_count; ++at)
                equations[row][at] -= ratio * equations[pivot][at];
        }
    }
}

}  // namespace

void Calibration::add(const Chances& chances, Seat winner) {
    int left = 0;
    for (const Seat seat : SeatSet::all()) {
        const double chance = chances[seat];
        const int won = seat == winner ? 1 : 0;
        error += (chance - won) * (chance - won);
        if (chance == 0 && won == 0) continue;
        ++left;
        Band& band = bands.at(std::lround(10 * chance));
        ++band.forecasts;
        band.given += chance;
        band.wins += won;
    }
    ++positions;
    uniform_error += 1 - 1.0 / left;
}

Calibrations calibrate(const Subject& subject, std::span<const Table> tables, const Trial& trial) {
    Calibrations found;
    Random random(trial.seed);
    for (int game = 0; game < trial.games; ++game) {
        const std::unique_ptr<Session> session = nth_game(subject, tables, trial.seed, game);
        std::vector<Point> picked;
        bool hides_cards = false;
        for (subject.play_turn(*session, nullptr); is_running(*session);
             subject.play_turn(*session, nullptr)) {
            if (random.below(trial.turns_a_position) != 0) continue;
            const Story story = subject.story(*session);
            picked.push_back(story.points.back());
            hides_cards = story.hides_cards;
        }
        if (!session->over()) continue;
        const Seat winner = session->pending().seat;
        const Story whole = hides_cards ? subject.story(*session) : Story{};
        for (const Point& point : picked) {
            found.during.add(chances_at(point, trial.playouts), winner);
            const auto same = std::ranges::find(whole.points, point.step, &Point::step);
            if (same != whole.points.end()) found.after.add(chances_at(*same, trial.playouts), winner);
        }
    }
    return found;
}

std::vector<Example> gather_examples(const Subject& subject, std::uint64_t seed, int games) {
    std::vector<Example> examples;
    for (int game = 0; game < games; ++game) {
        const std::unique_ptr<Session> session = nth_game(subject, subject.tables, seed, game);
        std::vector<Appraisal> appraisals;
        while (is_running(*session)) subject.play_turn(*session, &appraisals);
        if (!session->over()) continue;
        for (const Appraisal& appraisal : appraisals)
            examples.push_back({appraisal, session->pending().seat});
    }
    return examples;
}

Signs fit_weights(std::span<const Example> examples) {
    constexpr int newton_steps = 12;
    // A slight ridge penalty settles the weights of signs that say the same thing.
    constexpr double ridge = 1;
    Signs weights{};
    for (int step = 0; step < newton_steps; ++step) {
        Equations equations{};
        for (std::size_t at = 0; at < sign_count; ++at) {
            equations[at][at] = ridge;
            equations[at].back() = -ridge * weights[at];
        }
        for (const Example& example : examples) add_example(equations, example, weights);
        eliminate(equations);
        for (std::size_t at = 0; at < sign_count; ++at)
            weights[at] += static_cast<float>(equations[at].back() / equations[at][at]);
    }
    return weights;
}

}  // namespace parlor::review
