#include "online/lounge.hpp"

#include <nlohmann/json.hpp>

#include <unordered_map>

#include "core/spelling.hpp"
#include "match/values.hpp"
#include "online/complaint.hpp"
#include "online/room.hpp"
#include "online/secrets.hpp"
#include "text/language.hpp"

namespace parlor::online {
namespace {

using Time = net::Clock::time_point;

constexpr std::chrono::seconds saving_retry{1};
constexpr std::chrono::minutes tidying_interval{1};
constexpr std::size_t longest_id_text = 64;
constexpr double cost_of_lounge_request = 10;

const Catalog& english() {
    static const Language language;
    return language;
}

void require_protocol(const Field& request) {
    const int theirs = request["protocol"].integer(INT32_MIN, INT32_MAX);
    if (theirs == protocol_version) return;
    throw Error("bad_protocol",
                msg("This host speaks protocol {ours}, and the request is in protocol {theirs}.",
                    {{"ours", protocol_version}, {"theirs", std::to_string(theirs)}}));
}

Json failure_reply(const Client& client, const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    // The names of the host's files are its own business.
    if (error != nullptr && error->code() == "file" && !client.is_this_program()) error = nullptr;
    if (error == nullptr) complain("A request failed", failure);
    const Message message = error != nullptr ? error->message() : msg("The host could not do that.");
    return {{"ok", false},
            {"error",
             {{"code", error != nullptr ? error->code() : "internal"}, {"message", message.in(english())}}}};
}

class Lounge final : public net::Service {
public:
    Lounge(std::vector<OnlineGame> games, const LoungeOptions& options)
        : options_(options), store_(options.folder), around_{Catalogue(std::move(games)), english()} {
        around_.is_private = !options.is_public;
    }

    void on_start(std::function<void()> wake) override { around_.wake = std::move(wake); }
    void on_open(net::Peer& peer, Time now) override {
        clients_.try_emplace(&peer, peer, now);
        if (!trouble_.empty()) peer.send(trouble_line());
    }

    void on_message(net::Peer& peer, std::string_view text, Time now) override {
        Client& client = clients_.at(&peer);
        if (client.closing) return;
        client.outbox.push_back(to_line(reply_to(client, text, now)));
        // While nothing can be saved, replies queue behind one that tells of a change, so they need a bound
        // too.
        client.closing = client.closing || client.requests.left(now) < -most_request_debt ||
                         client.outbox.size() > most_request_debt;
        if (!trouble_.empty() && client.outbox.size() == 1) client.flush();
    }

    void on_drained(net::Peer& peer) override {
        if (Room* room = clients_.at(&peer).place.room) room->ask_for_advance();
    }

    void on_close(net::Peer& peer, Time now) override {
        Client& client = clients_.at(&peer);
        if (Room* room = client.place.room) {
            room->pass_time(now);
            room->part(client);
        }
        clients_.erase(&peer);
    }

    Time run(Time now) override {
        if (!trouble_.empty() && now < retry_at_) return retry_at_;
        std::vector<Room*> due;
        for (auto& [code, room] : rooms_) {
            if (!room->is_due(now)) continue;
            room->pass_time(now);
            if (trouble_.empty()) room->advance();
            due.push_back(room.get());
        }
        if (!save(due)) return retry_at_ = now + saving_retry;
        for (auto& [peer, client] : clients_) {
            if (!client.outbox.empty()) client.flush();
        }
        for (Room* room : due) tell(*room);
        if (now >= tidy_at_) tidy(now);
        Time next = tidy_at_;
        for (const auto& [code, room] : rooms_) next = std::min(next, room->due());
        return next;
    }

private:
    struct AddressUse {
        Allowance wrong_codes{wrong_code_rate};
        Allowance new_tables{new_table_rate};
    };

    Json reply_to(Client& client, std::string_view text, Time now) {
        Json reply{{"ok", true}};
        Json id;
        client.requests.spend(now);
        try {
            Json request = parse_json(text);
            if (const std::optional<Field> field = Field(request).find("id"))
                id = field->json().is_number() ? field->json() : Json(field->text(longest_id_text));
            const std::string command = folded(Field(request)["cmd"].text());
            request.erase("id");
            request.erase("cmd");
            carry_out(client, command, Field(request), reply, now);
        } catch (const std::exception& error) {
            reply = failure_reply(client, error);
        }
        if (!id.is_null()) reply["id"] = std::move(id);
        return reply;
    }

