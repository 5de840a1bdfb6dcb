#include <fmt/core.h>

#include <cmath>

#include "match/command_line.hpp"
#include "match/find_named.hpp"
#include "offline/catan/tunable.hpp"
#include "offline/monopoly/tunable.hpp"
#include "offline/tune/arena.hpp"

namespace parlor::tune {
namespace {

constexpr const char* program = "parlor-tune";

std::vector<Tunable> tunable_games() {
    return {
        monopoly::tunable(),
        catan::tunable(),
    };
}

struct Flags {
    GameFlags game;
    std::vector<std::string> more_seats;
    std::vector<std::string> starts;
    std::vector<std::string> only;
    Schedule schedule;
    int games = 100;
    int check = 2000;
    int threads = 1;
};

std::vector<const GameKind*> tunable_kinds() {
    std::vector<const GameKind*> kinds;
    for (const Tunable& game : tunable_games()) kinds.push_back(game.kind);
    return kinds;
}

void declare_flags(CLI::App& app, Flags& flags) {
    constexpr int most = 100'000'000;
    add_game_flags(app, flags.game, tunable_kinds());
    app.add_option("--also", flags.more_seats, "Other seats to play in turn with --seats; may be repeated")
        ->type_name("A,B,C,D");
    app.add_option("--start", flags.starts, "Start a weight from another value")->type_name("NAME=VALUE");
    app.add_option("--only", flags.only, "Tune these weights and no others")->delimiter(',');
    add_whole_option(app, "--steps", flags.schedule.steps, "With 0, the starting values are only checked", 0,
                     most);
    add_whole_option(app, "--games", flags.games, "For each side of a step", 1, most);
    add_decimal_option(app, "--nudge", flags.schedule.nudge, "In parts of a weight's range", 0, 1);
    add_decimal_option(app, "--rate", flags.schedule.rate, "How far a step moves", 0, 100);
    add_whole_option(app, "--check", flags.check, "Fresh games for each table, before and after", 1, most);
    add_whole_option(app, "--threads", flags.threads, "They do not change the result", 1, 1024);
}

Arena choose_arena(const Flags& flags) {
    const std::vector<Tunable> tunables = tunable_games();
    const std::vector<const GameKind*> kinds = tunable_kinds();

    GameFlags game = flags.game;
    const Choice choice = choose_game(kinds, game, "hard,medium,medium,medium", 0);
    Arena arena{*std::ranges::find(tunables, choice.kind, &Tunable::kind), {choice.setup}, flags.threads};
    for (const std::string& seats : flags.more_seats) {
        game.seats = seats;
        arena.tables.push_back(choose_game(kinds, game, seats, 0).setup);
    }
    const Level tuned = choice.setup.seats.front().controller.level();
    for (const Setup& table : arena.tables) {
        if (table.seats.front().controller != tuned || is_yardstick(tuned) ||
            std::ranges::count(table.seats, human, &SeatSetup::controller) > 0) {
            throw Error(
                "bad_seats",
                verbatim("--seats: every seat must be a bot, and the first must be the same one of easy, "
                         "medium and hard each time"));
        }
    }
    return arena;
}

std::vector<Weight> choose_weights(const Arena& arena, const Flags& flags) {
    std::vector<Weight> weights = arena.game.weights(arena.tables.front().seats.front().controller.level());
    const auto place_of = [&](std::string_view name) {
        const Weight& weight = find_named(weights, &Weight::name, name, [](const Arguments& names) {
            return msg("unknown weight {name}; choose from {choices}", names);
        });
        return &weight - weights.data();
    };
    for (const std::string& start : flags.starts) {
        const std::size_t equals = start.find('=');
        if (equals == std::string::npos)
            throw Error("bad_weight",
                        verbatim(fmt::format("--start: expected NAME=VALUE, not \"{}\"", start)));
        Weight& weight = weights[place_of(start.substr(0, equals))];
        weight.value = read_flag_value("--start", start, [&](std::string_view text) {
            return read_typed_decimal(text.substr(equals + 1), weight.lowest, weight.highest);
        });
    }
    std::vector<bool> is_tuned(weights.size());
    for (std::size_t at = 0; at < weights.size(); ++at) {
        const Weight& weight = weights[at];
        // A level switches a behaviour off with a value beyond the range, and tuning must leave it off.
        is_tuned[at] = flags.only.empty() && weight.tuned == Tuned::by_default &&
                       weight.value >= weight.lowest && weight.value <= weight.highest;
    }
    for (const std::string& name : flags.only) is_tuned[place_of(name)] = true;
    for (std::size_t at = 0; at < weights.size(); ++at) {
        if (!is_tuned[at]) weights[at].lowest = weights[at].highest = weights[at].value;
    }
    return weights;
}

/// Prints the share at each table, in games from `first` on.
void check(const Arena& arena, const Values& values, std::int64_t first, int games, std::string_view label) {
    for (const Setup& table : arena.tables) {
        const double share = Arena{arena.game, {table}, arena.threads}.win_share(values, first, games);
        fmt::print("{}: {:.1f}% ± {:.1f} of {} fresh games against", label, 100 * share,
                   196 * std::sqrt(share * (1 - share) / games), games);
        for (const SeatSetup& rival : std::span(table.seats).subspan(1))
            fmt::print(" {}", name_of(rival.controller));
        fmt::print("\n");
    }
}

int run(int count, const char* const* arguments) {
    CLI::App app("Tunes the weights of the first bot of --seats by playing it against the others.", program);
    Flags flags;
    declare_flags(app, flags);
    if (const std::optional<int> status = parse_command_line(app, count, arguments)) return *status;
    Arena arena;
    std::vector<Weight> weights;
    try {
        arena = choose_arena(flags);
        weights = choose_weights(arena, flags);
    } catch (const Error& error) {
        return complain(program, error.what(), exit_wrong_call);
    }

    const auto games_before = [&](int step) { return std::int64_t{step} * flags.games; };
    const std::int64_t fresh = games_before(flags.schedule.steps);
    check(arena, values_of(weights), fresh, flags.check, "Before");
    if (flags.schedule.steps == 0) return 0;

    flags.schedule.seed = arena.tables.front().seed;
    const Values tuned = climb(weights, flags.schedule, [&](const Values& values, int step) {
        return arena.win_share(values, games_before(step), flags.games);
    });
    for (std::size_t at = 0; at < weights.size(); ++at)
        fmt::print("{:<24}{:>10.4g} ->{:>10.4g}\n", weights[at].name, weights[at].value, tuned[at]);
    check(arena, tuned, fresh, flags.check, "After");
    return 0;
}

}  // namespace
}  // namespace parlor::tune

int main(int count, char** arguments) {
    try {
        return parlor::tune::run(count, arguments);
    } catch (const std::exception& error) {
        return parlor::complain(parlor::tune::program, error.what(), parlor::exit_failure);
    }
}
