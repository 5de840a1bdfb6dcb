#pragma once

#include <chrono>
#include <future>
#include <optional>

#include "parlor/match/match.hpp"

namespace parlor {

/// Lets bots think on a worker thread while the table goes on drawing.
template <class Game>
class BotRunner {
public:
    using Answer = Decision<typename Game::Action>;

    /// The pending seat's move, once it is ready; waits at most `patience`. Call it again until then.
    std::optional<Answer> poll(const Match<Game>& match, Level level, std::uint64_t seed,
                               std::chrono::milliseconds patience) {
        if (!thinking_.valid() || asked_at_ != match.progress()) {
            asked_at_ = match.progress();
            thinking_ = std::async(
                std::launch::async, [rules = match.rules(), question = match.question(seed), level] {
                    return Game::decide(rules, question.view, question.memory, level, question.random);
                });
        }
        if (thinking_.wait_for(patience) != std::future_status::ready) return std::nullopt;
        return thinking_.get();
    }

private:
    std::future<Answer> thinking_;
    Progress asked_at_;  ///< An answer about any other moment is stale.
};

}  // namespace parlor
