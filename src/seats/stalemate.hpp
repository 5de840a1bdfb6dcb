#pragma once

namespace parlor {

/// A game of bots with no round limit that has not ended after this many rounds is not going to.
inline constexpr int stalemate_rounds = 1000;

}  // namespace parlor
