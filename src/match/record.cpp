#include "match/record.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "match/setup_json.hpp"
#include "match/values.hpp"

namespace parlor {
namespace {

constexpr std::string_view format_name = "parlor-game";
constexpr int format_version = 1;
constexpr const char* summary_key = "summary";
constexpr std::size_t longest_title_bytes = 255;

Json summary_json(const Session& session) {
    return {{"game", session.kind().id},
            {"title", session.title()},
            {"round", session.round()},
            {"winner", seat_json(session.over() ? session.pending().seat : Seat::none)},
            {"seats", seats_json(session.setup().seats)}};
}

/// The summary first, where a list finds it at once. Then one member a line, and one entry a line in lists,
/// so that people can read and compare saves.
std::string lay_out(const Json& summary, const Json& record) {
    std::string text = fmt::format("{{\n \"{}\": {}", summary_key, to_line(summary));
    for (const auto& [key, value] : record.items()) {
        text += fmt::format(",\n \"{}\": ", key);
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

std::string record_of(const Session& session) {
    Json record = setup_json(session.kind(), session.setup());
    record.update({{"format", format_name},
                   {"version", format_version},
                   {"game", session.kind().id},
                   {"seed", session.setup().seed}});
    session.write_record(record);
    return lay_out(summary_json(session), record);
}

void save_game(const Session& session, const std::filesystem::path& path) {
    write_file(path, record_of(session));
}

std::unique_ptr<Session> load_game(Games games, const std::filesystem::path& path) {
    std::unique_ptr<Session> session;
    read_json_file(path, [&](const Field& record) {
        check_format(record, format_name, "a saved Parlor game", format_version);
        const GameKind& kind = find_game(games, record["game"].text());
        Setup setup = read_setup(kind, record);
        setup.seed = record["seed"].natural();
        session = kind.resume(kind, setup, record);
    });
    return session;
}

Summary read_summary(const std::filesystem::path& path) {
    Summary summary;
    read_json_member(path, summary_key, [&](const Field& field) {
        summary = {.title = field["title"].text(longest_title_bytes),
                   .round = field["round"].integer(1, most_rounds),
                   .seats = read_seats(field["seats"])};
        summary.winner = read_seat_or_none(field, "winner", static_cast<int>(summary.seats.size()));
    });
    return summary;
}

}  // namespace parlor
