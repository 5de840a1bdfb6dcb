#include "cli/engine.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

#include "core/level_names.hpp"
#include "match/record.hpp"

namespace parlor::cli {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 20U;
constexpr std::array<std::string_view, 9> commands{"new", "act",  "chance", "state", "legal",
                                                   "bot", "undo", "save",   "load"};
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
        request["path"].fail("this is not a file's name");
    return path;
}

Level read_bot_level(const Field& field) {
    // The first level is a person's.
    return static_cast<Level>(1 + field.choice(std::span(level_names).subspan(1)));
}

}  // namespace

void Engine::serve(std::istream& input, std::ostream& output) {
    for (std::string line; read_line(input, line);) output << answer(line) << '\n' << std::flush;
}

std::string Engine::answer(std::string_view line) {
    try {
        if (line.size() > longest_line) throw Error("bad_json", "the line is longer than 1 MiB");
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
        start(request);
    } else if (command == "load") {
        session_ = load_game(games_, read_path(request));
        if (!session_->notice().empty()) reply["notice"] = session_->notice();
    } else if (command == "save") {
        save_game(session(), read_path(request));
    } else if (command == "act") {
        request.allow_only({"cmd", "seat", "action"});
        session().act(read_seat(request["seat"]), request["action"], reply["events"]);
    } else if (command == "chance") {
        request.allow_only({"cmd", "outcome"});
        session().resolve(request["outcome"], reply["events"]);
    } else if (command == "state") {
        request.allow_only({"cmd", "seat"});
        if (const auto seat = request.find("seat")) viewer = read_seat(*seat);
    } else if (command == "undo") {
        request.allow_only({"cmd"});
        session().undo();
    } else if (command == "legal") {
        request.allow_only({"cmd"});
        reply["actions"] = session().legal_actions();
    } else {
        request.allow_only({"cmd", "level", "seed"});
        const std::optional<Field> seed = request.find("seed");
        reply.update(session().bot_move(read_bot_level(request["level"]),
                                        seed ? seed->natural() : session().setup().seed));
    }
    if (!manual_chance_) session().resolve_from_seed(reply["events"]);
    reply["state"] = session().state(viewer);
}

void Engine::start(const Field& request) {
    request.allow_only({"cmd", "game", "players", "rules", "options", "seed", "chance", "position"});
    const GameKind& kind = find_game(games_, request["game"].text());
    const std::optional<Field> rules = request.find("rules");
    const Preset& preset = rules ? kind.options.preset(rules->text()) : kind.options.presets().front();
    const std::optional<Field> players = request.find("players");
    const int seats = players ? players->integer(min_seats, max_seats) : max_seats;

    Setup setup = default_setup(preset, std::vector(seats, Level::human));
    if (const auto options = request.find("options")) kind.options.overlay(setup.options, *options);
    if (const auto seed = request.find("seed")) setup.seed = seed->natural();
    const std::optional<Field> chance = request.find("chance");
    const bool manual = chance && chance_modes.at(chance->choice(chance_modes)) == "manual";
    const std::optional<Field> position = request.find("position");

    session_ = start_session(kind, setup, position && !position->members().empty() ? &*position : nullptr);
    manual_chance_ = manual;
}

Session& Engine::session() const {
    if (!session_) throw Error("no_game", "There is no game yet. Send new or load first.");
    return *session_;
}

Seat Engine::read_seat(const Field& field) const {
    return seat_at(field.integer(0, static_cast<int>(session().setup().seats.size()) - 1));
}

}  // namespace parlor::cli
