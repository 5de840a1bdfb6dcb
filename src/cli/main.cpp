#include <fmt/core.h>

#include <thread>

#include "catan/online/online_game.hpp"
#include "cli/engine.hpp"
#include "cli/progress_bar.hpp"
#include "cli/reports.hpp"
#include "cli/review.hpp"
#include "cli/serve.hpp"
#include "core/spelling.hpp"
#include "match/command_line.hpp"
#include "match/saves/record.hpp"
#include "monopoly/online/online_game.hpp"
#include "net/door.hpp"

namespace parlor::cli {
namespace {

constexpr const char* program = "parlor-cli";

struct Flags {
    GameFlags game;
    int count = 0;
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    bool json = false;
    std::string file;
    std::optional<dice::Fling> fling;
    bool speed_die = false;
    bool no_offers = false;
    ServeFlags serve;
};

dice::Fling read_fling(std::string_view text) {
    constexpr float largest = 1000;
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == ',') {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    if (parts.size() != 4) throw Error("bad_flag", msg("must be four numbers, such as -3,1,14,-5"));
    const auto part = [&](std::size_t at) { return read_typed_decimal(parts[at], -largest, largest); };
    return {{part(0), part(1)}, {part(2), part(3)}};
}

void declare_serve(CLI::App& app, ServeFlags& flags) {
    CLI::App& command = *app.add_subcommand("serve", "Host tables for Parlors and browsers");
    add_read_option(command, "--listen", flags.listen, "127.0.0.1:7275 by default; port 0 picks a free one",
                    net::read_listening_address)
        ->type_name("HOST:PORT");
    add_read_option(command, "--state", flags.state, "Where the tables are kept", read_state_folder)
        ->type_name("DIR");
    const auto read_origins = [&flags](const std::vector<std::string>& sites) {
        for (const std::string& site : sites)
            flags.origins.push_back(read_flag_value("--origin", site, net::origin_of));
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--origin", read_origins, "The address at which a proxy shows it; may be repeated")
        ->type_name("URL")
        ->allow_extra_args(false);
    add_read_option(command, "--code-prefix", flags.code_prefix, "How every table's code begins",
                    read_code_prefix)
        ->type_name("LETTERS");
}

void declare_commands(CLI::App& app, Flags& flags, Games games) {
    add_game_flags(app, flags.game, games);
    app.fallthrough()->require_subcommand(0, 1);
    const auto command = [&](const char* name, const char* help) {
        CLI::App* added = app.add_subcommand(name, help);
        added->add_flag("--json", flags.json, "Print one line of JSON");
        return added;
    };
    CLI::App* simulate = command("simulate", "Play bot games, rotating the seats");
    add_whole_option(*simulate, "--games", flags.count, "How many", 1, 1'000'000'000)->required();
    add_whole_option(*simulate, "--threads", flags.threads, "One for each core by default", 1, 1024);
    simulate->add_flag("--no-offers", flags.no_offers, "Let no bot make an offer, as if all were refused");
    simulate->footer(
        "Choose the game with --game, --rules, --set, --seed and --seats; see parlor-cli --help.");
    CLI::App* dice = command("dice", "Throw the physical dice and test their fairness");
    add_whole_option(*dice, "--throws", flags.count, "How many", 1, 100'000'000)->required();
    add_read_option(*dice, "--fling", flags.fling,
                    "Let the dice go from this place at this velocity, every time", read_fling)
        ->type_name("X,Z,VX,VZ");
    dice->add_flag("--speed-die", flags.speed_die, "Throw the speed die too, and test all 216 outcomes");
    command("inspect", "Check a saved game and print a summary")
        ->add_option("FILE", flags.file, "A saved game")
        ->required();
    command("review", "Have the coach judge every decision of a saved game")
        ->add_option("FILE", flags.file, "A saved game")
        ->required();
    app.add_subcommand("engine", "Answer JSON requests on standard input, one a line")
        ->footer(
            "--game, --rules, --set, --theme, --seed and --seats are the defaults of \"new\"; see parlor-cli "
            "--help.");
    declare_serve(app, flags.serve);
}

/// A script may give every command the same game flags, so these are named and not refused.
void name_unused_flags(const CLI::App& app) {
    const std::string command = app.get_subcommands().front()->get_name();
    if (command == "simulate" || command == "engine") return;
    std::vector<std::string> unused;
    for (const CLI::Option* flag : app.get_options()) {
        if (!flag->empty() && (command != "dice" || flag->get_name() != "--seed"))
            unused.push_back(flag->get_name());
    }
    if (!unused.empty())
        fmt::print(stderr, "{}: {} does not use {}\n", program, command,
                   listed_names({unused.begin(), unused.end()}).english());
}

std::string run_simulation(const Choice& choice, const Flags& flags) {
    const ProgressBar bar(flags.count);
    const auto show_progress = [&](int done) { bar.show(done); };
    const Simulation result =
        simulate(choice, flags.count, flags.threads, show_progress, {.no_offers = flags.no_offers});
    return report(result, choice, flags.json);
}

int run(int count, const char* const* arguments) {
    CLI::App app(
        "Parlor's headless tool: bot matches, dice tests, saved games, the engine protocol and a server.",
        program);
    const std::vector hosted{monopoly::online_game(), catan::online_game()};
    std::vector<const GameKind*> games;
    games.reserve(hosted.size());
    for (const online::OnlineGame& game : hosted) games.push_back(game.kind);
    Flags flags;
    declare_commands(app, flags, games);
    if (const std::optional<int> status = parse_command_line(app, count, arguments)) return *status;
    if (app.get_subcommands().empty()) {
        return complain(program, "a command is needed: simulate, dice, inspect, review, engine or serve",
                        exit_wrong_call);
    }

    Choice choice;
    try {
        choice = choose_game(games, flags.game, "medium,medium,medium,medium", 0);
    } catch (const Error& error) {
        return complain(program, error.what(), exit_wrong_call);
    }

    name_unused_flags(app);
    if (app.got_subcommand("simulate")) {
        if (std::ranges::count(choice.setup.seats, human, &SeatSetup::controller) > 0) {
            return complain(program, "--seats: simulate plays only bots, not human", exit_wrong_call);
        }
        std::cout << run_simulation(choice, flags);
    } else if (app.got_subcommand("dice")) {
        std::cout << report(
            dice::tally_throws(choice.setup.seed, flags.count, flags.speed_die ? 3 : 2, flags.fling),
            flags.json);
    } else if (app.got_subcommand("inspect")) {
        std::cout << report(*load_game(games, flags.file), flags.json);
    } else if (app.got_subcommand("review")) {
        std::cout << review_file(hosted, flags.file, flags.json);
    } else if (app.got_subcommand("serve")) {
        serve(hosted, flags.serve);
    } else {
        std::ios::sync_with_stdio(false);
        Engine(games, flags.game).serve(std::cin, std::cout);
    }
    return std::cout.flush() ? 0 : complain(program, "cannot write the output", exit_failure);
}

}  // namespace
}  // namespace parlor::cli

int main(int count, char** arguments) {
    try {
        return parlor::cli::run(count, arguments);
    } catch (const std::exception& error) {
        return parlor::complain(parlor::cli::program, error.what(), parlor::exit_failure);
    }
}
