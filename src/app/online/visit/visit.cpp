#include "app/online/visit/visit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/files.hpp"
#include "match/saves/autosave.hpp"

namespace parlor::app {
namespace {

/// The name of a ticket's writes in the storage's queue.
std::string ticket_write(const std::string& token) {
    return "ticket " + token;
}

}  // namespace

void forget_ticket(Storage& storage, const std::string& token) {
    if (storage.library())
        storage.queue().post(ticket_write(token),
                             [file = TicketFile(*storage.library()), token] { file.forget(token); });
}

std::vector<guest::MirroredGame> Premises::mirrored_games() const {
    std::vector<guest::MirroredGame> all(games.size());
    std::ranges::transform(games, all.begin(), &GameModule::mirrored);
    return all;
}

Visit::Visit(const Premises& premises, KeptTable table, net::Address address)
    : premises_(premises),
      kept_(std::move(table)),
      address_(std::move(address)),
      games_recorded_(kept_.games_recorded) {
    if (kept_.hosted) host(Hosting::Place{kept_.interface, kept_.address});
    guest_ = std::make_shared<guest::Guest>(premises.mirrored_games(), dial(), kept_.ticket);
}

Visit::Visit(const Premises& premises, guest::NewTable table, const std::string& name,
             const std::optional<net::Address>& server)
    : premises_(premises),
      kept_{.address = server.value_or(net::Address{}), .hosted = !server},
      address_(kept_.address) {
    table.at_own_host = kept_.hosted;
    if (kept_.hosted) {
        host(std::nullopt);
        seed_ = table.setup.seed;
    }
    guest_ = std::make_shared<guest::Guest>(premises.mirrored_games(), dial(), table, name);
}

void Visit::host(const std::optional<Hosting::Place>& before) {
    const std::optional<std::filesystem::path>& library = premises_.storage.library();
    if (!library) throw Error("file", msg("There is no folder for saved games."));
    hosting_ = std::make_unique<Hosting>(premises_.games, *library, premises_.network, before);
    has_moved_ = before && before->address != address();
}

net::Dial Visit::dial() const {
    return hosting_ ? hosting_->dial() : premises_.network.dial(address_, premises_.network.bell);
}

bool Visit::poll() {
    using Stage = guest::Guest::Stage;
    const bool was_present = guest_->stage() == Stage::present;
    const bool changed = guest_->poll(premises_.network.now());
    // After a new connection it may be another host that does not know the table, so then the ticket stays.
    if (was_present && guest_->stage() == Stage::turned_away) {
        dismissed_ = true;
        forget_ticket(premises_.storage, kept_.ticket.token);
    }
    if (!changed && *games_written_ <= kept_.games_recorded) return false;
    if (KeptTable now = as_it_stands(); now != kept_) {
        kept_ = std::move(now);
        touch();
    }
    return changed;
}

KeptTable Visit::as_it_stands() const {
    KeptTable now = kept_;
    const online::RoomInfo* room = guest_->room();
    const bool turned_away = guest_->stage() == guest::Guest::Stage::turned_away;
    if (room != nullptr || address_ == kept_.address) now.turned_away = turned_away;
    // The name stays as it was typed, since that is how the player's next invitation is known for theirs.
    if (kept_.ticket.token.empty()) now.ticket = guest_->ticket();
    now.games_recorded = std::max(kept_.games_recorded, games_written_->load());
    if (room == nullptr && !kept_.ticket.token.empty()) return now;
    now.address = address();
    if (hosting_) now.interface = hosting_->place().interface;
    if (room == nullptr) return now;
    now.title = room->title;
    now.phase = room->phase;
    now.players.clear();
    for (const Seat seat : room->setup.everyone() - room->open_seats())
        now.players.push_back({.name = room->setup[seat].name, .color = room->setup[seat].color});
    return now;
}

void Visit::touch() {
    const std::optional<std::filesystem::path>& library = premises_.storage.library();
    if (!library || kept_.ticket.token.empty() || dismissed_) return;
    kept_.changed = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::system_clock::now());
    kept_.games_recorded = std::max(kept_.games_recorded, games_written_->load());
    premises_.storage.queue().post(ticket_write(kept_.ticket.token),
                                   [file = TicketFile(*library), table = kept_] { file.keep(table); });
}

bool Visit::has_arrived() const {
    const online::RoomInfo* room = guest_->room();
    return room != nullptr && (room->phase == online::Phase::lobby || guest_->game() != nullptr);
}

std::string Visit::link() const {
    return fmt::format("{}#{}", net::url_of(address()), guest_->ticket().table);
}

bool Visit::has_game_to_record() const {
    return guest_->record() != nullptr && guest_->record() != last_record_;
}

void Visit::record_game(PictureWriter picture) {
    last_record_ = guest_->record();
    // A rematch may have begun before the record came.
    const online::RoomInfo& room = *guest_->room();
    const int number = room.phase == online::Phase::over ? room.games : room.games - 1;
    if (std::exchange(games_recorded_, number) == number) return;
    const std::optional<std::filesystem::path>& library = premises_.storage.library();
    if (!library) return;
    const auto write = [library = *library, game = std::shared_ptr(guest_->record()->clone()),
                        autosave = std::make_shared<Autosave>(*library, nullptr),
                        picture = std::move(picture), written = games_written_, number] {
        {
            // Another window at the same table may be saving the same game just now.
            make_folder(library / "online");
            const FolderLock lock(library / "online", FolderLock::IfTaken::wait);
            if (!find_autosave(library, *game)) {
                autosave->write(*game);
                try_picture(autosave->folder(), picture);
            }
        }
        *written = number;
    };
    premises_.storage.queue().post(fmt::format("record {} {}", kept_.ticket.token, games_recorded_), write);
}

}  // namespace parlor::app
