#include "match/saves/record.hpp"

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/json_text.hpp"
#include "match/saves/record_text.hpp"
#include "match/saves/sent_game.hpp"
#include "match/setup_json.hpp"
#include "match/values.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_name = "parlor-game";
constexpr int format_version = 3;
constexpr const char* summary_key = "summary";
constexpr std::size_t longest_text_bytes = 255;

Json summary_json(const Session& session) {
    return {{"game", session.kind().id},
            {"title", session.title()},
            {"round", session.round()},
            {"winner", seat_json(session.over() ? session.pending().seat : Seat::none)},
            {"seats", seats_json(session.setup().seats)}};
}

/// The summary comes first, where a list finds it at once.
RecordWriter begin_record(const Session& session) {
    RecordWriter record;
    record.member(summary_key, summary_json(session));
    record.member("format", format_name);
    record.member("version", format_version);
    record.member("game", session.kind().id);
    record.member("seed", session.setup().seed);
    const Json setup = setup_json(session.kind(), session.setup());
    for (const auto& [key, value] : setup.items()) record.member(key, value);
    Json orders;
    for (const Seat seat : session.setup().everyone()) {
        if (const StandingOrder& order = session.standing_orders()[seat]; !order.occasion.empty())
            orders.push_back({{"seat", index(seat)}, {"occasion", order.occasion}, {"limit", order.limit}});
    }
    if (!orders.empty()) record.member("standing_orders", orders);
    return record;
}

void read_standing_orders(const Field& record, Session& session) {
    const std::optional<Field> orders = record.find("standing_orders");
    if (!orders) return;
    for (const Field& order : orders->items(0, max_seats)) {
        session.set_standing_order(
            read_seat(order["seat"], session.setup().everyone().size()),
            {order["occasion"].text(longest_text_bytes), order["limit"].integer(0, INT32_MAX)});
    }
}

void check_format(const Field& record) {
    const Json& json = record.json();
    if (!json.is_object() || !json.contains("format") || json["format"] != format_name)
        record.fail(msg("it is not a saved Parlor game"));
    if (const int version = record["version"].integer(1, INT32_MAX); version > format_version) {
        throw Error("newer_version",
                    msg("it was saved by a newer Parlor, in format {version}; this one reads up to {newest}",
                        {{"version", version}, {"newest", format_version}}));
    }
}

/// One file of a saved game, parsed. Its lists point into its text, so it stays where it is made.
struct RecordFile {
    explicit RecordFile(const fs::path& path) : text(read_file(path)) {
        naming_file(path, [&] { parse(); });
    }
    explicit RecordFile(std::string whole) : text(std::move(whole)) { parse(); }
    RecordFile(const RecordFile&) = delete;
    RecordFile& operator=(const RecordFile&) = delete;

    void parse() {
        json = parse_json(text, lists);
        const Field record(json);
        check_format(record);
        record["log"].items();
        if (const auto logs = record.find("earlier")) logs->items();
    }

    std::unique_ptr<Session> resume(Games games) const {
        const Field record(json);
        const GameKind& kind = find_game(games, record["game"].text());
        Setup setup = read_setup(kind, record);
        setup.seed = record["seed"].natural();
        std::unique_ptr<Session> session = kind.resume(kind, setup, {record, log, earlier});
        read_standing_orders(record, *session);
        return session;
    }

    /// Joins the base file to this one, which then points into `base` too.
    void continue_from(RecordFile& base) {
        const Field before(base.json, "base");
        if (before.find("base")) before.fail(msg("it is not a whole game"));
        const int steps = Field(json)["base"]["steps"].integer(0, static_cast<int>(base.log.size()));
        for (const char* key : {"data", "start"}) json[key] = before[key].json();
        base.log.resize(steps);
        base.log.insert(base.log.end(), log.begin(), log.end());
        log = std::move(base.log);
        earlier = std::move(base.earlier);
    }

    std::string text;
    LongLists lists{{"log", {}}, {"earlier", {}}};
    std::vector<std::string_view>& log = lists["log"];
    std::vector<std::string_view>& earlier = lists["earlier"];
    Json json;
};

fs::path read_file_name(const Field& field) {
    const std::string& name = field.text(longest_text_bytes);
    if (name.find('\0') != std::string::npos || fs::path(name).filename() != name)
        field.fail(msg("expected the name of a file in the same folder"));
    return name;
}

Summary summary_in(std::string_view text) {
    LongLists unwanted{{"log", {}}, {"earlier", {}}};
    const Json record = parse_json(text, unwanted, summary_key);
    const Field field = Field(record)[summary_key];
    Summary summary{.title = field["title"].text(longest_text_bytes),
                    .round = field["round"].integer(1, most_rounds),
                    .seats = read_seats(field["seats"])};
    summary.winner = read_seat_or_none(field, "winner", static_cast<int>(summary.seats.size()));
    return summary;
}

}  // namespace

std::string record_of(const Session& session) {
    RecordWriter record = begin_record(session);
    session.recording().write_beginning(record);
    session.recording().write_play(record, 0);
    return std::move(record).finish();
}

std::string continuation_of(const Session& session, const std::string& base_file, std::size_t base_steps) {
    RecordWriter record = begin_record(session);
    record.member("base", {{"file", base_file}, {"steps", base_steps}});
    session.recording().write_play(record, base_steps);
    return std::move(record).finish();
}

void save_game(const Session& session, const fs::path& path) {
    write_file(path, record_of(session));
}

std::unique_ptr<Session> load_game(Games games, const fs::path& path) try {
    RecordFile file(path);
    std::unique_ptr<Session> session;
    naming_file(path, [&] {
        const Field record(file.json);
        std::optional<RecordFile> base;
        if (const std::optional<Field> named = record.find("base"))
            file.continue_from(base.emplace(path.parent_path() / read_file_name((*named)["file"])));
        session = file.resume(games);
    });
    return session;
} catch (const std::bad_alloc&) {
    throw Error("no_memory", msg("{file}: there is not enough memory to open it", {{"file", path.string()}}));
}

std::unique_ptr<Session> read_game(Games games, std::string text) {
    return RecordFile(std::move(text)).resume(games);
}

std::unique_ptr<Session> read_sent_game(const GameKind& kind, int rules_revision, std::string text) {
    RecordFile file(std::move(text));
    const int theirs = Field(file.json)["rules_revision"].integer(0, INT32_MAX);
    if (theirs != rules_revision) {
        throw Error(
            "other_rules",
            theirs > rules_revision
                ? msg("The host plays by a newer version of the rules. Update Parlor, or join in a browser.")
                : msg("The host plays by an older version of the rules. Have it updated, or join in a "
                      "browser."));
    }
    file.json.erase("theme");
    return file.resume(std::array{&kind});
}

Summary read_summary(const fs::path& path) {
    constexpr std::size_t opening_bytes = 8192;
    try {
        return summary_in(read_file(path, opening_bytes));
    } catch (const Error&) {
        // An editor that sorts the members puts the summary near the end.
        const std::string text = read_file(path);
        Summary summary;
        naming_file(path, [&] { summary = summary_in(text); });
        return summary;
    }
}

}  // namespace parlor