    void carry_out(Client& client, const std::string& name, const Field& request, Json& reply, Time now) {
        const bool is_move = name == "act";
        if (!is_move && client.requests.left(now) < 0)
            throw Error("rate_limited", msg("You are sending too much. Wait a moment."));
        if (name == "ping") return request.allow_only({});
        if (!trouble_.empty()) throw Error("not_saved", trouble_);
        if (name == "create" || name == "join" || name == "games") {
            client.requests.spend(now, cost_of_lounge_request);
            if (name == "create") return create(client, request, reply, now);
            if (name == "join") return join(client, request, reply, now);
            request.allow_only({});
            reply["can_create"] = can_create(client);
            return reply.update(around_.catalogue.describe(english()));
        }
        const auto command = std::ranges::find(Room::commands(), name, &Room::Command::name);
        if (command == Room::commands().end())
            throw Error("bad_field", msg("cmd: there is no request {name}", {{"name", in_quotes(name)}}));
        Room* room = client.place.room;
        if (room == nullptr) throw Error("not_joined", msg("Join a table first."));
        client.requests.spend(now, command->cost - 1);
        room->pass_time(now);
        room->carry_out(*command, client, request, reply);
        if (is_move) client.requests.spend(now, -1);
    }

    bool can_create(const Client& client) const { return options_.is_public || client.is_this_program(); }

    void create(Client& client, const Field& request, Json& reply, Time now) {
        require_protocol(request);
        if (!can_create(client))
            throw Error("not_allowed", msg("Only its own screen makes tables at this host."));
        // Whoever runs the server may make as many as it holds.
        const bool is_counted = client.peer.caller().place == net::Caller::Place::elsewhere;
        Allowance& allowance = addresses_[client.peer.caller().address].new_tables;
        if (is_counted && allowance.left(now) < 1)
            throw Error("rate_limited", msg("You have made many tables just now. Wait a minute."));
        if (store_.count() >= most_kept_tables) throw full();
        make_space();
        std::string code;
        do code = fresh_code(options_.code_prefix);
        while (rooms_.contains(code) || store_.has(code));
        auto room = std::make_unique<Room>(around_, code, request, client.is_this_program());
        room->pass_time(now);
        rooms_.emplace(code, std::move(room));
        if (is_counted) allowance.spend(now);
        reply["table"] = client.made_table = code;
    }

    void join(Client& client, const Field& request, Json& reply, Time now) {
        require_protocol(request);
        request.allow_only(
            {"protocol", "table", "name", "token", "new_token", "watch", "seat", "after", "view"});
        if (client.place.room != nullptr)
            throw Error("already_joined", msg("This connection is at a table already."));
        // Whatever else is wrong with the request must not tell a barred caller that the table is there.
        std::optional<std::string> token;
        if (const std::optional<Field> field = request.find("token")) token = field->text();
        Allowance& guesses = addresses_[client.peer.caller().address].wrong_codes;
        const bool is_barred = guesses.left(now) < 1;
        const auto barred = [] {
            return Error("rate_limited", msg("Too many wrong codes were tried. Wait a moment."));
        };
        // A token cannot be guessed, so its owner gets back in whatever others at their address have tried.
        if (is_barred && !token && request["table"].text() != client.made_table) throw barred();
        try {
            Room& room = find_room(read_code(request["table"].text()));
            room.pass_time(now);
            if (token && !room.knows(*token))
                throw Error("bad_token", msg("You no longer have a place at this table."));
            room.join(client, request, reply);
        } catch (const Error& error) {
            if (error.code() != "no_table" && error.code() != "bad_token") throw;
            if (is_barred) throw barred();
            guesses.spend(now);
            throw;
        }
    }

    Room& find_room(const std::string& code) {
        const auto open = rooms_.find(code);
        if (open != rooms_.end() && !open->second->closed()) return *open->second;
        if (open != rooms_.end() || !store_.has(code))
            throw Error("no_table", msg("There is no table {code} here.", {{"code", spoken_code(code)}}));
        make_space();
        try {
            auto room = std::make_unique<Room>(around_, store_.load(code).value());
            if (room->code() != code) throw std::runtime_error("it has another table's code");
            return *rooms_.emplace(code, std::move(room)).first->second;
        } catch (const std::exception& error) {
            complain("A table could not be read", error);
            throw Error("damaged", msg("The host cannot read this table from its disk."));
        }
    }

