#pragma once

#include <atomic>
#include <deque>
#include <map>

#include "online/absences.hpp"
#include "online/catalogue.hpp"
#include "online/client.hpp"
#include "online/coach_errand.hpp"
#include "online/dealer.hpp"
#include "online/store.hpp"

namespace parlor::online {

/// What all of a host's tables share. It outlives them.
struct Surroundings {
    Catalogue catalogue;
    const Catalog& language;
    std::function<void()> wake;
    /// A review or a seat's coaching holds this while it is worked out. One at a time leaves the other cores
    /// to the bots.
    std::weak_ptr<const void> review_turn;
    bool is_private = false;  ///< Its tables play only while the screen of the program that runs it is there.
};

/// One table: its people, its chat and its game. Nothing leaves it but through `tell`, which the lounge calls
/// only once `unsaved` is on disk. A refused request is an Error, and changes nothing.
class Room {
public:
    using Time = net::Clock::time_point;

    /// From a "create" request.
    Room(Surroundings& around, std::string code, const Field& request, bool from_this_program);
    Room(Surroundings& around, const StoredTable& stored);
    ~Room();
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    // room.cpp: arrivals, the passing of time, and the store.
    const std::string& code() const { return info_.code; }
    /// Comes before anything else that happens at that time.
    void pass_time(Time now);
    bool knows(const std::string& token) const;
    void join(Client& client, const Field& request, Json& reply);
    void part(Client& client);
    void ask_for_advance() { due_ = {}; }
    /// They run again from the next `advance`.
    void stop_clocks() {
        clocks_run_ = false;
        ask_for_advance();
    }
    bool is_due(Time now) const { return due_ <= now || *rung_; }
    Time due() const { return due_; }
    void advance();
    /// When its last connection ended. It is empty while it has one.
    std::optional<Time> empty_since() const {
        return clients_.empty() ? std::optional(emptied_) : std::nullopt;
    }
    bool closed() const { return closed_; }
    std::optional<TableChange> unsaved();
    void mark_saved(const TableChange& change);

    // room_commands.cpp
    struct Command;
    /// The requests that need a table.
    static std::span<const Command> commands();
    void carry_out(const Command& command, Client& client, const Field& request, Json& reply);

    // room_telling.cpp
    /// Sends each client what it lacks, for as long as it reads.
    void tell();
    void close_connections();

private:
    struct Call;
    friend struct Requests;

    struct ChatLine {
        int person = 0;  ///< 0 for a notice.
        std::string name;
        Seat seat = Seat::none;
        Message text;
    };

    int admit_newcomer(const Client& client, const Field& request);
    void send_away(int person, std::string_view why);
    void start_game();
    void open_game(std::unique_ptr<Session> session, Revision first);
    void follow(Client& client, std::optional<Revision> after);
    void welcome(int person);
    void keep_a_host();
    bool wants_to_start() const;
    bool is_attended() const;
    void play_on();
    void notice(Message text, Seat seat = Seat::none);
    void post(ChatLine line);
    std::function<void()> ring() const;

    void start_reviews();
    void forget_reviews();
    std::optional<Json> coaching_for(Client::Place& place) const;

    void note_changes();
    std::optional<Json> next_for(Client& client);
    std::optional<Json> advice_for(Client::Place& place);
    Json room_message(const Client::Place& place) const;
    std::optional<Json> waiting_message(Client::Place& place) const;

    Surroundings& around_;
    RoomInfo info_;
    std::map<int, std::string> token_digests_;  ///< By person.
    int last_person_ = 0;
    int absent_host_ = 0;  ///< The person whom the present host acts for, if any.
    Absences absences_;
    std::optional<std::uint64_t> layout_;  ///< It lays the first board out as the setup screen showed it.
    std::vector<Client*> clients_;
    std::deque<ChatLine> chat_;
    std::int64_t lines_posted_ = 0;
    bool closed_ = false;

    std::unique_ptr<TableGame> game_;
    std::optional<Dealer> dealer_;
    std::map<Seat, CoachErrand> coaches_;
    std::optional<Errand> review_;
    std::map<Seat, Allowance> hints_left_;

    Time now_;
    Time due_;
    Time emptied_;
    bool clocks_run_ = false;
    std::shared_ptr<std::atomic<bool>> rung_ = std::make_shared<std::atomic<bool>>();

    RoomInfo announced_;
    std::int64_t announcements_ = 0;
    std::int64_t saved_announcements_ = -1;
    std::string saved_loose_ends_;
    std::optional<Revision> saved_revision_;  ///< Empty until the game's beginning is saved.
};

struct Room::Command {
    enum class Who : std::uint8_t { anyone, host };
    enum class When : std::uint8_t { always, lobby, playing, begun, over };

    std::string_view name;
    Who who;
    When when;
    double cost;  ///< Of the connection's allowance.
    void (*run)(const Call& call);
};

}  // namespace parlor::online
