// A game as the calibration sees it: something that bots can play and the review can read.
#pragma once

#include <span>

#include "match/session.hpp"
#include "offline/calibration/blunder.hpp"
#include "review/appraisal.hpp"
#include "review/reviewer.hpp"

namespace parlor::review {

/// The seats and rules of one game, spelt as on the command line.
struct Table {
    std::string_view seats;
    std::string_view preset = "standard";
    std::string_view assignment;
};

struct Subject {
    const GameKind& kind;
    std::unique_ptr<Reviewer> (*reviewer)(const Session& session);
    /// Each seat is played by its level of bot. If `ending` is not null, it gets the position as the turn is
    /// about to be ended, if it is.
    void (*play_turn)(Session& session, std::vector<Appraisal>* ending);
    void (*adjourn)(Session& session);
    std::span<const Blunder> blunders;
    int advice_pairs;           ///< The pairs of games that try each of the coach's better moves.
    std::vector<Table> tables;  ///< They cover every size, level and preset.

    /// `position` is JSON, as in the protocol.
    std::unique_ptr<Session> start(const Table& table, std::uint64_t seed,
                                   std::string_view position = {}) const;
    std::unique_ptr<Session> played(const Table& table, std::uint64_t seed, int most_turns = 4000) const;
    Story story(const Session& session) const { return reviewer(session)->story({}); }
};

/// Returns the game with this id, or throws an Error that lists the games.
const Subject& subject_named(std::string_view id);

/// Returns the mean of the point's first playouts.
Chances chances_at(const Point& point, int playouts);

}  // namespace parlor::review
