#include "match/record.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"

namespace parlor {
namespace {

constexpr std::string_view format_name = "parlor-game";
constexpr int format_version = 1;

Json write_seat(const SeatSetup& seat) {
    return {{"name", seat.name},
            {"level", name_of(seat.level)},
            {"color", color_names.at(seat.color)},
            {"token", token_names.at(seat.token)}};
}

SeatSetup read_seat(const Field& field) {
    const std::string& name = field["name"].text();
    if (name.empty() || name.size() > longest_name_bytes) {
        field["name"].fail(fmt::format("a name is 1 to {} bytes long", longest_name_bytes));
    }
    const std::optional<Level> level = level_named(field["level"].text());
    if (!level) field["level"].fail("expected human, easy, medium, hard, random or baseline");
    return {name, *level, static_cast<int>(field["color"].choice(color_names)),
            static_cast<int>(field["token"].choice(token_names))};
}

void check_format(const Field& record) {
    const Json& json = record.json();
    if (!json.is_object() || !json.contains("format") || json["format"] != format_name) {
        record.fail("it is not a saved Parlor game");
    }
    const int version = record["version"].integer(1, INT32_MAX);
    if (version > format_version) {
        record.fail(fmt::format("it was saved by a newer Parlor, in format {}; this one reads up to {}",
                                version, format_version));
    }
}

/// One member a line, and one entry a line in lists, so that people can read and compare saves.
std::string lay_out(const Json& record) {
    std::string text = "{";
    for (const auto& [key, value] : record.items()) {
        text += fmt::format("{}\n \"{}\": ", text.size() > 1 ? "," : "", key);
        if (!value.is_array() || value.empty()) {
            text += to_line(value);
            continue;
        }
        for (const Json& entry : value)
            text += (&entry == &value.front() ? "[\n  " : ",\n  ") + to_line(entry);
        text += "\n ]";
    }
    return text + "\n}\n";
}

}  // namespace

void save_game(const Session& session, const std::filesystem::path& path) {
    const Setup& setup = session.setup();
    Json record{{"format", format_name},     {"version", format_version},
                {"game", session.kind().id}, {"preset", setup.preset},
                {"seed", setup.seed},        {"options", session.kind().options.to_json(setup.options)}};
    for (const SeatSetup& seat : setup.seats) record["seats"].push_back(write_seat(seat));
    session.write_record(record);
    write_file(path, lay_out(record));
}

std::unique_ptr<Session> load_game(Games games, const std::filesystem::path& path) {
    std::unique_ptr<Session> session;
    read_json_file(path, [&](const Field& record) {
        check_format(record);
        const GameKind& kind = find_game(games, record["game"].text());
        Setup setup{record["preset"].text(), kind.options.read_all(record["options"]),
                    record["seed"].natural()};
        for (const Field& seat : record["seats"].items(min_seats, max_seats))
            setup.seats.push_back(read_seat(seat));
        session = kind.resume(kind, setup, record);
    });
    return session;
}

}  // namespace parlor
