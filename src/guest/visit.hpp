// What is behind a Guest: getting to the table and back, and taking in what the host sends.
#pragma once

#include "guest/guest.hpp"
#include "guest/mirror.hpp"

namespace parlor::guest {

struct Guest::Visit {
    using Time = net::Clock::time_point;

    Visit(std::vector<MirroredGame> known_games, net::Dial to_host, Ticket first_ticket);
    ~Visit();
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    // visit.cpp
    bool poll(Time now);
    void connect();
    void join();
    void take_admission(const Field& reply);
    /// Returns whether it was granted.
    bool is_let_in(const Response& response);
    bool receive();
    void take(const Field& message);
    void take_room(const Field& message);
    void take_game(const Field& message);
    void take_chat(const Field& message);
    bool watch_link(bool heard);
    void hang_up();
    /// It tries again, if it has a token to come back with.
    void lose_link(Message cause);
    void stop(Stage end, Message cause);

    // requests.cpp
    void create();
    void take_further_seats();
    void request(std::string_view command, Json fields);
    /// For a request after which the ticket is void.
    void depart(std::string_view command, const Message& farewell);

    std::vector<MirroredGame> games;
    std::vector<const GameKind*> kinds;
    net::Dial dial;
    Ticket ticket;
    std::string new_token;  ///< It is proposed with a first join, which can then be repeated safely.
    std::optional<NewTable> new_table;  ///< Until it has been joined.

    Stage stage = Stage::arriving;
    Line line;
    Message link_trouble;
    Message host_trouble;
    std::optional<Time> polled_at;
    Time connect_at = Time::min();
    Time connected_at;
    std::optional<Time> silent_since;
    net::Clock::duration backoff{};
    /// Set by the reply to a join, for as long as its link lasts: the host's revision then, or -1.
    std::optional<Revision> joined_at;

    std::optional<online::RoomInfo> room;
    std::deque<ChatLine> chat;
    bool chat_is_retold = false;  ///< The past that follows a join takes the place of the lines so far.
    std::size_t lines_heard = 0;

    std::shared_ptr<OwnSwitches> switches = std::make_shared<OwnSwitches>();
    std::shared_ptr<Mirror> followed;
    std::shared_ptr<Mirror> shown;  ///< The latest of those that have caught up.
};

}  // namespace parlor::guest
