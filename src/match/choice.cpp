#include "match/choice.hpp"

#include <fmt/ranges.h>

#include "core/spelling.hpp"
#include "core/typed_number.hpp"
#include "match/flag_value.hpp"
#include "match/rule_sets.hpp"
#include "match/theme_files.hpp"
#include "parlor/core/assert.hpp"

namespace parlor {
namespace {

std::vector<Controller> parse_seats(std::string_view list) {
    std::vector<Controller> controllers;
    for (std::size_t from = 0; from <= list.size();) {
        const std::string_view name = list.substr(from, list.find(',', from) - from);
        const std::optional<Controller> controller = controller_named(folded(name));
        if (!controller) {
            throw Error("bad_seats", msg("--seats: {name} is not one of the choices, which are {choices}",
                                         {{"name", in_quotes(trimmed(name))},
                                          {"choices", listed_names(controller_names())}}));
        }
        controllers.push_back(*controller);
        from += name.size() + 1;
    }
    if (controllers.size() < min_seats || controllers.size() > max_seats) {
        throw Error("bad_seats", msg("--seats: a game has two to six seats, not {found}",
                                     {{"found", std::ssize(controllers)}}));
    }
    return controllers;
}

}  // namespace

std::uint64_t parse_seed(std::string_view text) {
    return read_flag_value("--seed", text, read_typed_unsigned);
}

std::string game_help(Games games) {
    std::vector<std::string> names;
    for (const GameKind* game : games) names.push_back(fmt::format("{} ({})", game->id, game->title));
    return fmt::format("The game: {}", fmt::join(names, ", "));
}

std::string preset_help(Games games) {
    std::string help = "A preset, or the name of rules that you have saved";
    for (const GameKind* game : games) {
        for (const Preset& preset : game->options.presets())
            help += fmt::format("\n{} {} ({}): {}", game->id, preset.name, preset.label.english(),
                                preset.help.english());
    }
    return help;
}

Choice choose_game(Games games, const GameFlags& flags, std::string_view seats, std::uint64_t seed) {
    PARLOR_ASSERT(!games.empty());
    const GameKind& kind = flags.game ? find_game(games, *flags.game) : *games.front();
    const Preset preset =
        flags.preset ? choose_rules(games, kind, *flags.preset) : kind.options.presets().front();
    if (flags.seed) seed = parse_seed(*flags.seed);
    Setup setup = default_setup(preset, parse_seats(flags.seats ? *flags.seats : seats), seed);
    for (const std::string& assignment : flags.assignments) kind.options.assign(setup.options, assignment);
    if (flags.theme && kind.themes == nullptr)
        throw Error("bad_theme", msg("--theme: {game} has no themes", {{"game", verbatim(kind.id)}}));
    if (flags.theme && !flags.theme->empty()) setup.theme = choose_theme(kind.id, *flags.theme);
    // Some options are only wrong for a given number of seats. Starting the game finds that out, and checks
    // the theme.
    start_session(kind, setup);
    return {&kind, setup};
}

}  // namespace parlor
