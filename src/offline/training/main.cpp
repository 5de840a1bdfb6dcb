#include <fmt/core.h>

#include "core/spelling.hpp"
#include "match/command_line.hpp"
#include "offline/catan/courses.hpp"
#include "offline/monopoly/course.hpp"
#include "offline/training/run.hpp"

namespace parlor::training {
namespace {

constexpr const char* program = "parlor-train";

struct Flags {
    std::string game;
    std::string level = "expert";
    std::filesystem::path to;
    int threads = 1;
    Schedule schedule;
};

void declare_flags(CLI::App& app, Flags& flags) {
    Schedule& schedule = flags.schedule;
    app.add_option("--game", flags.game, "Whose network to train")->type_name("GAME")->required();
    app.add_option("--level", flags.level, "expert by default")->type_name("LEVEL");
    app.add_option("--from", schedule.from, "A network to start from, in place of random weights")
        ->type_name("FILE");
    app.add_option("--to", flags.to, "Written at each report, with FILE.checkpoint")
        ->type_name("FILE")
        ->required();
    add_whole_option(app, "--batches", schedule.batches, "Of 100 games each", 1, 1'000'000);
    add_whole_option(app, "--passes", schedule.passes, "Through each batch", 1, 100);
    add_decimal_option(app, "--first-rate", schedule.first_rate, "The learning rate at the start", 1e-7F, 1);
    add_decimal_option(app, "--last-rate", schedule.last_rate, "And at the end", 1e-7F, 1);
    add_decimal_option(app, "--lambda", schedule.lambda, "How far back a result is passed", 0, 1);
    add_decimal_option(app, "--trading", schedule.trading, "The share of games with offers", 0, 1);
    add_read_option(app, "--seed", schedule.seed, "The seed of all chance", read_typed_unsigned)
        ->type_name("N");
    add_whole_option(app, "--threads", flags.threads, "That play the games", 1, 1024);
    app.footer("It may be stopped at any moment. The same command then goes on from the last report.");
}

int run(int count, const char* const* arguments) {
    CLI::App app("Trains a bot's network by self-play.", program);
    Flags flags;
    declare_flags(app, flags);
    if (const std::optional<int> status = parse_command_line(app, count, arguments)) return *status;

    const std::vector courses{catan::expert_course(), catan::hard_course(), monopoly::expert_course()};
    const auto course = std::ranges::find_if(courses, [&](const Course& each) {
        return same_name(each.game, flags.game) && same_name(name_of(each.level), flags.level);
    });
    if (course == courses.end()) {
        std::string known;
        for (const Course& each : courses)
            known += fmt::format("{}--game {} --level {}", known.empty() ? "" : ", ", each.game,
                                 name_of(each.level));
        return complain(program, "the networks are: " + known, exit_wrong_call);
    }

    train(*course, flags.schedule, flags.to, flags.threads, [](const Report& report) {
        fmt::print("{} games: {:.1f} positions a game, error {:.4f}\n", report.games, report.examples_a_game,
                   report.error);
        return std::fflush(stdout) == 0;
    });
    return 0;
}

}  // namespace
}  // namespace parlor::training

int main(int count, char** arguments) {
    try {
        return parlor::training::run(count, arguments);
    } catch (const std::exception& error) {
        return parlor::complain(parlor::training::program, error.what(), parlor::exit_failure);
    }
}