    static Error full() { return {"server_full", msg("This host has as many tables as it can take.")}; }

    /// A table that nobody is connected to can be read again.
    void make_space() {
        if (rooms_.size() < most_open_tables) return;
        const auto spare = std::ranges::find_if(
            rooms_, [](const auto& each) { return can_unload(*each.second, Time::max()); });
        if (spare == rooms_.end()) throw full();
        rooms_.erase(spare);
    }

    static bool can_unload(const Room& room, Time empty_before) {
        return room.due() == Time::max() && room.empty_since().value_or(Time::max()) < empty_before;
    }

    /// Commits every table's changes together. If that fails, nobody hears of them until it has worked.
    bool save(const std::vector<Room*>& rooms) {
        std::vector<Room*> changed;
        std::vector<TableChange> changes;
        for (Room* room : rooms) {
            if (std::optional<TableChange> change = room->unsaved()) {
                changed.push_back(room);
                changes.push_back(std::move(*change));
            }
        }
        try {
            if (!changes.empty()) store_.save(changes);
        } catch (const Error& error) {
            if (trouble_.empty()) complain("Cannot save the tables", error);
            for (auto& [code, room] : rooms_) room->stop_clocks();
            announce_trouble(
                msg("The host cannot write to its disk, so play waits until it can. Nothing is lost."));
            return false;
        }
        for (std::size_t at = 0; at < changes.size(); ++at) changed[at]->mark_saved(changes[at]);
        announce_trouble({});
        return true;
    }

    void announce_trouble(const Message& trouble) {
        if (std::exchange(trouble_, trouble) == trouble) return;
        for (auto& [peer, client] : clients_) peer->send(trouble_line());
    }

    std::string trouble_line() const {
        return to_line(
            typed("trouble", {{"text", trouble_.empty() ? Json() : Json(trouble_.in(english()))}}));
    }

    void tell(Room& room) {
        if (room.closed()) return void(rooms_.erase(std::string(room.code())));
        try {
            room.tell();
        } catch (const std::exception& error) {
            complain("A table could not be shown", error);
            room.close_connections();
        }
    }

    void tidy(Time now) {
        tidy_at_ = now + tidying_interval;
        for (auto& [peer, client] : clients_) {
            if (client.place.room == nullptr && now - client.idle_since > time_to_join) peer->close();
        }
        std::erase_if(rooms_,
                      [&](const auto& each) { return can_unload(*each.second, now - time_in_memory); });
        std::erase_if(addresses_, [&](const auto& each) {
            return each.second.wrong_codes.is_full(now) && each.second.new_tables.is_full(now);
        });
        if (options_.is_public) delete_idle_tables();
    }

    void delete_idle_tables() try {
        constexpr std::size_t most_at_once = 200;
        std::vector<TableChange> idle;
        for (const auto& [phase, time] :
             {std::pair(Phase::lobby, time_in_lobby), std::pair(Phase::playing, time_in_play),
              std::pair(Phase::over, time_after_game)}) {
            for (const std::string& code : store_.idle_for(phase, time)) {
                if (!rooms_.contains(code) && idle.size() < most_at_once)
                    idle.push_back({.code = code, .erased = true});
            }
        }
        if (!idle.empty()) store_.save(idle);
    } catch (const Error& error) {
        complain("Cannot delete the idle tables", error);
    }

    LoungeOptions options_;
    Store store_;
    Surroundings around_;
    std::unordered_map<net::Peer*, Client> clients_;
    std::unordered_map<std::string, std::unique_ptr<Room>>
        rooms_;  ///< After the clients, which they point to.
    std::unordered_map<std::string, AddressUse> addresses_;
    Message trouble_;
    Time retry_at_;
    Time tidy_at_;
};

}  // namespace

std::unique_ptr<net::Service> open_lounge(std::vector<OnlineGame> games, const LoungeOptions& options) {
    return std::make_unique<Lounge>(std::move(games), options);
}

}  // namespace parlor::online
