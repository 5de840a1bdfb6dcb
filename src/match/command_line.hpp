// What both programs' command lines share. CLI11 is slow to compile: include this once a program.
#pragma once

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

#include "match/choice.hpp"

namespace parlor {

inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;

/// Prints the cause as one line, and returns `status`.
inline int complain(std::string_view program, std::string cause, int status) {
    std::ranges::replace_if(cause, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << program << ": " << cause << '\n';
    return status;
}

inline void add_game_flags(CLI::App& app, GameFlags& flags, Games games) {
    app.add_option("--game", flags.game, game_help(games))->type_name("GAME");
    app.add_option("--rules", flags.preset, preset_help(games))->type_name("PRESET");
    app.add_option("--set", flags.assignments, "Change one option; may be repeated")
        ->type_name("OPTION=VALUE")
        ->allow_extra_args(false);
    app.add_option("--theme", flags.theme, "A theme, by the name of its file without .json")->type_name("ID");
    app.add_option("--seed", flags.seed, "The seed of all chance")->type_name("N");
    app.add_option("--seats", flags.seats, "Two to four of human, easy, medium, hard, random and baseline")
        ->type_name("A,B,C,D");
}

/// The status to exit with at once, if help or the version was printed or the call was wrong.
inline std::optional<int> parse_command_line(CLI::App& app, int count, const char* const* arguments) {
    app.set_version_flag("--version", app.get_name() + " " PARLOR_VERSION);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return complain(app.get_name(), error.what(), exit_wrong_call);
    }
    return std::nullopt;
}

}  // namespace parlor
