#include "records/book_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "core/document.hpp"
#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "core/typed_field.hpp"
#include "core/typed_number.hpp"
#include "match/setup_json.hpp"

namespace parlor::records {
namespace {

namespace fs = std::filesystem;

constexpr DocumentFormat records_format{"parlor-records", 1, 32};
constexpr std::size_t longest_records_text = 255;
/// In the year 2223, before a file's time overflows.
constexpr std::uint64_t latest_time = 8'000'000'000'000;
/// An accuracy is written in tenths of a point, so that it reads back the same.
constexpr int tenths = 10;

Json finisher_json(const Finisher& finisher) {
    Json json{{"seat", index(finisher.seat)}, {"level", name_of(finisher.controller)}};
    if (finisher.name.empty()) return json;
    json.update({{"name", finisher.name},
                 {"color", color_names.at(finisher.color)},
                 {"token", token_names.at(finisher.token)}});
    if (finisher.helped) json["helped"] = true;
    if (finisher.accuracy) json["accuracy_tenths"] = std::lround(*finisher.accuracy * tenths);
    return json;
}

Json result_json(const Result& result) {
    Json json{{"id", result.id},
              {"game", result.game},
              {"ended", result.ended.time_since_epoch().count()},
              {"steps", result.steps}};
    if (result.ended_early) json["ended_early"] = true;
    if (!result.folder.empty()) json["folder"] = result.folder;
    for (const Finisher& finisher : result.order) json["order"].push_back(finisher_json(finisher));
    return json;
}

Time read_time(const Field& field) {
    if (!field.json().is_string())
        return Time(std::chrono::milliseconds(std::min(field.natural(), latest_time)));
    try {
        return Time(std::chrono::milliseconds(std::min(read_typed_unsigned(field.text()), latest_time)));
    } catch (const Error&) {
        field.fail(msg("expected a time in milliseconds"));
    }
}

std::string read_text(const Field& field, std::size_t most_bytes = longest_records_text) {
    const std::string_view text = trimmed(field.text());
    if (text.size() > most_bytes) field.text(most_bytes);
    return std::string(text);
}

bool read_mark(const Field& parent, std::string_view key) {
    const std::optional<Field> field = parent.find(key);
    return field && typed_boolean(*field);
}

Finisher read_finisher(const Field& field, int seats) {
    Finisher finisher{seat_at(typed_integer(field["seat"], 0, seats - 1)), read_controller(field["level"])};
    const std::optional<Field> name = field.find("name");
    if (!name || finisher.controller.is_bot()) return finisher;
    finisher.name = read_text(*name, longest_name_bytes);
    finisher.color = static_cast<int>(field["color"].choice(color_names));
    finisher.token = static_cast<int>(field["token"].choice(token_names));
    finisher.helped = read_mark(field, "helped");
    if (const std::optional<Field> accuracy = field.find("accuracy_tenths"))
        finisher.accuracy = static_cast<float>(typed_integer(*accuracy, 0, 100 * tenths)) / tenths;
    return finisher;
}

Result read_result(const Field& field) {
    Result result{.id = folded(read_text(field["id"])),
                  .game = folded(read_text(field["game"])),
                  .ended = read_time(field["ended"]),
                  .steps = typed_integer(field["steps"], 0, INT32_MAX),
                  .ended_early = read_mark(field, "ended_early")};
    if (const std::optional<Field> folder = field.find("folder")) result.folder = read_text(*folder);
    const std::vector<Field> order = field["order"].items(min_seats, max_seats);
    for (const Field& each : order)
        result.order.push_back(read_finisher(each, static_cast<int>(order.size())));
    return result;
}

/// One file, with what could not be understood in it.
class BookDocument {
public:
    explicit BookDocument(const fs::path& path) : path_(path) {
        const Json document = read_document(path, records_format, problem);
        found = !document.empty();
        newer = is_newer(document, records_format);
        for (const auto& [key, value] : document.items()) {
            if (key != "games" && key != "renamings" && key != "folders_read") unread_[key] = value;
        }
        std::set<std::string> ids;
        read_list(document, "games", [&](const Field& entry) {
            if (Result result = read_result(entry); ids.insert(result.id).second)
                book.games.push_back(std::move(result));
        });
        std::ranges::stable_sort(book.games, {}, &Result::ended);
        read_list(document, "renamings", [&](const Field& entry) {
            book.renamings.push_back({read_text(entry["from"], longest_name_bytes),
                                      read_text(entry["to"], longest_name_bytes), read_time(entry["at"])});
        });
        read_list(document, "folders_read",
                  [&](const Field& entry) { book.folders_read.insert(read_text(entry)); });
    }

    /// An entry that could not be read is written back as it was, for its owner to mend.
    Json json() const {
        Json document = unread_;
        for (const Result& result : book.games) document["games"].push_back(result_json(result));
        for (const Renaming& each : book.renamings) {
            document["renamings"].push_back(
                {{"from", each.from}, {"to", each.to}, {"at", each.at.time_since_epoch().count()}});
        }
        for (const std::string& folder : book.folders_read) document["folders_read"].push_back(folder);
        return document;
    }

    Book book;
    bool found = false;
    bool newer = false;
    Message problem;  ///< Why the file was set aside.
    Message fault;    ///< That of its first bad entry.

private:
    void read_list(const Json& document, const char* key, const std::function<void(const Field&)>& read) {
        const std::optional<Field> list = Field(document).find(key);
        std::vector<Field> entries;
        try {
            if (list && found) entries = list->items();
        } catch (const Error& error) {
            if (!newer) give_up(error.message());
        }
        for (const Field& entry : entries) {
            try {
                read(entry);
            } catch (const Error& error) {
                if (fault.empty()) fault = error.message();
                unread_[key].push_back(entry.json());
            }
        }
    }

    void give_up(const Message& cause) {
        problem = set_document_aside(path_, cause);
        found = false;
        book = {};
        fault = {};
        unread_ = Json::object();
    }

    fs::path path_;
    Json unread_ = Json::object();
};

}  // namespace

void update_book(const fs::path& library, StoredBook& stored, const std::function<void(Book&)>& change) {
    const FolderLock lock(library, FolderLock::IfTaken::wait);
    BookDocument document(library / records_file);
    const Message damage = document.problem;
    const bool missing = !document.found;
    if (missing) document = BookDocument(library / spare_records_file);

    stored = {.book = document.book, .from_newer_version = document.newer};
    if (!damage.empty()) {
        stored.warnings.push_back(
            document.found
                ? msg("The records were damaged, so their spare copy is in use: {cause}.",
                      {{"cause", damage}})
                : msg("The records were damaged, and are built again from the saved games: {cause}.",
                      {{"cause", damage}}));
    }
    if (document.newer) {
        stored.warnings.push_back(
            msg("A newer Parlor wrote {file}, so it is left as it is. New games are not kept in it.",
                {{"file", std::string(records_file)}}));
        return;
    }
    if (!document.fault.empty()) {
        stored.warnings.push_back(msg("A part of {file} is ignored: {cause}",
                                      {{"file", std::string(records_file)}, {"cause", document.fault}}));
    }
    change(document.book);
    if (document.book == stored.book && !(missing && document.found)) return;
    const Json json = document.json();
    // The spare goes first, so that the change is tried again unless both have it.
    write_document(library / spare_records_file, records_format, json);
    write_document(library / records_file, records_format, json);
    stored.book = std::move(document.book);
}

}  // namespace parlor::records
