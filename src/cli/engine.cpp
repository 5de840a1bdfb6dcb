#include "cli/engine.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

#include "match/rule_sets.hpp"
#include "match/saves/record.hpp"

namespace parlor::cli {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 20U;
constexpr std::array<std::string_view, 10> commands{"new",   "act", "chance", "clock", "state",
                                                    "legal", "bot", "undo",   "save",  "load"};
constexpr std::array<std::string_view, 2> chance_modes{"auto", "manual"};

/// Like getline, but it keeps only one byte more than a line may have, however long the line is.
bool read_line(std::istream& input, std::string& line) {
    line.clear();
    std::streambuf& buffer = *input.rdbuf();
    for (int letter = buffer.sbumpc(); letter != EOF; letter = buffer.sbumpc()) {
        if (letter == '\n') return true;
        if (line.size() <= longest_line) line += static_cast<char>(letter);
    }
    return !line.empty();
}

std::string refusal(std::string_view code, const char* message) {
    return to_line({{"ok", false}, {"error", {{"code", code}, {"message", message}}}});
}

std::filesystem::path read_path(const Field& request) {
    request.allow_only({"cmd", "path"});
    const std::string& path = request["path"].text();
    if (path.empty() || path.find('\0') != std::string::npos)
        request["path"].fail(msg("this is not a file's name"));
    return path;
}

Level read_bot_level(const Field& field) {
    std::array<std::string_view, all_levels.size()> names;
    std::ranges::transform(all_levels, names.begin(), [](Level level) { return name_of(level); });
    return all_levels.at(field.choice(names));
}

}  // namespace

Engine::Engine(Games games, GameFlags flags)
    : games_(games),
      flags_(std::move(flags)),
      defaults_(choose_game(games, flags_, "human,human,human,human", 0)) {}

void Engine::serve(std::istream& input, std::ostream& output) {
    for (std::string line; read_line(input, line);) output << answer(line) << '\n' << std::flush;
}

std::string Engine::answer(std::string_view line) {
    try {
        if (line.size() > longest_line) throw Error("bad_json", msg("the line is longer than 1 MiB"));
        const Json request = parse_json(line);
        Json reply{{"ok", true}, {"events", Json::array()}};
        carry_out(Field(request), reply);
        return to_line(reply);
    } catch (const Error& error) {
        return refusal(error.code(), error.what());
    } catch (const std::exception& error) {
        return refusal("internal", error.what());
    }
}

void Engine::carry_out(const Field& request, Json& reply) {
    const std::string_view command = commands.at(request["cmd"].choice(commands));
    std::optional<Seat> viewer;
    if (command == "new") {
        start(request, reply);
    } else if (command == "load") {
        session_ = load_game(games_, read_path(request));
        if (!session_->notice().empty()) reply["notice"] = session_->notice().english();
    } else if (command == "save") {
        save_game(session(), read_path(request));
    } else if (command == "act") {
        request.allow_only({"cmd", "seat", "action"});
        session().protocol().act(read_seat(request["seat"]), request["action"], reply["events"]);
    } else if (command == "chance") {
        request.allow_only({"cmd", "outcome"});
        session().protocol().resolve(request["outcome"], reply["events"]);
    } else if (command == "clock") {
        request.allow_only({"cmd", "seconds"});
        session().protocol().pass_time(request["seconds"].integer(0, INT32_MAX), reply["events"]);
    } else if (command == "state") {
        request.allow_only({"cmd", "seat"});
        if (const auto seat = request.find("seat")) viewer = read_seat(*seat);
    } else if (command == "undo") {
        request.allow_only({"cmd"});
        session().undo();
    } else if (command == "legal") {
        request.allow_only({"cmd"});
        reply["actions"] = session().protocol().legal_actions();
    } else {
        request.allow_only({"cmd", "level", "seed"});
        const std::optional<Field> seed = request.find("seed");
        reply.update(session().protocol().bot_move(read_bot_level(request["level"]),
                                                   seed ? seed->natural() : session().setup().seed));
    }
    if (!manual_chance_) session().protocol().resolve_from_seed(reply["events"]);
    reply["state"] = session().state(viewer);
}

void Engine::start(const Field& request, Json& reply) {
    request.allow_only({"cmd", "game", "players", "rules", "options", "seed", "chance", "position"});
    const bool names_game = request.find("game") || flags_ == GameFlags{};
    const GameKind& kind = names_game ? find_game(games_, request["game"].text()) : *defaults_.kind;
    const Setup setup = setup_for(kind, request);
    const std::optional<Field> chance = request.find("chance");
    const bool manual = chance && chance_modes.at(chance->choice(chance_modes)) == "manual";
    const std::optional<Field> position = request.find("position");

    session_ = start_session(kind, setup, position && !position->members().empty() ? &*position : nullptr);
    manual_chance_ = manual;
    if (&kind != defaults_.kind && (flags_.preset || !flags_.assignments.empty() || flags_.theme)) {
        reply["notice"] =
            fmt::format("--rules, --set and --theme were given for {}, so this game does not use them.",
                        defaults_.kind->id);
    }
}

Setup Engine::setup_for(const GameKind& kind, const Field& request) const {
    // Presets, options and themes belong to one game. The seats and the seed suit any.
    const GameFlags flags = &kind == defaults_.kind ? flags_ : GameFlags{};
    const std::optional<Field> rules = request.find("rules");
    const std::optional<std::string> preset = rules ? rules->text() : flags.preset;

    std::vector<Controller> seats(defaults_.setup.seats.size());
    std::ranges::transform(defaults_.setup.seats, seats.begin(), &SeatSetup::controller);
    if (const auto players = request.find("players"))
        seats.resize(players->integer(min_seats, max_seats), human);

    const std::optional<Field> seed = request.find("seed");
    Setup setup = default_setup(preset ? choose_rules(games_, kind, *preset) : kind.options.presets().front(),
                                seats, seed ? seed->natural() : defaults_.setup.seed);
    for (const std::string& assignment : flags.assignments) kind.options.assign(setup.options, assignment);
    if (const auto options = request.find("options")) kind.options.overlay(setup.options, *options);
    if (flags.theme) setup.theme = defaults_.setup.theme;
    return setup;
}

Session& Engine::session() const {
    if (!session_) throw Error("no_game", msg("There is no game yet. Send new or load first."));
    return *session_;
}

Seat Engine::read_seat(const Field& field) const {
    return seat_at(field.integer(0, static_cast<int>(session().setup().seats.size()) - 1));
}

}  // namespace parlor::cli
