#include "app/online/visit/tickets.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/document.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "core/spelling.hpp"
#include "core/system.hpp"
#include "core/typed_field.hpp"
#include "core/typed_number.hpp"
#include "online/secrets.hpp"

namespace parlor::app {
namespace {

constexpr DocumentFormat tickets_format{"parlor-tickets", 1};
constexpr Names<3> ticket_phases{"lobby", "playing", "over"};
constexpr std::size_t longest_ticket_text = 512;
/// In the year 2223, before a file's time overflows.
constexpr std::uint64_t latest_milliseconds = 8'000'000'000'000;

Json ticket_json(const KeptTable& table) {
    Json players = Json::array();
    for (const SeatSetup& player : table.players)
        players.push_back({{"name", player.name}, {"color", color_names.at(player.color)}});
    return {{"address", net::url_of(table.address)},
            {"code", table.ticket.table},
            {"token", table.ticket.token},
            {"name", table.ticket.name},
            {"watch", table.ticket.watch},
            {"hosted", table.hosted},
            {"interface", table.interface},
            {"title", table.title},
            {"players", std::move(players)},
            {"phase", name_in(ticket_phases, table.phase)},
            {"turned_away", table.turned_away},
            {"games_recorded", table.games_recorded},
            {"changed", table.changed.time_since_epoch().count()}};
}

std::vector<SeatSetup> read_players(const Field& list) {
    std::vector<SeatSetup> players;
    for (const Field& player : list.items(0, max_seats)) {
        players.push_back({.name = player["name"].text(longest_name_bytes),
                           .color = static_cast<int>(player["color"].choice(color_names))});
    }
    return players;
}

/// Only the address, the code and the token are needed. A fault in any other field costs that field alone.
KeptTable read_ticket(const Field& entry, std::vector<Message>& faults) {
    KeptTable table{.address = net::read_address(entry["address"].text(longest_ticket_text)).address,
                    .ticket = {online::read_code(entry["code"].text()),
                               std::string(trimmed(entry["token"].text(longest_ticket_text)))}};
    const auto read = [&](std::string_view key, auto& value, auto convert) {
        try {
            if (const std::optional<Field> field = entry.find(key)) value = convert(*field);
        } catch (const Error& fault) {
            faults.push_back(fault.message());
        }
    };
    const auto text = [](const Field& field) {
        return truncated(trimmed(field.text()), longest_ticket_text);
    };
    read("name", table.ticket.name, text);
    read("watch", table.ticket.watch, typed_boolean);
    read("hosted", table.hosted, typed_boolean);
    read("interface", table.interface, text);
    read("title", table.title, text);
    read("players", table.players, read_players);
    read("phase", table.phase,
         [](const Field& field) { return static_cast<online::Phase>(field.choice(ticket_phases)); });
    read("turned_away", table.turned_away, typed_boolean);
    read("games_recorded", table.games_recorded,
         [](const Field& field) { return typed_integer(field, 0, INT32_MAX); });
    read("changed", table.changed, [](const Field& field) {
        const std::uint64_t count =
            field.json().is_string() ? read_typed_unsigned(field.text()) : field.natural();
        return KeptTable::Time(std::chrono::milliseconds(std::min(count, latest_milliseconds)));
    });
    return table;
}

bool has_token(const Json& entry, std::string_view token) {
    const auto found = entry.find("token");
    return found != entry.end() && found->is_string() &&
           trimmed(found->get_ref<const std::string&>()) == token;
}

}  // namespace

KeptTables TicketFile::read() const {
    KeptTables kept;
    std::vector<Message> faults;
    Message problem;
    try {
        // Another window must not write between the reading of a damaged file and its renaming.
        const FolderLock lock(path_.parent_path(), FolderLock::IfTaken::wait);
        const Json document = read_document(path_, tickets_format, problem);
        const std::optional<Field> list = Field(document).find("tables");
        for (const Field& entry : list ? list->items() : std::vector<Field>{}) {
            try {
                kept.tables.push_back(read_ticket(entry, faults));
            } catch (const Error& fault) {
                faults.push_back(fault.message());
            }
        }
    } catch (const Error& error) {
        problem = error.message();
    }
    if (!problem.empty())
        kept.warnings.push_back(msg("Your online tables cannot be listed: {cause}.", {{"cause", problem}}));
    if (!faults.empty()) {
        kept.warnings.push_back(msg("A part of {file} is ignored: {cause}",
                                    {{"file", path_.filename().string()}, {"cause", faults.front()}}));
    }
    std::ranges::stable_sort(kept.tables, std::greater{}, &KeptTable::changed);
    return kept;
}

void TicketFile::keep(const KeptTable& table) const {
    replace(table.ticket.token, &table);
}

void TicketFile::forget(const std::string& token) const {
    replace(token, nullptr);
}

void TicketFile::replace(const std::string& token, const KeptTable* table) const {
    namespace fs = std::filesystem;
    make_folder(path_.parent_path());
    const FolderLock lock(path_.parent_path(), FolderLock::IfTaken::wait);
    Message problem;
    Json document = read_document(path_, tickets_format, problem);
    // The player must hear that the file was set aside. The next attempt finds none, and writes one.
    if (!problem.empty()) throw Error("file", problem);
    if (is_newer(document, tickets_format)) {
        throw Error("newer_version",
                    msg("a newer Parlor wrote {file}, so it is left as it is", {{"file", path_.string()}}));
    }
    Json& list = document["tables"];
    if (!list.is_null() && !list.is_array()) set_aside(path_, ".bad");
    if (!list.is_array()) list = Json::array();

    const auto found = std::ranges::find_if(list, [&](const Json& entry) { return has_token(entry, token); });
    if (table != nullptr) {
        (found != list.end() ? *found : list.emplace_back()).update(ticket_json(*table));
    } else if (found != list.end()) {
        list.erase(found);
    }
    write_document(path_, tickets_format, std::move(document));
    // A token gives a seat. The folder is private already, but a copy of the file should be too.
    std::error_code ignored;
    fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write, ignored);
}

}  // namespace parlor::app
