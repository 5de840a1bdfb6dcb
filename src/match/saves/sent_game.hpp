#pragma once

#include "match/session.hpp"

namespace parlor {

/// Reads a game that another program has sent, with every check of `read_game`. It must be of this kind, and
/// of this revision of its rules. Its theme has no id, so it can never be taken for one of the player's own.
std::unique_ptr<Session> read_sent_game(const GameKind& kind, int rules_revision, std::string text);

}  // namespace parlor
