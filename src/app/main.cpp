#include <fmt/ranges.h>

#include "app/desktop.hpp"
#include "catan/module/module.hpp"
#include "core/spelling.hpp"
#include "match/command_line.hpp"
#include "match/saves/record.hpp"
#include "match/simulation/length_meter.hpp"
#include "monopoly/module/module.hpp"
#include "online/secrets.hpp"

namespace parlor::app {
namespace {

constexpr const char* program = "parlor";

struct Flags {
    GameFlags game;
    std::optional<std::string> load;
    std::optional<std::string> save;
    std::optional<std::string> screenshot;
    std::optional<std::string> join;
    std::optional<std::string> name;
    std::optional<net::Address> listen;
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

net::Address read_listen(std::string_view text) {
    net::Address address = net::read_listening_address(text);
    if (address.host == "0.0.0.0" || address.host == "::")
        throw Error("bad_flag",
                    msg("must be one address of this computer, since it goes into the invitation"));
    return address;
}

std::string read_link(std::string_view text) {
    const std::string code = net::read_address(text).fragment;
    if (!code.empty()) online::read_code(code);
    return std::string(text);
}

/// Takes the seats that are `remote` out of the flag, which then has `human` in their place.
SeatSet take_remote_seats(std::optional<std::string>& flag) {
    SeatSet remote;
    if (!flag) return remote;
    std::vector<std::string> names;
    for (std::size_t from = 0; from <= flag->size(); from += names.back().size() + 1)
        names.push_back(flag->substr(from, flag->find(',', from) - from));
    for (int at = 0; at < std::ssize(names); ++at) {
        if (folded(names[at]) != "remote") continue;
        names[at] = "human";
        if (at < max_seats) remote.insert(seat_at(at));
    }
    flag = fmt::to_string(fmt::join(names, ","));
    return remote;
}

Network network_for(const std::optional<net::Address>& listen) {
    Network network{.interfaces = net::interfaces,
                    .port = net::usual_port,
                    .dial = [](const net::Address& address, net::Bell bell) {
                        return net::dial_to(address, std::move(bell));
                    }};
    if (!listen) return network;
    network.interfaces = [host = listen->host] { return std::vector<net::Interface>{{"--listen", host}}; };
    network.port = listen->port;
    network.insists_on_port = listen->port != 0;
    return network;
}

void declare_flags(CLI::App& app, Flags& flags, Games kinds) {
    add_game_flags(app, flags.game, kinds);
    CLI::Option* seats = app.get_option("--seats");
    seats->description(seats->get_description() + "; or remote, on a phone or another computer");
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
    add_read_option(app, "--listen", flags.listen,
                    "Host tables there, and nowhere else; port 0 picks a free one", read_listen)
        ->type_name("HOST:PORT");
    add_read_option(app, "--join", flags.join, "Join the table of this invitation", read_link)
        ->type_name("LINK")
        ->excludes("--game", "--rules", "--set", "--seed", "--seats", "--theme", "--real-dice", "--load",
                   "--save", "--turns", "--benchmark");
    app.add_option("--name", flags.name, "Your name at that table")->type_name("NAME")->needs("--join");
}

std::optional<SaveFile> save_file(const Flags& flags) {
    if (!flags.save) return std::nullopt;
    std::error_code absent;
    return SaveFile(*flags.save, flags.load && std::filesystem::equivalent(*flags.load, *flags.save, absent));
}

Launch read_flags(const Flags& flags, Games kinds) {
    constexpr std::string_view usual_seats = "human,easy,medium,hard";
    GameFlags game = flags.game;
    const SeatSet remote = take_remote_seats(game.seats);
    if (!remote.empty() && (flags.real_dice || flags.save || flags.turns || flags.benchmark))
        throw Error(
            "bad_flag",
            msg("--seats: a remote seat does not go with --real-dice, --save, --turns or --benchmark"));
    Choice choice = choose_game(kinds, game, usual_seats, flags.benchmark ? 1 : fresh_seed());
    choice.setup.real_dice = flags.real_dice;
    Launch launch{.shell = {.save = save_file(flags),
                            .turns = flags.turns,
                            .finish_when_over = flags.exit_when_over || flags.turns.has_value(),
                            .library = user_data_folder(),
                            .settings = user_config_folder() / "settings.json",
                            .session_was_loaded = flags.load.has_value(),
                            .length_games = games_for_a_length,
                            .network = network_for(flags.listen),
                            .coach_effort = 1.0F},
                  .link = flags.join,
                  .name = flags.name,
                  .size = flags.size.value_or(Launch{}.size),
                  .exact_size = flags.size.has_value(),
                  .mute = flags.mute,
                  .screenshot = flags.screenshot};
    launch.shell.draws_interface = !flags.no_hud;
    launch.shell.pace = flags.speed;
    launch.shell.quality = flags.quality;
    if (flags.benchmark) {
        launch.benchmark = choice;
    } else if (!remote.empty()) {
        launch.hosted = choice;
        launch.remote = remote;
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
