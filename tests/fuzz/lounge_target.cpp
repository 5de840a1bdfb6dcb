#include "fuzz/lounge_target.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <ranges>
#include <sstream>
#include <utility>

#include "catan/online/online_game.hpp"
#include "core/spelling.hpp"
#include "fuzz/checked_peer.hpp"
#include "fuzz/repeatable.hpp"
#include "monopoly/online/online_game.hpp"
#include "online/lounge.hpp"
#include "support/expect.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::fuzz {
namespace {

constexpr int most_peers = 5;
/// Of bots' moves and played actions together, so that no script takes long.
constexpr int most_moves = 120;
constexpr std::uint64_t most_count = 100'000;

void store_fixture_in(const ScratchFolder& folder) {
    std::filesystem::copy_file(PARLOR_FIXTURES "/tables/v1/tables.sqlite", folder / "tables.sqlite");
    sqlite3* database = nullptr;
    sqlite3_open((folder / "tables.sqlite").c_str(), &database);
    // A server deletes the tables that have long been idle.
    const int result =
        sqlite3_exec(database, "UPDATE rooms SET changed = unixepoch()", nullptr, nullptr, nullptr);
    sqlite3_close(database);
    expect(result == SQLITE_OK, "the stored tables cannot be used");
}

void fill_in(std::string& line, const std::string& name, const Json& value) {
    if (const std::size_t at = line.find("\"$" + name + "\""); at != std::string::npos)
        line.replace(at, name.size() + 3, value.dump());
}

class Stage {
public:
    Stage() {
        store_fixture_in(folder_);
        restart();
    }
    ~Stage() { std::cerr.rdbuf(real_errors_); }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    void take(const std::string& line) {
        const Json json = Json::parse(line, nullptr, false);
        // A review's playouts and the coach's search would take minutes here.
        const std::string command =
            json.contains("cmd") && json["cmd"].is_string() ? folded(json["cmd"].get<std::string>()) : "";
        if (command == "review" || command == "coach") moves_left_ = 0;
        const bool has_count = json.is_object() && json.size() == 1 && json.front().is_number_unsigned();
        if (!has_count || !obey(json.begin().key(), std::min(json.front().get<std::uint64_t>(), most_count)))
            request(sender_of(json), line);
        if (batch_-- <= 0) run();
    }

    /// Whatever the script has left on disk must open again.
    bool finish() {
        think();
        const bool accepted = accepted_;
        restart();
        if (!table_.empty()) request(0, R"({"cmd":"join","protocol":1,"table":"$table","watch":true})");
        run();
        return accepted;
    }

private:
    bool obey(const std::string& word, std::uint64_t count) {
        const int number = static_cast<int>(count % most_peers);
        if (word == "play") {
            play(count);
        } else if (word == "wait") {
            think();
            now_ += std::chrono::seconds(count);
        } else if (word == "drop") {
            run();
            drop(number);
        } else if (word == "stall") {
            CheckedPeer& peer = connect(number);
            if (std::exchange(peer.stalled, !peer.stalled)) lounge_->on_drained(peer);
        } else if (word == "batch") {
            batch_ = number + 1;
        } else if (word == "restart") {
            restart();
        } else {
            return false;
        }
        return true;
    }

    void restart() {
        lounge_.reset();
        peers_.clear();
        lounge_ = online::open_lounge({monopoly::online_game(), catan::online_game()}, {folder_.path()});
        lounge_->on_start([] {});
    }

    CheckedPeer& connect(int number) {
        const auto [found, is_new] = peers_.try_emplace(number, number);
        if (is_new) lounge_->on_open(found->second, now_);
        return found->second;
    }

    void drop(int number) {
        lounge_->on_close(connect(number), now_);
        peers_.erase(number);
    }

    std::optional<int> asked() const {
        // The last seats answer first, so that early answers are common.
        for (const auto& [number, peer] : std::views::reverse(peers_)) {
            if (!peer.actions.empty()) return number;
        }
        return std::nullopt;
    }

    int sender_of(const Json& request) const {
        const Json id = request.contains("id") ? request["id"] : Json();
        if (id == "$asked") return asked().value_or(0);
        return id.is_number_unsigned() ? static_cast<int>(id.get<std::uint64_t>() % most_peers) : 0;
    }

    Json some_action(const CheckedPeer& peer) {
        if (peer.actions.empty()) return nullptr;
        const Json& action = peer.actions[random_.below(static_cast<int>(peer.actions.size()))];
        return action["type"] == "resign" ? peer.actions.front() : action;
    }

    void request(int number, std::string line) {
        CheckedPeer& peer = connect(number);
        fill_in(line, "table", table_);
        fill_in(line, "token", tokens_.at(number));
        fill_in(line, "revision", peer.revision);
        fill_in(line, "action", some_action(peer));
        ++peer.replies_due;
        lounge_->on_message(peer, line, now_);
    }

    void play(std::uint64_t count) {
        think();
        for (; count > 0 && asked() && moves_left_-- > 0; --count) {
            const int number = *asked();
            request(number, R"({"cmd":"act","revision":"$revision","action":"$action"})");
            peers_.at(number).actions.clear();
            think();
        }
    }

    void think() {
        run();
        while (!repeatable_.work.empty() && moves_left_-- > 0) {
            for (const std::function<void()>& work : std::exchange(repeatable_.work, {})) work();
            run();
        }
    }

    void run() {
        batch_ = 0;
        while (lounge_->run(now_) <= now_) {
        }
        if (!errors_.str().empty()) throw std::logic_error(errors_.str());
        for (int number = 0; number < most_peers; ++number) {
            if (peers_.contains(number)) hear(number);
        }
    }

    void hear(int number) {
        CheckedPeer& peer = peers_.at(number);
        peer.read();
        if (!peer.table.empty()) table_ = std::exchange(peer.table, {});
        if (!peer.token.empty()) tokens_.at(number) = peer.token;
        accepted_ = accepted_ && peer.refusal.empty();
        if (peer.closed) drop(number);
    }

    std::ostringstream errors_;
    std::streambuf* real_errors_ = std::cerr.rdbuf(errors_.rdbuf());
    Repeatable repeatable_;
    ScratchFolder folder_;
    Random random_{2};
    net::Clock::time_point now_{std::chrono::hours(1)};
    std::map<int, CheckedPeer> peers_;
    std::unique_ptr<net::Service> lounge_;
    std::array<std::string, most_peers> tokens_;
    std::string table_;
    int moves_left_ = most_moves;
    int batch_ = 0;
    bool accepted_ = true;
};

}  // namespace

bool try_lounge(std::string_view script) {
    Stage stage;
    std::istringstream lines{std::string(script)};
    for (std::string line; std::getline(lines, line);) stage.take(line);
    return stage.finish();
}

}  // namespace parlor::fuzz
