#pragma once

#include "core/pool.hpp"
#include "parlor/match/match.hpp"

namespace parlor {

/// Lets a bot think on a worker thread while the table goes on drawing.
template <class Game>
class BotRunner {
public:
    using Answer = Decision<typename Game::Action>;

    /// The pending seat's move, once it is ready; waits at most `patience`. Call it again until then.
    std::optional<Answer> poll(const Match<Game>& match, Brief brief, std::chrono::milliseconds patience) {
        const Asked asked{match.now(), brief.level, brief.left_in_peace};
        if (!thinking_ || asked_ != asked) {
            asked_ = asked;
            thinking_.emplace([rules = match.rules(), view = match.view(), memory = match.memory(),
                               brief](const std::stop_token& stop) {
                Brief stoppable = brief;
                stoppable.stop = stop;
                return Game::decide(rules, view, memory, stoppable);
            });
        }
        if (!thinking_->ready(patience)) return std::nullopt;
        const Answer answer = thinking_->take();
        thinking_.reset();
        return answer;
    }

private:
    /// An answer to any other question is stale. After an undo, the same counts can lead to another state.
    struct Asked {
        typename Match<Game>::Snapshot moment;
        Level level = Level::medium;
        SeatSet left_in_peace;

        bool operator==(const Asked&) const = default;
    };

    std::optional<Job<Answer>> thinking_;
    Asked asked_;
};

}  // namespace parlor
