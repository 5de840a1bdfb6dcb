#pragma once

#include <atomic>

#include "app/online/visit/hosting.hpp"
#include "app/online/visit/tickets.hpp"
#include "host/saving/storage.hpp"

namespace parlor::app {

/// What every visit needs. All of it outlives them.
struct Premises {
    std::span<const GameModule> games;
    Network network;
    Storage& storage;

    std::vector<guest::MirroredGame> mirrored_games() const;
};

/// This program's stay at one online table, which it may also host. It keeps the ticket on disk, and puts
/// each finished game into the library.
class Visit {
public:
    // These throw an Error, whose message is a whole sentence, if a table of its own cannot be hosted.
    /// Joins a table, or with a token goes back to one. The ticket takes `address` once the host there knows
    /// it.
    Visit(const Premises& premises, KeptTable table, net::Address address);
    /// Makes a table on a server, or without one hosts it. `name` is for a screen that has no seat.
    Visit(const Premises& premises, guest::NewTable table, const std::string& name,
          const std::optional<net::Address>& server);

    /// Returns whether anything has changed.
    bool poll();
    /// Whether there is a lobby or a game to show.
    bool has_arrived() const;

    guest::Guest& guest() const { return *guest_; }
    /// Null unless the table is hosted here.
    Hosting* hosting() const { return hosting_.get(); }
    const KeptTable& kept() const { return kept_; }
    const net::Address& address() const { return hosting_ ? hosting_->place().address : address_; }
    /// Whether it is hosted here, at another address than its guests were given.
    bool has_moved() const { return has_moved_; }
    /// What the QR code holds.
    std::string link() const;
    /// It lays the board out, and is known only for a table that this run made here.
    std::optional<std::uint64_t> seed() const { return seed_; }

    /// Makes it the latest of the player's games.
    void touch();
    bool has_game_to_record() const;
    void record_game(PictureWriter picture);
    /// That of a table that is hosted here must not outlive the visit.
    std::shared_ptr<guest::Guest> guest_to_keep() const { return guest_; }

private:
    void host(const std::optional<Hosting::Place>& before);
    net::Dial dial() const;
    KeptTable as_it_stands() const;

    const Premises& premises_;
    KeptTable kept_;
    net::Address address_;
    std::optional<std::uint64_t> seed_;
    bool has_moved_ = false;
    bool dismissed_ = false;  ///< Its place at the table is gone for certain, and so is its ticket.
    int games_recorded_ = 0;  ///< It is ahead of the ticket's while a record is being written.
    std::shared_ptr<const Session> last_record_;
    std::shared_ptr<std::atomic<int>> games_written_ = std::make_shared<std::atomic<int>>();
    std::unique_ptr<Hosting> hosting_;
    std::shared_ptr<guest::Guest> guest_;
};

void forget_ticket(Storage& storage, const std::string& token);

}  // namespace parlor::app
