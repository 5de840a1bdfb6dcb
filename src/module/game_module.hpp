// Joins a table to a host, a replay or the mirror of an online game.
#pragma once

#include "guest/mirrored_game.hpp"
#include "host/host.hpp"
#include "online/game/table_game.hpp"
#include "review/reviewer.hpp"
#include "scene/table.hpp"

namespace parlor {

class MapEditor;

/// A game that is played at this screen, by every person in it.
struct LocalGame {
    std::unique_ptr<Host> host;
    std::unique_ptr<scene::Table> table;  ///< Last, so that it goes before its feed.

    /// Moves the animations on, and lets the host take one step at most.
    void update(float seconds, scene::Pace pace);
};

struct LocalReplay {
    std::unique_ptr<Replay> replay;
    std::unique_ptr<scene::Table> table;

    void update(float seconds, scene::Pace pace);
    void seek(std::size_t steps);
    bool at_rest() const { return replay->at_limit() && !table->animating(); }
};

/// A game at an online table. It moves on only as its guest is polled.
struct RemoteGame {
    std::shared_ptr<guest::Mirror> mirror;
    std::unique_ptr<scene::Table> table;  ///< Last, so that it goes before its feed.

    /// Moves the animations on, and gives the table what has come.
    void update(float seconds, scene::Pace pace);
};

/// A game that the desktop program can play. `module_of` makes one.
struct GameModule {
    const GameKind* kind;
    std::unique_ptr<LocalGame> (*host)(scene::Stage& stage, std::unique_ptr<Session> session);
    std::unique_ptr<LocalReplay> (*replay)(scene::Stage& stage, std::shared_ptr<const Session> session);
    std::unique_ptr<review::Reviewer> (*reviewer)(const Session& session);
    /// Gives a table to `Guest::game`. A mirror has one table at a time, and each new one opens at the
    /// present.
    std::unique_ptr<RemoteGame> (*join)(scene::Stage& stage, std::shared_ptr<guest::Mirror> mirror) = nullptr;
    online::OnlineGame online{};   ///< For `open_lounge`.
    guest::MirroredGame mirrored;  ///< For a Guest.
    /// Null for a game without maps. An empty id begins a new one.
    std::unique_ptr<MapEditor> (*edit_map)(scene::Stage& stage, const std::string& id, int seats) = nullptr;
    /// The steps of the move that begins at step `from`, or none while it is not complete. It is null for a
    /// game in which each action is a whole move.
    std::vector<int> (*steps_of_move)(const Session& session, int from) = nullptr;
};

}  // namespace parlor
