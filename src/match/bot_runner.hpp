#pragma once

#include <chrono>
#include <future>
#include <optional>

#include "parlor/match/match.hpp"

namespace parlor {

/// Lets a bot think on a worker thread while the table goes on drawing.
template <class Game>
class BotRunner {
public:
    using Answer = Decision<typename Game::Action>;

    BotRunner() = default;
    ~BotRunner() { stop(); }
    BotRunner(const BotRunner&) = delete;
    BotRunner& operator=(const BotRunner&) = delete;

    /// The pending seat's move, once it is ready; waits at most `patience`. Call it again until then.
    std::optional<Answer> poll(const Match<Game>& match, Brief brief, std::chrono::milliseconds patience) {
        const Asked asked{match.progress(), brief.level, brief.left_in_peace};
        if (!thinking_.valid() || asked_ != asked) {
            stop();
            asked_ = asked;
            brief.stop = &stop_;
            thinking_ = std::async(std::launch::async,
                                   [rules = match.rules(), view = match.view(), memory = match.memory(),
                                    brief] { return Game::decide(rules, view, memory, brief); });
        }
        if (thinking_.wait_for(patience) != std::future_status::ready) return std::nullopt;
        return thinking_.get();
    }

private:
    /// An answer to any other question is stale.
    struct Asked {
        Progress moment;
        Level level = Level::human;
        SeatSet left_in_peace;

        bool operator==(const Asked&) const = default;
    };

    void stop() {
        stop_ = true;
        thinking_ = {};
        stop_ = false;
    }

    std::atomic<bool> stop_ = false;
    std::future<Answer> thinking_;
    Asked asked_;
};

}  // namespace parlor
