#include <fmt/core.h>

#include "app/desktop.hpp"
#include "catan/table/table.hpp"
#include "core/parse.hpp"
#include "match/command_line.hpp"
#include "match/record.hpp"
#include "monopoly/table/table.hpp"

namespace parlor::app {
namespace {

constexpr const char* program = "parlor";

struct Flags {
    GameFlags game;
    std::optional<std::string> load;
    std::optional<std::string> save;
    std::optional<std::string> screenshot;
    std::optional<int> turns;
    std::optional<std::string> speed;
    std::optional<std::string> size;
    std::optional<std::string> quality;
    bool exit_when_over = false;
    bool real_dice = false;
    bool mute = false;
    bool benchmark = false;
};

void declare_flags(CLI::App& app, Flags& flags, Games kinds) {
    add_game_flags(app, flags.game, kinds);
    app.add_flag("--real-dice", flags.real_dice, "People throw their own dice, and enter the result");
    app.add_option("--load", flags.load, "Resume a saved game")
        ->type_name("FILE")
        ->excludes("--game", "--rules", "--set", "--seed", "--seats", "--theme", "--real-dice");
    app.add_option("--save", flags.save, "Save there after every turn and on exit")->type_name("FILE");
    app.add_option("--speed", flags.speed, "Animation speed; 1 is normal")->type_name("N|max");
    app.add_option("--turns", flags.turns, "Exit after this many turns")->check(CLI::Range(1, 1'000'000'000));
    app.add_flag("--exit-when-over", flags.exit_when_over, "Exit when the game ends");
    app.add_option("--screenshot", flags.screenshot, "Write the last frame as a PNG on exit")
        ->type_name("FILE");
    app.add_option("--size", flags.size, "The window's size")->type_name("WxH");
    app.add_option("--quality", flags.quality, "Picture quality")
        ->check(CLI::IsMember(std::vector<std::string>(quality_names.begin(), quality_names.end())));
    app.add_flag("--mute", flags.mute, "Play no sound");
    app.add_flag("--benchmark", flags.benchmark, "Print frame times in a late game as JSON, and exit")
        ->excludes("--load");
}

scene::Pace parse_speed(std::string_view text) {
    scene::Pace pace{.instant = text == "max"};
    if (pace.instant || parse_within(text, 0.1F, 1000.0F, pace.speed)) return pace;
    throw Error("bad_flag",
                fmt::format("--speed: expected max or a number from 0.1 to 1000, not \"{}\"", text));
}

glm::ivec2 parse_size(std::string_view text) {
    const std::size_t cross = text.find('x');
    glm::ivec2 size{};
    if (cross != std::string_view::npos && parse_within(text.substr(0, cross), 320, 8192, size.x) &&
        parse_within(text.substr(cross + 1), 180, 8192, size.y)) {
        return size;
    }
    throw Error("bad_flag", fmt::format("--size: expected WxH, from 320x180 to 8192x8192, not \"{}\"", text));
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
                            .session_was_loaded = flags.load.has_value()},
                  .size = flags.size ? parse_size(*flags.size) : Launch{}.size,
                  .exact_size = flags.size.has_value(),
                  .mute = flags.mute,
                  .screenshot = flags.screenshot};
    if (flags.speed) launch.shell.pace = parse_speed(*flags.speed);
    if (flags.quality) {
        launch.shell.quality = static_cast<render::Quality>(std::ranges::find(quality_names, *flags.quality) -
                                                            quality_names.begin());
    }
    if (flags.benchmark) {
        launch.benchmark = choice;
    } else if (flags.game.game || flags.game.seats) {
        launch.session = start_session(*choice.kind, choice.setup);
        if (flags.real_dice && launch.session->deals_rolls())
            throw Error("bad_flag", "--real-dice: these rules deal their rolls from a deck");
    } else {
        if (choice.setup != choose_game(kinds, {}, usual_seats, choice.setup.seed).setup)
            launch.suggestion = choice;
        if (flags.game.seed) launch.shell.seed = choice.setup.seed;
    }
    return launch;
}

int run(int count, const char* const* arguments) {
    CLI::App app("Parlor, a board game table. With no arguments it opens the main menu.", program);
    const std::array games{monopoly::game_module(), catan::game_module()};
    std::array<const GameKind*, games.size()> kinds{};
    std::ranges::transform(games, kinds.begin(), &scene::GameModule::kind);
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
