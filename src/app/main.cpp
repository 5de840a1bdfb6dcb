#include <fmt/ranges.h>

#include "app/desktop.hpp"
#include "catan/module/module.hpp"
#include "core/spelling.hpp"
#include "match/command_line.hpp"
#include "match/saves/record.hpp"
#include "match/simulation/length_meter.hpp"
#include "monopoly/module/module.hpp"

namespace parlor::app {
namespace {

constexpr const char* program = "parlor";

struct Flags {
    GameFlags game;
    std::optional<std::string> load;
    std::optional<std::string> save;
    std::optional<std::string> screenshot;
    std::optional<int> turns;
    std::optional<scene::Pace> speed;
    std::optional<glm::ivec2> size;
    std::optional<render::Quality> quality;
    bool exit_when_over = false;
    bool real_dice = false;
    bool mute = false;
    bool no_hud = false;
    bool benchmark = false;
};

/// What stands before and after the first "x" or multiplication sign, if there is one.
std::optional<std::pair<std::string, std::string>> split_at_times(std::string_view typed) {
    const std::string text = folded(typed);
    for (const std::string_view times : {"x", "×"}) {
        if (const std::size_t at = text.find(times); at != std::string::npos)
            return std::pair(text.substr(0, at), text.substr(at + times.size()));
    }
    return std::nullopt;
}

scene::Pace read_speed(std::string_view text) {
    if (folded(text) == "max") return {.instant = true};
    // The toolbar shows a speed as "4×".
    const auto parts = split_at_times(text);
    return {.speed = read_typed_decimal(parts && parts->second.empty() ? parts->first : text, 0.1F, 1000)};
}

glm::ivec2 read_size(std::string_view text) {
    const auto sides = split_at_times(text);
    if (!sides) throw Error("bad_flag", msg("must be a width and a height, such as 1280x720"));
    return {read_typed_number(sides->first, 320, 8192), read_typed_number(sides->second, 180, 8192)};
}

render::Quality read_quality(std::string_view text) {
    const auto* const found = std::ranges::find(quality_names, folded(text));
    if (found == quality_names.end())
        throw Error("bad_flag", msg("must be one of {choices}",
                                    {{"choices", fmt::to_string(fmt::join(quality_names, ", "))}}));
    return qualities.at(found - quality_names.begin());
}

void declare_flags(CLI::App& app, Flags& flags, Games kinds) {
    add_game_flags(app, flags.game, kinds);
    app.add_flag("--real-dice", flags.real_dice, "People throw their own dice, and enter the result");
    app.add_option("--load", flags.load, "Resume a saved game")
        ->type_name("FILE")
        ->excludes("--game", "--rules", "--set", "--seed", "--seats", "--theme", "--real-dice");
    app.add_option("--save", flags.save, "Save there after every turn and on exit")->type_name("FILE");
    add_read_option(app, "--speed", flags.speed, "Animation speed; 1 is normal", read_speed)
        ->type_name("N|max");
    add_whole_option(app, "--turns", flags.turns, "Exit after this many turns", 1, 1'000'000'000);
    app.add_flag("--exit-when-over", flags.exit_when_over, "Exit when the game ends");
    app.add_option("--screenshot", flags.screenshot, "Write the last frame as a PNG on exit")
        ->type_name("FILE");
    add_read_option(app, "--size", flags.size, "The window's size", read_size)->type_name("WxH");
    add_read_option(app, "--quality", flags.quality, "Picture quality", read_quality)
        ->type_name(fmt::format("{}", fmt::join(quality_names, "|")));
    app.add_flag("--mute", flags.mute, "Play no sound");
    app.add_flag("--no-hud", flags.no_hud, "Draw the table without the interface");
    app.add_flag("--benchmark", flags.benchmark, "Print the speed of a late game as JSON, and exit")
        ->excludes("--load");
}

std::optional<SaveFile> save_file(const Flags& flags) {
    if (!flags.save) return std::nullopt;
    std::error_code absent;
    return SaveFile(*flags.save, flags.load && std::filesystem::equivalent(*flags.load, *flags.save, absent));
}

Launch read_flags(const Flags& flags, Games kinds) {
    constexpr std::string_view usual_seats = "human,easy,medium,hard";
    Choice choice = choose_game(kinds, flags.game, usual_seats, flags.benchmark ? 1 : fresh_seed());
    choice.setup.real_dice = flags.real_dice;
    Launch launch{.shell = {.save = save_file(flags),
                            .turns = flags.turns,
                            .finish_when_over = flags.exit_when_over || flags.turns.has_value(),
                            .library = user_data_folder(),
                            .settings = user_config_folder() / "settings.json",
                            .session_was_loaded = flags.load.has_value(),
                            .length_games = games_for_a_length},
                  .size = flags.size.value_or(Launch{}.size),
                  .exact_size = flags.size.has_value(),
                  .mute = flags.mute,
                  .screenshot = flags.screenshot};
    launch.shell.draws_interface = !flags.no_hud;
    launch.shell.pace = flags.speed;
    launch.shell.quality = flags.quality;
    if (flags.benchmark) {
        launch.benchmark = choice;
    } else if (flags.game.game || flags.game.seats) {
        launch.session = start_session(*choice.kind, choice.setup);
        if (flags.real_dice && launch.session->deals_rolls())
            throw Error("bad_flag", msg("--real-dice: these rules deal their rolls from a deck"));
    } else {
        if (flags.game.preset || !flags.game.assignments.empty() || flags.game.theme || flags.real_dice)
            launch.suggestion = choice;
        if (flags.game.seed) launch.shell.seed = choice.setup.seed;
    }
    return launch;
}

int run(int count, const char* const* arguments) {
    CLI::App app("Parlor, a board game table. With no arguments it opens the main menu.", program);
    const std::array games{monopoly::game_module(), catan::game_module()};
    std::array<const GameKind*, games.size()> kinds{};
    std::ranges::transform(games, kinds.begin(), &GameModule::kind);
    Flags flags;
    declare_flags(app, flags, kinds);
    if (const std::optional<int> status = parse_command_line(app, count, arguments)) return *status;

    Launch launch;
    try {
        launch = read_flags(flags, kinds);
    } catch (const Error& error) {
        return complain(program, error.what(), exit_wrong_call);
    }
    if (flags.load) launch.session = load_game(kinds, *flags.load);
    run_desktop(games, std::move(launch));
    return 0;
}

}  // namespace
}  // namespace parlor::app

int main(int count, char** arguments) {
    try {
        return parlor::app::run(count, arguments);
    } catch (const std::exception& error) {
        return parlor::complain(parlor::app::program, error.what(), parlor::exit_failure);
    }
}
