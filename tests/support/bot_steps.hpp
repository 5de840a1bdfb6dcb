// Plays any game through its Session, as the protocol would.
#pragma once

#include <nlohmann/json.hpp>

#include "match/choice.hpp"

namespace parlor {

/// Resolves the pending chance, or makes the move that a bot of this level would.
inline void take_step(Session& session, Level level = Level::medium) {
    Json events = Json::array();
    if (session.pending().is_chance()) return session.protocol().resolve_from_seed(events);
    session.protocol().act(session.pending().seat,
                           Field(session.protocol().bot_move(level, session.setup().seed)["action"]), events);
}

inline void take_steps(Session& session, int count) {
    for (int step = 0; step < count && !session.over(); ++step) take_step(session);
}

inline std::unique_ptr<Session> new_game(const GameKind& kind, std::string_view seats, std::uint64_t seed,
                                         std::vector<std::string> assignments = {}) {
    GameFlags flags;
    flags.assignments = std::move(assignments);
    return start_session(kind, choose_game(std::array{&kind}, flags, seats, seed).setup);
}

}  // namespace parlor
