#pragma once

#include "online/errand.hpp"
#include "online/game/table_game.hpp"
#include "online/limits.hpp"

namespace parlor::online {

class Room;

/// One connection, and how much of its table it has been told.
struct Client {
    /// A hint or an answer that is being worked out for the question that a seat had at a revision.
    struct Advice {
        Advice(std::string_view of_type, Seat for_seat, Revision at, Thinking<Json> work,
               std::function<void()> ring);

        std::string_view type;
        Seat seat;
        Revision revision;
        Errand errand;
    };

    /// All that ends when it leaves its table.
    struct Place {
        Room* room = nullptr;
        int person = 0;
        Audience audience;
        std::unique_ptr<Follower> follower;
        std::int64_t room_told = -1;
        std::int64_t chat_told = 0;
        std::int64_t chat_before = 0;  ///< How many lines had been posted when it joined.
        std::string waiting_told;
        bool wants_review = false;
        Seat coached = Seat::none;  ///< The seat whose coaching it follows.
        std::shared_ptr<const Json> coaching_told;
        std::unique_ptr<Advice> advice;
    };

    Client(net::Peer& with, net::Clock::time_point now) : peer(with), idle_since(now) {}

    bool is_this_program() const { return peer.caller().place == net::Caller::Place::this_program; }
    /// Takes it from its table, and closes it after a message of this type.
    void dismiss(std::string_view type);
    /// Sends the outbox. Only once all that it tells of is on disk.
    void flush();

    net::Peer& peer;
    net::Clock::time_point idle_since;  ///< When it opened, or last left a table.
    Allowance requests{request_rate};
    Allowance chat{chat_rate};
    std::string made_table;
    std::vector<std::string> outbox;
    bool closing = false;
    Place place;
};

}  // namespace parlor::online
