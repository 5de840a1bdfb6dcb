// What a host allows. docs/server.md states each figure.
#pragma once

#include <algorithm>

#include "net/service.hpp"

namespace parlor::online {

inline constexpr int protocol_version = 1;

inline constexpr std::size_t most_open_tables = 2'000;
inline constexpr std::size_t most_kept_tables = 50'000;
inline constexpr std::size_t most_watchers = 50;
inline constexpr std::size_t longest_chat_characters = 500;
inline constexpr std::size_t chat_lines_kept = 100;
/// A game that reaches this is ended as it stands.
inline constexpr int most_revisions_a_game = 100'000;

/// After this, a rematch no longer waits for a person, and someone else acts for the table's host.
inline constexpr std::chrono::minutes time_to_come_back{2};
inline constexpr std::chrono::minutes time_to_join{10};
/// A table that nobody is connected to leaves memory after this, and is read again when someone comes.
inline constexpr std::chrono::minutes time_in_memory{10};
inline constexpr std::chrono::days time_in_lobby{7};
inline constexpr std::chrono::days time_in_play{180};
inline constexpr std::chrono::days time_after_game{14};

struct Rate {
    double at_once;
    double a_second;
};

/// A move that is played costs nothing, since the game asked for it.
inline constexpr Rate request_rate{500, 100};
/// A connection that has gone this far past its allowance is closed.
inline constexpr double most_request_debt = 2'000;
inline constexpr Rate chat_rate{10, 1};
/// A hint is a search. It is counted by seat, so that another connection gains nothing.
inline constexpr Rate hint_rate{20, 0.5};
// These two are counted by address.
inline constexpr Rate wrong_code_rate{20, 0.5};
inline constexpr Rate new_table_rate{20, 1.0 / 60};

/// A token bucket.
class Allowance {
public:
    explicit Allowance(Rate rate) : rate_(rate), left_(rate.at_once) {}

    /// It is negative after overspending.
    double left(net::Clock::time_point now) const {
        return std::min(rate_.at_once,
                        left_ + std::chrono::duration<double>(now - spent_at_).count() * rate_.a_second);
    }
    bool is_full(net::Clock::time_point now) const { return left(now) >= rate_.at_once; }
    void spend(net::Clock::time_point now, double cost = 1) {
        left_ = left(now) - cost;
        spent_at_ = now;
    }

private:
    Rate rate_;
    double left_;
    net::Clock::time_point spent_at_;
};

}  // namespace parlor::online
