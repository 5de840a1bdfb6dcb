#include <fmt/core.h>

#include <cmath>

#include "catan/bots/evaluation/network_file.hpp"
#include "core/files.hpp"
#include "match/command_line.hpp"
#include "offline/catan/self_play.hpp"

namespace parlor::catan::learning {
namespace {

constexpr const char* program = "parlor-learn-catan";
constexpr int games_a_batch = 100;
constexpr int batches_a_report = 50;

struct Flags {
    std::string from;
    std::string to;
    int batches = 500;
    int passes = 2;
    float first_rate = 1e-3F;
    float last_rate = 1e-4F;
    std::uint64_t seed = 1;
    SelfPlayOptions self_play;
};

void declare_flags(CLI::App& app, Flags& flags) {
    app.add_option("--from", flags.from, "A network to go on from, in place of random weights")
        ->type_name("FILE");
    app.add_option("--to", flags.to, "Written at each report")->type_name("FILE")->required();
    add_whole_option(app, "--batches", flags.batches, "Of 100 games each", 1, 1'000'000);
    add_whole_option(app, "--passes", flags.passes, "Through each batch", 1, 100);
    add_decimal_option(app, "--first-rate", flags.first_rate, "The learning rate at the start", 1e-7F, 1);
    add_decimal_option(app, "--last-rate", flags.last_rate, "And at the end", 1e-7F, 1);
    add_decimal_option(app, "--lambda", flags.self_play.lambda, "How far back a result is passed", 0, 1);
    add_decimal_option(app, "--trading", flags.self_play.trading, "The share of games with offers", 0, 1);
    add_read_option(app, "--seed", flags.seed, "The seed of all chance", read_typed_unsigned)->type_name("N");
}

int run(int count, const char* const* arguments) {
    CLI::App app("Trains the network of Catan's Hard bot by self-play.", program);
    Flags flags;
    declare_flags(app, flags);
    if (const std::optional<int> status = parse_command_line(app, count, arguments)) return *status;

    Random random(flags.seed);
    Trainer trainer(flags.from.empty() ? untrained_network(random) : bots::read_network(flags.from));
    std::vector<Example> examples;
    for (int batch = 1; batch <= flags.batches; ++batch) {
        examples.clear();
        for (int game = 0; game < games_a_batch; ++game)
            play_training_game(trainer.network(), flags.self_play, Random(random.next()), examples);
        const float done = static_cast<float>(batch) / flags.batches;
        const float rate = std::lerp(flags.first_rate, flags.last_rate, done);
        const double loss = trainer.train_epoch(examples, rate, random);
        for (int pass = 1; pass < flags.passes; ++pass) trainer.train_epoch(examples, rate, random);
        if (batch % batches_a_report != 0 && batch != flags.batches) continue;
        write_file(flags.to, bots::network_text(trainer.network()));
        fmt::print("{} games: {:.1f} turns a game, cross-entropy {:.3f}\n", batch * games_a_batch,
                   static_cast<double>(examples.size()) / games_a_batch, loss);
        std::fflush(stdout);
    }
    return 0;
}

}  // namespace
}  // namespace parlor::catan::learning

int main(int count, char** arguments) {
    try {
        return parlor::catan::learning::run(count, arguments);
    } catch (const std::exception& error) {
        return parlor::complain(parlor::catan::learning::program, error.what(), parlor::exit_failure);
    }
}
