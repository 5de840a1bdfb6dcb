// What both programs' command lines share. CLI11 is slow to compile: include this once a program.
#pragma once

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

#include "core/typed_number.hpp"
#include "match/choice.hpp"
#include "match/flag_value.hpp"

namespace parlor {

inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;

/// Prints the cause as one line, and returns `status`.
inline int complain(std::string_view program, std::string cause, int status) {
    std::ranges::replace_if(cause, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << program << ": " << cause << '\n';
    return status;
}

/// An option whose value is `read(text)`. Numbers go through here, since CLI11 would read "010" as octal.
template <class Target, class Read>
CLI::Option* add_read_option(CLI::App& app, const std::string& flag, Target& target, const std::string& help,
                             Read read) {
    return app.add_option_function<std::string>(
        flag, [flag, &target, read](const std::string& text) { target = read_flag_value(flag, text, read); },
        help);
}

/// `Target` is an int, or an optional one.
template <class Target>
CLI::Option* add_whole_option(CLI::App& app, const std::string& flag, Target& target, const std::string& help,
                              int lowest, int highest) {
    const auto read = [=](std::string_view text) {
        return static_cast<int>(read_typed_number(text, lowest, highest));
    };
    return add_read_option(app, flag, target, help, read)->type_name("N");
}

inline CLI::Option* add_decimal_option(CLI::App& app, const std::string& flag, float& target,
                                       const std::string& help, float lowest, float highest) {
    const auto read = [=](std::string_view text) { return read_typed_decimal(text, lowest, highest); };
    return add_read_option(app, flag, target, help, read)->type_name("X");
}

inline void add_game_flags(CLI::App& app, GameFlags& flags, Games games) {
    app.add_option("--game", flags.game, game_help(games))->type_name("GAME");
    app.add_option("--rules", flags.preset, preset_help(games))->type_name("NAME");
    app.add_option("--set", flags.assignments, "Change one option; may be repeated")
        ->type_name("OPTION=VALUE")
        ->allow_extra_args(false);
    app.add_option("--theme", flags.theme, "A theme, by the name of its file without .json")->type_name("ID");
    app.add_option("--seed", flags.seed, "The seed of all chance")->type_name("N");
    app.add_option("--seats", flags.seats,
                   "Two to six of human, easy, medium, hard, expert, random and baseline")
        ->type_name("A,B,...");
}

inline void ignore_letter_case(CLI::App& app) {
    app.ignore_case();
    for (CLI::Option* option : app.get_options()) option->ignore_case();
    for (CLI::App* command : app.get_subcommands({})) ignore_letter_case(*command);
}

/// The status to exit with at once, if help or the version was printed or the call was wrong.
inline std::optional<int> parse_command_line(CLI::App& app, int count, const char* const* arguments) {
    app.set_version_flag("--version", app.get_name() + " " PARLOR_VERSION);
    ignore_letter_case(app);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return complain(app.get_name(), error.what(), exit_wrong_call);
    } catch (const Error& error) {
        return complain(app.get_name(), error.what(), exit_wrong_call);
    }
    return std::nullopt;
}

}  // namespace parlor
