#include "offline/training/run.hpp"

#include <nlohmann/json.hpp>

#include <atomic>
#include <cmath>

#include "core/files.hpp"
#include "core/pool.hpp"
#include "learning/network_file.hpp"
#include "offline/training/trainer.hpp"

namespace parlor::training {
namespace {

constexpr int batches_a_report = 25;

Json describe(const Course& course, const Schedule& schedule) {
    return {{"game", course.game},
            {"level", name_of(course.level)},
            {"from", schedule.from.filename().string()},
            {"batches", schedule.batches},
            {"passes", schedule.passes},
            {"first_rate", schedule.first_rate},
            {"last_rate", schedule.last_rate},
            {"lambda", schedule.lambda},
            {"trading", schedule.trading},
            {"seed", schedule.seed}};
}

/// Returns how many batches the checkpoint has done.
int resume(const std::filesystem::path& checkpoint, const Json& description, int batches, Trainer& trainer) {
    int done = 0;
    read_json_file(checkpoint, [&](const Field& field) {
        if (field["schedule"].json() != description)
            field["schedule"].fail(msg("is that of another run; give the same flags, or delete this file"));
        done = field["done"].integer(0, batches);
        trainer.read(field["trainer"]);
    });
    return done;
}

std::vector<Example> play_batch(const Course& course, const Schedule& schedule,
                                const learning::Network& network, int batch, int threads) {
    std::vector<PlayedGame> games(games_a_batch);
    std::atomic<int> next = 0;
    const auto play_share = [&](const std::stop_token& /*stop*/) {
        for (int at = next++; at < games_a_batch; at = next++) {
            Random random(schedule.seed, Stream::games, batch * games_a_batch + at);
            const bool trading = random.real() < schedule.trading;
            games[at] = course.play(network, trading, random);
            assign_targets(games[at].examples, games[at].winner, schedule.lambda);
        }
    };
    std::vector<Job<void>> others;
    for (int share = 1; share < threads; ++share) others.emplace_back(play_share);
    play_share({});
    for (Job<void>& other : others) other.take();

    std::vector<Example> examples;
    for (PlayedGame& game : games) std::ranges::move(game.examples, std::back_inserter(examples));
    return examples;
}

}  // namespace

std::filesystem::path checkpoint_of(const std::filesystem::path& network) {
    return std::filesystem::path(network) += ".checkpoint";
}

void train(const Course& course, const Schedule& schedule, const std::filesystem::path& to, int threads,
           const std::function<bool(const Report&)>& report) {
    Trainer trainer(schedule.from.empty() ? untrained_network(course.shape, Random(schedule.seed))
                                          : learning::read_network(schedule.from, course.shape));
    const Json description = describe(course, schedule);
    const std::filesystem::path checkpoint = checkpoint_of(to);
    int done = exists(checkpoint) ? resume(checkpoint, description, schedule.batches, trainer) : 0;

    while (done < schedule.batches) {
        const int count = std::min(batches_a_report, schedule.batches - done);
        Report stretch;
        for (const int last = done + count; done < last; ++done) {
            const std::vector<Example> examples =
                play_batch(course, schedule, trainer.network(), done, threads);
            const float rate = std::lerp(schedule.first_rate, schedule.last_rate,
                                         static_cast<float>(done) / schedule.batches);
            Random random(schedule.seed, Stream::bot, done);
            stretch.error += trainer.train(examples, rate, random) / count;
            for (int pass = 1; pass < schedule.passes; ++pass) trainer.train(examples, rate, random);
            stretch.examples_a_game += static_cast<double>(examples.size()) / games_a_batch / count;
        }
        write_file(to, learning::network_text(trainer.network()));
        write_file(checkpoint,
                   to_line({{"schedule", description}, {"done", done}, {"trainer", trainer.write()}}));
        stretch.games = done * games_a_batch;
        if (!report(stretch)) return;
    }
}

}  // namespace parlor::training
